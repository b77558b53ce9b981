//! Bronze, silver and gold.

use std::fmt;
use std::sync::LazyLock;

use bracket_snake::{MedalMarks, Mode, Start};

use super::category::Category;
use crate::id::Id;
use crate::words::counted;

/// The fingerprint of each mode's usual board, which every frame asks for.
static USUAL_BOARDS: LazyLock<[(Mode, Id); Mode::OPEN.len()]> =
    LazyLock::new(|| Mode::OPEN.map(|mode| (mode, Id::of_start(&Start::standard(mode)))));

/// A medal for one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl fmt::Display for Medal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        })
    }
}

/// What each medal takes in one mode.
#[derive(Debug, Clone, Copy)]
pub struct Medals {
    marks: [(Medal, u64); 3],
    /// Whether the marks are numbers of pairs. Otherwise they are scores.
    counts_pairs: bool,
}

impl Medals {
    /// Only a mode's usual board has medals.
    pub fn of(category: Category) -> Option<Self> {
        let (counts_pairs, [bronze, silver, gold]) = match category.mode.medal_marks()? {
            MedalMarks::Points(marks) => (false, marks),
            MedalMarks::Pairs(marks) => (true, marks),
        };
        let marks = [
            (Medal::Bronze, bronze),
            (Medal::Silver, silver),
            (Medal::Gold, gold),
        ];
        USUAL_BOARDS
            .contains(&(category.mode, category.rules))
            .then_some(Self {
                marks,
                counts_pairs,
            })
    }

    /// Whichever of the two these medals go by.
    pub fn measure(self, score: u64, pairs: u32) -> u64 {
        if self.counts_pairs {
            pairs.into()
        } else {
            score
        }
    }

    pub fn won(self, measure: u64) -> Option<Medal> {
        self.marks
            .into_iter()
            .rfind(|&(_, mark)| mark <= measure)
            .map(|(medal, _)| medal)
    }

    /// The medal that comes after `won`, and its mark.
    pub fn after(self, won: Option<Medal>) -> Option<(Medal, u64)> {
        self.marks.into_iter().find(|&(medal, _)| Some(medal) > won)
    }

    /// A mark with its unit, such as `3 pairs`.
    pub fn spelled(self, mark: u64) -> String {
        counted(mark, if self.counts_pairs { "pair" } else { "point" })
    }
}
