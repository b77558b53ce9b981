//! What a step reports.

use std::fmt;

use super::Undo;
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
    /// Nothing changed: the move was fatal, or the game was already over.
    Stopped,
}

/// Why a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// The snake left the board or hit a wall.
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
}

impl End {
    /// Whether the player won.
    pub fn is_win(self) -> bool {
        matches!(self, Self::Filled | Self::Solved | Self::Cleared)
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
