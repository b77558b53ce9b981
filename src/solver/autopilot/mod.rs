//! An autopilot for each mode. The same view always gives the same plan.

mod arcade;
mod beam;
mod fruit;
mod patience;
mod streets;

pub use super::greedy::nest;

use super::{BUDGET, Solution, greedy, rival, solve};
use crate::bot::{self, Bot, Failure};
use crate::game::opponent::Rival;
use crate::game::{Game, View};
use crate::grid::Direction;
use crate::rules::Supply;

/// The [`plan`] of this module, as a bot.
#[derive(Debug, Clone, Copy)]
pub struct Autopilot;

impl Bot for Autopilot {
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure> {
        Ok(plan(view))
    }
}

/// The next moves, at least one. Make them all, and then ask again.
pub fn plan(view: &View) -> Vec<Direction> {
    if view.rival().is_some() {
        return vec![rival::next_move(Rival::Hard, view)];
    }
    match view.rules().supply {
        Supply::Fruit(_) => {
            patience::next_bite(view, |view| fruit::plan(view).or_else(|| greedy_bite(view)))
        }
        // New food may land anywhere on the route, so only its first move is certain.
        Supply::Schedule(_) => advise(view)[..1].to_vec(),
        Supply::Fair(_) => vec![arcade::next_move(view)],
        Supply::Fixed => match solve(view, BUDGET) {
            Solution::Found(moves) if !moves.is_empty() => moves,
            _ => patience::next_bite(view, greedy_bite),
        },
    }
}

fn greedy_bite(view: &View) -> Option<Vec<Direction>> {
    greedy::useful_bite(view, greedy::DEEPEST)
}

/// A route that makes sense to a person, of at least one move.
pub(super) fn advise(view: &View) -> Vec<Direction> {
    match view.rules().supply {
        Supply::Schedule(_) => beam::plan(view).unwrap_or_else(|| vec![view.snake().heading()]),
        _ => nest(view, greedy::DEEPEST),
    }
}

/// Has [`bot::play`] play `game` with the autopilot. Returns the moves.
pub fn play(game: &mut Game) -> Vec<Direction> {
    bot::play(game, &mut Autopilot).expect("the autopilot always has a move")
}
