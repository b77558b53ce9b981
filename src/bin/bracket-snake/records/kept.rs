//! An unfinished game, as it is offered to the player.

use bracket_snake::Game;
use bracket_snake::replay::Replay;
use jiff::Timestamp;

use super::{Category, Id, counted};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeptGame {
    pub id: Id,
    /// When it was left.
    pub date: Timestamp,
    pub category: Category,
    pub score: u64,
    pub steps: u64,
}

impl KeptGame {
    pub fn new(id: Id, date: Timestamp, replay: &Replay, game: &Game) -> Self {
        Self { id, date, category: Category::of(replay), score: game.score(), steps: game.steps() }
    }

    /// As in `Classic game, at 12 points`.
    pub fn description(&self) -> String {
        match self.category.mode {
            bracket_snake::Mode::Puzzle => format!("puzzle, at {}", counted(self.steps, "move")),
            mode => format!("{mode} game, at {}", counted(self.score, "point")),
        }
    }
}
