//! A problem with a goal, as lessons, puzzles and "why is this dead?" all show it.

mod driver;

use leptos::prelude::*;
use twoeyes_search::solver::Problem;
use twoeyes_text as text;
use twoeyes_tutor::exercise::{Action, Attempt, Exercise, Options};

use crate::components::board::Board;
use crate::components::ui::{Actions, Feedback, Say};

/// The board, the sentence and the buttons, for a `Stage`. The props are read once: a new problem
/// needs a new view.
#[component]
pub fn ExerciseView(
    problem: Problem,
    #[prop(optional)] options: Options,
    /// The task, if the goal's own wording will not do.
    #[prop(optional, into)]
    prompt: Option<ViewFn>,
    /// Takes the prompt's place while the board shows the problem solved.
    #[prop(optional, into)]
    success: Option<ViewFn>,
    /// Called whenever the attempt changes: at each judged move, hint or look at the solution.
    #[prop(optional, into)]
    on_attempt: Option<Callback<Attempt>>,
    /// Called once, when the problem is solved or its solution has been followed to the end.
    #[prop(optional, into)]
    on_done: Option<Callback<Attempt>>,
    /// Called when the rules refuse a move on an empty point.
    #[prop(optional, into)]
    on_misjudged: Option<Callback<()>>,
    /// One short button, such as Next.
    #[prop(optional, into)]
    actions: Option<ViewFn>,
    /// Starts in free play against the solver, where nothing is graded.
    #[prop(optional)]
    explore: bool,
) -> impl IntoView {
    let exercise = match Exercise::new(problem, options) {
        Ok(exercise) if explore => RwSignal::new(exercise.in_free_play()),
        Ok(exercise) => RwSignal::new(exercise),
        Err(error) => {
            let feedback = Feedback::bad(format!("This exercise is broken: {error}."));
            return view! {
                <Say feedback />
                <Actions>{actions.map(|actions| actions.run())}</Actions>
            }
            .into_any();
        }
    };
    driver::answer_questions(exercise);
    driver::show_moves(exercise);
    report(exercise, on_attempt, on_done);

    let slow = driver::is_slow(exercise);
    let feedback = Signal::derive(move || {
        if slow.get() {
            Feedback::busy("Reading ahead…")
        } else {
            exercise.with(feedback)
        }
    });
    // Free play that was entered from the exercise has a button more, and its own way out.
    let has_room = Memo::new(move |_| !exercise.read().actions().contains(&Action::Return));
    let tap = move |point| {
        exercise.update(|exercise| exercise.tap(point));
        let is_misjudged = exercise.with_untracked(Exercise::shows_misjudged_move);
        if let (true, Some(on_misjudged)) = (is_misjudged, on_misjudged) {
            on_misjudged.run(());
        }
    };
    view! {
        <Board
            scene=Signal::derive(move || exercise.with(Exercise::scene))
            on_point=tap
            you=Signal::derive(move || Some(exercise.with(Exercise::side)))
        />
        <Say feedback>{heading(exercise, prompt, success, explore)}</Say>
        <Actions>
            {buttons(exercise)}
            <span class="exercise-extra" hidden=move || !has_room.get()>
                {actions.map(|actions| actions.run())}
            </span>
        </Actions>
    }
    .into_any()
}

fn report(
    exercise: RwSignal<Exercise>,
    on_attempt: Option<Callback<Attempt>>,
    on_done: Option<Callback<Attempt>>,
) {
    let state = Memo::new(move |_| {
        exercise.with(|exercise| (exercise.attempt().clone(), exercise.is_done()))
    });
    Effect::watch(
        move || state.get(),
        move |(attempt, done), before, _| {
            let (earlier, was_done) = before.cloned().unwrap_or_default();
            if let Some(on_attempt) = on_attempt.filter(|_| *attempt != earlier) {
                on_attempt.try_run(attempt.clone());
            }
            if let Some(on_done) = on_done.filter(|_| *done && !was_done) {
                on_done.try_run(attempt.clone());
            }
        },
        false,
    );
}

fn feedback(exercise: &Exercise) -> Feedback {
    Feedback::new(
        exercise.feedback().tone(),
        text::exercise_feedback(exercise),
    )
}

#[derive(Clone, PartialEq)]
enum Heading {
    Prompt,
    Success,
    Plain(String),
}

fn heading(
    exercise: RwSignal<Exercise>,
    prompt: Option<ViewFn>,
    success: Option<ViewFn>,
    explore: bool,
) -> impl IntoView {
    let (has_prompt, has_success) = (prompt.is_some(), success.is_some());
    let heading = Memo::new(move |_| {
        let exercise = exercise.read();
        let is_as_prompted = explore && exercise.side() == exercise.problem().to_play;
        if exercise.is_in_free_play() && !(has_prompt && is_as_prompted) {
            Heading::Plain(text::free_play_task(&exercise))
        } else if has_success && exercise.shows_success() {
            Heading::Success
        } else if has_prompt {
            Heading::Prompt
        } else {
            Heading::Plain(text::task(exercise.problem(), exercise.options().expected))
        }
    });
    move || match heading.get() {
        Heading::Prompt => prompt.as_ref().map(ViewFn::run),
        Heading::Success => success.as_ref().map(ViewFn::run),
        Heading::Plain(text) => Some(view! { <p>{text}</p> }.into_any()),
    }
}

/// A button keeps its place and its element when its job changes, and is never `disabled`, so the
/// keyboard's focus is not lost.
fn buttons(exercise: RwSignal<Exercise>) -> impl IntoView {
    let actions = Memo::new(move |_| exercise.with(Exercise::actions));
    let button = move |place: usize| {
        let action = move || actions.read().get(place).copied();
        let works = move || action().is_some_and(|action| exercise.read().can(action));
        let leads = move || matches!(action(), Some(Action::TakeBack | Action::StepForward));
        let press = move |_| {
            if let Some(action) = action() {
                exercise.update(|exercise| exercise.act(action));
            }
        };
        view! {
            <button
                class="button exercise-action"
                class:primary=leads
                aria-disabled=move || (!works()).to_string()
                on:click=press
            >
                {move || action().map(text::exercise_action)}
            </button>
        }
    };
    view! { <For each=move || 0..actions.read().len() key=|&place| place children=button /> }
}
