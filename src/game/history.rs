//! Tells one series of moves from another. `undo` uses this to refuse the record of another move.

use std::sync::atomic::{AtomicU64, Ordering};

use super::random::GOLDEN_RATIO;
use crate::grid::Direction;

/// A hash of which game this is, and of every move made in it. A clone of a game has the same
/// hash until the two make different moves.
#[derive(Debug, Clone, Copy)]
pub(super) struct History(u64);

impl History {
    /// The history of a new game, which no other game has.
    pub(super) fn begin() -> Self {
        static GAMES_BEGUN: AtomicU64 = AtomicU64::new(0);
        Self(mix(GAMES_BEGUN.fetch_add(1, Ordering::Relaxed)))
    }

    /// This history, one move longer.
    #[inline]
    pub(super) fn then(self, direction: Direction) -> Self {
        Self(mix(self.0 ^ (direction as u64 + 1)))
    }

    /// Whether the hashes are the same. `==` is always true: see below.
    pub(super) fn is(self, other: Self) -> bool {
        self.0 == other.0
    }
}

/// Two games in the same state are equal, however they got there.
impl PartialEq for History {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for History {}

/// Scrambles `bits`, so that similar inputs give unrelated hashes.
#[inline]
fn mix(bits: u64) -> u64 {
    bits.wrapping_add(GOLDEN_RATIO)
        .wrapping_mul(GOLDEN_RATIO)
        .rotate_left(29)
}
