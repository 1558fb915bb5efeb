//! Damaged files: quickly and from a fixed seed in every run, and for minutes on request.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use twoeyes_authoring::import::{self, Found, Opened};
use twoeyes_authoring::{sheet, text, to_sgf};
use twoeyes_content as content;
use twoeyes_content::CustomExercise;
use twoeyes_rules::{Diagram, Move, Point};
use twoeyes_tutor::exercise::Action;
use twoeyes_tutor::exercise::Exercise;

use super::{SHAPE, THREE, candidate, loaded};

const SGF_PIECES: [&str; 30] = [
    "C[CHOICE]",
    "C[NOTTHIS]",
    "HA[3]",
    "RE[White to live]",
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    ":",
    ";B[aa]",
    ";W[ab]",
    ";B[]",
    "(;W[ba]",
    ")(;",
    "AB[aa:ii]",
    "AW[ba]",
    "AE[cc]",
    "SZ[2]",
    "PL[W]",
    "C[RIGHT]",
    "C[Wrong]",
    "TE[1]",
    "LB[aa:long]",
    "L[zz]",
    "VW[aa:bb]",
    "GOAL[kill T19]",
    "\u{feff}",
    "碁",
];
const TEXT_PIECES: [&str; 14] = [
    "\n",
    "$$",
    "$$W9m200 7 at 1\n",
    "$$ | 1 0 Q a 255 |\n",
    "|",
    "-",
    "19 ",
    "A B C\n",
    "●",
    "┐",
    "SKI 0 3\n",
    "INI 0 1 9\n",
    "PMABBAAAA\n",
    "2\n",
];
const DIAGRAM_PIECES: [&str; 16] = [
    "X",
    "O",
    ".",
    "\n",
    "\t",
    "\r",
    "\"",
    "碁",
    "\u{feff}",
    "XXXXXXXXXXXXXXXXXXX",
    "\n.\n.\n.\n.\n.\n.\n.\n.",
    "19",
    "255",
    "\norigin = \"T19\"\n",
    "\nview = \"A1-T19\"\n",
    " pass ",
];

/// A sample with pieces put in, and stretches cut out, overwritten or repeated.
fn damaged(
    samples: Vec<Vec<u8>>,
    pieces: &'static [&'static str],
) -> impl Strategy<Value = Vec<u8>> {
    let edit = (
        0..6u8,
        any::<Index>(),
        1..24usize,
        select(pieces),
        any::<u8>(),
    );
    (select(samples), prop::collection::vec(edit, 0..6)).prop_map(|(mut bytes, edits)| {
        for (kind, place, length, piece, byte) in edits {
            let at = place.index(bytes.len() + 1);
            let end = (at + length).min(bytes.len());
            // Most damage inside a value is refused at once, so half of the pieces go between values.
            let between = bytes[..at]
                .iter()
                .rposition(|byte| b"]\n".contains(byte))
                .map_or(0, |end| end + 1);
            let (range, new) = match kind {
                0 => (at..end, Vec::new()),
                1 => (at..end.min(at + 1), vec![byte]),
                2 => (at..at, bytes[at..end].repeat(byte.into())),
                3 => (at..at, piece.into()),
                _ => (between..between, piece.into()),
            };
            bytes.splice(range, new);
        }
        bytes
    })
}

fn sgf_files() -> impl Strategy<Value = Vec<u8>> {
    let samples = [
        SHAPE.to_owned(),
        format!("(;{THREE}TR[bh](;B[bi]TE[1];W[ai];B[ci])(;B[ai]BM[1];W[bi]))(;{THREE}PL[W])"),
        "(;SZ[5](;AB[ba][ab]AW[ca][bb];W[aa];B[ba];W[tt])(;N[Two];AB[cc]AW[dd];B[aa]))".to_owned(),
        "(;SZ[9]HA[2]RE[W+R]AB[cc][gg];W[ee];B[ef](;W[de];B[tt])(;W[ff]C[Correct]))".to_owned(),
    ];
    damaged(samples.map(String::into_bytes).into(), &SGF_PIECES)
}

fn other_formats() -> impl Strategy<Value = Vec<u8>> {
    let samples = [
        "$$B Kill\n$$ | X X Y .\n$$ | O O X a\n$$ | 1 2 3 .\n$$ +--------\n",
        "White to play\n   R S T\n19 . ● 1\n18 ○ . ●\n",
        "\\HS\n\\[GAMEGONGJE=65\\]\n\\HE\n\\GS\nINI 0 1 2\nSTO 0 2 2 3 3\nSTO 0 3 1 2 2\n\\GE\n",
        "Game\n9\nw\nb\nsite\n0\n0\n6\n20240101\n5\nDraw\n2\nPMABBCDDC\nPMACWEEEE\n",
    ];
    damaged(samples.map(Vec::from).into(), &TEXT_PIECES)
}

fn diagram_files() -> impl Strategy<Value = Vec<u8>> {
    let samples = [
        include_str!("../../fixtures/custom.toml"),
        "X . O\n. + .\no x .\n",
    ];
    damaged(samples.map(Vec::from).into(), &DIAGRAM_PIECES)
}

