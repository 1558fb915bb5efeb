//! Keeps a proof's zone wide enough that no move outside it matters.

use super::bits::{Bits, union};
use super::grid::{Grid, Side};

/// The replies that could upset a proof of `winner`'s with this zone.
pub fn replies_to<S: Bits>(grid: &Grid<S>, winner: Side, zone: S) -> S {
    let in_atari = grid.groups(winner, zone).filter(|group| group.count == 1);
    zone & grid.empty | union(in_atari.map(|group| group.liberties))
}

/// Widens a zone so that no stones outside it put a group of `winner`'s in it in atari.
pub fn with_liberties<S: Bits>(grid: &Grid<S>, winner: Side, mut zone: S) -> S {
    for group in grid.groups(winner, zone) {
        let missing = 2_usize.saturating_sub((group.liberties & zone).len());
        let spare = (group.liberties - zone).points().take(missing);
        zone |= group.stones | union(spare.map(S::from));
    }
    zone
}
