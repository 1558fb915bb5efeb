use crate::{Board, Move, Point, PointSet, Rect};

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Symmetry(u8);

const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
/// Applied after the mirrors.
const TRANSPOSE: u8 = 4;

impl Symmetry {
    pub const IDENTITY: Symmetry = Symmetry(0);
    /// The identity comes first.
    pub const ALL: [Symmetry; 8] = [
        Symmetry(0),
        Symmetry(1),
        Symmetry(2),
        Symmetry(3),
        Symmetry(4),
        Symmetry(5),
        Symmetry(6),
        Symmetry(7),
    ];

    pub const fn inverse(self) -> Symmetry {
        // Only the quarter turns are not their own inverses.
        match self.0 {
            5 => Symmetry(6),
            6 => Symmetry(5),
            _ => self,
        }
    }

    pub fn point(self, point: Point, size: u8) -> Point {
        let mirrored = |at: u8, flag: u8| {
            if self.0 & flag == 0 {
                at
            } else {
                size - 1 - at
            }
        };
        let (col, row) = (
            mirrored(point.col(), MIRROR_COLUMNS),
            mirrored(point.row(), MIRROR_ROWS),
        );
        if self.0 & TRANSPOSE == 0 {
            Point::new(col, row)
        } else {
            Point::new(row, col)
        }
    }

    pub fn played(self, played: Move, size: u8) -> Move {
        played
            .point()
            .map_or(Move::Pass, |point| self.point(point, size).into())
    }

    pub fn points(self, points: PointSet, size: u8) -> PointSet {
        points.iter().map(|point| self.point(point, size)).collect()
    }

    pub fn rect(self, rect: Rect, size: u8) -> Rect {
        Rect::new(
            self.point(rect.bottom_left(), size),
            self.point(rect.top_right(), size),
        )
    }

    pub fn board(self, board: &Board) -> Board {
        let mut turned = board.without(board.occupied());
        for point in board.occupied() {
            turned.set(self.point(point, board.size()), board.get(point));
        }
        turned
    }
}
