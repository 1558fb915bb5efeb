//! Mistakes in making eyes, and in preventing them.

use twoeyes_rules::{Board, Point, PointSet};

use super::eye_space::EyeSpace;
use super::{FEW_MOVES, Miss};
use crate::eyes::Eyes;
use crate::{Fact, Grade};

impl Miss<'_> {
    fn space_on(&self, board: &Board) -> PointSet {
        let space = EyeSpace::of(board.size(), self.prover.problem.defender(), self.stake);
        space.map_or(PointSet::EMPTY, |space| space.on(board))
    }

    /// Before the move.
    fn space(&self) -> PointSet {
        self.space_on(self.board())
    }

    fn eyes_on(&self, board: &Board) -> Eyes {
        let defender = self.prover.problem.defender();
        Eyes::of(board, defender, self.stake & board.stones(defender))
    }
}

pub fn filled_eye(miss: &mut Miss) -> Option<PointSet> {
    let point = miss.point.into();
    let eyes = miss.eyes_on(miss.board());
    (eyes.real().contains(&point) && eyes.real_points().contains(miss.point)).then_some(point)
}

/// The move uses up a point of the space, and neither divides the rest nor captures.
pub fn smaller_eye_space(miss: &mut Miss) -> Option<PointSet> {
    let space = miss.space();
    let only_fills = |point: Point, board: &Board| {
        let left = miss.space_on(board);
        space.contains(point)
            && left.len() < space.len()
            && left.components().count() <= space.components().count()
    };
    let holds = only_fills(miss.point, miss.after.board())
        && miss.effect.captured.is_empty()
        && !miss.some_right(|point, board, _| only_fills(point, board));
    holds.then_some(space)
}

/// The refutation ends with a false eye that the move has closed, or that the reply has spoilt from
/// where the learner should have played.
pub fn false_eye_left(miss: &mut Miss) -> Option<PointSet> {
    let Fact::Dead { false_eye, .. } = miss.fact else {
        return None;
    };
    let eye = (*false_eye)?;
    let spoilt = (eye.spoilers | eye.point.into()) & miss.right;
    let is_made = eye.closed && eye.point.distance(miss.point) == 1;
    (is_made || spoilt.contains(miss.reply?)).then_some(eye.point.into())
}

/// The defender ends with an eye that a right move makes false.
pub fn false_eye_missed(miss: &mut Miss) -> Option<PointSet> {
    let Fact::TwoEyes { eyes, .. } = miss.fact else {
        return None;
    };
    let is_spoilt = |eye: &PointSet| {
        miss.some_right(|point, board, _| {
            let spoilt = miss.eyes_on(board);
            let mut spoilt = spoilt.false_eyes();
            spoilt.any(|it| eye.only() == Some(it.point) && it.spoilers.contains(point))
        })
    };
    eyes.iter().copied().find(is_spoilt)
}

/// Every right move is inside the space, and this one does not touch it.
pub fn outside(miss: &mut Miss) -> Option<PointSet> {
    let (board, space) = (miss.board(), miss.space());
    let corners = miss.point.diagonals(board.size()).collect();
    let around = PointSet::from(miss.point).grown(board.points()) | corners;
    let holds = miss.right.is_subset(space)
        && !around.intersects(space)
        && miss.effect.captured.is_empty()
        && miss.space_on(miss.after.board()) == space;
    holds.then_some(space)
}

/// A point in the midst of the space works for the learner, and now works for the opponent.
pub fn vital_point(miss: &mut Miss) -> Option<PointSet> {
    let (space, after) = (miss.space(), miss.after);
    if miss.right.len() > FEW_MOVES || !miss.right.is_subset(space) {
        return None;
    }
    let vital = miss.right.iter().find(|&point| {
        (miss.board().beside(point.into()) & space).len() >= 2
            && miss.grade(after, point.into()) == Some(Grade::Wrong)
    })?;
    Some(PointSet::from(vital).flood(space))
}

/// The reply narrows the space from outside, and every right move is at its border.
pub fn open_eye_space(miss: &mut Miss) -> Option<PointSet> {
    let (reply, board) = (miss.reply?, miss.after.board());
    let (space, (narrowed, _)) = (
        miss.space_on(board),
        board.after(miss.learner.opponent(), reply).ok()?,
    );
    let holds = !space.contains(reply)
        && miss.space_on(&narrowed).len() < space.len()
        && !miss.right.intersects(miss.space());
    holds.then_some(space)
}

/// The move is inside the space, and every right move narrows it from outside.
pub fn inside_too_soon(miss: &mut Miss) -> Option<PointSet> {
    let space = miss.space();
    (space.contains(miss.point) && must_narrow(miss, space.len())).then_some(space)
}

/// Every right move narrows the space from outside, and by more than this one.
pub fn too_much_room(miss: &mut Miss) -> Option<PointSet> {
    let left = miss.space_on(miss.after.board());
    must_narrow(miss, left.len()).then_some(left)
}

fn must_narrow(miss: &Miss, to_below: usize) -> bool {
    !miss.right.intersects(miss.space())
        && !miss.some_right(|_, board, _| miss.space_on(board).len() >= to_below)
}
