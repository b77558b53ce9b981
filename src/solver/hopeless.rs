//! Puzzle positions that a player could see are lost.

use std::fmt;

use super::estimate::{UNREACHABLE, distances};
use crate::food::Food;
use crate::game::{End, Game, View};
use crate::grid::Direction;

/// A dead end this many moves deep counts as plain to see.
const PLAIN_DEPTH: usize = 6;

/// Why a puzzle plainly cannot be won any more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hopeless {
    /// A stray closer is in the stomach.
    Clogged,
    /// The stomach is full.
    Full,
    /// This food has no partner left.
    Unpaired(Food),
    /// Walls cut this food off.
    WalledOff(Food),
    /// Every route ends within a few moves.
    Trapped,
}

impl fmt::Display for Hopeless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clogged => write!(
                f,
                "A closing bracket with no match has clogged the stomach."
            ),
            Self::Full => write!(f, "The stomach is full, so any bite kills."),
            Self::Unpaired(food) => write!(f, "A {food} has no partner."),
            Self::WalledOff(food) => write!(f, "A {food} is walled off."),
            Self::Trapped => write!(f, "The snake has no way out."),
        }
    }
}

/// The plain reason why this puzzle cannot be won, if there is one. It is quick, and never wrong.
pub fn hopeless(view: &View) -> Option<Hopeless> {
    let board = view.board();
    // A `;` can clear away any trouble in the stomach.
    if let Some(reason) = indigestible(view).filter(|_| board.count(Food::Semicolon) == 0) {
        return Some(reason);
    }
    let distances = distances(board, view.snake().head());
    for (pos, food) in board.foods() {
        if distances[board.size().index(pos)] == UNREACHABLE {
            return Some(Hopeless::WalledOff(food));
        }
    }
    (!lasts(&mut Game::clone(view), PLAIN_DEPTH)).then_some(Hopeless::Trapped)
}

/// Why the food that is left, inside and out, cannot all be digested.
fn indigestible(view: &View) -> Option<Hopeless> {
    let (board, stomach) = (view.board(), view.stomach());
    if stomach.clogged() > 0 {
        return Some(Hopeless::Clogged);
    }
    if stomach.is_full() {
        return Some(Hopeless::Full);
    }
    let total = |food| {
        board.count(food)
            + stomach
                .slots()
                .iter()
                .filter(|&&slot| slot == Some(food))
                .count()
    };
    // Each escape can do away with one food that has no partner.
    let mut escapes = board.count(Food::Escape) + usize::from(stomach.is_escaping());
    for opener in Food::OPENERS {
        let closer = opener.matched_by()?;
        let (opened, closed) = (total(opener), total(closer));
        let unpaired = if opener == closer {
            opened % 2
        } else {
            opened.abs_diff(closed)
        };
        if unpaired > escapes {
            return Some(Hopeless::Unpaired(if closed > opened {
                closer
            } else {
                opener
            }));
        }
        escapes -= unpaired;
    }
    None
}

/// Whether some route wins, or is still going after `depth` moves.
fn lasts(game: &mut Game, depth: usize) -> bool {
    if let Some(end) = game.end() {
        return end == End::Solved;
    }
    if depth == 0 {
        return true;
    }
    for direction in Direction::ALL {
        let step = game.step(direction);
        let lasted = lasts(game, depth - 1);
        game.undo(step.undo);
        if lasted {
            return true;
        }
    }
    false
}
