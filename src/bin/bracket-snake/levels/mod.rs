//! Puzzles and mazes, and where each comes from.

mod built_in;
mod generated;
mod par;

use std::path::PathBuf;

use bracket_snake::level::Level;
use bracket_snake::text::printable;

pub use built_in::{BuiltIn, Collection, lessons};
pub use generated::Generated;
pub use par::Par;

use crate::id::Id;

/// Where a level comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    BuiltIn(BuiltIn),
    Generated(Generated),
    /// Someone's own level. A replay holds its name, but never the path of its file.
    Own {
        name: String,
        file: Option<PathBuf>,
    },
    /// Only its position is known, as from a replay of an earlier version.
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

impl Origin {
    /// Someone's own level. `name` may come from any file, so it is made short and plain.
    pub fn own(name: &str, file: Option<PathBuf>) -> Self {
        const LONGEST_NAME: usize = 60;
        Self::Own {
            name: printable(name).chars().take(LONGEST_NAME).collect(),
            file,
        }
    }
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

    /// A level with no `name:` line is named after its file.
    pub fn from_file(level: Level, path: PathBuf) -> Self {
        let stem = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let origin = Origin::own(level.name.as_ref().unwrap_or(&stem), Some(path));
        Self { level, origin }
    }
}
