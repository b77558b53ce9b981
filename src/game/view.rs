//! A game as a player sees it.

use std::ops::Deref;

use super::{Game, History};

/// A copy of a game without its random state, so that bots and hints cannot peek.
///
/// It reads like a [`Game`], and `Game::clone(&view)` gives one to try moves on. In that one, no
/// food appears or fades.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View(Game);

impl Game {
    /// This game as a player sees it.
    pub fn view(&self) -> View {
        View(Self { spawner: None, history: History::begin(), ..self.clone() })
    }
}

impl Deref for View {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}
