//! How often a plausible wrong move has its mistake named, and samples to read.

use std::collections::BTreeMap;
use std::process::ExitCode;

use indicatif::ParallelProgressIterator;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use twoeyes_judge::Grade;
use twoeyes_network::Network;
use twoeyes_rules::{Komi, Move, Symmetry};
use twoeyes_search::solver::Goal;
use twoeyes_tutor::exercise::Exercise;

use super::exercises::Selection;
use super::sentences::{miss, print_sample};
use crate::exit;
use crate::network::NetworkArgs;

/// Of the wrong moves on or next to a liberty of the stones at stake, so many are plausible: those
/// that the network's policy likes best.
const PLAUSIBLE: usize = 3;
const UNNAMED: &str = "unnamed";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    network: NetworkArgs,
    /// Print this many named mistakes, chosen at random among the plausible, with their boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    sample: usize,
    /// Sample each of these kinds instead, such as ladder-breaker or unnamed
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    kinds: Vec<String>,
}

struct WrongMove<'a> {
    id: &'a str,
    exercise: Exercise,
    kind: &'static str,
    is_plausible: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let (exercises, mut network) = match (args.selection.load(), args.network.load()) {
        (Ok(exercises), Ok(Some(network))) => (exercises, network),
        (Err(status), _) | (_, Err(status)) => return status,
        (_, Ok(None)) => {
            return exit::wrong_call("only the network says which moves are plausible");
        }
    };
    let favourites: Vec<Vec<Move>> = (exercises.iter())
        .map(|named| by_policy(&mut network, &named.exercise))
        .collect();
    let in_parallel = exercises.par_iter().zip(&favourites);
    let mut moves: Vec<WrongMove> = in_parallel
        .progress_count(exercises.len() as u64)
        .flat_map_iter(|(named, order)| wrong_moves(&named.id, &named.exercise, order))
        .collect();

    moves.shuffle(&mut args.selection.rng());
    let print = |wanted: &dyn Fn(&str) -> bool| {
        let chosen = moves.iter().filter(|it| it.is_plausible && wanted(it.kind));
        (chosen.take(args.sample)).for_each(|it| print_sample(it.id, &it.exercise));
    };
    match &args.kinds[..] {
        [] => print(&|kind| kind != UNNAMED),
        kinds => (kinds.iter()).for_each(|wanted| print(&|kind| kind == wanted)),
    }
    println!("{} exercises", exercises.len());
    print_kinds(&moves);
    print_shares(&moves);
    ExitCode::SUCCESS
}

/// Every legal first move, the likeliest first.
fn by_policy(network: &mut Network, exercise: &Exercise) -> Vec<Move> {
    let (position, color) = (exercise.position(), exercise.side());
    let estimate = network.estimate(position, color, Komi::STANDARD, Symmetry::IDENTITY);
    estimate.policy.iter().map(|&(played, _)| played).collect()
}

fn wrong_moves<'a>(id: &'a str, exercise: &Exercise, order: &[Move]) -> Vec<WrongMove<'a>> {
    let mut tried = miss(exercise.clone());
    tried.retain(|it| it.attempt().tried[0].grade == Grade::Wrong);
    let played = |tried: &Exercise| tried.attempt().tried[0].played;
    tried.sort_by_key(|tried| order.iter().position(|&it| it == played(tried)));
    let board = exercise.position().board();
    let fight = board.liberties(exercise.stake()).grown(board.empty());
    let mut touching = 0;
    let wrong = |exercise: Exercise| {
        let touches = played(&exercise)
            .point()
            .is_some_and(|it| fight.contains(it));
        touching += usize::from(touches);
        WrongMove {
            id,
            kind: exercise.mistake().map_or(UNNAMED, |it| it.kind.id()),
            exercise,
            is_plausible: touches && touching <= PLAUSIBLE,
        }
    };
    tried.into_iter().map(wrong).collect()
}

fn print_kinds(moves: &[WrongMove]) {
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for wrong in moves {
        let (plausible, near) = counts.entry(wrong.kind).or_default();
        *plausible += usize::from(wrong.is_plausible);
        *near += 1;
    }
    println!("mistake             plausible  all near");
    for (kind, (plausible, near)) in counts {
        println!("{kind:19} {plausible:9} {near:9}");
    }
}

fn print_shares(moves: &[WrongMove]) {
    println!("\ngoal     plausible   named  all near   named");
    for goal in Goal::ALL.map(Some).into_iter().chain([None]) {
        let share = |only_plausible: bool| {
            let counted = moves.iter().filter(|it| {
                goal.is_none_or(|goal| goal == it.exercise.problem().goal)
                    && (it.is_plausible || !only_plausible)
            });
            let named = counted.clone().filter(|it| it.kind != UNNAMED).count();
            let count = counted.count();
            format!(
                "{count:9} {:6.1}%",
                100.0 * named as f64 / count.max(1) as f64
            )
        };
        let name = goal.map_or("all", Goal::name);
        println!("{name:8} {} {}", share(true), share(false));
    }
}
