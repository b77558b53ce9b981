//! The game's only source of chance. Every stored replay depends on its exact values.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// 2⁶⁴ over the golden ratio. Multiplying by it scatters numbers that are close together.
pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seeded random number generator that gives the same values on every platform.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`, from one draw. `rand`'s own ranges may change between its releases.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `choices`, from one draw.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
