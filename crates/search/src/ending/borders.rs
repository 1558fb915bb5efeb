//! The empty points that lie between the colours once dead stones are off.

use twoeyes_rules::{Board, ByColor, Color, PointSet};

#[derive(Default)]
pub struct Gaps {
    pub open_borders: PointSet,
    pub dame: PointSet,
}

/// `owned` holds the points that each colour nearly always ends with.
pub fn gaps(board: &Board, dead: PointSet, owned: ByColor<PointSet>) -> Gaps {
    let living = board.without(dead);
    let near = ByColor::from_fn(|color| living.beside(living.stones(color)));
    let mut gaps = Gaps::default();
    for region in living.empty().components() {
        if region.intersects(near.black) != region.intersects(near.white) {
            continue;
        }
        let would_be_territory: PointSet = Color::BOTH
            .into_iter()
            .map(|color| (region & owned[color]) - near[color.opponent()])
            .collect();
        if would_be_territory.len() > 1 || !region.is_subset(near.black | near.white) {
            gaps.open_borders |= (region - would_be_territory) & board.empty();
        } else {
            gaps.dame |= region;
        }
    }
    gaps
}
