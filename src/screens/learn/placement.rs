//! The placement check: one question a chapter, until the first that the learner cannot do.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use twoeyes_content::Step;
use twoeyes_progress::{Outcome, Progress};
use twoeyes_tutor::syllabus::Syllabus;

use super::route_to;
use super::stop::{Pips, onward_button};
use crate::components::course::{Faults, with_course};
use crate::components::sound_switch::SoundSwitch;
use crate::components::step::StepView;
use crate::components::ui::{Focus, Page, Stage, StageBar, announce_when_drawn};
use crate::platform::place::remembered;
use crate::platform::storage::use_storage;
use crate::routes::{Address, LearnRoute, PuzzleRoute};

const TITLE: &str = "Find your level";

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Phase {
    Offered,
    Asking(usize),
    Over { right: usize },
}

#[component]
pub fn Placement() -> impl IntoView {
    with_course(|syllabus| {
        let phase = remembered("placement", || Phase::Offered);
        let answers = remembered("placement-answers", Vec::new);
        let steps = syllabus.placement();
        (move || {
            let now = phase.get();
            untrack(|| match now {
                Phase::Offered => offer(steps.len(), phase).into_any(),
                Phase::Asking(index) => match steps.get(index) {
                    Some(step) => question(syllabus, step, index, phase, answers).into_any(),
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
                <button class="button primary" disabled=questions == 0 on:click=move |_| phase.set(Phase::Asking(0))>"Start the check"</button>
                <a class="button" href=LearnRoute::Map.href()>"Choose from the map instead"</a>
            </div>
        </Page>
    }
}

/// `answers` says of each question so far whether its first answer was right.
fn question(
    syllabus: &'static Syllabus,
    step: &'static Step,
    index: usize,
    phase: RwSignal<Phase>,
    answers: RwSignal<Vec<bool>>,
) -> impl IntoView {
    let storage = use_storage();
    let answered = Signal::derive(move || answers.read().len() > index);
    // Saved at each answer, so that leaving half way loses nothing.
    let settle = move |is_right: bool| {
        if answered.get_untracked() {
            return;
        }
        answers.write().push(is_right);
        let right = index + usize::from(is_right);
        let events = |progress: &Progress| syllabus.placement_events(right, !is_right, progress);
        for event in untrack(|| storage.progress(events)) {
            storage.record(event);
        }
    };
    let on_outcome = move |outcome| settle(outcome == Outcome::Solved);
    let onward = move || {
        settle(false);
        phase.set(match answers.read_untracked().get(index) {
            Some(true) => Phase::Asking(index + 1),
            _ => Phase::Over { right: index },
        })
    };
    view! {
        <Stage>
            <StageBar back=LearnRoute::Map.href() title=TITLE><SoundSwitch /></StageBar>
            <Pips count=syllabus.placement().len() here=index is_done=move |other| other < index />
            <StepView step=step.clone() strict=true on_outcome on_hint=move || settle(false) actions=move || onward_button(answered, "I don't know", onward) />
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
    let (href, label) = start.map_or((PuzzleRoute::Home.href(), "Solve puzzles"), |stop| {
        (route_to(stop).href(), "Start there")
    });
    view! {
        <Page title="Your level">
            <p class="lead">{verdict}</p>
            <div class="row">
                <a class="button primary" href=href>{label}</a>
                <a class="button" href=LearnRoute::Map.href()>"Course map"</a>
            </div>
        </Page>
    }
}
