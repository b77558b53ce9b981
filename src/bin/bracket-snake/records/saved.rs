//! An unfinished game, as it is offered to the player.

use bracket_snake::Game;
use bracket_snake::replay::Replay;
use jiff::Timestamp;

use super::category::Category;
use crate::id::Id;
use crate::live_game::{GamePlan, Kind, Standing};
use crate::words::counted;

/// What is needed to list it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub id: Id,
    /// When it was left.
    pub date: Timestamp,
    pub kind: Kind,
    pub category: Category,
    /// Whether it is a daily game after the attempt that counted.
    pub practice: bool,
    pub score: u64,
    pub steps: u64,
    pub hints: u32,
    /// In a duel, the rounds that each side has won.
    rounds: Option<[u8; 2]>,
}

impl SavedGame {
    pub fn new(id: Id, date: Timestamp, replay: &Replay, game: &Game) -> Self {
        let plan = GamePlan::of(replay);
        Self {
            id,
            date,
            category: Category::of(&plan),
            kind: plan.kind,
            practice: Standing::of(replay).is_practice(),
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
        } else if self.kind.is_puzzle() {
            counted(self.steps, "move")
        } else {
            counted(self.score, "point")
        }
    }

    /// As in `Classic game, at 12 points`.
    pub fn description(&self) -> String {
        let name = match self.kind {
            Kind::Open(mode) => format!("{mode} game"),
            Kind::Daily(_) if self.practice => "daily practice".into(),
            Kind::Daily(_) => "daily game".into(),
            Kind::Maze(_) | Kind::Puzzle(_) | Kind::Duel(_) => self.kind.mode().name().into(),
        };
        format!("{name}, at {}", self.progress())
    }
}
