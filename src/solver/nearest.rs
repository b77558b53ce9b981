//! A player who always heads for the nearest safe bite. A puzzle that this player wins needs no
//! plan.

use std::collections::HashSet;

use crate::game::{End, Game, Outcome};
use crate::grid::{Direction, Pos};
use crate::stomach::Stomach;

/// Whether that player can win, with the luckiest choice among equally near bites and equally short
/// ways. `most_held` is how full the stomach may get for a bite still to count as safe.
///
/// It has no budget, so it is for small puzzles only.
pub fn can_win(game: &Game, most_held: usize) -> bool {
    wins(game, most_held, &mut { usize::MAX }) == Some(true)
}

/// Whether `budget` positions prove that the player loses, both when wary of a full stomach and
/// when not.
pub(crate) fn surely_loses(game: &Game, mut budget: usize) -> bool {
    let limits = [Stomach::CAPACITY - 1, Stomach::CAPACITY];
    limits
        .into_iter()
        .all(|most_held| wins(game, most_held, &mut budget) == Some(false))
}

/// A breadth-first search for the nearest bites, and again from each of them. `None` if the budget
/// runs out.
fn wins(game: &Game, most_held: usize, budget: &mut usize) -> Option<bool> {
    let mut seen: HashSet<Vec<Pos>> = HashSet::new();
    let mut layer = vec![game.clone()];
    let mut bitten = Vec::new();
    while bitten.is_empty() && !layer.is_empty() {
        *budget = budget.checked_sub(layer.len())?;
        for mut game in std::mem::take(&mut layer) {
            for direction in Direction::ALL {
                let step = game.step(direction);
                let is_safe = game.stomach().clogged() == 0 && game.stomach().len() <= most_held;
                let has_moved = step.outcome != Outcome::Stopped;
                if has_moved && is_safe && seen.insert(game.snake().positions().collect()) {
                    match step.outcome {
                        Outcome::Moved { .. } => layer.push(game.clone()),
                        _ => bitten.push(game.clone()),
                    }
                }
                game.undo(step.undo);
            }
        }
    }
    for game in &bitten {
        if game.end() == Some(End::Solved) || wins(game, most_held, budget)? {
            return Some(true);
        }
    }
    Some(false)
}
