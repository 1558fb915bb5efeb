//! The course's own steps, treated as a restless learner would treat them.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twoeyes_content::{Step, Task, load};
use twoeyes_progress::Outcome;
use twoeyes_text::{spoken, status_feedback, step_feedback};
use twoeyes_tutor::exercise::Action;
use twoeyes_tutor::lesson::{AnswerKey, Event, Reports, Status, StepRun};

pub fn all_steps() -> impl Iterator<Item = Step> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../lessons")).unwrap();
    let chapters =
        files.filter_map(|file| load("", &fs::read(file.unwrap().path()).unwrap()).chapter);
    chapters
        .flat_map(|chapter| chapter.lessons)
        .flat_map(|lesson| lesson.steps)
}

/// Those whose key needs no search, with it.
fn quick_steps() -> Vec<(Step, AnswerKey)> {
    let steps: Vec<_> = all_steps()
        .filter(|step| !matches!(step.task, Task::Play(_)))
        .filter_map(|step| AnswerKey::at_once(&step).map(|key| (step, key)))
        .collect();
    assert!(steps.len() > 20);
    steps
}

#[test]
fn a_key_made_at_once_is_the_one_that_the_worker_would_make() {
    for (step, key) in quick_steps() {
        assert_eq!(AnswerKey::of(&step), Ok(key), "{}", step.id);
    }
}

#[test]
fn whatever_the_learner_does_is_answered_and_the_step_can_still_be_finished() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for (step, key) in quick_steps() {
        let points: Vec<_> = step.setup.view.points().iter().collect();
        let mut run = StepRun::new(step.clone(), key.clone());
        for _ in 0..12 {
            let tap = Event::Tap(*points.choose(&mut dice).unwrap());
            let others = [
                Event::Pass,
                Event::Confirm,
                Event::Number(f32::from(dice.random_range(0..9u8))),
                Event::Choose(dice.random_range(0..5)),
                Event::Status(Status::Dead),
                Event::Forward,
                Event::Retry,
                Event::Hint,
            ];
            run.handle(if dice.random() {
                tap
            } else {
                *others.choose(&mut dice).unwrap()
            });
            let said = run.feedback().map_or("Nothing.".into(), step_feedback);
            let all = format!("{} {said} {}", run.prompt(), spoken::position(&run.scene()));
            assert!(
                !said.is_empty() && !all.contains(['{', '}']),
                "{}: {all}",
                step.id
            );
        }
        run.handle(Event::Restart);
        let misses = run.misses();
        key.solution(&step)
            .into_iter()
            .for_each(|event| run.handle(event));
        assert!(run.is_finished() && run.misses() == misses, "{}", step.id);
    }
}

/// The learner meets the exercise, and homework is marked by running the step on the same events.
#[test]
fn a_status_question_goes_the_same_way_as_an_exercise_and_as_a_step() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut compared = 0;
    for mut step in all_steps().filter(|step| matches!(step.task, Task::Status { .. })) {
        step.frames.clear();
        let key = AnswerKey::of(&step).unwrap();
        let tap = Event::Tap(step.setup.view.top_right());
        let statuses = [Status::Alive, Status::Dead, Status::Unsettled].map(Event::Status);
        let events = [&statuses[..], &[Event::Hint, tap]].concat();
        for _ in 0..10 {
            let mut run = StepRun::new(step.clone(), key.clone());
            let mut exercise = key.status_exercise(&step, true).unwrap();
            while !run.is_finished() {
                let event = *events.choose(&mut dice).unwrap();
                run.handle(event);
                match event {
                    Event::Status(status) => exercise.answer(status),
                    Event::Tap(point) => exercise.tap(point),
                    _ => exercise.act(Action::Hint),
                }
                if let Event::Status(_) = event {
                    let said = run.feedback().unwrap();
                    assert_eq!(exercise.tone(), said.tone());
                    assert!(status_feedback(&exercise).starts_with(&step_feedback(said)));
                    let mut scene = exercise.scene();
                    scene.to_play = None;
                    assert_eq!(scene, run.scene());
                }
                let attempt = exercise.attempt();
                assert_eq!(
                    (exercise.is_done(), attempt.missed(), attempt.helped()),
                    (run.is_finished(), run.misses() > 0, run.helped())
                );
            }
            exercise.act(Action::Restart);
            assert_eq!(exercise.actions(), [Action::Hint]);
            compared += 1;
        }
        assert_eq!(key.status_exercise(&step, false).unwrap().actions(), []);
    }
    assert!(compared > 0);
}

#[test]
fn a_screen_hears_of_one_hint_one_miss_and_one_finish() {
    let mut reports = Reports::default();
    assert_eq!([reports.hint(), reports.hint()], [true, false]);
    let outcomes = [
        Outcome::Missed,
        Outcome::Missed,
        Outcome::Helped,
        Outcome::Missed,
        Outcome::Solved,
    ];
    let heard = outcomes.map(|outcome| reports.outcome(outcome));
    assert_eq!(heard, [true, false, true, false, false]);

    let mut reports = Reports::default();
    assert!(reports.outcome(Outcome::Missed) && !reports.hint());
}
