//! How hard a puzzle is. Length counts for nothing, since ladders are long and easy.

use twoeyes_judge::{self as judge, Audit};
use twoeyes_rules::{Move, Point};
use twoeyes_search::solver::{Budget, Outcome, Problem, Solver};

use crate::tempting::tempting;

pub const EASIEST: u16 = 400;
pub const HARDEST: u16 = 2000;
const NODES: u64 = 200_000;
/// Only so many of the learner's turns are looked at. Later ones finish what is decided.
const TURNS: usize = 4;

/// What makes a puzzle hard.
#[derive(Default)]
struct Traits {
    /// The smallest budget with which the solver finds a right move.
    nodes: u64,
    /// How many tempting moves fail before the first right one.
    detours: usize,
    /// The learner's later turns at which the most tempting move fails.
    decisions: usize,
    sacrifices: bool,
}

pub fn rating(problem: &Problem, audit: &Audit) -> Option<u16> {
    let traits = traits(problem, audit)?;
    let points = reading(traits.nodes)
        + 90.0 * (1.0 + traits.detours as f32).log2()
        + 90.0 * traits.decisions as f32
        + if traits.sacrifices { 130.0 } else { 0.0 }
        + if audit.outcome == Outcome::Clean {
            0.0
        } else {
            170.0
        }
        + 5.0 * problem.board.occupied().len() as f32;
    Some(on_scale(points))
}

/// A status asks for both sides' reading, but can be guessed one time in three.
pub fn status_rating(nodes: u64) -> u16 {
    on_scale(180.0 + 1.2 * reading(nodes))
}

fn reading(nodes: u64) -> f32 {
    5.2 * (nodes.max(1) as f32).log2().powi(2)
}

fn on_scale(points: f32) -> u16 {
    let rating = f32::from(EASIEST) - 40.0 + points;
    ((rating / 10.0).round() as u16 * 10).clamp(EASIEST, HARDEST)
}

fn traits(problem: &Problem, audit: &Audit) -> Option<Traits> {
    let mut solver = Solver::new(problem, Solver::TABLE_BYTES).ok()?;
    let mut budget = Budget::nodes(NODES);
    let mut traits = Traits {
        nodes: solver.solve_first(&mut budget).nodes,
        ..Traits::default()
    };
    let learner = problem.to_play;
    for turn in (0..audit.main_line.len()).step_by(2).take(TURNS) {
        let position = judge::replay(problem, &audit.main_line[..turn])?;
        let mut fails = |&point: &Point| {
            let Ok(next) = position.after(learner, Move::from(point)) else {
                return false;
            };
            let reached = solver.outcome(&next, learner.opponent(), &mut budget);
            audit.outcome.is_better_than(reached, problem.goal)
        };
        let moves = tempting(problem, position.board(), learner);
        if turn == 0 {
            traits.detours = moves.iter().take_while(|point| fails(point)).count();
        } else {
            traits.decisions += usize::from(moves.first().is_some_and(&mut fails));
        }
        let played = audit.main_line[turn].point();
        let effect = played.and_then(|point| position.preview(learner, point).ok());
        traits.sacrifices |= turn <= 2
            && effect.is_some_and(|effect| effect.captured.is_empty() && effect.group.in_atari());
    }
    Some(traits)
}
