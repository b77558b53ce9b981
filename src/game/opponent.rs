//! Who steers the second snake of a duel.

use std::fmt;

/// The computer, at one of its three strengths, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    /// For a first-timer to beat.
    Easy,
    /// An even match for a casual player.
    Normal,
    /// It contests food, and cuts the player off.
    Hard,
}

/// A person, the computer, or a program.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    /// The computer.
    Computer(Rival),
    /// A second person at the keyboard.
    Human,
    /// A bot that the player has brought.
    Program,
}

impl Rival {
    /// Every strength.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The name in lower case, as files and the command line spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The rival with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rival| rival.name().eq_ignore_ascii_case(name))
    }
}

impl Opponent {
    /// Every opponent that needs no program.
    pub const ALL: [Self; 4] = [
        Self::Computer(Rival::Easy),
        Self::Computer(Rival::Normal),
        Self::Computer(Rival::Hard),
        Self::Human,
    ];

    /// The name in lower case, as files and the command line spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(rival) => rival.name(),
            Self::Human => "human",
            Self::Program => "program",
        }
    }

    /// The opponent with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .chain([Self::Program])
            .find(|opponent| opponent.name().eq_ignore_ascii_case(name))
    }
}

/// To follow "against".
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Computer(rival) => rival.name(),
            Self::Human => "a friend",
            Self::Program => "your bot",
        })
    }
}
