//! Seeded draws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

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
