//! What a step reports.

use std::fmt;

use super::{Side, Undo, Verdict};
use crate::food::Food;
use crate::grid::Pos;

/// The result of [`Game::step`](super::Game::step).
#[derive(Debug, Clone)]
pub struct Step {
    /// What the snake did.
    pub outcome: Outcome,
    /// Why the game is over, if it is. A winning or stalemating move has an outcome as well.
    pub end: Option<End>,
    /// What the move scored.
    pub points: Points,
    /// In a duel, what the second snake did and scored, if it moved.
    pub rival: Option<(Outcome, Points)>,
    /// What [`Game::undo`](super::Game::undo) needs to take the move back.
    pub undo: Undo,
}

/// What the snake did on one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It moved without a bite.
    Moved {
        /// The cell that the tail left.
        vacated: Pos,
    },
    /// It ate a fruit.
    Grew,
    /// It ate this food, which is now on top of the stomach.
    Pushed(Food),
    /// It ate the match for the top of the stomach.
    Digested {
        /// The food that was popped.
        top: Food,
        /// The food that matched it.
        bite: Food,
    },
    /// It ate `;`, and the stomach is empty.
    Flushed,
    /// It ate `\`, or this food right after one, and the stomach is as it was.
    Passed(Food),
    /// Nothing changed: the move was fatal, or the game was already over.
    Stopped,
}

/// Why a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// The snake left the board, or hit a wall or a closed gate.
    Wall,
    /// The snake hit itself.
    Body {
        /// The segment hit, counted after the move with the head as 0.
        segment: usize,
    },
    /// The snake bit this food on a full stomach.
    FullStomach(Food),
    /// The snake circled on a full board for as many moves as it is long.
    Stalemate,
    /// The snake fills the board.
    Filled,
    /// A puzzle has no food left, and the stomach is empty.
    Solved,
    /// The goal is reached.
    Cleared,
    /// A round of a duel is decided, or drawn.
    Round(Verdict),
}

impl End {
    /// The side that won, if this is the end of a round that was not drawn.
    pub fn round_winner(self) -> Option<Side> {
        if let Self::Round(verdict) = self {
            verdict.winner()
        } else {
            None
        }
    }

    /// The index in the list of the node that the head ran into, if it did.
    pub fn index_hit(self) -> Option<usize> {
        // The rules count segments after the move, but the list is as it was before.
        if let Self::Body { segment } = self {
            Some(segment - 1)
        } else {
            None
        }
    }

    /// Whether the player won. In a duel, that is the first.
    pub fn is_win(self) -> bool {
        match self {
            Self::Filled | Self::Solved | Self::Cleared => true,
            Self::Wall | Self::Body { .. } | Self::FullStomach(_) | Self::Stalemate => false,
            Self::Round(verdict) => verdict.winner() == Some(Side::First),
        }
    }
}

/// The cause, in one sentence.
impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => write!(f, "Hit the wall."),
            Self::Body { segment } => write!(f, "Hit its own body at segment {segment}."),
            Self::FullStomach(food) => write!(f, "Bit {food} on a full stomach."),
            Self::Stalemate => write!(f, "Stalemate: circled a full board without a bite."),
            Self::Filled => write!(f, "Filled the whole board: you win!"),
            Self::Cleared => write!(f, "Reached the goal: cleared!"),
            Self::Round(verdict) => f.write_str(&verdict.explained(["Player 1", "Player 2"])),
            Self::Solved => write!(f, "Digested everything: solved!"),
        }
    }
}

/// Where one move's score came from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Points {
    /// For moving.
    pub step: u8,
    /// For biting.
    pub bite: u8,
    /// For the pair digested, before the chain multiplies it.
    pub pair: u8,
    /// How many times the pair counts.
    pub times: u32,
}

impl Points {
    /// The points for the pair, with the chain.
    pub fn for_pair(self) -> u64 {
        u64::from(self.pair) * u64::from(self.times)
    }

    /// The sum of the parts.
    pub fn total(self) -> u64 {
        u64::from(self.step) + u64::from(self.bite) + self.for_pair()
    }
}
