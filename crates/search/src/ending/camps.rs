//! Which groups stand or fall together, and how much room they have.

use twoeyes_rules::{Board, ByColor, Color, Count, Komi, PointSet};

use crate::tuning::{MOST_CRAMPED_POINTS, MOST_ENCLOSED_POINTS, MOST_STRAY_STONES};

/// `stones` in sets of one colour that share a liberty or one of the regions in `links`.
pub fn of(board: &Board, stones: PointSet, links: PointSet) -> Vec<(Color, PointSet)> {
    let mut camps = Vec::new();
    for color in Color::BOTH {
        let mut rest = stones & board.stones(color);
        while let Some(first) = rest.first() {
            let (mut camp, mut grown) = (PointSet::EMPTY, PointSet::from(first).flood(rest));
            while grown != camp {
                camp = grown;
                let shared = board.liberties(camp) | (board.beside(camp) & links).flood(links);
                grown |= (board.beside(shared) & rest).flood(rest);
            }
            camps.push((color, camp));
            rest -= camp;
        }
    }
    camps
}

/// All that `color`'s `stones` can reach without crossing the other side's `living` stones.
fn reach(board: &Board, color: Color, stones: PointSet, living: PointSet) -> PointSet {
    stones.flood(board.points() - (board.stones(color.opponent()) & living))
}

/// Whether the stones have nowhere to run, and nobody to join.
pub fn is_enclosed(board: &Board, color: Color, stones: PointSet, living: PointSet) -> bool {
    let reach = reach(board, color, stones, living);
    !reach.intersects(living - stones) && (reach & board.empty()).len() <= MOST_ENCLOSED_POINTS
}

pub fn are_few(stones: PointSet) -> bool {
    stones.len() <= MOST_STRAY_STONES as usize
}

/// Whether a few stones stand alone inside the enemy's living walls. Playouts often let them live
/// in a wide space, but players who pass there have given them up.
pub fn is_stray(board: &Board, color: Color, stones: PointSet, living: PointSet) -> bool {
    let (reach, enemy) = (
        reach(board, color, stones, living),
        board.stones(color.opponent()),
    );
    are_few(stones)
        && reach.len() > MOST_CRAMPED_POINTS
        && !reach.intersects(living | enemy)
        && enemy.intersects(living)
}

/// The groups of either colour that touch `points`.
pub fn groups_beside(board: &Board, points: PointSet) -> PointSet {
    let groups = |color| board.groups_in(color, board.beside(points));
    (Color::BOTH.into_iter().flat_map(groups).map(|it| it.stones)).collect()
}

pub fn territory(board: &Board, dead: PointSet) -> ByColor<PointSet> {
    Count::new(board, dead, ByColor::default(), Komi::from_halves(0)).territory
}

/// The board with each wide territory filled but for two eyes, so that its walls plainly live. Those
/// that touch the `open` stones are left alone, and so are the weak points of the walls.
pub fn with_solid_territories(board: &Board, dead: PointSet, open: PointSet) -> Board {
    let (mut solid, territory) = (*board, territory(board, dead));
    for color in Color::BOTH {
        let weak = board.groups_in(color, board.beside(open));
        let weak = weak.filter(|it| it.liberties.len() <= 2);
        let weak_points: PointSet = weak.map(|it| it.liberties).collect();
        for region in territory[color].components() {
            if region.len() <= MOST_CRAMPED_POINTS || region.grown(board.points()).intersects(open)
            {
                continue;
            }
            let mut filling = region - weak_points;
            let mut eyes = PointSet::EMPTY;
            for point in filling {
                let size = board.size();
                let around: PointSet = point
                    .neighbours(size)
                    .chain(point.diagonals(size))
                    .collect();
                if eyes.len() < 2 && around.is_subset(filling | board.stones(color)) {
                    eyes.insert(point);
                    filling.remove(point);
                }
            }
            if eyes.len() == 2 {
                solid = solid.without(region);
                filling.iter().for_each(|it| solid.set(it, Some(color)));
            }
        }
    }
    solid
}
