//! A step with a goal, which is played as an exercise.

use leptos::prelude::*;
use twoeyes_content::{Play, Step};
use twoeyes_progress::Outcome;
use twoeyes_progress::habits::Source;
use twoeyes_tutor::exercise::{Attempt, Options};
use twoeyes_tutor::lesson::AnswerKey;

use super::Host;
use crate::components::course::course_so_far;
use crate::components::exercise::ExerciseView;
use crate::components::terms::Prose;
use crate::components::ui::{Focus, announce_when_drawn};

pub fn goal(step: &Step, play: &Play, key: AnswerKey, host: Host) -> AnyView {
    let options = Options {
        help: host.help,
        ..key.exercise_options(step, play)
    };
    announce_when_drawn(key.text.clone());
    Focus::Board.take();

    let prose = |text: String| {
        let note = host.note.clone();
        move || view! { <Prose text=text.clone() /> {note.run()} }
    };
    let success = prose(key.done.unwrap_or_else(|| key.text.clone()));
    let prompt = prose(key.text);
    let (report_attempt, report_done) = reporters(&host);
    let on_attempt = move |attempt: Attempt| {
        report_attempt.run(attempt.clone());
        host.on_attempt
            .inspect(|on_attempt| on_attempt.run(attempt));
    };
    let on_misjudged = move || {
        if host.strict {
            host.report.run(Outcome::Missed);
        }
    };
    let on_done = move |attempt| {
        report_done.run(attempt);
        Focus::Primary.take();
    };
    let (problem, actions) = (play.problem, host.actions);
    // A teacher's own step has no address that an example of a habit could lead to.
    let in_course = course_so_far().and_then(|course| course.stop(&step.id));
    let source = in_course.map(|_| Source::Step(step.id.clone()));
    view! { <ExerciseView problem options source success prompt on_attempt on_misjudged on_done actions /> }
        .into_any()
}

/// Tell the host of a change to the attempt, and of its end.
pub fn reporters(&Host { report, hinted, .. }: &Host) -> (Callback<Attempt>, Callback<Attempt>) {
    let on_attempt = move |attempt: Attempt| {
        if attempt.missed() {
            report.run(Outcome::Missed);
        } else if attempt.helped() {
            hinted.run(());
        }
    };
    let on_done = move |attempt: Attempt| {
        report.run(if attempt.first_try() {
            Outcome::Solved
        } else {
            Outcome::Helped
        });
    };
    (Callback::new(on_attempt), Callback::new(on_done))
}
