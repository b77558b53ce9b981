//! An unfinished game, as it is offered to the player.

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{Game, Mode};
use jiff::Timestamp;

use super::{Category, Id};
use crate::words::counted;

/// What is needed to list it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeptGame {
    pub id: Id,
    /// When it was left.
    pub date: Timestamp,
    pub category: Category,
    pub seed: u64,
    /// Whether it is a daily game after the attempt that counted.
    pub practice: bool,
    pub score: u64,
    pub steps: u64,
    pub hints: u32,
    /// In a duel, the rounds that each side has won.
    rounds: Option<[u8; 2]>,
}

impl KeptGame {
    pub fn new(id: Id, date: Timestamp, replay: &Replay, game: &Game) -> Self {
        Self {
            id,
            date,
            category: Category::of(replay),
            seed: replay.seed,
            practice: replay.aid == Some(Aid::Practice),
            score: game.score(),
            steps: game.steps(),
            hints: replay.hints,
            rounds: replay.round.as_ref().map(|round| round.won),
        }
    }

    pub fn name(&self) -> String {
        format!(
            "{}{}",
            self.category,
            if self.practice { " (practice)" } else { "" }
        )
    }

    /// How far it has got: in points, in a puzzle in moves, or in a duel in rounds.
    pub fn progress(&self) -> String {
        if let Some([first, second]) = self.rounds {
            format!("{first} to {second}")
        } else if self.category.mode == Mode::Puzzle {
            counted(self.steps, "move")
        } else {
            counted(self.score, "point")
        }
    }

    /// As in `Classic game, at 12 points`.
    pub fn description(&self) -> String {
        match self.category.mode {
            Mode::Puzzle => format!("puzzle, at {}", self.progress()),
            Mode::Duel => format!("duel, at {}", self.progress()),
            Mode::Maze => format!("maze, at {}", self.progress()),
            Mode::Arcade if self.practice => format!("daily practice, at {}", self.progress()),
            Mode::Arcade if self.category.daily => format!("daily game, at {}", self.progress()),
            mode => format!("{mode} game, at {}", self.progress()),
        }
    }
}
