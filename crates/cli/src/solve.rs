//! `twoeyes solve`: the best outcome and the right first moves of each puzzle in a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Serialize;
use twoeyes_content::ContentFile;
use twoeyes_search::solver::{Budget, Outcome, Problem, ProblemError, Solution, Solver};

use crate::{content_files, exit};

const TABLE_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  twoeyes solve puzzles/net.toml --json --seconds 2")]
pub struct Args {
    /// A TOML file of [[puzzle]] entries
    file: PathBuf,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
    /// Stop at the first right move
    #[arg(long)]
    first: bool,
    /// The most time to spend on each puzzle
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse_seconds)]
    seconds: Duration,
}

/// One line of output.
#[derive(Serialize)]
struct Report<'a> {
    id: &'a str,
    result: Outcome,
    right: Vec<String>,
    /// Whether every first move was judged.
    complete: bool,
    nodes: u64,
    ms: f64,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds above 0, like 2 or 0.5")
}

/// Loads a puzzle file and reports what is wrong with it. The error is the code to exit with.
fn load_puzzles(path: &Path) -> Result<ContentFile, ExitCode> {
    let file = content_files::load(path).map_err(exit::wrong_call)?;
    file.errors.iter().for_each(|error| eprintln!("{error}"));
    if file.puzzles.is_empty() && file.errors.is_empty() {
        eprintln!(
            "{}: there is no [[puzzle]] with a goal in this file",
            file.name
        );
    }
    Some(file)
        .filter(|file| !file.puzzles.is_empty())
        .ok_or(ExitCode::FAILURE)
}

/// The solution and the time that it took.
fn solve_timed(
    problem: &Problem,
    first: bool,
    limit: Duration,
) -> Result<(Solution, Duration), ProblemError> {
    let start = Instant::now();
    let mut solver = Solver::new(problem, TABLE_BYTES)?.stop_when(move || start.elapsed() >= limit);
    let mut budget = Budget::UNLIMITED;
    let mut solution = if !solver.confirm_horizon(&mut budget) {
        Solution::UNKNOWN
    } else if first {
        solver.solve_first(&mut budget)
    } else {
        solver.solve(&mut budget)
    };
    solution.nodes = Budget::UNLIMITED.nodes - budget.nodes;
    Ok((solution, start.elapsed()))
}

pub fn run(args: Args) -> ExitCode {
    let file = match load_puzzles(&args.file) {
        Ok(file) => file,
        Err(code) => return code,
    };
    let mut sound = file.errors.is_empty();
    for puzzle in &file.puzzles {
        let (solution, time) = match solve_timed(&puzzle.problem, args.first, args.seconds) {
            Ok(solved) => solved,
            Err(error) => {
                eprintln!("{}:{}: {error}", file.name, puzzle.line);
                sound = false;
                continue;
            }
        };
        let report = Report {
            id: &puzzle.id,
            result: solution.outcome,
            right: solution.right.iter().map(ToString::to_string).collect(),
            complete: solution.complete,
            nodes: solution.nodes,
            ms: time.as_micros() as f64 / 1000.0,
        };
        match print(&report, &args) {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            Err(error) => {
                eprintln!("cannot write the answers: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    if sound {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn print(report: &Report, args: &Args) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if args.json {
        serde_json::to_writer(&mut out, report)?;
        return writeln!(out);
    }
    let Report {
        id,
        result,
        right,
        nodes,
        ms,
        ..
    } = report;
    let moves = match &right[..] {
        [] => String::new(),
        [_, _, .., last] if last == "pass" => {
            format!(" even after a pass, and by {} moves", right.len() - 1)
        }
        _ if report.complete || args.first => format!(" by {}", right.join(" ")),
        _ => format!(" by {} and perhaps others", right.join(" ")),
    };
    writeln!(out, "{id}: {result}{moves} ({nodes} nodes, {ms:.1} ms)")
}
