//! Review: missed puzzles and lesson steps, and mistakes from games, a few at a sitting.

use leptos::prelude::*;
use twoeyes_course::content::Step;
use twoeyes_course::exercise::Options;
use twoeyes_course::progress::{Event, Mistake, Mode, Outcome};
use twoeyes_course::syllabus::Syllabus;
use twoeyes_course::text::{self, training};

use super::Route;
use super::dealer::trouble;
use super::due::{self, Card, due_count};
use super::puzzle::PuzzleView;
use super::turn::Turn;
use crate::content::with_course;
use crate::exercise::ExerciseView;
use crate::step::StepView;
use crate::storage::{now_ms, today, use_storage};
use crate::ui::{Page, Stage, StageBar, announce_when_drawn};

/// A long queue is met in parts, so that there is always an end in sight.
const A_SITTING: usize = 10;

#[component]
pub fn Review() -> impl IntoView {
    let storage = use_storage();
    with_course(move |syllabus| {
        let sitting = RwSignal::new(None::<Vec<Card>>);
        let begin = Callback::new(move |()| {
            leptos::task::spawn_local(async move {
                let mut cards = due::cards(storage, syllabus).await;
                cards.truncate(A_SITTING);
                sitting.try_set(Some(cards));
            });
        });
        begin.run(());
        (move || match sitting.get() {
            None => view! { <p class="waiting">"Setting out the stones…"</p> }.into_any(),
            Some(cards) => view! { <Sitting cards syllabus begin /> }.into_any(),
        })
        .into_any()
    })
}

#[component]
fn Sitting(cards: Vec<Card>, syllabus: &'static Syllabus, begin: Callback<()>) -> impl IntoView {
    let (count, cards) = (cards.len(), StoredValue::new(cards));
    let at = RwSignal::new(0);
    let outcomes = StoredValue::new(Vec::new());
    let on_outcome = Callback::new(move |outcome| outcomes.write_value().push(outcome));
    let on_next = Callback::new(move |()| *at.write() += 1);
    let card = move || {
        let card = cards.read_value().get(at.get()).cloned()?;
        Some(untrack(|| match card {
            Card::Mistake(mistake) => from_game(*mistake, on_outcome, on_next),
            Card::Step(step) => from_lesson(syllabus, step, on_outcome, on_next),
            Card::Puzzle(drawn) => {
                view! { <PuzzleView drawn=*drawn mode=Mode::Review on_outcome on_next /> }
                    .into_any()
            }
            Card::Unavailable(why) => {
                let skip = view! { <button class="button" on:click=move |_| on_next.run(())>"Skip"</button> };
                trouble(why, skip.into_any())
            }
        }))
    };
    let is_over = Memo::new(move |_| at.get() >= count);
    move || {
        if is_over.get() {
            let outcomes = (count > 0).then(|| outcomes.get_value());
            return view! { <Summary outcomes begin /> }.into_any();
        }
        view! {
            <Stage>
                <StageBar back=Route::Home.href() title="Review">
                    <span class="chip">{move || format!("{} of {count}", count.min(at.get() + 1))}</span>
                </StageBar>
                {card}
            </Stage>
        }
        .into_any()
    }
}

fn from_game(mistake: Mistake, on_outcome: Callback<Outcome>, on_next: Callback<()>) -> AnyView {
    let (storage, id, problem) = (use_storage(), mistake.id(), mistake.problem);
    let turn = Turn::new(move |outcome| {
        storage.record(Event::Retry {
            id: id.clone(),
            outcome,
        });
        on_outcome.run(outcome);
    });
    let options = Options {
        seed: now_ms(),
        ..Options::default()
    };
    let task = format!(
        "{} {}",
        training::mistake(&mistake),
        text::task(&problem, options.expected)
    );
    turn.introduce(&task);
    view! {
        <ExerciseView
            problem
            options
            prompt=move || view! { <p>{task.clone()}</p> }
            on_attempt=turn.on_attempt()
            on_done=turn.on_done()
            actions=turn.next_button(on_next)
        />
    }
    .into_any()
}

fn from_lesson(
    syllabus: &'static Syllabus,
    step: &'static Step,
    on_outcome: Callback<Outcome>,
    on_next: Callback<()>,
) -> AnyView {
    let storage = use_storage();
    let turn = Turn::new(move |outcome| {
        storage.record(Event::Step {
            id: step.id.clone(),
            outcome,
        });
        on_outcome.run(outcome);
    });
    let lesson = syllabus.stop(&step.id).map(|stop| stop.unit);
    let link = move || {
        let lesson = lesson.filter(|_| turn.went_wrong())?;
        Some(super::puzzle::lesson_link(lesson.id(), lesson.title()))
    };
    view! {
        <StepView step=step.clone() on_outcome=turn.on_step() actions=turn.next_button(on_next) note=move || link />
    }
    .into_any()
}

/// `outcomes` is `None` if nothing was due.
#[component]
fn Summary(outcomes: Option<Vec<Outcome>>, begin: Callback<()>) -> impl IntoView {
    let (storage, due) = (use_storage(), due_count());
    let title = if outcomes.is_some() {
        "Review done"
    } else {
        "Nothing to review"
    };
    let result = outcomes.map(|outcomes| {
        let right = outcomes
            .iter()
            .filter(|&&outcome| outcome == Outcome::Solved);
        training::review_result(right.count(), outcomes.len())
    });
    announce_when_drawn(result.clone().unwrap_or_default());
    let onward = move || {
        let (state, way) = match due.get()? {
            0 => (
                storage.progress(|progress| training::nothing_due(progress.queue(), today())),
                view! { <a class="button primary" href=Route::Rated.href()>"Rated puzzles"</a> }.into_any(),
            ),
            count => (
                training::due(count),
                view! { <button class="button primary" on:click=move |_| begin.run(())>"Keep going"</button> }.into_any(),
            ),
        };
        Some(view! {
            <p class="muted">{state}</p>
            <div class="row">{way}<a class="button" href=Route::Home.href()>"All puzzles"</a></div>
        })
    };
    view! { <Page title>{result.map(|result| view! { <p>{result}</p> })}{onward}</Page> }
}
