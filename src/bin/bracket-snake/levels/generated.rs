//! The puzzles that the generator makes: the daily ones, and fresh ones.

use bracket_snake::generator::{Difficulty, generate};
use bracket_snake::level::Level;
use jiff::civil::{Date, Weekday};

use crate::days;

/// Which puzzle to generate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Generated {
    Daily(Date),
    Fresh(Difficulty, u64),
}

impl Generated {
    /// A fresh puzzle whose name is short enough to remember. `random` may be any number.
    pub fn fresh(difficulty: Difficulty, random: u64) -> Self {
        Self::Fresh(difficulty, random % 100_000)
    }

    /// The fresh puzzle with a name such as `hard-331`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let (difficulty, seed) = name.split_once('-')?;
        Some(Self::Fresh(
            Difficulty::from_name(difficulty)?,
            seed.parse().ok()?,
        ))
    }

    /// What follows `puzzle` on the command line: its date, or a name such as `hard-331`.
    pub fn name(self) -> String {
        match self {
            Self::Daily(date) => date.to_string(),
            Self::Fresh(difficulty, seed) => format!("{}-{seed}", difficulty.name()),
        }
    }

    /// The daily puzzle gets harder through the week.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Fresh(difficulty, _) => difficulty,
            Self::Daily(date) => match date.weekday() {
                Weekday::Monday | Weekday::Tuesday => Difficulty::Easy,
                Weekday::Wednesday | Weekday::Thursday | Weekday::Friday => Difficulty::Normal,
                Weekday::Saturday | Weekday::Sunday => Difficulty::Hard,
            },
        }
    }

    /// Makes the puzzle. That takes too long for the main thread.
    pub fn level(self) -> Level {
        let seed = match self {
            Self::Daily(date) => days::seed(date),
            Self::Fresh(_, seed) => seed,
        };
        generate(seed, self.difficulty())
            .parse()
            .expect("a generated level is valid")
    }
}
