//! Two snakes on one board: who is who, and how a round ends.

use std::cmp::Ordering;
use std::fmt;

use crate::food::Food;

/// One of the two players. A game with one snake has only the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The player that the one-snake API speaks of.
    First,
    /// The rival.
    Second,
}

impl Side {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opposite side.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Its place in [`Self::BOTH`], and in every pair of values.
    pub fn index(self) -> usize {
        match self {
            Self::First => 0,
            Self::Second => 1,
        }
    }

    /// The side that has more of something, if either has.
    pub(super) fn with_more<T: Ord>([first, second]: [T; 2]) -> Option<Self> {
        match first.cmp(&second) {
            Ordering::Greater => Some(Self::First),
            Ordering::Less => Some(Self::Second),
            Ordering::Equal => None,
        }
    }
}

/// How a round of a duel ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// What each snake ran into. At least one did.
    Crashed([Option<Crash>; 2]),
    /// The heads entered the same cell, or swapped cells.
    HeadsMet {
        /// The longer snake, unless they are equally long.
        longer: Option<Side>,
    },
    /// This side leads, with the points of the goal.
    Outscored(Side),
}

/// What a snake in a duel ran into.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    /// The edge, or a wall.
    Wall,
    /// Its own body.
    Itself,
    /// The other snake's body.
    OtherSnake,
    /// This food, on a full stomach.
    FullStomach(Food),
}

impl Verdict {
    /// Who won the round. `None` is a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Crashed(crashes) => Side::with_more(crashes.map(|crash| crash.is_none())),
            Self::HeadsMet { longer } => longer,
            Self::Outscored(side) => Some(side),
        }
    }

    /// The same verdict, with the two sides changed over.
    pub(super) fn swapped(self) -> Self {
        match self {
            Self::Crashed([first, second]) => Self::Crashed([second, first]),
            Self::HeadsMet { longer } => Self::HeadsMet {
                longer: longer.map(Side::other),
            },
            Self::Outscored(side) => Self::Outscored(side.other()),
        }
    }

    /// The cause in a sentence or two, about players with these names.
    pub fn explained(self, names: [&str; 2]) -> String {
        match self {
            Self::Crashed(crashes) => {
                let sentence = |side: Side| {
                    Some(format!(
                        "{} {}.",
                        names[side.index()],
                        crashes[side.index()]?
                    ))
                };
                Side::BOTH
                    .into_iter()
                    .filter_map(sentence)
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Self::HeadsMet { longer: None } => "The heads met, at equal lengths.".into(),
            Self::HeadsMet { longer: Some(side) } => {
                format!(
                    "The heads met. {} had the longer snake.",
                    names[side.index()]
                )
            }
            Self::Outscored(side) => format!("{} reached the winning score.", names[side.index()]),
        }
    }
}

/// What the snake did, to follow its name.
impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => write!(f, "hit the wall"),
            Self::Itself => write!(f, "got tangled up"),
            Self::OtherSnake => write!(f, "hit the other snake"),
            Self::FullStomach(food) => write!(f, "bit {food} on a full stomach"),
        }
    }
}
