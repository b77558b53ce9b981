//! The hard rival: it races for food, looks ahead, and shuts the other snake in when it can.

use std::cmp::Reverse;

use super::outlook::outlook;
use super::territory::Territory;
use crate::game::{Game, Side, View};
use crate::grid::Direction;
use crate::solver::greedy::{
    DEEPEST, after, first_safe_route, is_harmless, leaves_a_way_out, stall, useful_foods,
};
use crate::solver::routes::Routes;

/// How many ticks it looks ahead.
const FORESIGHT: u32 = 4;

/// A snake with a territory of fewer cells than this is being cut off.
const CRAMPED: usize = 12;

/// Taking a food from the other snake is worth this many extra moves.
const DETOUR: u32 = 3;

/// A food that the other snake will take first counts as this many moves further off.
const LOST_RACE: u32 = 8;

/// The best move, by what matters most: its life, the other's, its stomach, and then food.
pub(super) fn next_move(view: &View) -> Direction {
    let grid = view.board().grid();
    let route = route_to_food(view).unwrap_or_else(|| vec![stall(view)]);
    let target = grid.walk(view.snake().head(), route.iter().copied()).last();
    let mut game = Game::clone(view);
    let merit = |&direction: &Direction| {
        let territory = Territory::after(&mut game, direction);
        let moved = after(view, &[direction]);
        let is_on_route = direction == route[0];
        (
            outlook(&mut game, direction, FORESIGHT),
            leaves_a_way_out(view, &[direction]),
            territory.own.min(CRAMPED),
            is_harmless(view.stomach(), moved.stomach()),
            Reverse(territory.other.min(CRAMPED)),
            is_on_route,
            Reverse(target.map(|target| grid.distance(moved.snake().head(), target))),
            territory.own,
        )
    };
    let moves = Direction::ALL
        .into_iter()
        .filter(|&direction| !view.would_crash(Side::First, direction));
    moves.max_by_key(merit).unwrap_or(view.snake().heading())
}

/// The way to a useful food. Of those that both snakes want, it prefers one that it can get to
/// first.
fn route_to_food(view: &View) -> Option<Vec<Direction>> {
    let others_view = view.view_of(Side::Second);
    let (routes, others_routes) = (Routes::new(view), Routes::new(&others_view));
    let (moves, others_moves) = (routes.distances(), others_routes.distances());
    let others_next = useful_foods(&others_view, &others_routes, DEEPEST)
        .first()
        .map(|&(_, pos)| pos);

    let mut targets = useful_foods(view, &routes, DEEPEST);
    targets.sort_by_key(|&(rank, pos)| {
        let index = view.board().size().index(pos);
        let cost = if Some(pos) != others_next {
            moves[index]
        } else if moves[index] < others_moves[index] {
            moves[index].saturating_sub(DETOUR)
        } else {
            moves[index] + LOST_RACE
        };
        (rank, cost)
    });
    first_safe_route(view, &routes, &targets)
}
