//! The solver, as the count asks it: many small questions on one budget.

use twoeyes_rules::{Board, Color, Point, PointSet};

use crate::solver::{Budget, Finish, Goal, Horizon, Outcome, Problem, Solver};
use crate::tuning::{DOUBTFUL_GROUP_NODES, ENDING_NODES, WEAK_GROUP_NODES};

const TABLE_BYTES: usize = 4 << 20;

pub struct Reader {
    nodes: u64,
}

pub struct Reading {
    pub outcome: Outcome,
    /// The stones that the outcome is about.
    pub stake: PointSet,
    pub region: PointSet,
    /// The liberties of the seki, if it is one whoever moves.
    pub shared: PointSet,
}

impl Reading {
    const UNKNOWN: Reading = Reading {
        outcome: Outcome::Unknown,
        stake: PointSet::EMPTY,
        region: PointSet::EMPTY,
        shared: PointSet::EMPTY,
    };
}

impl Reader {
    pub fn new() -> Reader {
        Reader {
            nodes: ENDING_NODES.into(),
        }
    }

    /// What `mover` can force for the largest group among `stones`.
    pub fn ask(&mut self, board: &Board, stones: PointSet, mover: Color, goal: Goal) -> Reading {
        let most = match goal.is_about_life() {
            true => DOUBTFUL_GROUP_NODES,
            false => WEAK_GROUP_NODES,
        };
        let share = self.nodes.min(most.into());
        let mut budget = Budget::nodes(share);
        let largest = stones.components().max_by_key(|group| group.len());
        let problem = |target: Point| Problem::new(*board, mover, goal, target);
        let problem = largest.and_then(PointSet::first).map(problem);
        let reading = problem.and_then(|problem| read(&problem, &mut budget));
        self.nodes -= share - budget.nodes;
        reading.unwrap_or(Reading::UNKNOWN)
    }
}

fn read(problem: &Problem, budget: &mut Budget) -> Option<Reading> {
    let (start, mover) = (problem.start().ok()?, problem.to_play);
    let mut solver = (Solver::new(problem, TABLE_BYTES).ok()?).with_horizon(Horizon::NETS);
    let outcome = solver.outcome(&start, mover, budget);
    let finish = (outcome == Outcome::Seki).then(|| solver.finish(&start, mover, budget));
    Some(Reading {
        outcome,
        stake: solver.stake(&start),
        region: solver.region(&start),
        shared: match finish.flatten() {
            Some(Finish::Seki { liberties }) => liberties,
            _ => PointSet::EMPTY,
        },
    })
}
