//! Puzzles and mazes, and where each comes from.

mod built_in;
mod generated;
mod par;

use std::path::PathBuf;

use bracket_snake::level::Level;

pub use built_in::{BuiltIn, Collection, lessons};
pub use generated::Generated;
pub use par::Par;

use crate::id::Id;

/// Where a level comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    BuiltIn(BuiltIn),
    Generated(Generated),
    File(PathBuf),
    /// Only its position is known, as from a replay.
    Unknown,
}

/// A level, and where it comes from.
#[derive(Debug, Clone)]
pub struct KnownLevel {
    pub level: Level,
    pub origin: Origin,
}

/// A file in the player's `levels` folder: its level and that level's fingerprint, or its mistake.
#[derive(Debug, Clone)]
pub struct LevelFile {
    pub path: PathBuf,
    pub content: Result<(Level, Id), String>,
}

impl From<BuiltIn> for KnownLevel {
    fn from(built_in: BuiltIn) -> Self {
        Self {
            level: built_in.level().clone(),
            origin: Origin::BuiltIn(built_in),
        }
    }
}

impl KnownLevel {
    /// Makes a puzzle. That takes too long for the main thread.
    pub fn generate(puzzle: Generated) -> Self {
        Self {
            level: puzzle.level(),
            origin: Origin::Generated(puzzle),
        }
    }

    pub fn from_file(level: Level, path: PathBuf) -> Self {
        Self {
            level,
            origin: Origin::File(path),
        }
    }
}
