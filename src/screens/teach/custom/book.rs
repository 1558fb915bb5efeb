//! A puzzle that its author judges.

use leptos::prelude::*;
use twoeyes_authoring::text;
use twoeyes_content::BookPuzzle;
use twoeyes_scene::Tone;
use twoeyes_text::exercise_action;
use twoeyes_tutor::exercise::BookRun;
use twoeyes_tutor::exercise::{Action, Attempt};

use crate::components::board::Board;
use crate::components::ui::{Actions, Feedback, Say, pause};

const MOVE_MS: u64 = 550;

#[component]
pub fn BookView(
    puzzle: BookPuzzle,
    help: bool,
    prompt: ViewFn,
    on_attempt: Callback<Attempt>,
    on_done: Callback<Attempt>,
    actions: ViewFn,
) -> impl IntoView {
    let run = match BookRun::new(puzzle, help) {
        Ok(run) => RwSignal::new(run),
        Err(error) => {
            let feedback = Feedback::bad(format!("This exercise is broken: {error}."));
            return view! { <Say feedback /><Actions>{actions.run()}</Actions> }.into_any();
        }
    };
    let change = move |change: &dyn Fn(&mut BookRun)| {
        let Some((attempt, was_done)) =
            run.try_with_untracked(|run| (run.attempt().clone(), run.is_done()))
        else {
            return;
        };
        run.update(change);
        let (now, is_done) = run.with_untracked(|run| (run.attempt().clone(), run.is_done()));
        if now != attempt {
            on_attempt.try_run(now.clone());
        }
        if is_done && !was_done {
            on_done.try_run(now);
        }
    };
    let unseen = Memo::new(move |_| run.with(BookRun::unseen));
    Effect::new(move || {
        let advance = move || change(&BookRun::advance);
        if unseen.get() > 0
            && let Ok(timer) = set_timeout_with_handle(advance, pause(MOVE_MS))
        {
            on_cleanup(move || timer.clear());
        }
    });
    let feedback = Signal::derive(move || {
        let sentence = run.with(text::book_feedback);
        match run.read().tone() {
            Tone::Good => Feedback::good(sentence),
            Tone::Bad => Feedback::bad(sentence),
            Tone::Neutral => Feedback::neutral(sentence),
        }
    });
    // Buttons are kept by place, so that the keyboard's focus stays when their jobs change.
    let offered = Memo::new(move |_| run.with(BookRun::actions));
    let button = move |place: usize| {
        let action = move || offered.read().get(place).copied();
        view! {
            <button
                class="button exercise-action"
                class:primary=move || matches!(action(), Some(Action::TakeBack | Action::StepForward))
                aria-disabled=move || action().is_none_or(|action| !run.read().can(action)).to_string()
                on:click=move |_| action().into_iter().for_each(|action| change(&|run| run.act(action)))
            >
                {move || action().map(exercise_action)}
            </button>
        }
    };
    view! {
        <Board
            scene=Signal::derive(move || run.with(BookRun::scene))
            on_point=move |point| change(&|run| run.tap(point))
        />
        <Say feedback>{prompt.run()}</Say>
        <Actions>
            <For each=move || 0..offered.read().len() key=|&place| place children=button />
            {actions.run()}
        </Actions>
    }
    .into_any()
}
