//! The computer's side of a duel. The same view always gives the same move.

mod hard;
mod late;
mod outlook;
mod territory;

use super::autopilot::IDLE_MOVES_PER_CELL;
use crate::game::{Game, Side, View};
use crate::grid::Direction;
use crate::opponent::Rival;

/// The next move of the first snake of `view`, which [`Game::view_of`] chooses.
pub fn next_move(rival: Rival, view: &View) -> Direction {
    match rival {
        Rival::Easy => late::next_move(late::EASY, view),
        Rival::Normal => late::next_move(late::NORMAL, view),
        Rival::Hard => hard::next_move(view),
    }
}

/// Plays a round to its end, or until both snakes have long gone without a bite.
/// Returns each side's moves.
pub fn play(game: &mut Game, rivals: [Rival; 2]) -> [Vec<Direction>; 2] {
    let idle_limit = IDLE_MOVES_PER_CELL * game.board().size().area();
    let sizes = |game: &Game| Side::BOTH.map(|side| game.player(side).map(|player| player.snake().size()));
    let mut moves = [Vec::new(), Vec::new()];
    let mut idle = 0;
    while game.end().is_none() && idle < idle_limit {
        let sizes_before = sizes(game);
        let [first, second] = Side::BOTH.map(|side| next_move(rivals[side.index()], &game.view_of(side)));
        game.step_both(first, second);
        moves[0].push(first);
        moves[1].push(second);
        idle = if sizes(game) == sizes_before { idle + 1 } else { 0 };
    }
    moves
}
