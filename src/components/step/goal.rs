//! A step with a goal, which the solver judges.

use leptos::prelude::*;
use twoeyes_content::{Play, Step};
use twoeyes_progress::Outcome;
use twoeyes_tutor::exercise::{Attempt, Options};
use twoeyes_tutor::lesson::AnswerKey;

use super::Host;
use crate::components::exercise::ExerciseView;
use crate::components::terms::Prose;
use crate::components::ui::{Focus, announce_when_drawn};

pub fn view(step: &Step, play: Play, key: AnswerKey, host: Host) -> impl IntoView + use<> {
    let Host {
        report,
        hinted,
        strict,
        actions,
        note,
        help,
        on_attempt,
        ..
    } = host;
    let options = Options {
        help,
        ..key.exercise_options(step, &play)
    };
    announce_when_drawn(key.text.clone());
    Focus::Board.take();

    let prose = |text: String| {
        let note = note.clone();
        move || view! { <Prose text=text.clone() /> {note.run()} }
    };
    let on_attempt = move |attempt: Attempt| {
        if attempt.missed() {
            report.run(Outcome::Missed);
        } else if attempt.helped() {
            hinted.run(());
        }
        if let Some(on_attempt) = on_attempt {
            on_attempt.run(attempt);
        }
    };
    let on_misjudged = move || {
        if strict {
            report.run(Outcome::Missed);
        }
    };
    let on_done = move |attempt: Attempt| {
        report.run(if attempt.first_try() {
            Outcome::Solved
        } else {
            Outcome::Helped
        });
        Focus::Primary.take();
    };
    view! {
        <ExerciseView
            problem=play.problem
            options
            success=prose(key.done.unwrap_or_else(|| key.text.clone()))
            prompt=prose(key.text)
            on_attempt
            on_misjudged
            on_done
            actions
        />
    }
}
