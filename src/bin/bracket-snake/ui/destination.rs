//! Where a screen can send the player. `app/open.rs` turns each of these into a screen.

use bracket_snake::replay::Replay;

use crate::id::Id;
use crate::levels::{BuiltIn, Collection};
use crate::live_game::Beginning;

/// A game takes the place of every open screen. The others open in front.
#[derive(Debug, Clone)]
pub enum Destination {
    Game(Box<Beginning>),
    Watch(Box<Replay>),
    Menu,
    Help,
    /// The picker.
    Levels(Collection),
    Daily,
    Opponents,
    SavedGames,
    Scores,
    Settings,
    /// What follows this level, which ends a chapter.
    Celebration(BuiltIn),
}

impl Destination {
    /// The moves that it opens with, if it is a game that has any.
    pub fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Watch(replay) => Some(replay),
            Self::Game(beginning) => match beginning.as_ref() {
                Beginning::New(_) => None,
                Beginning::Claimed(claim) => Some(&claim.replay),
                Beginning::TakenOver(replay) => Some(replay),
            },
            _ => None,
        }
    }

    /// The id of the saved game that it continues, if it does.
    pub fn claimed_game(&self) -> Option<Id> {
        if let Self::Game(beginning) = self
            && let Beginning::Claimed(claim) = beginning.as_ref()
        {
            return Some(claim.id);
        }
        None
    }

    pub fn game(beginning: Beginning) -> Self {
        Self::Game(Box::new(beginning))
    }

    pub fn watch(replay: Replay) -> Self {
        Self::Watch(Box::new(replay))
    }
}
