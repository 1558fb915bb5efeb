//! Revision: missed puzzles and lesson steps, and mistakes from games, a few at a sitting.

use leptos::prelude::*;
use leptos::task::spawn_local;
use twoeyes_content::Step;
use twoeyes_locale::t;
use twoeyes_progress::{Event, Mistake, Mode, Outcome};
use twoeyes_text::{self as text, training};
use twoeyes_tutor::exercise::Options;
use twoeyes_tutor::syllabus::Syllabus;
use twoeyes_tutor::training::Drawn;

use super::bank::PackLoader;
use super::due::{self, Card, due_count};
use super::feed::trouble;
use super::puzzle::PuzzleView;
use super::turn::Turn;
use crate::components::course::{use_course, with_course};
use crate::components::exercise::ExerciseView;
use crate::components::step::StepView;
use crate::components::ui::{Page, Stage, StageBar, announce_when_drawn};
use crate::platform::clock::today;
use crate::platform::place::remembered;
use crate::platform::storage::{Storage, now_ms, use_storage};
use crate::routes::{Address, PuzzleRoute};

/// A long queue is met in parts, so that there is always an end in sight.
const A_SITTING: usize = 10;

#[derive(Clone, Copy)]
struct Sitting {
    /// `None` until they have arrived.
    cards: RwSignal<Option<Vec<Card>>>,
    /// One for each card. `None` if it was skipped, or is still to come.
    outcomes: RwSignal<Vec<Option<Outcome>>>,
    at: RwSignal<usize>,
}

impl Sitting {
    /// Reactive.
    fn count(self) -> Option<usize> {
        self.cards.read().as_ref().map(Vec::len)
    }

    fn outcome(self) -> Option<Outcome> {
        *self
            .outcomes
            .read_untracked()
            .get(self.at.get_untracked())?
    }

    fn settle(self, outcome: Outcome) {
        if let Some(place) = self.outcomes.write().get_mut(self.at.get_untracked()) {
            *place = Some(outcome);
        }
    }

    fn next(self) {
        *self.at.write() += 1;
    }
}

#[component]
pub fn Revision() -> impl IntoView {
    let (storage, course) = (use_storage(), use_course());
    with_course(move |syllabus| {
        let sitting = Sitting {
            cards: remembered("review-cards", || None),
            outcomes: remembered("review-outcomes", Vec::new),
            at: remembered("review-at", || 0),
        };
        let begin = Callback::new(move |()| {
            spawn_local(async move {
                let mut cards = due::cards(storage, course).await;
                cards.truncate(A_SITTING);
                sitting.outcomes.try_set(vec![None; cards.len()]);
                sitting.at.try_set(0);
                sitting.cards.try_set(Some(cards));
            });
        });
        // Where nothing was due, the next day may bring something.
        Effect::new(move || {
            today();
            if untrack(|| sitting.count()).unwrap_or(0) == 0 {
                begin.run(());
            }
        });
        let is_over = Memo::new(move |_| Some(sitting.at.get() >= sitting.count()?));
        (move || match is_over.get() {
            None => view! { <p class="waiting">{t!("puzzles-waiting")}</p> }.into_any(),
            Some(true) => {
                view! { <Summary outcomes=sitting.outcomes.get_untracked() begin /> }.into_any()
            }
            Some(false) => view! { <Cards sitting syllabus /> }.into_any(),
        })
        .into_any()
    })
}

#[component]
fn Cards(sitting: Sitting, syllabus: &'static Syllabus) -> impl IntoView {
    let course = use_course();
    let card = move || {
        let card = sitting
            .cards
            .read()
            .as_ref()?
            .get(sitting.at.get())
            .cloned()?;
        Some(untrack(|| match card {
            Card::Mistake(mistake) => from_game(*mistake, sitting),
            Card::Step(id) => match syllabus.step(&id) {
                Some(step) => from_lesson(syllabus, step, sitting),
                None => {
                    let why = t!("puzzles-step-unavailable");
                    unavailable(why.into(), sitting, move || course.fetch_again())
                }
            },
            Card::Puzzle(drawn) => from_bank(*drawn, sitting),
            Card::Unavailable { id, why } => {
                let storage = use_storage();
                unavailable(why, sitting, move || {
                    fetch_again(storage, id.clone(), sitting)
                })
            }
        }))
    };
    let place = move || {
        sitting.count().map(|count| {
            t!(
                "puzzles-place",
                place = count.min(sitting.at.get() + 1),
                count
            )
        })
    };
    view! {
        <Stage>
            <StageBar back=PuzzleRoute::Home.href() title=t!("puzzles-revision")><span class="chip">{place}</span></StageBar>
            {card}
        </Stage>
    }
}

