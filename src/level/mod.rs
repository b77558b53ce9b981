//! Puzzles and mazes: from text to a validated position.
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
mod fence;
mod lines;
mod parse;

pub use built_in::{CHAPTER_LENGTH, CHAPTERS, MAZE_CHAPTER_LENGTH, MAZE_CHAPTERS, built_in, mazes};
pub use error::{LevelError, Mistake};

use crate::game::{End, Game};
use crate::replay::Replay;
use crate::rules::start::Start;
use crate::rules::{Mode, Rules, Supply};

/// The longest side that a puzzle may have.
pub const MAX_SIDE: usize = 64;

/// The longest side that a maze may have.
pub const MAX_MAZE_SIDE: usize = 128;

/// The size of the largest level file, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// A puzzle or a maze.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// The title, with no control characters.
    pub name: Option<String>,
    /// Who made it, with no control characters.
    pub author: Option<String>,
    /// A line that sets the scene, with no control characters.
    pub note: Option<String>,
    /// The trick in words, which is the first hint. It has no control characters.
    pub hint: Option<String>,
    /// The fewest moves that solve it, according to its author.
    pub par: Option<u32>,
    /// A maze's moves a second, if it sets them.
    pub speed: Option<u8>,
    /// The rules and the position.
    pub start: Start,
}

impl Level {
    /// A level that is known only by its position.
    pub fn unnamed(start: Start) -> Self {
        Self {
            name: None,
            author: None,
            note: None,
            hint: None,
            par: None,
            speed: None,
            start,
        }
    }

    /// [`Mode::Puzzle`] or [`Mode::Maze`].
    pub fn mode(&self) -> Mode {
        if self.start.rules().supply == Supply::Fixed {
            Mode::Puzzle
        } else {
            Mode::Maze
        }
    }

    /// An attempt with no moves yet, at the level's own speed. Only a maze has any use for `seed`.
    pub fn replay(&self, seed: u64) -> Replay {
        let replay = Replay::new(self.mode(), self.start.clone(), seed);
        match replay.mode {
            Mode::Puzzle => Replay {
                seed: 0,
                turn_based: true,
                ..replay
            },
            _ => {
                let usual = if self.start.rules().has_stomach() {
                    Mode::Arcade
                } else {
                    Mode::Fruit
                };
                Replay {
                    speed: self.speed.unwrap_or(usual.speed()),
                    ..replay
                }
            }
        }
    }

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

/// The scores for a maze's second and third star. Without chains or a goal, there are none.
pub fn star_scores(rules: &Rules) -> Option<[u64; 2]> {
    // Single pairs make about 13 points each, and nesting four deep about 23.
    const POINTS_A_PAIR: [u64; 2] = [16, 20];
    let goal = rules.goal.filter(|_| rules.scoring.chain)?;
    Some(POINTS_A_PAIR.map(|points| points * u64::from(goal.get())))
}

/// The stars that a game in a maze has won: one for clearing it, and more for its [`star_scores`].
pub fn maze_stars(game: &Game) -> usize {
    let scores = star_scores(game.rules()).into_iter().flatten();
    if game.end() == Some(End::Cleared) {
        1 + scores.filter(|&score| game.score() >= score).count()
    } else {
        0
    }
}
