//! The aim of joining two strings into one.

use twoeyes_rules::{Board, Color, Group, Point, PointSet};

use super::{Aim, Horizon, Tries, captures_around};

/// The most moves in a row that a threat to connect may need.
const LONGEST_THREAT: u8 = 5;

pub struct Connect {
    pub ends: [Point; 2],
    pub owner: Color,
}

/// One end, with the strings that are tied to it by two shared liberties.
struct Side {
    stones: PointSet,
    /// The shared liberties that tie it together.
    ties: PointSet,
    /// `reach[n]` holds the empty points that are at most `n + 1` moves away.
    reach: [PointSet; 3],
}

/// What lies between the two ends.
pub struct Gap {
    sides: [Side; 2],
}

impl Gap {
    /// Each link between the ends can be made in two ways.
    pub fn is_tied(&self) -> bool {
        self.sides[0].stones.intersects(self.sides[1].stones)
    }

    /// The empty points on paths that join the sides in at most `moves` moves.
    pub fn paths(&self, moves: usize) -> PointSet {
        let [a, b] = &self.sides;
        if self.is_tied() {
            return a.ties;
        }
        (0..moves)
            .map(|n| a.reach[n] & b.reach[moves - 1 - n])
            .collect()
    }

    /// The enemy strings that stand in the way, each with how many of the sides it misses by a point.
    pub fn cutters<'a>(
        &'a self,
        board: &'a Board,
        enemy: Color,
    ) -> impl Iterator<Item = (Group, u8)> + 'a {
        let touching = self.sides.each_ref().map(|side| board.beside(side.stones));
        let near = self
            .sides
            .each_ref()
            .map(|side| board.beside(side.stones | side.reach[0]));
        board
            .groups_in(enemy, touching[0] | touching[1])
            .filter_map(move |string| {
                let misses = touching
                    .iter()
                    .filter(|&&beside| !string.stones.intersects(beside));
                let in_the_way = near.iter().all(|&beside| string.stones.intersects(beside));
                (in_the_way && !self.is_tied()).then(|| (string, misses.count() as u8))
            })
    }
}

impl Connect {
    pub fn gap(&self, board: &Board) -> Gap {
        Gap {
            sides: self.ends.map(|end| self.side(board, end)),
        }
    }

    fn side(&self, board: &Board, end: Point) -> Side {
        let own = board.stones(self.owner);
        let mut stones = PointSet::from(end).flood(own);
        let mut ties = PointSet::EMPTY;
        loop {
            let (before, liberties) = (stones, board.liberties(stones));
            for string in board.groups_in(self.owner, liberties.grown(own) - stones) {
                if (string.liberties & liberties).len() >= 2 {
                    stones |= string.stones;
                    ties |= string.liberties & liberties;
                }
            }
            if stones == before {
                break;
            }
        }
        let mut covered = stones;
        let reach = std::array::from_fn(|_| {
            covered |= board.liberties(covered);
            covered |= covered.grown(own).flood(own);
            covered & board.empty()
        });
        Side {
            stones,
            ties,
            reach,
        }
    }
}

impl Aim for Connect {
    fn reached(&self, board: &Board) -> Option<PointSet> {
        let string = PointSet::from(self.ends[0]).flood(board.stones(self.owner));
        let liberty = || board.liberties(string).iter().take(1).collect();
        string.contains(self.ends[1]).then(|| string | liberty())
    }

    fn out_of_reach(&self, board: &Board, _order: u8) -> Option<PointSet> {
        let ends: PointSet = self.ends.into_iter().collect();
        (!ends.is_subset(board.stones(self.owner))).then(|| ends.grown(board.points()))
    }

    fn tries(&self, board: &Board, horizon: Horizon) -> Tries {
        let gap = self.gap(board);
        let [a, b] = &gap.sides;
        let enemy = self.owner.opponent();
        let mut tries = Tries::new(horizon);
        tries.looked_at = a.reach[0] | b.reach[0];
        let [first, second] = self
            .ends
            .map(|end| board.liberties(PointSet::from(end).flood(a.stones | b.stones)));
        tries.add(first & second, 0);
        if horizon.order == 0 {
            return tries;
        }
        tries.add(gap.paths(1), 0);
        let cutters: Vec<(Group, u8)> = gap.cutters(board, enemy).collect();
        let mut fighters = a.stones | b.stones;
        for (cutter, misses) in &cutters {
            tries.looked_at |= cutter.liberties;
            if let count @ ..=4 = cutter.liberties.len() as u8 {
                tries.add(
                    cutter.liberties,
                    count.saturating_sub(2) + misses * u8::from(count > 1),
                );
                fighters |= board.beside(cutter.stones);
            }
        }
        let weak: Vec<Group> = board
            .groups_in(self.owner, fighters)
            .filter(|string| string.liberties.len() <= 2)
            .collect();
        for string in weak.iter().filter(|string| string.in_atari()) {
            tries.add(captures_around(board, string) | string.liberties, 0);
        }
        tries.add(gap.paths(2), 1);
        for string in board.groups_in(enemy, gap.paths(2).grown(board.points())) {
            if let count @ ..=2 = string.liberties.len() as u8 {
                tries.add(string.liberties, count);
            }
        }
        for (cutter, misses) in &cutters {
            if let count @ 2..=3 = cutter.liberties.len() as u8 {
                tries.add(board.liberties(cutter.liberties), count + misses);
            }
        }
        for string in &weak {
            tries.add(captures_around(board, string) | string.liberties, 2);
        }
        tries.add(gap.paths(3) | a.ties | b.ties, 3);
        tries.add(board.liberties(gap.paths(2)), 3);
        tries
    }

    fn natural_replies(&self, board: &Board) -> Vec<Point> {
        let gap = self.gap(board);
        let cutters = gap.cutters(board, self.owner.opponent());
        let rescues = cutters.filter(|(cutter, _)| cutter.in_atari());
        let rescues: PointSet = rescues.map(|(cutter, _)| cutter.liberties).collect();
        (gap.paths(1) | rescues).iter().take(2).collect()
    }

    fn urgent_points(&self, board: &Board) -> (PointSet, PointSet) {
        let gap = self.gap(board);
        let cutters = gap.cutters(board, self.owner.opponent());
        let liberties: PointSet = cutters.map(|(cutter, _)| cutter.liberties).collect();
        (gap.paths(2), liberties | gap.paths(3))
    }

    fn threat_order(&self, _board: &Board) -> u8 {
        LONGEST_THREAT - 1
    }

    fn toll(&self, _before: &Board, _after: &Board) -> u8 {
        0
    }
}
