//! The aim of capturing a string, or either of two.

use std::cmp::Reverse;

use twoeyes_rules::{Board, Color, Group, Point, PointSet};

use super::{Aim, Horizon, Tries, captures_around};

/// How many moves more than it has liberties a threat to a string may need.
const SLACK: u8 = 2;

pub struct Capture {
    /// One stone of each string.
    pub targets: PointSet,
    pub owner: Color,
}

impl Capture {
    fn strings<'a>(&self, board: &'a Board) -> impl Iterator<Item = Group> + 'a {
        self.targets
            .iter()
            .filter_map(|stone| board.group_at(stone))
    }

    fn fewest_liberties(&self, board: &Board) -> u8 {
        let counts = self.strings(board).map(|string| string.liberties.len());
        counts.min().unwrap_or(0).min(100) as u8
    }

    /// The liberties that `string` would have after a move on one of them, captures aside.
    fn after_extending(&self, board: &Board, string: &Group, point: Point) -> usize {
        let added =
            PointSet::from(point).flood((board.stones(self.owner) - string.stones) | point.into());
        ((string.liberties - added) | board.liberties(added)).len()
    }

    fn add_quiet_moves(&self, board: &Board, string: &Group, tries: &mut Tries) {
        let count = string.liberties.len();
        let cost = count as u8;
        let around = string.liberties.grown(board.points());
        let mut weak = PointSet::EMPTY;
        for chaser in board.groups_in(self.owner.opponent(), around | board.beside(string.stones)) {
            let touches = chaser.stones.intersects(board.beside(string.stones));
            let liberties = chaser.liberties.len();
            if liberties == 1 {
                tries.add(
                    captures_around(board, &chaser) | chaser.liberties,
                    u8::from(!touches),
                );
            } else if liberties == 2 || liberties <= count && touches {
                weak |= chaser.stones;
            }
        }
        let helpers = || board.groups_in(self.owner, around - string.stones);
        for helper in helpers().filter(Group::in_atari) {
            tries.add(helper.liberties, 1);
        }
        if !tries.can_afford(2) {
            return;
        }
        for chaser in board.groups_in(self.owner.opponent(), weak) {
            tries.add(captures_around(board, &chaser), 1);
        }
        let next_to = board.liberties(string.liberties);
        let between = |&point: &Point| PointSet::from(point).grown(string.liberties).len() > 1;
        tries.add(next_to.iter().filter(between).collect(), cost);
        tries.add(next_to | board.liberties(weak), cost);
        for neighbour in board
            .groups_in(self.owner, board.beside(weak) - string.stones)
            .chain(helpers())
        {
            if neighbour.liberties.len() == 2 {
                tries.add(neighbour.liberties, cost);
            }
        }
        if count == 2 && tries.can_afford(cost + 1) {
            let diagonal = |point: Point| point.diagonals(board.size());
            let knight_moves: PointSet = string.liberties.iter().flat_map(diagonal).collect();
            tries.add(knight_moves & board.empty(), cost + 1);
        }
    }
}

impl Aim for Capture {
    fn reached(&self, board: &Board) -> Option<PointSet> {
        (!self.targets.is_subset(board.stones(self.owner))).then_some(PointSet::EMPTY)
    }

    fn out_of_reach(&self, board: &Board, order: u8) -> Option<PointSet> {
        let mut liberties = PointSet::EMPTY;
        for string in self.strings(board) {
            if string.liberties.len() <= usize::from(order) + 1 {
                return None;
            }
            liberties |= string.liberties;
        }
        Some(liberties)
    }

    fn tries(&self, board: &Board, horizon: Horizon) -> Tries {
        let mut tries = Tries::new(horizon);
        let mut strings: Vec<Group> = self.strings(board).collect();
        strings.sort_by_key(|string| string.liberties.len());
        let order = usize::from(horizon.order);
        for string in &strings {
            tries.looked_at |= string.liberties;
            if string.liberties.len() <= order + 1 {
                let mut points: Vec<Point> = string.liberties.iter().collect();
                points.sort_by_cached_key(|&point| {
                    Reverse(self.after_extending(board, string, point))
                });
                points
                    .into_iter()
                    .for_each(|point| tries.add(point.into(), 0));
            }
        }
        for string in strings
            .iter()
            .filter(|string| string.liberties.len() <= order)
        {
            self.add_quiet_moves(board, string, &mut tries);
        }
        tries
    }

    fn natural_replies(&self, board: &Board) -> Vec<Point> {
        let Some(string) = self
            .strings(board)
            .min_by_key(|string| string.liberties.len())
        else {
            return Vec::new();
        };
        let count = string.liberties.len();
        let extensions = string.liberties.iter();
        let mut scored: Vec<(usize, Point)> = extensions
            .map(|point| (self.after_extending(board, &string, point), point))
            .filter(|&(liberties, _)| liberties > count)
            .chain(
                captures_around(board, &string)
                    .iter()
                    .map(|point| (count + 2, point)),
            )
            .collect();
        scored.sort_by_key(|&(liberties, _)| Reverse(liberties));
        let mut points: Vec<Point> = scored.into_iter().map(|(_, point)| point).take(2).collect();
        points.dedup();
        points
    }

    fn urgent_points(&self, board: &Board) -> (PointSet, PointSet) {
        let stones = self.targets.flood(board.stones(self.owner));
        let chasers = board.groups_in(self.owner.opponent(), board.beside(stones));
        let counter_attacks: PointSet = chasers
            .map(|chaser| chaser.liberties)
            .filter(|liberties| liberties.len() <= 2)
            .collect();
        let liberties = board.liberties(stones);
        (counter_attacks, liberties.grown(board.empty()))
    }

    fn threat_order(&self, board: &Board) -> u8 {
        self.fewest_liberties(board) - 1 + SLACK
    }

    fn toll(&self, before: &Board, after: &Board) -> u8 {
        match self.fewest_liberties(after) {
            liberties @ 3.. if liberties > self.fewest_liberties(before) => liberties - 2,
            _ => 0,
        }
    }
}
