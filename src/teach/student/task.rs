//! One exercise of an assignment, on the screens that the rest of the app uses for it.

use leptos::prelude::*;
use twoeyes_classroom::entry::{Entry, Task};
use twoeyes_classroom::text;
use twoeyes_classroom::work::{Act, Go, Work};
use twoeyes_course::content::Step;
use twoeyes_course::exercise::Attempt;
use twoeyes_course::game::Record;
use twoeyes_course::progress::{Event, Outcome};

use super::recorder::Recorder;
use crate::play::GameView;
use crate::step::StepView;
use crate::storage::use_storage;
use crate::teach::own::OwnView;
use crate::teach::route;
use crate::ui::{NotFound, Stage, StageBar};

pub fn screen(work: &Work, entries: &[Entry], item: usize, part: usize, help: bool) -> AnyView {
    let Some((entry, this)) = entries
        .get(item)
        .and_then(|it| Some((it, it.parts.get(part)?)))
    else {
        return view! { <NotFound /> }.into_any();
    };
    let recorder = Recorder::new(work, Go::new(item, this.step));
    let is_done = RwSignal::new(work.goes_at(item, this.step).any(|go| go.finished));
    let finish = move || {
        recorder.change(|go| go.finished = true);
        is_done.set(true);
    };
    let next = following(work, entries, item, part);
    let actions = move || {
        let label = move || if is_done.get() { "Next" } else { "Skip" };
        view! { <a class="button" class:primary=is_done href=next.clone()>{label}</a> }
    };
    let on_attempt = move |attempt: Attempt| recorder.change(|go| go.follow(&attempt));

    let task = match this.task.clone() {
        Task::Exercise(exercise) => {
            let on_done = move |_| finish();
            view! { <OwnView exercise=*exercise help on_attempt on_done actions /> }.into_any()
        }
        Task::Step(step) => {
            let step: Step = *step;
            let (storage, id) = (use_storage(), entry.is_lesson.then(|| step.id.clone()));
            let on_event = move |event| recorder.change(|go| go.acts.push(Act::Answer(event)));
            let on_outcome = move |outcome| {
                // A lesson done as homework is done in the course too.
                if let Some(id) = id.clone() {
                    storage.record(Event::Step { id, outcome });
                }
                if outcome != Outcome::Missed {
                    finish();
                }
            };
            view! { <StepView step help on_event on_attempt on_outcome actions /> }.into_any()
        }
        Task::Game(spec, _) => {
            let name = format!("{}-{item}", work.key());
            let on_change = move |record: Record| {
                if record.result.is_none() {
                    recorder.move_on();
                }
                recorder.change(|go| go.follow_game(&record));
            };
            let on_done = move |_| is_done.set(true);
            view! { <GameView spec=*spec name help on_change on_done actions /> }.into_any()
        }
    };

    let (back, title) = (route::work(&work.key()), text::sheet::numbered(item, entry));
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
        return route::task(&key, item, part + 1);
    }
    let mut later = entries.iter().enumerate().skip(item + 1);
    let open = later.find_map(|(item, entry)| {
        let headway = entry.headway(item, work);
        (headway.of > 0 && !headway.is_done()).then(|| route::task(&key, item, headway.resume))
    });
    open.unwrap_or_else(|| route::work(&key))
}
