//! The levels that are not built in: the player's files, and those that are generated.

use std::path::PathBuf;

use bracket_snake::generator::{Difficulty, generate};
use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use jiff::civil::{Date, Weekday};

use super::{Id, daily};

/// A level, and where it came from.
#[derive(Debug, Clone)]
pub struct SourcedLevel {
    pub level: Level,
    pub source: Option<Source>,
}

/// Where a level that is not built in came from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Generated(Order),
}

/// Which puzzle to generate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Daily(Date),
    Fresh(Difficulty, u64),
}

/// A file in the player's `levels` folder: its level and that level's fingerprint, or its mistake.
#[derive(Debug, Clone)]
pub struct LevelFile {
    pub path: PathBuf,
    pub content: Result<(Level, Id), String>,
}

impl SourcedLevel {
    /// A new attempt. That at a daily puzzle has the date for its seed, which is how it is known
    /// later.
    pub fn attempt(&self, seed: u64) -> Replay {
        let attempt = self.level.replay(seed);
        match self.source {
            Some(Source::Generated(Order::Daily(date))) => Replay {
                seed: daily::seed(date),
                ..attempt
            },
            _ => attempt,
        }
    }
}

impl From<Level> for SourcedLevel {
    fn from(level: Level) -> Self {
        Self {
            level,
            source: None,
        }
    }
}

impl Order {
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

    /// It takes too long for the main thread.
    pub fn generate(self) -> SourcedLevel {
        let seed = match self {
            Self::Daily(date) => daily::seed(date),
            Self::Fresh(_, seed) => seed,
        };
        let level = generate(seed, self.difficulty())
            .parse()
            .expect("a generated level is valid");
        SourcedLevel {
            level,
            source: Some(Source::Generated(self)),
        }
    }
}
