//! The autopilot for Arcade's rules: it nests four deep, and never waits for ever.

use crate::board::Cell;
use crate::game::random::GOLDEN_RATIO;
use crate::game::{End, Game, View};
use crate::grid::Direction;
use crate::solver::greedy::{DEEPEST, leaves_a_way_out, stall, useful_bite};
use crate::solver::routes::Routes;
use crate::stomach::Bite;

/// The board is crowded once the snake has this many segments for each free cell.
const CROWDED_AT: usize = 30;

/// A small board is crowded sooner: once only this many cells are free.
const FEW_CELLS: usize = 6;

/// On a crowded board, the snake stops waiting for one move in this many, and at least twice a lap.
const PATIENCE: u64 = 61;

/// How many positions a trapped snake tries for each first move.
const SEARCH_BUDGET: u32 = 2000;

/// The next move. It may be fatal, if all that is left is to circle.
pub(super) fn next_move(view: &View) -> Direction {
    if let Some(moves) = useful_bite(view, DEEPEST) {
        return moves[0];
    }
    // While there is room, waiting is best: food fades, and new food lands within reach.
    let free = view.board().free_count();
    let is_crowded = free <= FEW_CELLS || view.snake().size() >= CROWDED_AT * free;
    if !is_crowded {
        return wait(view);
    }
    // On a crowded board even a clog helps, since it brings a `;` and new food.
    if let Some(moves) = harmless_bite(view) {
        return moves[0];
    }
    // A snake on the heels of its tail can circle for ever, so now and then it bites regardless.
    if is_out_of_patience(view)
        && let Some(direction) = adjacent_food(view)
    {
        return direction;
    }
    wait(view)
}

/// Whether to stop waiting on this move. The moments must not keep time with the snake's laps, or
/// they could fall for ever on the same few cells, with no food beside them.
fn is_out_of_patience(view: &View) -> bool {
    let scrambled = view.steps().wrapping_mul(GOLDEN_RATIO);
    scrambled < u64::MAX / PATIENCE.min(view.snake().size() as u64 / 2)
}

/// A move that plays for time. If no short route leads out, a winding one or a bite still may.
fn wait(view: &View) -> Direction {
    let direction = stall(view);
    if leaves_a_way_out(view, &[direction]) {
        return direction;
    }
    let mut game = Game::clone(view);
    // After as many moves as it is long, the snake has left the trap behind.
    let moves_to_outlast = game.snake().size();
    let lasts = |&first: &Direction| {
        let mut budget = SEARCH_BUDGET;
        survives(&mut game, first, moves_to_outlast, &mut budget)
    };
    Direction::ALL.into_iter().find(lasts).unwrap_or(direction)
}

/// Whether the snake can go in `direction` and then make `moves` more, by depth-first search.
fn survives(game: &mut Game, direction: Direction, moves: usize, budget: &mut u32) -> bool {
    if *budget == 0 || game.is_fatal(direction) {
        return false;
    }
    *budget -= 1;
    let step = game.step(direction);
    let lives = moves == 0
        || step.end.is_some_and(End::is_win)
        || Direction::ALL
            .into_iter()
            .any(|next| survives(game, next, moves - 1, budget));
    game.undo(step.undo);
    lives
}

/// The way to the nearest bite that neither fills the stomach nor traps the snake.
fn harmless_bite(view: &View) -> Option<Vec<Direction>> {
    let (stomach, routes) = (view.stomach(), Routes::new(view));
    for &(pos, _) in &routes.reached {
        if let Cell::Food(food) = view.board().cell(pos)
            && (stomach.len() < DEEPEST
                || matches!(stomach.bite(food), Bite::Digests | Bite::Flushes))
        {
            let moves = routes.to(pos);
            if leaves_a_way_out(view, &moves) {
                return Some(moves);
            }
        }
    }
    None
}

/// A move that bites, whatever comes of it.
fn adjacent_food(view: &View) -> Option<Direction> {
    let board = view.board();
    Direction::ALL.into_iter().find(|&direction| {
        let next = board.grid().neighbour(view.snake().head(), direction);
        next.is_some_and(|pos| matches!(board.cell(pos), Cell::Food(_)))
    })
}
