//! The board as a chase sees it.

use twoeyes_rules::{Board, Color, Point, PointSet};

use super::bits::{Bits, union};
use super::runner::Bar;
use crate::solver::table::mix;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The side that must force something.
    Chaser,
    Resister,
}

impl Side {
    #[inline]
    pub fn other(self) -> Side {
        match self {
            Side::Chaser => Side::Resister,
            Side::Resister => Side::Chaser,
        }
    }
}

/// A group and its liberties.
#[derive(Clone, Copy, Default)]
pub struct Group<S> {
    pub stones: S,
    pub liberties: S,
    /// How many liberties.
    pub count: u8,
}

#[derive(Clone, Copy)]
pub struct Grid<S> {
    pub chasers: S,
    pub resisters: S,
    pub empty: S,
    /// Stands for the stones in the table.
    pub key: u64,
    /// The points that are not on the edge.
    pub inland: S,
    /// Empty points where nobody plays, and which are liberties for the chaser alone.
    pub barred: S,
    pub bar: Bar,
    pub size: u8,
}

/// What a move did.
pub struct Played<S> {
    pub grid: Grid<S>,
    pub stone: S,
    pub captured: S,
    /// The point where it could be taken back at once.
    pub ko: Option<Point>,
}

/// A point in ten bits.
#[inline]
pub fn place(point: Point) -> u64 {
    u64::from(point.row()) << 5 | u64::from(point.col())
}

#[inline]
fn stone_key(side: Side, point: Point) -> u64 {
    mix(place(point), (side as u64 + 1) << 16)
}

fn stones_key(side: Side, stones: impl Bits) -> u64 {
    let keys = stones.points().map(|point| stone_key(side, point));
    keys.fold(0, |all, key| all ^ key)
}

fn inland(board: &Board) -> PointSet {
    let size = board.size();
    let edge = (0..size).flat_map(|at| [(at, 0), (0, at), (at, size - 1), (size - 1, at)]);
    board.points() - edge.map(|(col, row)| Point::new(col, row)).collect()
}

impl<S: Bits> Grid<S> {
    pub fn new(board: &Board, chaser: Color) -> Grid<S> {
        let [chasers, resisters] = [chaser, chaser.opponent()].map(|color| board.stones(color));
        Grid {
            chasers: chasers.into(),
            resisters: resisters.into(),
            empty: board.empty().into(),
            key: stones_key(Side::Chaser, chasers) ^ stones_key(Side::Resister, resisters),
            inland: inland(board).into(),
            barred: S::EMPTY,
            bar: Bar::Usual,
            size: board.size(),
        }
    }

    #[inline]
    pub fn stones(&self, side: Side) -> S {
        match side {
            Side::Chaser => self.chasers,
            Side::Resister => self.resisters,
        }
    }

    /// The empty points that count as liberties for `side`.
    #[inline]
    pub fn free(&self, side: Side) -> S {
        match side {
            Side::Chaser => self.empty,
            Side::Resister => self.empty - self.barred,
        }
    }

    /// `points` and their neighbours.
    #[inline]
    pub fn around(&self, points: S) -> S {
        points.grown(self.chasers | self.resisters | self.empty)
    }

    /// The empty points beside `points` and not among them.
    #[inline]
    pub fn liberties(&self, points: S) -> S {
        points.grown(self.empty) - points
    }

    /// The group at `point`, which is empty unless `side` has a stone there.
    #[inline]
    pub fn group(&self, side: Side, point: Point) -> Group<S> {
        self.group_of(side, point.into())
    }

    /// The group that some connected stones are part of.
    #[inline]
    pub fn group_of(&self, side: Side, part: S) -> Group<S> {
        let stones = part.flood(self.stones(side));
        let liberties = stones.grown(self.free(side));
        Group {
            stones,
            liberties,
            count: liberties.len().min(100) as u8,
        }
    }

    /// The groups of `side` that have a stone among `points`.
    #[inline]
    pub fn groups(&self, side: Side, points: S) -> impl Iterator<Item = Group<S>> {
        let mut unseen = points & self.stones(side);
        std::iter::from_fn(move || {
            let group = self.group(side, unseen.first()?);
            unseen = unseen - group.stones;
            Some(group)
        })
    }

    /// The moves that capture a group of `side` among or beside `points`.
    #[inline]
    pub fn captures(&self, side: Side, points: S) -> S {
        let groups = self.groups(side, self.around(points));
        union(
            groups
                .filter(|group| group.count == 1)
                .map(|group| group.liberties),
        )
    }

    /// A move on an empty point. `None` for a suicide.
    #[inline]
    pub fn after(&self, side: Side, point: Point) -> Option<Played<S>> {
        let (other, theirs) = match side {
            Side::Chaser => (Side::Resister, self.resisters),
            Side::Resister => (Side::Chaser, self.chasers),
        };
        let stone = S::from(point);
        let (own, empty) = (self.stones(side) | stone, self.empty - stone);
        let mut key = self.key ^ stone_key(side, point);
        let mut captured = S::EMPTY;
        let (free, their_free) = (self.free(side) - stone, self.free(other) - stone);
        let smothered = stone.grown(theirs) - their_free.grown(theirs);
        if !smothered.is_empty() {
            let groups = smothered.flood(theirs);
            captured = groups - their_free.grown(groups).flood(groups);
            key ^= stones_key(other, captured);
        }
        let mut ko = None;
        if stone.grown(free).is_empty() {
            let group = stone.flood(own);
            if group.grown(free | captured).is_empty() {
                return None;
            }
            if group == stone && captured.len() == 1 {
                ko = captured.first();
            }
        }
        let (chasers, resisters) = match side {
            Side::Chaser => (own, theirs - captured),
            Side::Resister => (theirs - captured, own),
        };
        let grid = Grid {
            chasers,
            resisters,
            empty: empty | captured,
            key,
            ..*self
        };
        Some(Played {
            grid,
            stone,
            captured,
            ko,
        })
    }
}
