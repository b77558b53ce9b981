//! The names of stored games and of levels, and where new names and seeds come from.

use std::fmt;

use bracket_snake::Start;
use bracket_snake::replay::fingerprint;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A 64-bit name, written in hexadecimal because many JSON readers round large numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "&str", into = "String")]
pub struct Id(pub u64);

impl Id {
    /// The fingerprint of some rules and a starting position, which also names a level.
    pub fn of_start(start: &Start) -> Self {
        Self(fingerprint(start))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<&str> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// Draws new ids and seeds. The same `entropy` gives the same draws, so a test can repeat them.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(entropy: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(entropy))
    }

    /// More dice, for someone else to throw.
    pub fn split(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    pub fn new_id(&mut self) -> Id {
        Id(self.0.next_u64())
    }

    /// Short enough to read out and type.
    pub fn new_seed(&mut self) -> u64 {
        self.0.next_u32().into()
    }
}