fn unavailable(why: String, sitting: Sitting, try_again: impl Fn() + 'static) -> AnyView {
    let ways = view! {
        <button class="button primary" on:click=move |_| try_again()>{t!("ui-try-again")}</button>
        <button class="button" on:click=move |_| sitting.next()>{t!("puzzles-skip")}</button>
    };
    trouble(why, ways.into_any())
}

fn fetch_again(storage: Storage, id: String, sitting: Sitting) {
    let at = sitting.at.get_untracked();
    spawn_local(async move {
        let card = due::puzzle_card(&mut PackLoader::default(), storage, id).await;
        if sitting.at.try_get_untracked() != Some(at) {
            return;
        }
        match (
            card,
            sitting.cards.write().as_mut().and_then(|it| it.get_mut(at)),
        ) {
            (Some(card), Some(place)) => *place = card,
            _ => sitting.next(),
        }
    });
}

fn from_bank(drawn: Drawn, sitting: Sitting) -> AnyView {
    view! {
        <PuzzleView
            drawn
            mode=Mode::Review
            earlier=sitting.outcome()
            on_outcome=move |outcome| sitting.settle(outcome)
            on_next=move || sitting.next()
        />
    }
    .into_any()
}

fn from_game(mistake: Mistake, sitting: Sitting) -> AnyView {
    let (storage, id, problem) = (use_storage(), mistake.id(), mistake.problem);
    let turn = Turn::new(move |outcome| {
        storage.record(Event::Retry {
            id: id.clone(),
            outcome,
        });
        sitting.settle(outcome);
    })
    .resuming(sitting.outcome());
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
            actions=turn.next_button((move || sitting.next()).into())
        />
    }
    .into_any()
}

fn from_lesson(syllabus: &'static Syllabus, step: &'static Step, sitting: Sitting) -> AnyView {
    let storage = use_storage();
    let turn = Turn::new(move |outcome| sitting.settle(outcome)).resuming(sitting.outcome());
    let log = move |outcome| {
        let id = step.id.clone();
        storage.record(Event::Step { id, outcome });
    };
    let (report, hinted) = (turn.on_step(), turn.on_hint());
    let on_outcome = move |outcome| {
        log(outcome);
        report.run(outcome);
    };
    let on_hint = move || {
        log(Outcome::Missed);
        hinted.run(());
    };
    let lesson = syllabus.stop(&step.id).map(|stop| stop.unit);
    let link = move || {
        let lesson = lesson.filter(|_| turn.went_wrong())?;
        Some(super::puzzle::lesson_link(lesson.id(), lesson.title()))
    };
    view! {
        <StepView step=step.clone() on_outcome on_hint actions=turn.next_button((move || sitting.next()).into()) note=move || link />
    }
    .into_any()
}

#[component]
fn Summary(outcomes: Vec<Option<Outcome>>, begin: Callback<()>) -> impl IntoView {
    let (storage, due) = (use_storage(), due_count());
    let (title, result) = match outcomes[..] {
        [] => (t!("puzzles-revision-empty"), None),
        _ => (
            t!("puzzles-revision-done"),
            Some(training::sitting_result(&outcomes)),
        ),
    };
    announce_when_drawn(result.clone().unwrap_or_default());
    let onward = move || {
        let (state, way) = match due.get()? {
            0 => (
                storage.progress(|progress| training::nothing_due(progress.queue(), today())),
                view! { <a class="button primary" href=PuzzleRoute::Rated.href()>{t!("puzzles-rated")}</a> }.into_any(),
            ),
            count => (
                training::due(count),
                view! { <button class="button primary" on:click=move |_| begin.run(())>{t!("puzzles-keep-going")}</button> }.into_any(),
            ),
        };
        Some(view! {
            <p class="muted">{state}</p>
            <div class="row">{way}<a class="button" href=PuzzleRoute::Home.href()>{t!("puzzles-all")}</a></div>
        })
    };
    view! { <Page title>{result.map(|result| view! { <p>{result}</p> })}{onward}</Page> }
}
