//! One exercise of an assignment, on the screens that the rest of the app uses for it.

use leptos::prelude::*;
use twoeyes_classroom::entry::{Entry, Task};
use twoeyes_classroom::text;
use twoeyes_homework::work::{Act, Go, Work};
use twoeyes_progress::Outcome;
use twoeyes_tutor::exercise::Attempt;

use super::recorder::Recorder;
use crate::components::step::StepView;
use crate::components::ui::{NotFound, Stage, StageBar};
use crate::platform::storage::use_storage;
use crate::routes::{Address, TeachRoute, WorkPage};
use crate::screens::play::GameView;
use crate::screens::puzzles::Turn;
use crate::screens::teach::custom::OwnView;

pub fn screen(work: &Work, entries: &[Entry], item: usize, part: usize, help: bool) -> AnyView {
    let Some((entry, this)) = entries
        .get(item)
        .and_then(|it| Some((it, it.parts.get(part)?)))
    else {
        return view! { <NotFound /> }.into_any();
    };
    let recorder = Recorder::new(work, Go::new(item, this.step));
    let is_done = RwSignal::new(this.is_finished(item, work));
    let finish = move || {
        recorder.change(|go| go.finished = true);
        is_done.set(true);
    };
    let next = following(work, entries, item, part);
    let actions = move || {
        let label = move || if is_done.get() { "Next" } else { "Skip" };
        view! { <a class="button" class:primary=is_done href=next.clone()>{label}</a> }
    };
    // Homework counts in the student's own course, rating and review too.
    let (storage, source) = (use_storage(), (entry.clone(), this.clone()));
    let log = Callback::new(move |outcome| {
        if let Some(event) = source.0.event(&source.1, outcome) {
            storage.record(event);
        }
    });
    let turn = Turn::new(move |outcome| log.run(outcome));
    let follow = move |attempt: Attempt| recorder.change(|go| go.follow(&attempt));

    let task = match this.task.clone() {
        Task::Exercise(exercise) => {
            turn.introduce(&exercise.task());
            let (settle, focus_next) = (turn.on_attempt(), turn.on_done());
            let on_attempt = move |attempt: Attempt| {
                follow(attempt.clone());
                settle.run(attempt);
            };
            let on_done = move |attempt| {
                finish();
                focus_next.run(attempt);
            };
            view! { <OwnView exercise=*exercise help on_attempt on_done actions /> }.into_any()
        }
        Task::Step(step) => {
            // A lesson's step logs its finish as well as its miss, and a puzzle only the first.
            let (report, on_hint) = match entry.is_lesson {
                true => (log, Callback::new(|()| {})),
                false => (turn.on_step(), turn.on_hint()),
            };
            let on_event = move |event| recorder.change(|go| go.acts.push(Act::Answer(event)));
            let on_outcome = move |outcome| {
                report.run(outcome);
                if outcome != Outcome::Missed {
                    finish();
                }
            };
            view! { <StepView step=*step help on_event on_attempt=follow on_outcome on_hint actions /> }
                .into_any()
        }
        Task::Game(spec, _) => {
            let name = format!("{}-{item}", work.key());
            let on_change = move |game| recorder.follow_game(&game);
            let on_done = move |_| is_done.set(true);
            view! { <GameView spec=*spec name help on_change on_done actions /> }.into_any()
        }
    };

    let (back, title) = (
        TeachRoute::Work(work.key(), WorkPage::List).href(),
        text::sheet::numbered(item, entry),
    );
    let place = match entry.is_lesson {
        true => format!("Step {} of {}", part + 1, entry.parts.len()),
        false => format!("{} of {}", item + 1, entries.len()),
    };
    let full = "Your result is full, so further moves are not kept. Hand it in now.";
    view! {
        {move || recorder.is_full.get().then(|| view! { <p class="notice" role="alert">{full}</p> })}
        <Stage>
            <StageBar back title><span class="task-place muted">{place}</span></StageBar>
            {task}
        </Stage>
    }
    .into_any()
}

/// The lesson's next step, or the next exercise that is not done, or else the list.
fn following(work: &Work, entries: &[Entry], item: usize, part: usize) -> String {
    let key = work.key();
    if part + 1 < entries[item].parts.len() {
        return super::task_href(&key, item, part + 1);
    }
    let mut later = entries.iter().enumerate().skip(item + 1);
    let open = later.find_map(|(item, entry)| {
        let headway = entry.headway(item, work);
        (headway.of > 0 && !headway.is_done()).then(|| super::task_href(&key, item, headway.resume))
    });
    open.unwrap_or_else(|| TeachRoute::Work(key.clone(), WorkPage::List).href())
}
