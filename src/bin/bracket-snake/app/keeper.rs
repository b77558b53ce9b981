//! Handing one game to the store, at each moment when it could be lost.

use bracket_snake::replay::Replay;

use super::context::Context;
use super::event::Request;
use crate::records::Id;

pub struct Keeper {
    pub id: Id,
    /// What the store was last given to keep.
    kept: Option<Replay>,
}

impl Keeper {
    /// For a game that the store does not have.
    pub fn new(id: Id) -> Self {
        Self { id, kept: None }
    }

    /// For a game that the store has kept.
    pub fn resumed(id: Id, kept: &Replay) -> Self {
        Self { id, kept: Some(kept.clone()) }
    }

    pub fn is_kept(&self) -> bool {
        self.kept.is_some()
    }

    /// A kept copy follows its game even back to the start, or it would bring undone moves back.
    fn is_worth_keeping(&self, game: &Replay) -> bool {
        self.is_kept() || !game.moves.is_empty()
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

    pub fn finish(&mut self, game: Replay, context: &mut Context) {
        self.kept = None;
        context.store(Request::Finish(self.id, Box::new(game)));
    }
}
