//! Planners: the puzzle search, an autopilot for every mode, and a duel's rivals.
//!
//! They read the board, and try moves with [`Game::step`](crate::Game::step) on a copy. They are
//! handed a [`View`], so they know no more than a player. Budgets count positions, not time, so
//! every machine gives the same answer.

pub mod autopilot;
pub mod nearest;
pub mod rival;

mod estimate;
mod greedy;
mod hopeless;
mod routes;
mod search;
mod traps;
mod tree;

pub use hopeless::{Hopeless, hopeless};
pub use search::{BUDGET, Solution, solve};
pub use traps::traps;

use crate::game::View;
use crate::rules::Supply;

/// The moves to suggest to a player: a shortest solution in a puzzle, and a good route elsewhere.
pub fn hint(view: &View) -> Solution {
    match view.rules().supply {
        Supply::Fixed => match solve(view, BUDGET / 4) {
            Solution::GaveUp => search::solve_somehow(view, BUDGET / 4),
            exact => exact,
        },
        _ => Solution::Found(autopilot::advise(view)),
    }
}
