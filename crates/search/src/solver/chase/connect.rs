//! The aim of joining two groups into one.

use twoeyes_rules::Point;

use super::Horizon;
use super::aim::{Aim, BestTwo, Tries};
use super::bits::{Bits, union};
use super::gap::{FAR_APART, Gap, distance};
use super::grid::Side::{Chaser, Resister};
use super::grid::{Grid, Group, Played};

/// How many moves more than the distance a threat to connect may need.
const SLACK: u8 = 1;

#[derive(Clone, Copy)]
pub struct Connect<S> {
    ends: [Point; 2],
    groups: [Group<S>; 2],
    distance: u8,
}

impl<S> Connect<S> {
    /// About how many moves in a row would join the groups.
    pub fn distance(&self) -> u8 {
        self.distance
    }
}

impl<S: Bits> Aim<S> for Connect<S> {
    fn survey(grid: &Grid<S>, ends: [Point; 2]) -> Self {
        let groups @ [a, b] = ends.map(|end| grid.group(Chaser, end));
        let distance = if a.stones.is_empty() || b.stones.is_empty() {
            u8::MAX
        } else if a.stones == b.stones {
            0
        } else {
            distance(grid, a.stones, b.stones)
        };
        Connect {
            ends,
            groups,
            distance,
        }
    }

    fn reached(&self) -> Option<S> {
        let group = &self.groups[0];
        (self.distance == 0)
            .then(|| group.stones | group.liberties.first().map_or(S::EMPTY, S::from))
    }

    fn out_of_reach(&self, grid: &Grid<S>, horizon: Horizon) -> Option<S> {
        let [a, b] = &self.groups;
        (self.distance >= FAR_APART.min(horizon.order + 2))
            .then(|| grid.around(a.stones | b.stones))
    }

    fn list_tries(&self, grid: &Grid<S>, tries: &mut Tries<S>) {
        tries.add(self.groups[0].liberties & self.groups[1].liberties, 0);
        if tries.horizon.order == 0 {
            return;
        }
        let gap = Gap::new(grid, self.ends);
        let [a, b] = &gap.ends;
        tries.looked_at = (a.reach[0] | b.reach[0]) & grid.empty;
        tries.add(gap.paths(1), 0);
        let mut fighters = a.stones | b.stones;
        for (cutter, misses) in gap.cutters(grid) {
            tries.looked_at |= cutter.liberties;
            if let count @ ..=4 = cutter.count {
                let cost = count.saturating_sub(2) + misses * u8::from(count > 1);
                tries.add(cutter.liberties, cost);
                fighters |= grid.around(cutter.stones);
            }
        }
        let mut weak = S::EMPTY;
        for group in grid.groups(Chaser, fighters) {
            let rescues = || grid.captures(Resister, group.stones) | group.liberties;
            match group.count {
                1 => tries.add(rescues(), 0),
                2 => weak |= rescues(),
                _ => {}
            }
        }
        if !tries.can_afford(1) {
            return;
        }
        let paths = gap.paths(2);
        tries.add(grid.captures(Resister, a.reach[0] | b.reach[0]), 1);
        tries.add(paths, 1);
        for group in grid.groups(Resister, grid.around(paths)) {
            if group.count <= 2 {
                tries.add(group.liberties, group.count);
            }
        }
        for (cutter, misses) in gap.cutters(grid) {
            if let count @ 2..=3 = cutter.count {
                tries.add(grid.liberties(cutter.liberties), count + misses);
            }
        }
        tries.add(weak, 2);
        tries.add(gap.paths(3) | a.ties | b.ties, 3);
        tries.add(grid.liberties(paths), 3);
    }

    fn natural_replies(&self, grid: &Grid<S>) -> BestTwo {
        let gap = Gap::new(grid, self.ends);
        let direct = gap.paths(1);
        let mut candidates = if direct.is_empty() {
            gap.paths(2)
        } else {
            direct
        };
        for (cutter, _) in gap.cutters(grid) {
            if cutter.count <= self.distance {
                candidates |= cutter.liberties | grid.captures(Chaser, cutter.stones);
            }
        }
        let short = self.groups.iter().filter(|group| group.count == 1);
        candidates |= union(short.map(|group| group.liberties));
        let mut best = BestTwo::default();
        for point in candidates.points() {
            if let Some(played) = grid.after(Resister, point) {
                let apart = Connect::survey(&played.grid, self.ends).distance;
                let gain = usize::from(apart.saturating_sub(self.distance));
                let liberties = played.grid.group(Resister, point).count;
                best.offer(point, gain * (8 + usize::from(liberties.min(7))));
            }
        }
        best
    }

    fn urgent_points(&self, grid: &Grid<S>) -> [S; 2] {
        let gap = Gap::new(grid, self.ends);
        let liberties = union(gap.cutters(grid).map(|(cutter, _)| cutter.liberties));
        [gap.paths(2), liberties | gap.paths(3)]
    }

    fn threat_order(&self) -> u8 {
        self.distance.saturating_add(SLACK) - 1
    }

    fn toll(&self, _reply: &Played<S>, after: &Self) -> u8 {
        if after.distance > self.distance {
            after.distance.saturating_sub(3)
        } else {
            0
        }
    }
}
