use twoeyes_classroom::gradebook::{Gradebook, Standing};
use twoeyes_classroom::marker::Marker;
use twoeyes_classroom::sentences::sheet::{details, outcome, sign};
use twoeyes_game::{Game, GameSpec, Opponent};
use twoeyes_homework::assignment::{IssuedAssignment, Item, Practice};
use twoeyes_homework::work::{Act, DetailedWork, Ending, Visit};
use twoeyes_rules::{Color, Komi};

use super::support::*;

/// A whole game on 9×9.
fn whole_game() -> (IssuedAssignment, GameSpec) {
    let game = Practice::default();
    (issue("Game", vec![Item::Game(game)]), game.spec(true))
}

fn graded(issued: &IssuedAssignment, item: usize, games: &[Game]) -> (Marker, Gradebook) {
    let mut work = DetailedWork::from(work(issued, "Ana", 1, vec![]));
    for game in games {
        work.note_game(item, game, 10, DUE);
    }
    grade(issued, &[sent(&work)])
}

/// The fields of an item's row in Export moves.
fn exported(marker: &Marker, book: &Gradebook, item: usize) -> csv::StringRecord {
    let text = book.moves_table(marker.activities()).with_commas();
    let mut rows = csv::Reader::from_reader(text.as_bytes()).into_records();
    rows.nth(item).unwrap().unwrap()
}

const HINTS: usize = 5;
const TRIED: usize = 8;
const UNDOS: usize = 9;

#[test]
fn hints_and_undos_are_in_the_grid_the_replay_and_the_exports() {
    let game = played(first_capture(), 1, "hint C3 D3 undo hint A2 A1 hint B1");
    let (marker, book) = graded(&everything(), GAME, &[game]);
    let mark = book.mark(0, GAME);
    assert_eq!(
        (sign(mark.cell), outcome(mark).as_str()),
        ("(W)", "won, with 3 hints and 1 undo")
    );
    assert!(!mark.is_at_first_try());
    let row = exported(&marker, &book, GAME);
    assert_eq!((&row[HINTS], &row[UNDOS]), ("3", "1"));

    let frames = marker.frames(&book, 0, GAME);
    let captions: Vec<&str> = frames.iter().map(|frame| frame.caption.as_str()).collect();
    let expected = [
        "The start of game 1, which took 10 s.",
        "Asked for a hint.",
        "Move 1: Black plays C3.",
        "Move 2: White plays D3.",
        "Took back C3 and D3.",
        "Asked for a hint.",
        "Move 1: Black plays A2.",
        "Move 2: White plays A1.",
        "Asked for a hint.",
        "Move 3: Black plays B1.",
        "The student won after 3 moves.",
    ];
    assert_eq!(captions, expected);
    assert!(frames[4].scene.board.occupied().is_empty());
}

#[test]
fn a_game_is_one_go_however_often_it_is_noted() {
    let stages = ["hint", "hint A2 A1", "hint A2 A1 B1"].map(|it| played(first_capture(), 1, it));
    let (_, book) = graded(&everything(), GAME, &stages);
    let mark = book.mark(0, GAME);
    assert_eq!(
        (mark.games.len(), mark.cell.hints, mark.cell.seconds),
        (1, 1, 30)
    );
}

#[test]
fn resigning_at_once_solves_nothing_and_the_next_game_counts() {
    let games = [(1, "resign"), (2, "A2 A1 B1")].map(|(id, it)| played(first_capture(), id, it));
    let (_, book) = graded(&everything(), GAME, &games[..1]);
    let mark = book.mark(0, GAME);
    assert_eq!((mark.cell.standing, mark.cell.won), (Standing::Stuck, None));
    assert_eq!(outcome(mark), "resigned without playing");

    let (_, book) = graded(&everything(), GAME, &games);
    assert_eq!(outcome(book.mark(0, GAME)), "won");
}

fn resigned_in_version_1(item: usize, line: &str) -> Visit {
    let (moves, ending) = (moves(line), Some(Ending::StudentResigned));
    Visit {
        finished: true,
        ..visit_of(item, None, vec![Act::Game { moves, ending }])
    }
}

#[test]
fn a_forfeit_of_version_1_is_not_done_on_either_side() {
    let issued = everything();
    let work = work(&issued, "Ana", 1, vec![resigned_in_version_1(GAME, "")]);
    assert!(!looked_up(&issued)[GAME].progress(GAME, &work).is_done());
    let cell = &mark(&issued, &[work]).1.rows[0][GAME];
    assert!(!cell.is_solved() && !cell.doubted);
}

#[test]
fn every_game_is_exported_and_the_first_is_marked() {
    let games = [(1, "A1 A2 E5 B1"), (2, "hint A2 A1 B1")];
    let games = games.map(|(id, script)| played(first_capture(), id, script));
    let (marker, book) = graded(&everything(), GAME, &games);
    assert_eq!(details(book.mark(0, GAME)), "Did not win: 2 games, 20 s.");
    assert_eq!(
        &exported(&marker, &book, GAME)[TRIED],
        "Game 1, as Black against Normal. First capture. The student lost after 4 moves. \
         No help was taken. Moves: A1 A2 E5 B1. \
         Game 2, as Black against Normal. First capture. The student won after 3 moves. \
         It was played with 1 hint. Moves: A2 A1 B1."
    );
}

#[test]
fn an_even_game_is_replayed_on_its_own_terms() {
    let (issued, assigned) = whole_game();
    let even = GameSpec {
        learner: Color::White,
        handicap: 2,
        komi: Komi::HALF,
        opponent: Opponent::Hard,
        ..assigned.clone()
    };
    let games = [
        played(assigned, 1, "E5 resign"),
        played(even, 2, "E5 D4 resign"),
    ];
    let (marker, book) = graded(&issued, 0, &games);
    let last = marker.frames(&book, 0, 0).pop().unwrap();
    assert_eq!(
        last.prompt,
        "Game 2, as White against Hard. Two handicap stones, komi 0.5."
    );
    assert_eq!(last.scene.board, *games[1].record().position.board());
}

#[test]
fn nothing_is_claimed_of_a_version_1_game_that_it_did_not_record() {
    let (issued, _) = whole_game();
    let long = "A1 A9 B1 B9 C1 C9 D1 D9 E1 E9";
    let visits = vec![
        resigned_in_version_1(0, long),
        resigned_in_version_1(0, "E5 D4"),
    ];
    let (marker, book) = grade(&issued, &[work(&issued, "Ana", 1, visits).into()]);
    let mark = book.mark(0, 0);
    assert_eq!(outcome(mark), "did not win, help not recorded");
    assert!(mark.cell.is_solved() && !mark.is_at_first_try());
    let row = exported(&marker, &book, 0);
    assert_eq!((&row[HINTS], &row[UNDOS]), ("not recorded", "not recorded"));
    assert!(
        row[TRIED].ends_with("cannot be replayed. Help was not recorded. Moves: E5 D4."),
        "{row:?}"
    );
}
