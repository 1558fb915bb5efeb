//! Short, near-sighted searches that sift sketches. Nothing that they say reaches a puzzle unproved.

use twoeyes_rules::{Move, Position};
use twoeyes_search::solver::{Budget, Horizon, Outcome, Problem, Solver};

use crate::geometry::named;
use crate::instinct::tempting;

const FIGHT_NODES: u64 = 1_500;
const LIFE_NODES: u64 = 20_000;
/// The share of those that one outcome may take.
const ONE_OUTCOME: u64 = 5;
const RACES: Horizon = Horizon::new(3, 2);

#[derive(PartialEq, Eq)]
pub struct Answer {
    pub outcome: Outcome,
    pub right: Vec<Move>,
}

struct Scout {
    solver: Solver,
    start: Position,
    budget: Budget,
}

impl Scout {
    fn new(problem: &Problem) -> Option<Scout> {
        let liberties = problem.board.liberties(named(problem, &problem.board));
        let horizon = if liberties.len() <= 2 {
            Horizon::NETS
        } else {
            RACES
        };
        let nodes = if problem.goal.is_about_life() {
            LIFE_NODES
        } else {
            FIGHT_NODES
        };
        Some(Scout {
            solver: Solver::new(problem, Solver::TABLE_BYTES)
                .ok()?
                .with_horizon(horizon),
            start: problem.start().ok()?,
            budget: Budget::nodes(nodes),
        })
    }

    fn answer(&mut self, most_right: usize) -> Option<Answer> {
        let Scout {
            solver,
            start,
            budget,
        } = self;
        let problem = *solver.problem();
        let (learner, opponent) = (problem.to_play, problem.to_play.opponent());
        let best = solver.outcome(start, learner, budget);
        if !best.succeeds(problem.goal)
            || !best.is_better_than(solver.outcome(start, opponent, budget), problem.goal)
        {
            return None;
        }
        // Most sketches have many right moves, and trying the likeliest first shows that soonest.
        let mut right = 0;
        for point in tempting(&problem, &problem.board, learner) {
            let next = start.after(learner, point.into()).ok()?;
            right += usize::from(solver.outcome(&next, opponent, budget) == best);
            if right > most_right || budget.is_spent() {
                return None;
            }
        }
        let solution = solver.solve(budget);
        let is_sharp = solution.complete && (1..=most_right).contains(&solution.right.len());
        is_sharp.then_some(Answer {
            outcome: best,
            right: solution.right,
        })
    }
}

/// The best that the side to play can force, if that is quickly seen.
pub fn outcome(problem: &Problem) -> Outcome {
    Scout::new(problem).map_or(Outcome::Unknown, |mut scout| {
        scout.budget.nodes /= ONE_OUTCOME;
        scout
            .solver
            .outcome(&scout.start, problem.to_play, &mut scout.budget)
    })
}

/// The answer, if the problem has a success that passing would lose, and few ways to it.
pub fn answer(problem: &Problem, most_right: usize) -> Option<Answer> {
    Scout::new(problem)?.answer(most_right)
}

/// The same, with best play by both sides.
pub fn answer_and_line(problem: &Problem, most_right: usize) -> Option<(Answer, Vec<Move>)> {
    let mut scout = Scout::new(problem)?;
    let mut budget = scout.budget;
    let answer = scout.answer(most_right)?;
    // A life-and-death sketch is drawn without idle walls, so there the line is not needed.
    let line = match problem.goal.is_about_life() {
        true => Vec::new(),
        false => scout
            .solver
            .line(&scout.start, problem.to_play, &mut budget),
    };
    Some((answer, line))
}
