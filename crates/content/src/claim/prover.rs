//! The claims that take a search. They sit behind a trait so that the page, which only ever asks
//! the rules, does not carry the solver.

use serde::{Deserialize, Serialize};
use twoeyes_judge::Certainty;
use twoeyes_locale::t;
use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position};
use twoeyes_search::ending::{self, Ending};
use twoeyes_search::solver::{Budget, Goal, Outcome, Problem};

use super::{ClaimError, ClaimResult, Context};

const NODES_A_CLAIM: u64 = 2_000_000;
/// Dead stones are judged partly by chance, so a lesson may rely only on what all of these find.
const ENDING_SEEDS: [u64; 2] = [1, 2];

/// Each answer is definite: a search that runs out of budget is an error.
pub trait Prover {
    /// The best that `problem.to_play` can force in `position`, after `first` if it is given.
    fn outcome(
        &self,
        problem: &Problem,
        position: &Position,
        first: Option<Move>,
    ) -> ClaimResult<Outcome>;
    /// The first moves that force the best outcome.
    fn right_moves(&self, problem: &Problem, position: &Position) -> ClaimResult<PointSet>;
    fn ending(&self, board: &Board) -> ClaimResult<Ending>;
    fn is_finished(&self, board: &Board) -> bool;
}

/// Proves what it can, and otherwise takes the likely answer, so that a lesson still plays. The
/// checker asks each [`Certainty`] by itself, and warns of what is only likely.
pub struct SearchProver;

fn proved_or_likely<T>(question: impl Fn(Certainty) -> ClaimResult<T>) -> ClaimResult<T> {
    match question(Certainty::Proved) {
        Err(ClaimError::Undecided) => question(Certainty::Likely),
        answer => answer,
    }
}

impl Prover for SearchProver {
    fn outcome(
        &self,
        problem: &Problem,
        position: &Position,
        first: Option<Move>,
    ) -> ClaimResult<Outcome> {
        proved_or_likely(|prover| prover.outcome(problem, position, first))
    }

    fn right_moves(&self, problem: &Problem, position: &Position) -> ClaimResult<PointSet> {
        proved_or_likely(|prover| prover.right_moves(problem, position))
    }

    fn ending(&self, board: &Board) -> ClaimResult<Ending> {
        Certainty::Proved.ending(board)
    }

    fn is_finished(&self, board: &Board) -> bool {
        Certainty::Proved.is_finished(board)
    }
}

fn impossible(why: impl ToString) -> ClaimError {
    ClaimError::Impossible(why.to_string())
}

impl Prover for Certainty {
    fn outcome(
        &self,
        problem: &Problem,
        position: &Position,
        first: Option<Move>,
    ) -> ClaimResult<Outcome> {
        let mover = problem.to_play;
        let mut solver = self.solver(problem, position).map_err(impossible)?;
        let budget = &mut Budget::nodes(NODES_A_CLAIM);
        let outcome = match first {
            None => solver.outcome(position, mover, budget),
            Some(played) => {
                let next = position.after(mover, played).map_err(|why| {
                    ClaimError::Impossible(t!(
                        "content-illegal-for",
                        color = mover,
                        played,
                        why = why.to_string()
                    ))
                })?;
                solver.outcome(&next, mover.opponent(), budget)
            }
        };
        Some(outcome)
            .filter(|&outcome| outcome != Outcome::Unknown)
            .ok_or(ClaimError::Undecided)
    }

    fn right_moves(&self, problem: &Problem, position: &Position) -> ClaimResult<PointSet> {
        let mut solver = self.solver(problem, position).map_err(impossible)?;
        let solution = solver.solve(&mut Budget::nodes(NODES_A_CLAIM));
        if !solution.complete || solution.outcome == Outcome::Unknown {
            return Err(ClaimError::Undecided);
        }
        let succeeds = solution.outcome.succeeds(problem.goal);
        Ok(solution
            .right
            .iter()
            .filter(|_| succeeds)
            .filter_map(|played| played.point())
            .collect())
    }

    fn ending(&self, board: &Board) -> ClaimResult<Ending> {
        let [first, second] = ENDING_SEEDS.map(|seed| ending::judge(board, seed));
        if first.dead == second.dead && first.unclear.is_empty() {
            Ok(first)
        } else {
            Err(ClaimError::Undecided)
        }
    }

    fn is_finished(&self, board: &Board) -> bool {
        ending::judge(board, ENDING_SEEDS[0]).is_finished()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It lives even if the opponent moves first.
    Alive,
    /// It dies even if it moves first.
    Dead,
    /// Whoever moves first decides.
    Unsettled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StatusProof {
    pub owner: Color,
    pub status: Status,
    /// It is alive, but without two eyes.
    pub seki: bool,
    /// For an unsettled group, a move that saves it and one that kills it.
    pub vital: Option<(Point, Point)>,
}

impl Context<'_> {
    /// The status of the group at `target`. One that hangs on a ko has none.
    pub fn status(&self, target: Point) -> ClaimResult<StatusProof> {
        let prover = self.prover()?;
        let (live, kill) = (
            self.problem(Goal::Live, target)?,
            self.problem(Goal::Kill, target)?,
        );
        let attacked = prover.outcome(&kill, &self.position, None)?;
        let status = match (
            attacked,
            attacked
                .succeeds(Goal::Kill)
                .then(|| prover.outcome(&live, &self.position, None))
                .transpose()?,
        ) {
            (_, None) => Status::Alive,
            (Outcome::Clean, Some(Outcome::Fails)) => Status::Dead,
            (Outcome::Clean, Some(Outcome::Clean | Outcome::Seki)) => Status::Unsettled,
            _ => {
                return Err(ClaimError::Impossible(t!("content-hangs-on-ko", target)));
            }
        };
        let mut vital = None;
        if status == Status::Unsettled {
            let (saving, killing) = (
                prover.right_moves(&live, &self.position)?,
                prover.right_moves(&kill, &self.position)?,
            );
            vital = (saving & killing)
                .first()
                .map(|both| (both, both))
                .or(saving.first().zip(killing.first()));
        }
        Ok(StatusProof {
            owner: live.to_play,
            status,
            seki: attacked == Outcome::Seki,
            vital,
        })
    }
}
