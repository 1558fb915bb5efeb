//! The course's own steps, treated as a restless learner would treat them.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use twoeyes_content::{Step, Task, load};
use twoeyes_text::{spoken, step_feedback};
use twoeyes_tutor::lesson::{AnswerKey, Event, Status, StepRun};

/// Those whose key needs no search, with it.
fn quick_steps() -> Vec<(Step, AnswerKey)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../lessons")).unwrap();
    let chapters =
        files.filter_map(|file| load("", &fs::read(file.unwrap().path()).unwrap()).chapter);
    let steps = chapters
        .flat_map(|chapter| chapter.lessons)
        .flat_map(|lesson| lesson.steps);
    let steps: Vec<_> = steps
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
