//! What one move does, read off the board.

use serde::{Deserialize, Serialize};
use twoeyes_rules::{Color, Move, Point, PointSet, Position};

use super::prover::Prover;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DescribedMove {
    pub color: Color,
    pub played: Move,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveKind {
    /// Nothing more can be said than where it was played, or that it was a pass.
    Plain,
    Captures(PointSet),
    /// Leaves these enemy stones one liberty.
    Atari(PointSet),
    /// Offers a single stone for capture.
    Sacrifice,
    /// Adds a stone to the group at stake.
    Extends,
    /// Joins the group at stake to another.
    Connects,
    /// Takes a point that would have joined the two groups at stake.
    Cuts,
}

impl Prover {
    /// What the move numbered `index` of `position` did.
    pub fn describe(&mut self, position: &Position, index: usize) -> Option<DescribedMove> {
        let turn = position.turns().get(index)?;
        let kind = turn
            .played
            .point()
            .and_then(|point| self.move_kind(&position.truncated(index), turn.color, point));
        Some(DescribedMove {
            color: turn.color,
            played: turn.played,
            kind: kind.unwrap_or(MoveKind::Plain),
        })
    }

    fn move_kind(&mut self, before: &Position, color: Color, point: Point) -> Option<MoveKind> {
        let board = before.board();
        let (after, effect) = board.after(color, point).ok()?;
        if !effect.captured.is_empty() {
            return Some(MoveKind::Captures(effect.captured));
        }
        let beside = board.beside(point.into());
        let stake = self.stake(before);
        let defends = color == self.problem.defender();
        if defends && beside.intersects(stake) && !self.is_about_life() {
            let joined = board.groups_in(color, beside).count();
            return Some(if joined > 1 {
                MoveKind::Connects
            } else {
                MoveKind::Extends
            });
        }
        if effect.group.in_atari() {
            return (effect.group.stones.len() == 1).then_some(MoveKind::Sacrifice);
        }
        if !defends && self.is_about_connection() {
            let touched = board.groups_in(color.opponent(), beside);
            let named = touched.filter(|group| group.stones.intersects(self.named()));
            if named.count() == 2 {
                return Some(MoveKind::Cuts);
            }
        }
        let in_atari: PointSet = after
            .groups_in(color.opponent(), beside)
            .filter(|group| group.in_atari())
            .map(|group| group.stones)
            .collect();
        (!in_atari.is_empty()).then_some(MoveKind::Atari(in_atari))
    }
}
