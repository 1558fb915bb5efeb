//! The claims that take a search. They sit behind a trait so that the page, which only ever asks
//! the rules, does not carry the solver.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Board, Color, Move, Point, PointSet, Position};
use twoeyes_search::solver::{Goal, Outcome, Problem};

use super::{ClaimError, Context, Worked};

/// Each answer is definite: a search that runs out of budget is an error.
pub trait Prover {
    /// The best that `problem.to_play` can force in `position`, after `first` if it is given.
    fn outcome(
        &self,
        problem: &Problem,
        position: &Position,
        first: Option<Move>,
    ) -> Worked<Outcome>;
    /// The first moves that force the best outcome.
    fn right_moves(&self, problem: &Problem, position: &Position) -> Worked<PointSet>;
    fn ending(&self, board: &Board) -> Worked<Ending>;
    fn is_finished(&self, board: &Board) -> bool;
}

pub struct SearchProver;

pub struct Ending {
    pub dead: PointSet,
}
pub struct Ladder {
    pub captured: bool,
}
pub fn ladder(_: &Board, _: Point, _: Color) -> Ladder {
    Ladder { captured: false }
}
impl Prover for SearchProver {
    fn outcome(&self, _: &Problem, _: &Position, _: Option<Move>) -> Worked<Outcome> {
        Err(ClaimError::NeedsSearch)
    }
    fn right_moves(&self, _: &Problem, _: &Position) -> Worked<PointSet> {
        Err(ClaimError::NeedsSearch)
    }
    fn ending(&self, _: &Board) -> Worked<Ending> {
        Err(ClaimError::NeedsSearch)
    }
    fn is_finished(&self, _: &Board) -> bool {
        false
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
    pub fn status(&self, target: Point) -> Worked<StatusProof> {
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
                return Err(ClaimError::Impossible(format!(
                    "the group at {target} hangs on a ko"
                )));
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
