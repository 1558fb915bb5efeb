//! Themes of life and death: where the key move stands in the eye space.

use twoeyes_rules::{Board, Move, PointSet};
use twoeyes_search::solver::{Goal, Outcome};

use super::Proof;
use super::sacrifice::bait;
use crate::Fact;
use crate::eyes::Eyes;

impl Proof<'_> {
    /// The key move is inside the eye space, and is the point that the opponent needs too.
    pub(super) fn is_vital_point(&mut self) -> bool {
        let board = self.start.board();
        let room = (board.beside(self.key.into()) & board.empty()).len();
        if !self.prover.is_about_life() || room < 2 || !self.is_inside() {
            return false;
        }
        let stolen = self
            .prover
            .after(self.start, Move::Pass)
            .and_then(|passed| self.prover.after(&passed, self.key.into()));
        stolen.is_some_and(|stolen| self.prover.outcome(&stolen) == Outcome::Fails)
    }

    /// Whether the key move lies within the defender's outline, clear of the attacker's wall.
    fn is_inside(&mut self) -> bool {
        let board = self.start.board();
        let stake = self.prover.stake(self.start);
        let eyes = Eyes::of(board, self.prover.problem.defender(), stake);
        let wall = board.stones(self.prover.problem.attacker());
        let around: PointSet = self.key.diagonals(board.size()).collect();
        let around = around | board.beside(self.key.into());
        eyes.real().iter().any(|eye| eye.contains(self.key))
            || (!around.intersects(wall) && around.intersects(stake))
    }

    /// The key move makes an eye false, or takes the point where the opponent would.
    pub(super) fn turns_on_false_eye(&mut self) -> bool {
        let problem = self.prover.problem;
        let stake = self.prover.stake(self.start);
        let spoilt_by = |board: &Board, stones: PointSet| {
            let stake = stake & board.stones(problem.defender());
            let eyes = Eyes::of(board, problem.defender(), stake);
            eyes.false_eyes().any(|eye| {
                let beside = board.beside(eye.point.into());
                let is_eye_shaped = eye.closed || (beside & stake).len() >= 2;
                is_eye_shaped && (eye.spoilers | eye.point.into()).intersects(stones)
            })
        };
        match problem.goal {
            Goal::Kill => {
                matches!(self.shown.fact, Fact::Dead { false_eye: Some(eye), .. }
                    if (eye.spoilers | eye.point.into()).contains(self.key))
                    || spoilt_by(self.after_key(), self.key.into())
                    || self.learner_moves().skip(1).any(|at| {
                        // A second stone is offered on the key point, and leaves a false eye.
                        bait(&self.shown.end.truncated(at + 1)).is_some_and(|(bait, taken)| {
                            bait == self.key && spoilt_by(&taken, bait.into())
                        })
                    })
            }
            Goal::Live => {
                let stolen = self.start.board().after(problem.attacker(), self.key);
                stolen.is_ok_and(|(board, _)| spoilt_by(&board, self.key.into()))
            }
            _ => false,
        }
    }

    /// The key move comes from the wall and narrows the eye space.
    pub(super) fn reduces(&mut self) -> bool {
        let board = self.start.board();
        let stake = self.prover.stake(self.start);
        let room = |board: &Board| {
            let eyes = Eyes::of(board, self.prover.problem.defender(), stake);
            eyes.open_room()
        };
        let narrows = room(self.after_key()).len() < room(board).len();
        let is_sacrifice = bait(&self.shown.end.truncated(self.first + 1)).is_some();
        narrows && !is_sacrifice && !self.is_inside() && !self.turns_on_false_eye()
    }
}
