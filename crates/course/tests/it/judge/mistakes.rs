use std::collections::BTreeSet;

use twoeyes_judge::theme::Theme;
use twoeyes_judge::{Fact, MistakeKind};
use twoeyes_progress::habits::{Habit, Source};
use twoeyes_rules::Color;
use twoeyes_search::solver::{Goal, Problem};
use twoeyes_tutor::exercise::lesson_for;

use super::*;

fn shipped(folder: &str) -> Vec<content::ContentFile> {
    let folder = format!("{}/../../{folder}", env!("CARGO_MANIFEST_DIR"));
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path());
    paths
        .map(|path| content::load("", &std::fs::read(path).unwrap()))
        .collect()
}

fn bank() -> Vec<Puzzle> {
    let shipped = shipped("puzzles").into_iter().flat_map(|file| file.puzzles);
    shipped.chain(puzzles()).collect()
}

fn from_bank(bank: &[Puzzle], id: &str) -> Table {
    Table::with(
        bank.iter().find(|it| it.id == id).expect(id),
        Options::default(),
    )
}

/// Black is to play, and knows of ladders.
fn drawn(goal: Goal, target: &str, board: &str) -> Table {
    let problem = Problem::new(board.parse().unwrap(), Color::Black, goal, at(target));
    let options = Options {
        theme: Some(Theme::Ladder),
        ..Options::default()
    };
    Table {
        exercise: Exercise::new(problem, options).unwrap(),
        judge: Judge::default(),
    }
}

const NO_LADDER: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . O . .
    . . . X X . . . .
    . . . . O X . . .
    . . . . O X . . .
    . . . . . X . . .
    . . O . . . . . .
    . . . . . . . . .";
const BAIT: &str = "
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X . . . . .
    O O O X . . .
    X X X O O . .
    . O X O . . .";
const LADDER_AHEAD: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . X O . . . .
    . . X O X O . . .
    . . O . . O . . .
    . . . . . O . . .
    . . . . . . . . .
    . . . . . . . . .";
const EDGE_AHEAD: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X X O O . . .
    . . X O X O . . .
    . O O . . . . . .";

#[test]
fn each_kind_of_mistake_is_named_and_marked() {
    let bank = bank();
    let in_bank = include_str!("../../fixtures/mistakes.txt")
        .lines()
        .map(|line| {
            let [id, played, marked, sentence] = line.split(" | ").collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            (from_bank(&bank, id), played, marked, sentence)
        });
    let others = [
        (
            drawn(Goal::Capture, "E5", NO_LADDER),
            "E3",
            "E4 E5",
            "You chased too soon: that only makes White run.",
        ),
        (
            drawn(Goal::Escape, "A2", BAIT),
            "A1",
            "A1 A2 B2 C2 C1",
            "You took the bait: capturing leaves you in atari.",
        ),
        (
            drawn(Goal::Escape, "E2", EDGE_AHEAD),
            "E1",
            "E1 E2",
            "Running gives you only two liberties",
        ),
        (
            drawn(Goal::Escape, "E5", LADDER_AHEAD),
            "E4",
            "E4 E5",
            "You ran into a ladder.",
        ),
    ];
    let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
    for (mut table, played, marked, sentence) in in_bank.chain(others) {
        let (said, mistake) = (table.play(played), table.exercise.mistake());
        seen.extend(mistake.map(|it| it.kind));
        if !said.starts_with(&format!("Not quite. {sentence}"))
            || mistake.map(|it| it.points) != Some(points(marked))
        {
            faults.push(format!("{played}, {sentence}: {said} {mistake:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(Vec::from_iter(seen), MistakeKind::ALL);
}

#[test]
fn a_ladder_breaker_is_ringed_and_without_it_the_move_is_right() {
    let bank = bank();
    let mut table = from_bank(&bank, "net-9b72");
    table.play("F5");
    assert!(table.marked(&Mark::Focus).contains(at("F2")));
    let fact = &table.exercise.feedback().explanation().unwrap().fact;
    assert!(matches!(fact, Fact::Breaker { breaker, .. } if *breaker == at("F2")));

    let mut puzzle = bank.into_iter().find(|it| it.id == "net-9b72").unwrap();
    puzzle.problem.board.set(at("F2"), None);
    let mut table = Table::with(&puzzle, Options::default());
    assert!(table.play("F5").starts_with("Good."));
    assert_eq!(table.exercise.mistake(), None);
}

#[test]
fn a_fault_that_the_right_move_shares_is_not_named() {
    // The answer is to play into atari too, on the other point.
    let mut table = Table::of("throw-in");
    assert!(table.play("C1").starts_with("Not quite. White captures"));
    assert_eq!(table.exercise.mistake(), None);
}

#[test]
fn every_mistake_leads_to_a_lesson_of_the_course() {
    let chapters = shipped("lessons")
        .into_iter()
        .filter_map(|file| file.chapter);
    let lessons: Vec<String> = chapters.flat_map(|it| it.lessons).map(|it| it.id).collect();
    for (&kind, goal) in MistakeKind::ALL
        .iter()
        .flat_map(|kind| Goal::ALL.map(|goal| (kind, goal)))
    {
        assert!(lessons.contains(&lesson_for(kind, goal).into()), "{kind:?}");
    }
}

#[test]
fn a_mistake_can_be_shown_again_in_its_own_problem_and_is_not_counted_again() {
    let mut table = Table::of("ladder");
    let said = table.play("D5");
    let shown = table.exercise.shown_mistake().unwrap();

    let mut other = Table::of("snapback");
    other.exercise.show_again(shown.clone());
    assert_eq!(other.moves(), 0);

    let mut again = Table::of("ladder");
    again.exercise.show_again(shown);
    assert_eq!(again.settle(), said);
    assert_eq!(again.exercise.scene(), table.exercise.scene());
    assert_eq!(again.exercise.attempt().tried, []);
    again.press(Action::TakeBack);
    assert_eq!((again.moves(), again.exercise.mistake()), (0, None));
}

#[test]
fn a_named_mistake_shows_a_habit_until_the_exercise_is_solved() {
    let mut table = Table::of("one-liberty");
    let slip = |table: &Table| table.exercise.slip(Source::Puzzle("one-liberty".into()));
    table.play("A1");
    let found = slip(&table).unwrap();
    assert_eq!(
        (found.habit, found.played),
        (Habit::MissedCapture, at("A1").into())
    );
    assert_eq!(found.board, table.exercise.problem().board);

    table.press(Action::TakeBack);
    assert_eq!(slip(&table), None);
    table.play("E4");
    table.press(Action::Restart);
    table.play("A1");
    assert!(table.exercise.mistake().is_some() && slip(&table).is_none());
}
