//! The rules that a player meets one at a time, each in one sentence. The board's card says each
//! where it is first met, and the help says the same.

use bracket_snake::{Food, Setup};

pub const CLOG: &str = "A closing bracket with no match clogs your stomach.";
pub const SEMICOLON: &str = "A ; empties your stomach, even a full one.";
pub const ESCAPE: &str = "After a \\, your next bite does not enter your stomach.";
pub const GATE: &str = "Gate 2 is open only while your stomach holds exactly 2 foods.";
pub const FADING: &str = "A food that is melting will soon be gone.";

/// A cell that only some puzzles have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpecialCell {
    Semicolon,
    Escape,
    Gate,
}

impl SpecialCell {
    /// Those that a puzzle with this start has.
    pub fn all_in(setup: &Setup) -> Vec<Self> {
        let has = |wanted: Food| setup.foods.iter().any(|&(_, food)| food == wanted);
        let mut cells = Vec::new();
        cells.extend(has(Food::Semicolon).then_some(Self::Semicolon));
        cells.extend(has(Food::Escape).then_some(Self::Escape));
        cells.extend((!setup.gates.is_empty()).then_some(Self::Gate));
        cells
    }

    pub fn rule(self) -> &'static str {
        match self {
            Self::Semicolon => SEMICOLON,
            Self::Escape => ESCAPE,
            Self::Gate => GATE,
        }
    }
}
