//! The rules as data. One engine plays every value of [`Rules`].

mod mode;
mod reach;
pub(crate) mod start;

use std::num::NonZeroU16;

pub use mode::{MedalMarks, Mode};

use crate::food::Food;

/// No game is faster than this many moves a second.
const TOP_SPEED: u8 = 60;

/// Everything that differs between modes, the starting position aside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    /// When and where food appears.
    pub supply: Supply,
    /// What earns points.
    pub scoring: Scoring,
    /// Whether circling on a full board ends the game.
    pub stalemate: bool,
    /// The number of pairs after which real-time play is twice as fast, or 0 for a steady speed.
    pub pace_doubles_at: u16,
    /// Whether leaving by one edge enters by the opposite one.
    pub wrap: bool,
    /// The number of pairs, or without a stomach of fruits, that clears the board. In a duel it
    /// counts points.
    pub goal: Option<NonZeroU16>,
    /// Whether food is kept out of sealed pockets and dead ends.
    pub food_in_reach: bool,
}

/// When and where food appears.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// Nothing appears. The game is won when the food is gone and the stomach is empty.
    Fixed,
    /// One bracket or quote after certain moves. The last cadence that has begun applies.
    Schedule([Cadence; 3]),
    /// This many fruits, each replaced when eaten.
    Fruit(u16),
    /// Brackets and quotes that fade, with guarantees.
    Fair(Fair),
}

/// A stretch of a [`Supply::Schedule`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cadence {
    /// The first move after which a food appears.
    pub first: u16,
    /// The number of moves from one food to the next.
    pub every: NonZeroU16,
}

/// The numbers of a [`Supply::Fair`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fair {
    /// The fewest brackets and quotes on the board.
    pub foods: u8,
    /// The fewest openers or quotes among them.
    pub openers: u8,
    /// The number of cells ahead of the head in which nothing appears.
    pub clear_ahead: u8,
    /// The number of moves that a food lasts, at least.
    pub lifetime: u16,
    /// The fewest moves between two foods fading.
    pub fade_gap: u8,
}

/// What earns points.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scoring {
    /// For every move.
    pub step: u8,
    /// On top of that, for a bite.
    pub bite: u8,
    /// On top of both, for a pair of quotes.
    pub quotes: u8,
    /// On top of both, for a pair of brackets.
    pub brackets: u8,
    /// Whether the n-th pair in a row scores n times.
    pub chain: bool,
}

impl Rules {
    /// Whether food goes into a stomach.
    pub fn has_stomach(&self) -> bool {
        !matches!(self.supply, Supply::Fruit(_))
    }

    /// Whether `food` belongs in a game with these rules.
    pub fn allows(&self, food: Food) -> bool {
        match food {
            Food::Fruit => !self.has_stomach(),
            Food::Semicolon => matches!(self.supply, Supply::Fair(_) | Supply::Fixed),
            Food::Escape => self.supply == Supply::Fixed,
            _ => self.has_stomach(),
        }
    }

    /// These rules as a duel has them: with a goal in points, and a steady speed.
    pub(crate) fn for_two(self) -> Self {
        Self {
            goal: NonZeroU16::new(if self.has_stomach() { 150 } else { 15 }),
            pace_doubles_at: 0,
            ..self
        }
    }

    /// Moves a second, for a game that began at `speed` and has digested `pairs`.
    pub fn pace(&self, speed: u8, pairs: u32) -> f64 {
        let rise = match self.pace_doubles_at {
            0 => 0.0,
            full => (f64::from(pairs) / f64::from(full)).min(1.0),
        };
        (f64::from(speed) * (1.0 + rise)).min(f64::from(TOP_SPEED))
    }
}