/// Whatever is imported can be saved, read back, printed and solved. Gives how many exercises it made.
fn read_sgf(bytes: &[u8]) -> usize {
    let latin1 = |_: &str| Some(bytes.iter().map(|&byte| char::from(byte)).collect());
    let found = match import::open_file("damaged.sgf", bytes, latin1) {
        Ok((Opened::Sgf(found), _)) => found,
        Ok((Opened::Content(_), _)) => panic!("it is named as SGF"),
        Err(why) => {
            assert_eq!(why.to_string().lines().count(), 1);
            Vec::new()
        }
    };
    let mut made = 0;
    for found in found {
        let problem = match found {
            Found::Problem(problem) => Ok(*problem),
            Found::Game(game) => game.position(game.moves / 2),
            Found::Refused { cause, .. } => Err(cause),
        };
        let imported = problem.map(|problem| problem.settle(None));
        imported
            .iter()
            .flat_map(|it| &it.notes)
            .for_each(|note| assert!(text::import_note(note).ends_with('.')));
        match imported.and_then(|imported| imported.exercise) {
            Ok(exercise) => {
                use_fully(&exercise);
                made += 1;
            }
            Err(cause) => assert_eq!(cause.to_string().lines().count(), 1),
        }
    }
    made
}

fn use_fully(exercise: &CustomExercise) {
    assert_eq!(exercise.validate(), Ok(()));
    assert_eq!(loaded(exercise.to_toml()), std::slice::from_ref(exercise));
    let CustomExercise::Book(book) = exercise else {
        return;
    };
    assert_eq!(candidate(to_sgf(exercise, None)).book.board, book.board);
    assert!(sheet::answer(exercise, None).is_some());
    let mut run = Exercise::by_author(book.clone(), true).unwrap();
    let line = book.lines.iter().find(|line| line.is_right()).unwrap();
    for played in line.moves.iter().step_by(2) {
        match *played {
            Move::Play(point) => run.tap(point),
            Move::Pass => run.act(Action::Pass),
        }
        run.show_all();
    }
    assert!(run.attempt().first_try(), "{book:?}");
}

fn read_diagrams(bytes: &[u8]) -> usize {
    let file = content::load("damaged.toml", bytes);
    assert!(file.errors.iter().all(|error| error.line >= 1));
    let made = file.puzzles.len() + file.book_puzzles.len();
    for puzzle in file.puzzles {
        use_fully(&CustomExercise::Proved(content::Puzzle {
            line: 0,
            ..puzzle
        }));
    }
    for book in file.book_puzzles {
        use_fully(&CustomExercise::Book(content::BookPuzzle {
            line: 0,
            ..book
        }));
    }
    if let Ok(diagram) = String::from_utf8_lossy(bytes).parse::<Diagram>() {
        let (board, area) = diagram.placed(19, Point::new(0, 0)).unwrap();
        let redrawn: Diagram = board.diagram(area).parse().unwrap();
        assert_eq!(redrawn.placed(19, area.bottom_left()), Ok((board, area)));
    }
    made
}

const CASES: u32 = 1000;
/// A reader that refused every damaged file, or none, would break no other assertion.
const LEAST_OF_EACH_FATE: usize = 40;

/// The time that the slowest case took.
fn round(seed: u64, files: &impl Strategy<Value = Vec<u8>>, read: fn(&[u8]) -> usize) -> Duration {
    let config = ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let slowest = Cell::new(Duration::ZERO);
    // Sets, so that the undamaged samples count once each.
    let [refused, accepted] = [(); 2].map(|()| RefCell::new(HashSet::new()));
    let result = TestRunner::new(config).run(files, |bytes| {
        let start = Instant::now();
        let fate = if read(&bytes) == 0 {
            &refused
        } else {
            &accepted
        };
        fate.borrow_mut().insert(bytes);
        slowest.set(slowest.get().max(start.elapsed()));
        Ok(())
    });
    if let Err(proptest::test_runner::TestError::Fail(why, bytes)) = result {
        panic!("seed {seed}: {why}\n{}", bytes.escape_ascii());
    }
    let fates = [refused, accepted].map(|files| files.into_inner().len());
    assert!(
        fates.iter().all(|&files| files >= LEAST_OF_EACH_FATE),
        "seed {seed}: refused and accepted: {fates:?}"
    );
    slowest.get()
}

fn for_five_minutes(files: &impl Strategy<Value = Vec<u8>>, read: fn(&[u8]) -> usize) {
    let start = Instant::now();
    let seeds = (2..).take_while(|_| start.elapsed() < Duration::from_secs(300));
    let rounds: Vec<Duration> = seeds.map(|seed| round(seed, files, read)).collect();
    println!(
        "{} cases, the slowest {:?}",
        rounds.len() as u32 * CASES,
        rounds.iter().max()
    );
}

#[test]
fn damaged_sgf_is_refused_or_makes_a_whole_exercise() {
    round(1, &sgf_files(), read_sgf);
}

#[test]
fn a_damaged_file_of_another_format_is_refused_or_makes_a_whole_exercise() {
    round(1, &other_formats(), read_sgf);
}

#[test]
fn a_damaged_diagram_is_refused_or_makes_a_whole_exercise() {
    round(1, &diagram_files(), read_diagrams);
}

#[test]
#[ignore = "takes five minutes"]
fn fuzz_sgf() {
    for_five_minutes(&sgf_files(), read_sgf);
}

#[test]
#[ignore = "takes five minutes"]
fn fuzz_other_formats() {
    for_five_minutes(&other_formats(), read_sgf);
}

#[test]
#[ignore = "takes five minutes"]
fn fuzz_diagrams() {
    for_five_minutes(&diagram_files(), read_diagrams);
}
