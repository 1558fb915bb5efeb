//! `twoeyes import`: problems from other programs as puzzle TOML.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ParallelProgressIterator, ProgressBar};
use rayon::prelude::*;
use twoeyes_authoring::check::Shape;
use twoeyes_authoring::import::{self, Candidate, Found, Imported, Judged, OpenError};
use twoeyes_authoring::{infer, text};
use twoeyes_content::{CustomExercise, library};
use twoeyes_rules::Point;
use twoeyes_search::solver::{Goal, Problem};

use crate::{content_files, exit};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  twoeyes import problems/*.sgf > mine.toml\n  \
    twoeyes import game.sgf --move 87 --goal kill --target R3"
)]
pub struct Args {
    /// Problems, collections or games: SGF, Tygem's .gib, WBaduk's .ngf, or text with diagrams
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// From a game, take the position after this many moves
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// The goal, in place of the one that is inferred: capture, escape, kill, live, connect or cut
    #[arg(long, requires = "target")]
    goal: Option<Goal>,
    /// A stone of the group at stake
    #[arg(long, value_name = "POINT", requires = "goal")]
    target: Option<Point>,
    /// A stone of the second group
    #[arg(long, value_name = "POINT", requires = "goal")]
    other: Option<Point>,
    /// Let the file's variations judge, and not the solver
    #[arg(long, conflicts_with = "goal")]
    by_author: bool,
}

/// A problem, or why there is none, and how messages name it.
struct Item {
    place: String,
    candidate: Result<Candidate, String>,
}

pub fn run(args: &Args) -> ExitCode {
    let mut items = Vec::new();
    for path in &args.files {
        match content_files::read(path, twoeyes_sgf::MAX_BYTES) {
            Ok(bytes) => items.extend(items_in(path, &bytes, args)),
            Err(why) => return exit::wrong_call(why),
        }
    }
    let settle = |candidate: &Candidate| {
        candidate.settle(
            candidate
                .evidence()
                .and_then(|evidence| infer(&evidence))
                .as_ref(),
        )
    };
    let settled: Vec<Result<Imported, &String>> = (items.par_iter().with_max_len(1))
        .progress_with(ProgressBar::new(items.len() as u64))
        .map(|item| item.candidate.as_ref().map(settle))
        .collect();

    let mut file = PuzzleFile::default();
    let mut refused = 0;
    for (Item { place, .. }, imported) in items.iter().zip(settled) {
        let (exercise, notes) = match imported {
            Ok(Imported {
                exercise, notes, ..
            }) => (exercise.map_err(|why| why.to_string()), notes),
            Err(why) => (Err(why.clone()), Vec::new()),
        };
        refused += usize::from(exercise.is_err());
        match exercise {
            Ok(exercise) => eprintln!("{place}: {}", file.add(exercise)),
            Err(why) => eprintln!("{place}: not imported: {why}"),
        }
        notes
            .iter()
            .for_each(|note| eprintln!("  {}", text::import_note(note)));
    }
    if !file.exercises.is_empty()
        && let Err(why) = io::stdout().write_all(library::to_toml(&file.exercises).as_bytes())
        && why.kind() != io::ErrorKind::BrokenPipe
    {
        return exit::failure(format!("cannot write the puzzles: {why}"));
    }
    ExitCode::from(u8::from(refused > 0))
}

fn items_in(path: &Path, bytes: &[u8], args: &Args) -> Vec<Item> {
    let name = path.to_string_lossy();
    let text = twoeyes_sgf::decode(bytes).map_err(OpenError::from);
    let found = match text.and_then(|text| import::read_text(&name, &text)) {
        Ok(found) => found,
        Err(why) => {
            let (place, candidate) = (name.into_owned(), Err(why.to_string()));
            return vec![Item { place, candidate }];
        }
    };
    let is_collection = found.len() > 1;
    let item = |(number, found)| Item {
        place: if is_collection {
            format!("{name}, problem {number}")
        } else {
            name.to_string()
        },
        candidate: candidate(found, args).and_then(|candidate| with_judge(candidate, args)),
    };
    (1..).zip(found).map(item).collect()
}

fn candidate(found: Found, args: &Args) -> Result<Candidate, String> {
    match (found, args.moves) {
        (Found::Problem(candidate), None) => Ok(*candidate),
        (Found::Problem(_), Some(_)) => {
            Err("this is a problem, not a game; leave out --move".into())
        }
        (Found::Game(game), Some(moves)) => game.position(moves).map_err(|why| why.to_string()),
        (Found::Game(game), None) => Err(format!(
            "this is a game of {} moves; choose a position with --move N",
            game.moves
        )),
        (Found::Refused { cause, .. }, _) => Err(cause.to_string()),
    }
}

fn with_judge(mut candidate: Candidate, args: &Args) -> Result<Candidate, String> {
    if let (Some(goal), Some(target)) = (args.goal, args.target) {
        let book = &candidate.book;
        let problem = Problem {
            other: args.other,
            ..Problem::new(book.board, book.to_play, goal, target)
        };
        problem.validate().map_err(|why| why.to_string())?;
        candidate.judged = Judged::Solver(problem);
    } else if args.by_author {
        candidate.judged = Judged::Author;
    }
    Ok(candidate)
}

/// Holds no id and no position twice, since `twoeyes check` would refuse that.
#[derive(Default)]
struct PuzzleFile {
    exercises: Vec<CustomExercise>,
    ids: HashSet<String>,
    tasks: HashMap<(Shape, Goal), String>,
}

impl PuzzleFile {
    /// Says what became of the exercise.
    fn add(&mut self, mut exercise: CustomExercise) -> String {
        let id = library::free_id(exercise.id(), |id| self.ids.contains(id));
        if let CustomExercise::Proved(puzzle) = &exercise {
            let Problem {
                board,
                to_play,
                goal,
                ..
            } = &puzzle.problem;
            let first = self
                .tasks
                .entry((Shape::of(board, *to_play), *goal))
                .or_insert_with(|| id.clone());
            if *first != id {
                return format!("left out: it has the same position and task as {first}");
            }
        }
        let report = format!("imported as {id}. {}.", text::judge(&exercise));
        self.ids.insert(id.clone());
        exercise.set_id(id);
        self.exercises.push(exercise);
        report
    }
}
