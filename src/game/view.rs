//! A game as a player sees it.

use std::ops::Deref;

use super::{End, Game, History, Side};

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

    /// A duel as `side` sees it: that snake is the first, and the other its rival.
    pub fn view_of(&self, side: Side) -> View {
        let View(mut game) = self.view();
        if let (Side::Second, Some(rival)) = (side, &mut game.rival) {
            std::mem::swap(&mut game.player, rival);
            if let Some(End::Round(verdict)) = &mut game.end {
                *verdict = verdict.swapped();
            }
        }
        View(game)
    }
}

impl Deref for View {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}
