//! A released file that proofs do not bear out still loads and plays.

use twoeyes_authoring::check::{self, prove_puzzle};
use twoeyes_content::{ContentFile, Puzzle, load};
use twoeyes_judge::{Grade, Judge};
use twoeyes_text::exercise_feedback;
use twoeyes_tutor::exercise::{Action, Exercise, Feedback, Options};
use twoeyes_tutor::lesson::AnswerKey;

fn file() -> ContentFile {
    let file = load("old.toml", include_bytes!("../../fixtures/unproved-1.toml"));
    assert_eq!(file.errors, []);
    file
}

fn puzzle(id: &str) -> Puzzle {
    file().puzzles.into_iter().find(|it| it.id == id).unwrap()
}

fn exercise(id: &str) -> Exercise {
    Exercise::new(puzzle(id).problem, Options::default()).unwrap()
}

#[test]
fn the_checker_warns_and_finds_no_error() {
    let files = [file()];
    let causes = [
        "could not decide this",
        "the position is too open",
        "the position after",
        "no move reaches the goal",
    ];
    let entries = check::items(&files);
    assert_eq!(entries.len(), causes.len());
    for (entry, cause) in entries.iter().zip(causes) {
        let (checked, warnings) = entry.check_with_warnings();
        assert_eq!(checked.errors, []);
        assert!(
            matches!(&warnings[..], [it] if it.cause.contains(cause) && it.file == "old.toml"),
            "{warnings:?}"
        );
    }
    let mut steps = files[0].chapter.iter().flat_map(|it| it.steps());
    assert!(AnswerKey::of(steps.next().unwrap()).is_ok());
    assert!(prove_puzzle(&puzzle("unknown-move")).is_none());
}

#[test]
fn a_likely_outcome_is_hinted_and_reached() {
    let (mut exercise, mut judge) = (exercise("likely-outcome"), Judge::default());
    while !exercise.shows_success() {
        exercise.act(Action::Hint);
        exercise.settle(&mut judge);
        assert_ne!(*exercise.feedback(), Feedback::NoAdvice);
        if let Feedback::Move(point) = *exercise.feedback() {
            exercise.tap(point);
            exercise.settle(&mut judge);
            assert_eq!(exercise.attempt().tried.last().unwrap().grade, Grade::Right);
        }
    }
    assert!(exercise_feedback(&exercise).contains("cannot prove it"));
}

#[test]
fn a_move_that_is_only_likely_to_fail_is_no_miss() {
    let mut exercise = exercise("unknown-move");
    exercise.tap("A2".parse().unwrap());
    exercise.settle(&mut Judge::default());
    assert_eq!(*exercise.feedback(), Feedback::Unknown);
    assert!(!exercise.attempt().missed());
}
