//! Seeded draws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::fast::{Bits, Cell, PASS};

/// A generator that is the same on every platform.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    #[inline]
    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    /// Gumbel noise. The largest of several values, each with this added, is a softmax draw.
    pub fn noise(&mut self) -> f32 {
        const STEPS: u32 = 1 << 20;
        let uniform = (self.below(STEPS) as f32 + 0.5) / STEPS as f32;
        -(-uniform.ln()).ln()
    }
}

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
