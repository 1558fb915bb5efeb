//! `twoeyes bench difficulty`: whether puzzles with higher ratings defeat weak solvers more often.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use twoeyes_content::Puzzle;
use twoeyes_mine::limited::Limited;
use twoeyes_search::solver::{Budget, Solver};

use crate::{content_files, exit};

const SOLVERS: [Limited; 4] = [
    Limited::Plies(1),
    Limited::Plies(3),
    Limited::Playouts(4),
    Limited::Playouts(32),
];
const BAND: u16 = 200;
const NODES: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Puzzle files, or folders of them
    #[arg(default_value = "puzzles")]
    paths: Vec<PathBuf>,
}

pub fn run(args: &Args) -> ExitCode {
    let files = match content_files::load_all(&args.paths) {
        Ok(files) => files,
        Err(why) => return exit::wrong_call(why),
    };
    let puzzles: Vec<&Puzzle> = files.iter().flat_map(|file| &file.puzzles).collect();
    let trials: Vec<(u16, Vec<bool>)> = puzzles
        .par_iter()
        .enumerate()
        .progress()
        .filter_map(|(seed, puzzle)| Some((puzzle.rating, failures(puzzle, seed as u64)?)))
        .collect();
    let mut bands: BTreeMap<u16, Vec<Vec<bool>>> = BTreeMap::new();
    for (rating, failed) in trials {
        bands.entry(rating / BAND * BAND).or_default().push(failed);
    }
    let names = SOLVERS.map(|solver| format!("{:>14}", format!("{solver:?}")));
    println!("Wrong first moves\nrating  puzzles{}", names.concat());
    for (band, trials) in bands {
        let share = |solver: usize| {
            let failed = trials.iter().filter(|failed| failed[solver]).count();
            format!("{:>13}%", 100 * failed / trials.len())
        };
        let shares: String = (0..SOLVERS.len()).map(share).collect();
        println!("{band:>5}+ {:>8}{shares}", trials.len());
    }
    ExitCode::SUCCESS
}

/// For each solver, whether its first move is wrong.
fn failures(puzzle: &Puzzle, seed: u64) -> Option<Vec<bool>> {
    if puzzle.asks_status {
        return None;
    }
    let mut solver = Solver::new(&puzzle.problem, Solver::TABLE_BYTES).ok()?;
    let right = solver.solve(&mut Budget::nodes(NODES)).right;
    let fails = |limited: &Limited| {
        let point = limited.choose(&puzzle.problem, seed)?;
        Some(!right.contains(&point.into()))
    };
    SOLVERS.iter().map(fails).collect()
}
