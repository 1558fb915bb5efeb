mod conventions;
mod damage;
mod editor;
mod files;
mod import_list;
mod importing;
mod playing;
mod schema;
mod showing;
mod storage;
mod titles;

use twoeyes_authoring::import::{self, Candidate, Found, Imported};
use twoeyes_authoring::infer;
use twoeyes_authoring::text;
use twoeyes_content::CustomExercise;
use twoeyes_content::{self as content, BookPuzzle};
use twoeyes_rules::{Move, Point};

/// White has three points in a row, from A1 to C1. Black kills at B1, which is `bi`.
const THREE: &str = "SZ[9]AB[ag:eg][eh][ei][bf][df]AW[ah:dh][di]";
/// An open position, in which there is nothing to prove.
const OPEN: &str = "SZ[9]AB[cc]AW[gg]";
/// An author's puzzle with two defences, a wrong line and an aside.
const SHAPE: &str = "(;SZ[9]AB[cc]AW[gg]C[Black to play. Où?]LB[ee:A]
    (;B[gc](;W[cg]C[Now?];B[ee]C[Correct. Balance.])(;W[ee];B[cg]C[RIGHT]))
    (;B[aa];W[gc]C[Wrong. Too low.]LB[bb:x])
    (;B[dd]UC[1]C[Slow.]))";

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace()
        .map(|played| played.parse().unwrap())
        .collect()
}

fn found(sgf: impl AsRef<[u8]>) -> Vec<Found> {
    import::read(
        "folder/My File.sgf",
        twoeyes_sgf::read(sgf.as_ref()).unwrap(),
    )
    .unwrap()
}

fn candidate(sgf: impl AsRef<[u8]>) -> Candidate {
    match &found(sgf)[..] {
        [Found::Problem(candidate)] => *candidate.clone(),
        other => panic!("not one problem: {other:?}"),
    }
}

fn settled(candidate: &Candidate) -> Imported {
    candidate.settle(
        candidate
            .evidence()
            .and_then(|evidence| infer(&evidence))
            .as_ref(),
    )
}

fn imported(sgf: &str) -> CustomExercise {
    settled(&candidate(sgf)).exercise.unwrap()
}

fn book(sgf: &str) -> BookPuzzle {
    candidate(sgf).book
}

/// The verdict on each line, as "Right C3 D4".
fn verdicts(variations: &str) -> Vec<String> {
    let lines = book(&format!("(;{OPEN}{variations})")).lines;
    let said = lines.iter().map(|line| {
        format!(
            "{} {}",
            text::line_verdict(line.verdict),
            text::moves(&line.moves)
        )
    });
    said.collect()
}

/// The puzzles of a file that loads without an error.
fn loaded(toml: impl AsRef<[u8]>) -> Vec<CustomExercise> {
    let file = content::load("custom.toml", toml.as_ref());
    assert_eq!(file.errors, []);
    let proved = file
        .puzzles
        .into_iter()
        .map(|puzzle| CustomExercise::Proved(content::Puzzle { line: 0, ..puzzle }));
    let books = file
        .book_puzzles
        .into_iter()
        .map(|book| CustomExercise::Book(BookPuzzle { line: 0, ..book }));
    proved.chain(books).collect()
}
