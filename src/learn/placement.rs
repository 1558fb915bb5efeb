//! The placement check: one question a chapter, until the first that the learner cannot do.

use leptos::prelude::*;
use twoeyes_course::content::Step;
use twoeyes_course::progress::{Event, Outcome};
use twoeyes_course::syllabus::Syllabus;

use super::link;
use super::stop::{Pips, onward_button};
use crate::content::{Faults, with_course};
use crate::sound::SoundSwitch;
use crate::step::StepView;
use crate::storage::use_storage;
use crate::ui::{Focus, Page, Stage, StageBar, announce_when_drawn};

const TITLE: &str = "Find your level";

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Offered,
    Asking(usize),
    Over { right: usize },
}

#[component]
pub fn Placement() -> impl IntoView {
    with_course(|syllabus| {
        let phase = RwSignal::new(Phase::Offered);
        let steps = syllabus.placement();
        (move || {
            let now = phase.get();
            untrack(|| match now {
                Phase::Offered => offer(steps.len(), phase).into_any(),
                Phase::Asking(index) => match steps.get(index) {
                    Some(step) => question(syllabus, step, index, phase).into_any(),
                    None => result(syllabus, index).into_any(),
                },
                Phase::Over { right } => result(syllabus, right).into_any(),
            })
        })
        .into_any()
    })
}

fn offer(questions: usize, phase: RwSignal<Phase>) -> impl IntoView {
    view! {
        <Page title=TITLE>
            <Faults />
            <p class="lead">
                {format!("Played Go before? Answer one question from each chapter, {questions} at most. ")}
                "The first one that you miss, or need a hint for, shows where to start. Every lesson stays open to you."
            </p>
            <div class="row">
                <button class="button primary" on:click=move |_| phase.set(Phase::Asking(0))>"Start the check"</button>
                <a class="button" href="#/learn">"Choose from the map instead"</a>
            </div>
        </Page>
    }
}

fn question(
    syllabus: &'static Syllabus,
    step: &'static Step,
    index: usize,
    phase: RwSignal<Phase>,
) -> impl IntoView {
    let storage = use_storage();
    let (answered, right) = (RwSignal::new(false), StoredValue::new(false));
    let on_outcome = move |outcome| {
        answered.set(true);
        if outcome == Outcome::Solved {
            right.set_value(true);
            // Saved at each answer, so that leaving half way loses nothing.
            storage.record(Event::Placement {
                lessons: syllabus.known_after_placement(index + 1),
            });
        }
    };
    let onward = move || {
        phase.set(if right.get_value() {
            Phase::Asking(index + 1)
        } else {
            Phase::Over { right: index }
        })
    };
    view! {
        <Stage>
            <StageBar back="#/learn" title=TITLE><SoundSwitch /></StageBar>
            <Pips count=syllabus.placement().len() here=index is_done=move |other| other < index />
            <StepView step=step.clone() on_outcome actions=move || onward_button(answered, "I don't know", onward) />
        </Stage>
    }
}

fn result(syllabus: &'static Syllabus, right: usize) -> impl IntoView {
    let start = syllabus.start_after_placement(right);
    let verdict = match start.and_then(|stop| syllabus.chapter_of(stop.unit)) {
        Some((1, _)) => "The first chapter is the place to start. It goes quickly.".into(),
        Some((number, chapter)) => format!(
            "Start with chapter {number}, “{}”. The lessons before it are marked as known.",
            chapter.title
        ),
        None => {
            "You answered every question. Puzzles and games will teach you the most now.".to_owned()
        }
    };
    announce_when_drawn(verdict.clone());
    Focus::Primary.take();
    let (href, label) = start.map_or(("#/puzzles".into(), "Solve puzzles"), |stop| {
        (link(stop), "Start there")
    });
    view! {
        <Page title="Your level">
            <p class="lead">{verdict}</p>
            <div class="row">
                <a class="button primary" href=href>{label}</a>
                <a class="button" href="#/learn">"Course map"</a>
            </div>
        </Page>
    }
}
