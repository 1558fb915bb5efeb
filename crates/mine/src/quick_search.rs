//! Searches with a small budget and a near horizon, that sift candidates.
//! Nothing that they say reaches a puzzle unproved.

use twoeyes_rules::{Move, Position};
use twoeyes_search::solver::{Budget, Horizon, Outcome, Problem, Solver};

use crate::geometry::named;
use crate::tempting::tempting;

const FIGHT_NODES: u64 = 1_500;
const LIFE_NODES: u64 = 20_000;
/// The share of those that one outcome may take.
const ONE_OUTCOME: u64 = 5;
const RACES: Horizon = Horizon::new(3, 2);

#[derive(PartialEq, Eq)]
pub struct QuickSolution {
    pub outcome: Outcome,
    pub right: Vec<Move>,
}

struct QuickSearch {
    solver: Solver,
    start: Position,
    budget: Budget,
}

impl QuickSearch {
    fn new(problem: &Problem) -> Option<QuickSearch> {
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
        Some(QuickSearch {
            solver: Solver::new(problem, Solver::TABLE_BYTES)
                .ok()?
                .with_horizon(horizon),
            start: problem.start().ok()?,
            budget: Budget::nodes(nodes),
        })
    }

    fn solve(&mut self, most_right: usize) -> Option<QuickSolution> {
        let QuickSearch {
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
        // Most candidates have many right moves, and trying the likeliest first shows that soonest.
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
        is_sharp.then_some(QuickSolution {
            outcome: best,
            right: solution.right,
        })
    }
}

/// The best that the side to play can force, if that is quickly seen.
pub fn outcome(problem: &Problem) -> Outcome {
    QuickSearch::new(problem).map_or(Outcome::Unknown, |mut search| {
        search.budget.nodes /= ONE_OUTCOME;
        search
            .solver
            .outcome(&search.start, problem.to_play, &mut search.budget)
    })
}

/// The answer, if the problem has a success that passing would lose, and few ways to it.
pub fn solve(problem: &Problem, most_right: usize) -> Option<QuickSolution> {
    QuickSearch::new(problem)?.solve(most_right)
}

/// The same, with best play by both sides.
pub fn solve_with_line(problem: &Problem, most_right: usize) -> Option<(QuickSolution, Vec<Move>)> {
    let mut search = QuickSearch::new(problem)?;
    let mut budget = search.budget;
    let answer = search.solve(most_right)?;
    // A life-and-death candidate is drawn without idle walls, so there the line is not needed.
    let line = match problem.goal.is_about_life() {
        true => Vec::new(),
        false => search
            .solver
            .line(&search.start, problem.to_play, &mut budget),
    };
    Some((answer, line))
}
