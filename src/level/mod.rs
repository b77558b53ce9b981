//! Puzzle levels: from text to a validated position.
//!
//! ```
//! use bracket_snake::level::Level;
//!
//! let level: Level = "name: A pair\n\nooO.(.)\n".parse()?;
//! assert_eq!(level.game().board().food_count(), 2);
//! # Ok::<(), bracket_snake::level::LevelError>(())
//! ```

mod body;
mod built_in;
mod error;
mod parse;

pub use built_in::{CHAPTER_LENGTH, CHAPTERS, built_in};
pub use error::{LevelError, Mistake};

use crate::game::Game;
use crate::start::Start;

/// The longest side that a level may have.
pub const MAX_SIDE: usize = 64;

/// The size of the largest level file, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// A puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// The title, with no control characters.
    pub name: Option<String>,
    /// Who made it, with no control characters.
    pub author: Option<String>,
    /// A line of advice, with no control characters.
    pub note: Option<String>,
    /// The fewest moves that solve it, according to its author.
    pub par: Option<u32>,
    /// The position.
    pub start: Start,
}

impl Level {
    /// A new attempt at this level.
    pub fn game(&self) -> Game {
        Game::new(&self.start, 0)
    }
}

/// The stars for a solution of `moves` moves: three at par, two within a quarter more, or one.
pub fn stars(moves: u64, par: u32) -> usize {
    let par = u64::from(par);
    1 + usize::from(moves <= par + par.div_ceil(4)) + usize::from(moves <= par)
}
