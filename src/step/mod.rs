//! One step of any kind, as lessons, reviews, the glossary and the placement check show it.

mod answers;
mod goal;
mod run;

use leptos::prelude::*;
use twoeyes_course::content::{Step, Task};
use twoeyes_course::exercise::Attempt;
use twoeyes_course::jobs::{Request, Response};
use twoeyes_course::lesson::{Event, Key};
use twoeyes_course::progress::Outcome;

use crate::board::Board;
use crate::ui::{Actions, Feedback, Say};
use crate::worker::{Asker, WorkerFailed};

/// What the screen around a step adds to it and wants to hear of it.
#[derive(Clone)]
struct Host {
    report: Callback<Outcome>,
    actions: ViewFn,
    note: ViewFn,
    help: bool,
    on_event: Option<Callback<Event>>,
    on_attempt: Option<Callback<Attempt>>,
}

/// A board, a sentence and buttons, for a [`Stage`](crate::ui::Stage). It records nothing.
#[component]
pub fn StepView(
    step: Step,
    /// `Missed` at the first wrong try, and `Solved` or `Helped` at the end. Each comes once.
    #[prop(optional, into)]
    on_outcome: Option<Callback<Outcome>>,
    /// One short button, such as Skip or Next.
    #[prop(optional, into)]
    actions: ViewFn,
    /// Shown after the step's own words.
    #[prop(optional, into)]
    note: ViewFn,
    /// Whether hints are offered.
    #[prop(default = true)]
    help: bool,
    /// All that the learner does in a step without a goal.
    #[prop(optional, into)]
    on_event: Option<Callback<Event>>,
    /// Each change to the attempt at a step with a goal.
    #[prop(optional, into)]
    on_attempt: Option<Callback<Attempt>>,
) -> impl IntoView {
    let step = StoredValue::new(step);
    let key = RwSignal::new(step.with_value(Key::at_once).map(Ok::<_, String>));
    // An asker starts a worker, which the first lessons can do without.
    let asker = key.read_untracked().is_none().then(Asker::new);
    let ask = move || {
        let Some(asker) = asker else { return };
        key.set(None);
        asker.ask(Request::Step(step.get_value().into()), move |response| {
            key.set(Some(match response {
                Ok(Response::Step(key)) => {
                    key.map_err(|error| format!("This step has a mistake in it: {}.", error.cause))
                }
                _ => Err(WorkerFailed.to_string()),
            }));
        });
    };
    ask();
    let host = Host {
        report: once_each(on_outcome),
        actions,
        note,
        help,
        on_event,
        on_attempt,
    };

    move || {
        let (step, host) = (step.get_value(), host.clone());
        match key.get() {
            Some(Ok(key)) => untrack(|| match step.task.clone() {
                Task::Play(play) => goal::view(&step, play, key, host).into_any(),
                _ => run::view(step, key, host).into_any(),
            }),
            unready => {
                let failure = unready.and_then(Result::err);
                let retry = failure.is_some().then(|| {
                    view! { <button class="button" on:click=move |_| ask()>"Try again"</button> }
                });
                let feedback = failure.map(Feedback::bad).unwrap_or_default();
                view! {
                    <Board scene=step.scene() attr:inert="" />
                    <Say feedback />
                    <Actions>{retry.map(|retry| (retry, host.actions.run()))}</Actions>
                }
                .into_any()
            }
        }
    }
}

/// Passes on the first miss and the first finish, and nothing after that.
fn once_each(on_outcome: Option<Callback<Outcome>>) -> Callback<Outcome> {
    let last = StoredValue::new(None);
    Callback::new(move |outcome| {
        let is_news = match last.get_value() {
            None => true,
            Some(last) => last == Outcome::Missed && outcome != Outcome::Missed,
        };
        if let (true, Some(on_outcome)) = (is_news, on_outcome) {
            last.set_value(Some(outcome));
            on_outcome.run(outcome);
        }
    })
}
