//! A greedy autopilot: it goes for the nearest useful bite that leaves it a way out.

use super::routes::Routes;
use crate::board::Cell;
use crate::game::random::GOLDEN_RATIO;
use crate::game::{Game, View};
use crate::grid::{Direction, Pos};
use crate::stomach::{Bite, Stomach};

/// The deepest nesting that leaves room for the next bite.
pub(super) const DEEPEST: usize = Stomach::CAPACITY - 1;

/// How many foods are tried before the snake plays for time instead.
const CANDIDATES: usize = 6;

/// The way to the next bite, for a snake that pushes `depth` foods and then unwinds them all.
/// If no bite is safe, it is one move that plays for time.
pub fn nest(view: &View, depth: usize) -> Vec<Direction> {
    useful_bite(view, depth).unwrap_or_else(|| vec![stall(view)])
}

/// The way to the nearest bite that helps to nest `depth` deep, and leaves a way out.
pub(super) fn useful_bite(view: &View, depth: usize) -> Option<Vec<Direction>> {
    let routes = Routes::new(view);
    first_safe_route(view, &routes, &useful_foods(view, &routes, depth))
}

/// The foods that help to nest `depth` deep, each with its rank: the lowest first, then the
/// nearest.
pub(super) fn useful_foods(view: &View, routes: &Routes, depth: usize) -> Vec<(u8, Pos)> {
    let stomach = view.stomach();
    let unwinding = stomach.len() >= depth || (view.chain() > 0 && !stomach.is_empty());
    let has_room = stomach.len() + 1 < Stomach::CAPACITY;
    // The lowest rank is tried first.
    let preference = |bite| match bite {
        Bite::Grows | Bite::Flushes | Bite::Escapes | Bite::Passes => Some(0),
        Bite::Digests if unwinding => Some(1),
        Bite::Digests => Some(2),
        Bite::Pushes if has_room && !unwinding => Some(1),
        Bite::Pushes | Bite::Clogs | Bite::Kills => None,
    };

    let mut targets = Vec::new();
    for &(pos, _) in &routes.reached {
        if let Cell::Food(food) = view.board().cell(pos)
            && let Some(rank) = preference(stomach.bite(food))
        {
            targets.push((rank, pos));
        }
    }
    targets.sort_by_key(|&(rank, _)| rank);
    targets
}

/// The way to the first of `targets` that leaves a way out.
pub(super) fn first_safe_route(
    view: &View,
    routes: &Routes,
    targets: &[(u8, Pos)],
) -> Option<Vec<Direction>> {
    for &(_, pos) in targets.iter().take(CANDIDATES) {
        let moves = routes.to(pos);
        if leaves_a_way_out(view, &moves) {
            return Some(moves);
        }
    }
    None
}

/// A copy of the game after `moves`.
pub(super) fn after(view: &View, moves: &[Direction]) -> Game {
    let mut game = Game::clone(view);
    for &direction in moves {
        game.step(direction);
    }
    game
}

/// Whether `moves` win, or leave the snake able to follow its own body.
pub(super) fn leaves_a_way_out(view: &View, moves: &[Direction]) -> bool {
    let game = after(view, moves);
    match game.end() {
        Some(end) => end.is_win(),
        None => Routes::new(&game).escape.is_some(),
    }
}

/// Whether a stomach has changed without clogging further or filling up.
pub(super) fn is_harmless(before: &Stomach, after: &Stomach) -> bool {
    after.clogged() <= before.clogged() && (before.is_full() || !after.is_full())
}

/// The safest single move. Taking the long way to the tail uses up slack and opens the board.
pub(super) fn stall(view: &View) -> Direction {
    let safety = |&direction: &Direction| {
        let game = after(view, &[direction]);
        let routes = Routes::new(&game);
        let harmless = is_harmless(view.stomach(), game.stomach());
        // The step count breaks the habit now and then, which frees the snake from most loops.
        let random_pick = (view.steps().wrapping_mul(GOLDEN_RATIO) >> 59) == direction as u64;
        let room = routes
            .escape
            .map_or(routes.reached.len(), |moves| moves as usize);
        (
            routes.escape.is_some(),
            harmless,
            random_pick && routes.escape.is_some(),
            room,
        )
    };
    let safe = Direction::ALL
        .into_iter()
        .filter(|&direction| !view.is_fatal(direction));
    safe.max_by_key(safety).unwrap_or(view.snake().heading())
}
