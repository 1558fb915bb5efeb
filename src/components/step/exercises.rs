//! The steps that are played as exercises: one with a goal, and "alive, dead or unsettled?".

use leptos::prelude::*;
use twoeyes_content::{Play, Step};
use twoeyes_progress::Outcome;
use twoeyes_progress::habits::Source;
use twoeyes_text::status_feedback;
use twoeyes_tutor::exercise::{Action, Attempt, ByStatus, Exercise, Options};
use twoeyes_tutor::lesson::{AnswerKey, Controls, Event};

use super::{Host, answers};
use crate::components::course::course_so_far;
use crate::components::exercise::{ExercisePanel, ExerciseView};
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

/// The host hears what the learner does as the events of a step, which is how homework keeps it.
pub fn status(exercise: Exercise<ByStatus>, key: AnswerKey, host: Host) -> AnyView {
    let exercise = RwSignal::new(exercise);
    let tell = move |event| _ = host.on_event.inspect(|on_event| on_event.run(event));
    let asking = Memo::new(move |_| !exercise.read().shows_success());
    let choose = Callback::new(move |event| {
        tell(event);
        if let Event::Status(status) = event {
            exercise.write().answer(status);
        }
    });
    let on_press = move |action| match action {
        Action::Hint => tell(Event::Hint),
        _ => tell(Event::Restart),
    };
    let prompt = Memo::new(move |_| {
        let done = key.done.as_ref().filter(|_| !asking.get());
        done.unwrap_or(&key.text).clone()
    });
    Effect::new(move || announce_when_drawn(prompt.get()));
    Effect::new(move || {
        if asking.get() {
            Focus::Answers
        } else {
            Focus::Primary
        }
        .take()
    });
    let (on_attempt, on_done) = reporters(&host);
    view! {
        <ExercisePanel
            exercise
            sentence=status_feedback
            answers=answers::view(Controls::Status, asking, choose).into_any()
            on_tap=move |point| tell(Event::Tap(point))
            on_press
            on_attempt=Some(on_attempt)
            on_done=Some(on_done)
            actions=host.actions
        >
            {move || view! { <Prose text=prompt.get() /> }} {host.note.run()}
        </ExercisePanel>
    }
    .into_any()
}

/// Tell the host of a change to the attempt, and of its end.
fn reporters(&Host { report, hinted, .. }: &Host) -> (Callback<Attempt>, Callback<Attempt>) {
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
