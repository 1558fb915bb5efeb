//! The empty points that lie between the colours once dead stones are off.

use twoeyes_rules::{Board, ByColor, Color, PointSet};

use crate::tuning::{OWNED, OWNED_REGION};

#[derive(Default)]
pub struct Gaps {
    pub open_borders: PointSet,
    pub dame: PointSet,
}

/// `owned` gives the points whose ownership for a colour is above a level.
pub fn gaps(board: &Board, dead: PointSet, owned: &dyn Fn(Color, f32) -> PointSet) -> Gaps {
    let living = board.without(dead);
    let near = ByColor::from_fn(|color| living.beside(living.stones(color)));
    let mut gaps = Gaps::default();
    for region in living.empty().components() {
        if region.intersects(near.black) != region.intersects(near.white) {
            continue;
        }
        let would_be_territory = |level| -> PointSet {
            let of = |color: Color| (region & owned(color, level)) - near[color.opponent()];
            let (black, white) = (of(Color::Black), of(Color::White));
            // Where the two meet, neither is closed.
            (black - board.beside(white)) | (white - board.beside(black))
        };
        if would_be_territory(OWNED).len() > 1 || !region.is_subset(near.black | near.white) {
            gaps.open_borders |= (region - would_be_territory(OWNED_REGION)) & board.empty();
        } else {
            gaps.dame |= region;
        }
    }
    gaps
}
