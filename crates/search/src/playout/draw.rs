//! A weighted choice among moves, made without listing them.

use crate::fast::{Bits, Cell, PASS};
use crate::random::Random;

/// Draws one of the cells offered to it, by weight.
pub struct Draw {
    chosen: Cell,
    total: u32,
}

impl Draw {
    pub const fn new() -> Draw {
        Draw {
            chosen: PASS,
            total: 0,
        }
    }

    #[inline]
    pub fn offer(&mut self, cell: Cell, weight: u32, random: &mut Random) {
        self.total += weight;
        if random.below(self.total) < weight {
            self.chosen = cell;
        }
    }

    #[inline]
    pub fn offer_all<const W: usize>(&mut self, cells: Bits<W>, weight: u32, random: &mut Random) {
        for cell in cells {
            self.offer(cell, weight, random);
        }
    }

    #[inline]
    pub fn result(&self) -> Option<Cell> {
        (self.chosen != PASS).then_some(self.chosen)
    }
}
