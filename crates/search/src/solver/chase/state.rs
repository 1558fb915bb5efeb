//! A position in a chase, and the moves from it.

use twoeyes_rules::Point;

use super::bits::Bits;
use super::fight::Fight;
use super::grid::{Grid, Side, place};
use super::runner::Bar;
use crate::solver::table::mix;

#[derive(Clone, Copy)]
pub struct State<S> {
    pub grid: Grid<S>,
    pub fight: Fight,
    pub mover: Side,
    /// The point that the mover may take only by using a ko threat.
    pub ko: Option<Point>,
    /// Ko threats left: the chaser's, or negated, the resister's.
    pub threats: i8,
    /// The resister has just passed, and can go on passing: the chaser must make progress.
    pub resting: bool,
}

impl<S: Bits> State<S> {
    #[inline]
    pub fn new(grid: Grid<S>, fight: Fight, mover: Side, threats: i8) -> Self {
        State {
            grid,
            fight,
            mover,
            ko: None,
            threats,
            resting: false,
        }
    }

    #[inline]
    pub fn key(&self) -> u64 {
        let ko = self.ko.map_or(0, |ko| 1 << 10 | place(ko));
        let is_high = u64::from(self.grid.bar == Bar::High);
        let turn = is_high << 2 | u64::from(self.resting) << 1 | self.mover as u64;
        let flags = ko << 11 | turn << 8 | u64::from(self.threats as u8);
        mix(self.grid.key, self.fight.key() << 24 | flags)
    }

    /// The mover's ko threats count in steps of this.
    fn own_threat(&self) -> i8 {
        if self.mover == Side::Chaser { 1 } else { -1 }
    }

    /// The position after a move, and the stones that it captures. `None` if it is illegal.
    #[inline]
    pub fn after(&self, point: Point) -> Option<(Self, S)> {
        let retakes = self.ko == Some(point);
        if self.grid.barred.contains(point) || retakes && self.threats.signum() != self.own_threat()
        {
            return None;
        }
        let played = self.grid.after(self.mover, point)?;
        let next = State {
            ko: played.ko,
            ..State::new(
                played.grid,
                self.fight,
                self.mover.other(),
                self.threats - self.own_threat() * i8::from(retakes),
            )
        };
        Some((next, played.captured))
    }

    /// The stones that make a move at `point` illegal.
    pub fn refusal(&self, point: Point) -> S {
        let (grid, stone) = (&self.grid, S::from(point));
        let around = grid.around(stone.flood(grid.stones(self.mover) | stone));
        if self.ko == Some(point) {
            grid.around(around)
        } else {
            around
        }
    }

    /// The same position in a simpler fight that the resister may win instead, and the points that
    /// show why. The chaser is to move.
    pub fn claim(&self) -> Option<(Self, S)> {
        let (fight, witness) =
            (self.mover == Side::Chaser).then(|| self.fight.simplified(&self.grid))??;
        Some((
            State {
                fight,
                resting: false,
                ..*self
            },
            witness,
        ))
    }

    pub fn after_pass(&self) -> Self {
        State {
            mover: self.mover.other(),
            ko: None,
            resting: self.mover == Side::Resister,
            ..*self
        }
    }
}
