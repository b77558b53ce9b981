//! Waiting for a safe bite, but not for ever.
//!
//! A view does not say how long the snake has gone hungry. But in Fruit and in puzzles no food
//! changes between bites, so the whole wait can be played out in advance. Every plan then ends in a
//! bite or a crash, and a board has room for only so many bites.

use crate::board::Cell;
use crate::game::{Game, View};
use crate::grid::Direction;
use crate::solver::greedy::stall;
use crate::solver::routes::Routes;

/// The longest wait, in moves for each cell of the board.
const WAIT_PER_CELL: usize = 10;

/// The most moves times cells that a wait may cost, so that a large board still gets its plan soon.
const BUDGET: usize = 50_000_000;

/// The moves that play for time until `safe_bite` finds a route, and then that route.
/// If it never does, they lead to the first bite on offer, or failing that to a crash.
pub(super) fn next_bite(
    view: &View,
    safe_bite: impl Fn(&View) -> Option<Vec<Direction>>,
) -> Vec<Direction> {
    if let Some(route) = safe_bite(view) {
        return route;
    }
    let area = view.board().size().area();
    let mut game = Game::clone(view);
    let mut wait = Vec::new();
    let mut risky_plan = None;
    while wait.len() < (WAIT_PER_CELL * area).min(BUDGET / area) {
        if risky_plan.is_none() {
            risky_plan = nearest_bite(&game).map(|route| [wait.clone(), route].concat());
        }
        let direction = stall(&game.view());
        wait.push(direction);
        game.step(direction);
        if game.end().is_some() || game.snake().size() > view.snake().size() {
            return wait;
        }
        if let Some(route) = safe_bite(&game.view()) {
            return [wait, route].concat();
        }
    }
    risky_plan.unwrap_or_else(|| crash(view))
}

/// The way to the nearest food, whatever comes of it.
fn nearest_bite(game: &Game) -> Option<Vec<Direction>> {
    let routes = Routes::new(game);
    let &(pos, _) = routes
        .reached
        .iter()
        .find(|&&(pos, _)| matches!(game.board().cell(pos), Cell::Food(_)))?;
    Some(routes.to(pos))
}

/// Moves that end the game: straight on, and back into the neck if the edges wrap and nothing is
/// hit.
fn crash(view: &View) -> Vec<Direction> {
    let (size, heading) = (view.board().size(), view.snake().heading());
    let mut game = Game::clone(view);
    let mut moves = Vec::new();
    for _ in 0..size.width.max(size.height) {
        moves.push(heading);
        game.step(heading);
        if game.end().is_some() || game.snake().size() > view.snake().size() {
            return moves;
        }
    }
    moves.push(heading.opposite());
    moves
}
