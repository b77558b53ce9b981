//! How hard a puzzle is: how often its best route passes a move that looks safe and loses.

use super::greedy::is_harmless;
use super::{Solution, hopeless, solve};
use crate::game::{Game, View};
use crate::grid::Direction;

/// The number of places on `route` at which a safe-looking move loses the level.
///
/// A move looks safe if it neither clogs nor fills the stomach, and [`hopeless`] sees nothing
/// wrong. It counts only if a search of `budget` positions proves the loss.
pub fn traps(view: &View, route: &[Direction], budget: usize) -> usize {
    let mut game = Game::clone(view);
    let mut count = 0;
    for &best in route {
        let mut others = Direction::ALL.into_iter().filter(|&other| other != best);
        count += usize::from(others.any(|other| is_trap(&game, other, budget)));
        game.step(best);
    }
    count
}

fn is_trap(game: &Game, direction: Direction, budget: usize) -> bool {
    let mut tried = game.clone();
    if tried.step(direction).end.is_some() {
        return false;
    }
    let view = tried.view();
    is_harmless(game.stomach(), tried.stomach())
        && hopeless(&view).is_none()
        && solve(&view, budget) == Solution::Unsolvable
}
