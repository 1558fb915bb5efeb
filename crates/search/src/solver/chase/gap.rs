//! What lies between two groups that their owner, the chaser, wants to join.

use twoeyes_rules::Point;

use super::bits::{Bits, union};
use super::grid::Side::{Chaser, Resister};
use super::grid::{Grid, Group};

/// Stands for any distance beyond those that are counted.
pub const FAR_APART: u8 = 8;

/// About how many moves in a row would join the groups, capturing what is in the way.
pub fn distance<S: Bits>(grid: &Grid<S>, from: S, to: S) -> u8 {
    // The enemy groups, with their liberties, that each number of moves gets across.
    let mut crossed = [S::EMPTY; FAR_APART as usize];
    let (mut reached, mut seen) = (from, S::EMPTY);
    for moves in 1..FAR_APART {
        let step = reached.grown(grid.empty);
        if step.grown(grid.chasers).intersects(to) {
            return moves;
        }
        for cutter in grid.groups(Resister, reached.grown(grid.resisters) - seen) {
            seen |= cutter.stones;
            let filling = cutter.count - u8::from(cutter.liberties.intersects(reached));
            if let Some(later) = crossed.get_mut(usize::from(moves + filling)) {
                *later |= cutter.stones | cutter.liberties;
            }
        }
        reached |= step | crossed[usize::from(moves)];
        reached |= (reached.grown(grid.chasers) - reached).flood(grid.chasers);
        if reached.intersects(to) {
            return moves;
        }
    }
    FAR_APART
}

/// One end, with the groups that are tied to it by two shared liberties.
pub struct End<S> {
    pub stones: S,
    /// The shared liberties that tie it together.
    pub ties: S,
    /// `reach[n]` holds the empty points and own stones that are at most `n + 1` moves away.
    pub reach: [S; 3],
}

impl<S: Bits> End<S> {
    fn new(grid: &Grid<S>, stone: Point) -> End<S> {
        let own = grid.chasers;
        let mut stones = S::from(stone).flood(own);
        let mut ties = S::EMPTY;
        loop {
            let (before, liberties) = (stones, grid.liberties(stones));
            for group in grid.groups(Chaser, liberties.grown(own) - stones) {
                if (group.liberties & liberties).len() >= 2 {
                    stones |= group.stones;
                    ties |= group.liberties & liberties;
                }
            }
            if stones == before {
                break;
            }
        }
        let mut covered = stones;
        let reach = std::array::from_fn(|_| {
            covered |= covered.grown(grid.empty);
            covered |= covered.grown(own).flood(own);
            covered
        });
        End {
            stones,
            ties,
            reach,
        }
    }
}

pub struct Gap<S> {
    pub ends: [End<S>; 2],
    empty: S,
}

impl<S: Bits> Gap<S> {
    pub fn new(grid: &Grid<S>, named: [Point; 2]) -> Gap<S> {
        Gap {
            ends: named.map(|stone| End::new(grid, stone)),
            empty: grid.empty,
        }
    }

    /// Each link between the ends can be made in two ways.
    pub fn is_tied(&self) -> bool {
        self.ends[0].stones.intersects(self.ends[1].stones)
    }

    /// The empty points on paths that join the ends in at most `moves` moves.
    pub fn paths(&self, moves: usize) -> S {
        let [a, b] = &self.ends;
        if self.is_tied() {
            return a.ties | b.ties;
        }
        union((0..moves).map(|n| a.reach[n] & b.reach[moves - 1 - n])) & self.empty
    }

    /// The enemy groups that stand in the way, each with how many of the ends it misses by a point.
    pub fn cutters(&self, grid: &Grid<S>) -> impl Iterator<Item = (Group<S>, u8)> {
        let ends = self.ends.each_ref();
        let touching = ends.map(|end| grid.around(end.stones));
        let near = ends.map(|end| grid.around(end.reach[0]));
        let beside = if self.is_tied() { S::EMPTY } else { near[0] };
        grid.groups(Resister, beside).filter_map(move |group| {
            let touches = |points: &&S| group.stones.intersects(**points);
            let misses = 2 - touching.iter().filter(touches).count() as u8;
            let matters = misses < 2 || group.count <= 2;
            (matters && group.stones.intersects(near[1])).then_some((group, misses))
        })
    }
}
