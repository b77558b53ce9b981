//! The computer's side of a duel. The same view always gives the same move.

mod hard;
mod late;
mod outlook;
mod territory;

use crate::bot::{self, Bot, Failure};
use crate::game::opponent::Rival;
use crate::game::{Game, View};
use crate::grid::Direction;

/// The next move of the first snake of `view`, which [`Game::view_of`] chooses.
pub fn next_move(rival: Rival, view: &View) -> Direction {
    match rival {
        Rival::Easy => late::next_move(late::EASY, view),
        Rival::Normal => late::next_move(late::NORMAL, view),
        Rival::Hard => hard::next_move(view),
    }
}

impl Bot for Rival {
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure> {
        Ok(vec![next_move(*self, view)])
    }
}

/// Has [`bot::duel`] play a round between two rivals. Returns each side's moves.
pub fn play(game: &mut Game, [mut first, mut second]: [Rival; 2]) -> [Vec<Direction>; 2] {
    bot::duel(game, [&mut first, &mut second]).expect("a rival always has a move")
}
