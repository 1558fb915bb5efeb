//! The solver for one problem, with a budget, and turns that alternate.

use twoeyes_rules::{Board, Color, Move, PointSet, Position};
use twoeyes_search::solver::{
    Budget, Finish, Goal, Outcome, Problem, ProblemError, Ranked, Solver, Verdict,
};

use super::Certainty;

/// What one verdict may cost. The checker holds every exercise to the same.
pub const VERDICT_NODES: u64 = 400_000;
/// What choosing the answer and its explanation may cost on top. Running out only shortens it.
pub const DEMONSTRATION_NODES: u64 = 100_000;
/// A move made during the warming waits for the current slice, so slices are short.
const WARMING_NODES: u64 = 25_000;
const WARMING_SLICES: usize = 24;
pub const MAP_NODES: u64 = 2_000_000;

/// Every outcome is from the side of `problem.to_play`, the learner.
pub struct Prover {
    pub problem: Problem,
    /// Which of the two solvers answers.
    certainty: Certainty,
    proving: Solver,
    likely: Solver,
    budget: Budget,
    /// What all later budgets may add up to.
    reserve: u64,
    /// The board that was warmed last, and for how many slices.
    warmed: (Board, usize),
}

impl Prover {
    pub fn new(problem: &Problem, certainty: Certainty) -> Result<Prover, ProblemError> {
        let start = problem.start()?;
        Ok(Prover {
            problem: *problem,
            certainty,
            proving: Certainty::Proved.solver(problem, &start)?,
            likely: Certainty::Likely.solver(problem, &start)?,
            budget: Budget::nodes(VERDICT_NODES),
            reserve: u64::MAX / 2,
            warmed: (problem.board, 0),
        })
    }

    pub const fn certainty(&self) -> Certainty {
        self.certainty
    }

    /// Answers `question` with another certainty.
    pub fn reading<T>(&mut self, certainty: Certainty, question: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.certainty, certainty);
        let answer = question(self);
        self.certainty = usual;
        answer
    }

    /// Chooses moves for the side that cannot do better than `outcome`. They need no proof, so the
    /// quick reading chooses wherever it sees that outcome too.
    pub fn choosing_tries<T>(
        &mut self,
        position: &Position,
        outcome: Outcome,
        choose: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.likely_outcome(position) == outcome {
            self.reading(Certainty::Likely, choose)
        } else {
            choose(self)
        }
    }

    const fn solver(&mut self) -> (&mut Solver, &mut Budget) {
        match self.certainty {
            Certainty::Proved => (&mut self.proving, &mut self.budget),
            Certainty::Likely => (&mut self.likely, &mut self.budget),
        }
    }

    /// Sets what the questions from here on may cost together.
    pub fn allow(&mut self, nodes: u64) {
        let left = self.nodes_left();
        self.budget = Budget::nodes(nodes.min(left));
        self.reserve = left - self.budget.nodes;
    }

    pub fn nodes_left(&self) -> u64 {
        self.reserve + self.budget.nodes
    }

    /// Caps what all questions from here on may cost, whatever each is allowed.
    pub fn limit(&mut self, nodes: u64) {
        (self.reserve, self.budget) = (nodes, Budget::nodes(0));
        self.allow(VERDICT_NODES);
    }

    /// Judges every move ahead of time, for one slice. Tells whether another slice would help.
    pub fn warm(&mut self, position: &Position) -> bool {
        if self.warmed.0 != *position.board() {
            self.warmed = (*position.board(), 0);
        }
        self.warmed.1 += 1;
        self.allow(WARMING_NODES);
        self.rank(position);
        self.budget.is_spent() && self.warmed.1 < WARMING_SLICES
    }

    pub fn learner(&self) -> Color {
        self.problem.to_play
    }

    pub fn mover(&self, position: &Position) -> Color {
        super::mover(&self.problem, position)
    }

    pub fn is_about_life(&self) -> bool {
        self.problem.goal.is_about_life()
    }

    pub fn is_about_connection(&self) -> bool {
        matches!(self.problem.goal, Goal::Connect | Goal::Cut)
    }

    /// The stone or stones that the problem names.
    pub fn named(&self) -> PointSet {
        self.problem
            .other
            .into_iter()
            .chain([self.problem.target])
            .collect()
    }

    /// `outcome` as `color` sees it.
    pub fn seen_by(&self, color: Color, outcome: Outcome) -> Outcome {
        if color == self.learner() {
            outcome
        } else {
            outcome.flipped()
        }
    }

    pub fn after(&self, position: &Position, played: Move) -> Option<Position> {
        position.after(self.mover(position), played).ok()
    }

    pub fn outcome(&mut self, position: &Position) -> Outcome {
        self.sized_outcome(position).outcome
    }

    pub fn likely_outcome(&mut self, position: &Position) -> Outcome {
        self.reading(Certainty::Likely, |it| it.outcome(position))
    }

    /// The outcome, with the size of its proof.
    pub fn sized_outcome(&mut self, position: &Position) -> Verdict {
        let mover = self.mover(position);
        let (solver, budget) = self.solver();
        solver.verdict(position, mover, budget)
    }

    /// The outcome if the side to move plays elsewhere.
    pub fn outcome_if_ignored(&mut self, position: &Position) -> Outcome {
        let mut ignored = position.clone();
        ignored.pass(self.mover(position));
        self.outcome(&ignored)
    }

    /// Every legal move, the mover's best first.
    pub fn rank(&mut self, position: &Position) -> Vec<Ranked> {
        let mover = self.mover(position);
        let (solver, budget) = self.solver();
        solver.rank(position, mover, budget)
    }

    pub fn best(&mut self, position: &Position) -> Option<Ranked> {
        let mover = self.mover(position);
        let (solver, budget) = self.solver();
        solver.best(position, mover, budget)
    }

    pub fn finish(&mut self, position: &Position) -> Option<Finish> {
        let mover = self.mover(position);
        let (solver, budget) = self.solver();
        solver.finish(position, mover, budget)
    }

    pub fn stake(&mut self, position: &Position) -> PointSet {
        self.solver().0.stake(position)
    }

    pub fn zone(&mut self, position: &Position) -> Option<PointSet> {
        let mover = self.mover(position);
        self.proving.zone(position, mover, &mut self.budget)
    }

    pub fn region(&mut self, position: &Position) -> PointSet {
        self.solver().0.region(position)
    }
}
