//! Handing one game to the store, at each moment when it could be lost.

use std::time::{Duration, Instant};

use bracket_snake::replay::Replay;

use super::context::Context;
use super::event::Request;
use crate::records::Id;

/// With autosave, a move is on disk this soon.
const AUTOSAVE_DELAY: Duration = Duration::from_millis(500);

/// One game's name in the store, and what the store has of it.
pub struct Saver {
    pub id: Id,
    /// What the store was last given to keep.
    kept: Option<Replay>,
    pub autosave_due: Option<Instant>,
}

impl Saver {
    /// For a game that the store does not have.
    pub fn new(id: Id) -> Self {
        Self {
            id,
            kept: None,
            autosave_due: None,
        }
    }

    /// For a game that the store has kept.
    pub fn resumed(id: Id, kept: &Replay) -> Self {
        Self {
            kept: Some(kept.clone()),
            ..Self::new(id)
        }
    }

    pub fn is_kept(&self) -> bool {
        self.kept.is_some()
    }

    /// A kept copy follows its game even back to the start, or it would bring undone moves back.
    fn is_worth_keeping(&self, game: &Replay) -> bool {
        let is_mid_match = game.round.as_ref().is_some_and(|round| round.won != [0, 0]);
        self.is_kept() || !game.moves.is_empty() || is_mid_match || game.hints > 0
    }

    /// Sets the time of the next autosave, where there are any.
    pub fn note_move(&mut self, context: &Context) {
        if context.settings.autosave {
            self.autosave_due
                .get_or_insert(context.now + AUTOSAVE_DELAY);
        }
    }

    /// Whether it is time for an autosave. It says so once.
    pub fn take_autosave(&mut self, now: Instant) -> bool {
        self.autosave_due.take_if(|due| *due <= now).is_some()
    }

    /// Keeps a game that stays in play.
    pub fn keep(&mut self, game: Replay, context: &mut Context) {
        if self.is_worth_keeping(&game) && self.kept.as_ref() != Some(&game) {
            context.store(Request::Keep(self.id, Box::new(game.clone())));
            self.kept = Some(game);
        }
    }

    /// Keeps a game that the player is leaving.
    pub fn leave(&self, game: Replay, context: &mut Context) {
        if self.is_worth_keeping(&game) {
            context.store(Request::Leave(self.id, Box::new(game)));
        } else {
            context.store(Request::Release(self.id));
        }
    }

    /// Stores a game that has ended.
    pub fn finish(&mut self, game: Replay, context: &mut Context) {
        self.kept = None;
        context.store(Request::Finish(self.id, Box::new(game)));
    }
}
