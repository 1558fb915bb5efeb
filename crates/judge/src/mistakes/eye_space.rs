//! The room that a group has for eyes, closed or not, as a learner would point at it.

use twoeyes_rules::{Board, Color, Point, PointSet, Rect};

/// A group this near an edge has the points between for its own.
const EDGE_LINES: u8 = 2;

pub struct EyeSpace {
    owner: Color,
    stake: PointSet,
    /// The rectangle around the group. It is drawn once, so that boards can be compared.
    frame: PointSet,
}

impl EyeSpace {
    pub fn of(size: u8, owner: Color, stake: PointSet) -> Option<EyeSpace> {
        let around = Rect::around(stake)?;
        let low = |at: u8| if at <= EDGE_LINES { 0 } else { at };
        let high = |at: u8| size - 1 - low(size - 1 - at);
        let (from, to) = (around.bottom_left(), around.top_right());
        let frame = Rect::new(
            Point::new(low(from.col()), low(from.row())),
            Point::new(high(to.col()), high(to.row())),
        );
        Some(EyeSpace {
            owner,
            stake,
            frame: frame.points(),
        })
    }

    /// The points within the group's outline that the wall does not reach, with any stones that
    /// were played inside.
    pub fn on(&self, board: &Board) -> PointSet {
        let open = self.frame - board.stones(self.owner) - self.reach_of_wall(board);
        (board.beside(self.stake) & open).flood(open)
    }

    /// The attacker's stones that are linked to the outside, and where one more would be.
    fn reach_of_wall(&self, board: &Board) -> PointSet {
        let (own, enemies) = (
            board.stones(self.owner),
            board.stones(self.owner.opponent()),
        );
        let around = |stone: Point| {
            let sides = board.beside(stone.into()) - own;
            let corners: PointSet = stone.diagonals(board.size()).collect();
            sides | (corners & board.beside(sides))
        };
        let (mut reach, mut fresh) = (enemies - self.frame, enemies - self.frame);
        while !fresh.is_empty() {
            let further: PointSet = fresh.iter().map(around).collect();
            fresh = (further - reach) & enemies;
            reach |= further;
        }
        reach
    }
}
