//! When a group has escaped: a goal that can be seen on the board, and so can be proved.

use super::bits::{Bits, union};
use super::grid::{Grid, Side};

/// A group has escaped once it has this many liberties, and enough freedom.
const FEWEST_LIBERTIES: u32 = 3;
/// The freedom that a liberty or a weak neighbour gives. An empty point off the edge within two
/// steps gives one.
const LIBERTY: u32 = 4;
/// A neighbour is weak with no more liberties than this. No more of them than this count.
const WEAK: u8 = 2;

/// How much freedom it takes to have escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bar {
    /// Five liberties always reach it.
    Usual = 20,
    /// Seven do.
    High = 28,
}

/// A group of the resister's, and its surroundings.
pub struct Runner<S> {
    pub stones: S,
    pub liberties: S,
    /// The empty points just beyond the liberties.
    pub room: S,
    pub weak_groups: u32,
    /// The weak neighbours, with their liberties.
    weak: S,
    inland: S,
    needed: u32,
}

impl<S: Bits> Runner<S> {
    #[inline]
    pub fn new(grid: &Grid<S>, stones: S) -> Runner<S> {
        let free = grid.free(Side::Resister);
        let liberties = stones.grown(free);
        let near = liberties.grown(free);
        let (mut weak_groups, mut weak) = (0, S::EMPTY);
        let neighbours = grid.groups(Side::Chaser, stones.grown(grid.chasers));
        for group in neighbours
            .filter(|group| group.count <= WEAK)
            .take(WEAK.into())
        {
            weak_groups += 1;
            weak |= group.stones | group.liberties;
        }
        Runner {
            stones,
            liberties,
            room: near - liberties,
            weak_groups,
            weak,
            inland: near & grid.inland,
            needed: grid.bar as u32,
        }
    }

    /// How much freedom it lacks to have escaped.
    #[inline]
    pub fn lacks(&self) -> u32 {
        let liberties = self.liberties.len() as u32;
        let freedom = LIBERTY * (liberties + self.weak_groups) + self.inland.len() as u32;
        self.needed
            .saturating_sub(freedom)
            .max(2 * FEWEST_LIBERTIES.saturating_sub(liberties))
    }

    /// Its stones and eyes, with the stones that share them, if it passes Benson's test.
    #[inline]
    pub fn two_eyes(&self, grid: &Grid<S>) -> Option<S> {
        let (own, spaces) = (grid.resisters, grid.empty | grid.chasers);
        let lined = own.grown(spaces);
        let leaky = ((spaces - lined) | grid.barred).grown(spaces);
        if (self.liberties - leaky).len() < 2 {
            return None;
        }
        let mut eyes = lined - leaky.flood(spaces & (lined | leaky));
        let mut checked = self.stones;
        // Only the eyes and stones that hang together with the group matter.
        eyes = eyes & checked.flood(own | eyes);
        loop {
            let mut doomed = S::EMPTY;
            for group in grid.groups(Side::Resister, grid.around(eyes) | self.stones) {
                let unserved = ((eyes & grid.empty) - group.liberties).flood(eyes);
                let served = (eyes - unserved) & group.liberties;
                let first = served
                    .first()
                    .map_or(S::EMPTY, |point| S::from(point).flood(eyes));
                if (served - first).is_empty() {
                    doomed |= group.stones;
                }
                checked |= group.stones;
            }
            if doomed.intersects(self.stones) {
                return None;
            }
            if doomed.is_empty() {
                return Some(eyes | (grid.around(eyes) | self.stones).flood(own));
            }
            eyes = eyes - doomed.grown(eyes).flood(eyes);
        }
    }

    /// Little more than it takes to show that it has escaped.
    pub fn witness(&self) -> S {
        let (mut shown, mut freedom) = (self.stones, 0);
        for (liberties, worth) in [
            (self.liberties & self.inland, LIBERTY + 1),
            (self.liberties - self.inland, LIBERTY),
        ] {
            for point in liberties.points() {
                shown |= point.into();
                freedom += worth;
                if freedom >= self.needed {
                    return shown;
                }
            }
        }
        let room = (self.room & self.inland)
            .points()
            .take((self.needed - freedom) as usize);
        let room = union(room.map(S::from));
        let is_enough = freedom + room.len() as u32 >= self.needed;
        shown | room | if is_enough { S::EMPTY } else { self.weak }
    }
}
