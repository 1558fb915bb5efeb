//! The board counted by area as it stands, after taking off the stones that can never live.

use twoeyes_rules::{Board, ByColor, Color, PointSet, benson};

pub fn of(board: &Board) -> ByColor<PointSet> {
    let (black, white) = (
        Claim::of(board, Color::Black),
        Claim::of(board, Color::White),
    );
    ByColor {
        black: black.certain | (black.held - white.certain),
        white: white.certain | (white.held - black.certain),
    }
}

struct Claim {
    /// Stones that live even if their owner always passes, and what they enclose for good.
    certain: PointSet,
    /// All stones, and the areas that they alone border.
    held: PointSet,
}

impl Claim {
    fn of(board: &Board, color: Color) -> Claim {
        let own = board.stones(color);
        let alive = benson::life(board, color).stones;
        let mut claim = Claim {
            certain: alive,
            held: own,
        };
        for area in (board.points() - own)
            .components()
            .filter(|_| !own.is_empty())
        {
            let is_clear = !area.intersects(board.stones(color.opponent()));
            let has_room_for_two_eyes = (area - board.beside(own)).len() > 1;
            if board.beside(area).is_subset(alive) && (is_clear || !has_room_for_two_eyes) {
                claim.certain |= area;
            } else if is_clear {
                claim.held |= area;
            }
        }
        claim
    }
}
