//! How fast the solver judges every first move of the exercises.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::ProgressIterator;
use twoeyes_search::solver::{Budget, Goal, Problem, Solver};

use super::exercises::Selection;

/// The fastest run counts, since the others only add what else the machine was doing.
const RUNS: usize = 3;
const MOST_NODES: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    time: Duration,
    nodes: u64,
    complete: bool,
}

fn solve(problem: &Problem) -> Option<Run> {
    let start = Instant::now();
    let mut solver = Solver::new(problem, Solver::TABLE_BYTES).ok()?;
    let solution = solver.solve(&mut Budget::nodes(MOST_NODES));
    Some(Run {
        time: start.elapsed(),
        nodes: solution.nodes,
        complete: solution.complete,
    })
}

pub fn run(args: &Args) -> ExitCode {
    let exercises = match args.selection.load() {
        Ok(exercises) => exercises,
        Err(status) => return status,
    };
    let mut by_goal = BTreeMap::<Goal, Vec<Run>>::new();
    for named in exercises.iter().progress() {
        let problem = named.exercise.problem();
        if let Some(fastest) = (0..RUNS).filter_map(|_| solve(problem)).min() {
            by_goal.entry(problem.goal).or_default().push(fastest);
        }
    }
    println!(
        "goal     exercises unfinished  median ms    95% ms slowest ms      nodes  nodes a second"
    );
    for (goal, mut runs) in by_goal {
        runs.sort();
        let at = |percent: usize| runs[(runs.len() - 1) * percent / 100].time.as_secs_f64() * 1e3;
        let nodes: u64 = runs.iter().map(|run| run.nodes).sum();
        let time: Duration = runs.iter().map(|run| run.time).sum();
        println!(
            "{:<8} {:>9} {:>10} {:>10.2} {:>9.2} {:>10.2} {nodes:>10} {:>15.0}",
            goal.name(),
            runs.len(),
            runs.iter().filter(|run| !run.complete).count(),
            at(50),
            at(95),
            at(100),
            nodes as f64 / time.as_secs_f64(),
        );
    }
    ExitCode::SUCCESS
}
