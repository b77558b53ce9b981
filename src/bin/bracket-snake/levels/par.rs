//! A puzzle's par, and how sure it is.

use bracket_snake::solver::{BUDGET, Solution, solve};
use bracket_snake::{Game, Start};

/// What is known of the fewest moves that solve a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Par {
    /// The solver has shown that no solution is shorter.
    Proven(u32),
    /// The solver has shown that there is no solution.
    Unsolvable,
    /// The solver gave up, or has not answered yet. A `par:` line in a file proves nothing.
    Unknown,
}

impl Par {
    /// Runs the solver. That may take seconds, which is too long for the main thread.
    pub fn prove(start: &Start) -> Self {
        match solve(&Game::new(start, 0).view(), BUDGET) {
            Solution::Found(moves) => Self::Proven(moves.len() as u32),
            Solution::Unsolvable => Self::Unsolvable,
            Solution::FoundSome(_) | Solution::GaveUp => Self::Unknown,
        }
    }

    /// The number that stars are measured against.
    pub fn proven(self) -> Option<u32> {
        if let Self::Proven(moves) = self {
            Some(moves)
        } else {
            None
        }
    }

    /// The number to show. The level's own `claim` stands in until more is known.
    pub fn shown(self, claim: Option<u32>) -> Option<u32> {
        if self == Self::Unknown {
            claim
        } else {
            self.proven()
        }
    }
}
