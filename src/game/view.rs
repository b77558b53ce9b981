//! A game as a player sees it.

use std::ops::Deref;

use super::spawn::Spawner;
use super::{End, Game, History, Side};
use crate::grid::Pos;

/// A copy of a game without its random state, so that bots and hints cannot peek.
///
/// It reads like a [`Game`], and `Game::clone(&view)` gives one to try moves on. In that one, no
/// food appears or fades. In one from [`View::with_seed`], it does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    game: Game,
    fading: Vec<Pos>,
}

impl Game {
    /// This game as a player sees it.
    pub fn view(&self) -> View {
        View {
            game: Self {
                spawner: None,
                history: History::begin(),
                ..self.clone()
            },
            fading: self
                .spawner
                .iter()
                .flat_map(|spawner| spawner.fading(self.steps))
                .collect(),
        }
    }

    /// A duel as `side` sees it: that snake is the first, and the other its rival.
    pub fn view_of(&self, side: Side) -> View {
        self.view().seen_by(side)
    }
}

impl View {
    /// This view from `side`, whose snake becomes the first.
    pub fn seen_by(mut self, side: Side) -> Self {
        if let (Side::Second, Some(rival)) = (side, &mut self.game.rival) {
            std::mem::swap(&mut self.game.player, rival);
            self.game.history = History::begin();
            if let Some(End::Round(verdict)) = &mut self.game.end {
                *verdict = verdict.swapped();
            }
        }
        self
    }

    /// Whether the food at `pos` shows that it is about to fade.
    pub fn is_fading(&self, pos: Pos) -> bool {
        self.fading.contains(&pos)
    }

    /// One way that the game could go on, for a rollout: food appears by the rules, as `seed`
    /// decides.
    ///
    /// A player cannot tell a food's age, so the fading ones go first, and the others count as new.
    pub fn with_seed(&self, seed: u64) -> Game {
        let mut game = Game {
            history: History::begin(),
            ..self.game.clone()
        };
        let (spawner, situation) = game.spawner_and_situation();
        *spawner = Some(Spawner::new(seed, situation, &self.fading));
        game
    }
}

impl Deref for View {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
