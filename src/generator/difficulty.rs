//! The three difficulties, and what each asks of a level.

use std::ops::RangeInclusive;

use crate::grid::Size;

/// How hard a generated level is, by its number of [`traps`](crate::solver::traps).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Difficulty {
    /// Three pairs, and one or two traps.
    Easy,
    /// Four pairs and three or four traps. Heading for the nearest safe bite fails.
    Normal,
    /// Four pairs, up to two gates, and six traps or more (rarely five). Heading for the nearest
    /// safe bite fails.
    Hard,
}

impl Difficulty {
    /// All three, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The difficulty that is called `name`, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|difficulty| difficulty.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe {
                sizes: [
                    Size::new(7, 5),
                    Size::new(6, 5),
                    Size::new(8, 4),
                    Size::new(7, 4),
                ],
                snake_length: 3,
                pairs: 3,
                kinds: 3,
                gates: 0,
                par: 14..=24,
                traps: 1..=2,
                aim: 1,
                needs_a_plan: false,
            },
            Self::Normal => Recipe {
                sizes: [
                    Size::new(7, 5),
                    Size::new(8, 5),
                    Size::new(9, 5),
                    Size::new(7, 6),
                ],
                snake_length: 3,
                pairs: 4,
                kinds: 3,
                gates: 0,
                par: 20..=34,
                traps: 3..=4,
                aim: 3,
                needs_a_plan: true,
            },
            Self::Hard => Recipe {
                sizes: [
                    Size::new(9, 5),
                    Size::new(8, 6),
                    Size::new(7, 6),
                    Size::new(8, 5),
                ],
                snake_length: 4,
                pairs: 4,
                kinds: 4,
                gates: 2,
                par: 24..=40,
                traps: 5..=usize::MAX,
                aim: 6,
                needs_a_plan: true,
            },
        }
    }
}

/// What a level is made of, and what it must measure.
pub(super) struct Recipe {
    pub(super) sizes: [Size; 4],
    pub(super) snake_length: usize,
    pub(super) pairs: usize,
    /// How many kinds of pair there are. With more pairs than kinds, it matters which bracket meets
    /// which.
    pub(super) kinds: usize,
    /// The most gates.
    pub(super) gates: usize,
    pub(super) par: RangeInclusive<usize>,
    pub(super) traps: RangeInclusive<usize>,
    /// The search stops at this many traps. It settles for fewer only when its work runs out.
    pub(super) aim: usize,
    /// Whether heading for the nearest safe bite must fail.
    pub(super) needs_a_plan: bool,
}
