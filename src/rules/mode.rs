//! The modes. All that makes one differ from another is in its row of the table in `Mode::row`.

use std::fmt;
use std::num::NonZeroU16;
use std::ops::RangeInclusive;

use super::{Cadence, Fair, Rules, Scoring, Supply, TOP_SPEED};
use crate::grid::Size;

/// A named set of rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mode {
    /// A half-minute sprint on a board that fills with brackets.
    Classic,
    /// Traditional Snake.
    Fruit,
    /// The stomach game for longer runs.
    Arcade,
    /// A level with walls and fixed food.
    Puzzle,
    /// A level with walls, played in real time by Arcade's rules or Fruit's.
    Maze,
    /// Two snakes on one board, by Arcade's rules or Fruit's.
    Duel,
}

/// What a game on a mode's usual board must reach for bronze, silver and gold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MedalMarks {
    /// The score.
    Points([u64; 3]),
    /// The number of pairs digested.
    Pairs([u64; 3]),
}

/// One row of the table of modes.
struct Row {
    name: &'static str,
    title: &'static str,
    about: &'static str,
    rules: Rules,
    size: Size,
    speed: u8,
    /// Whether the snake starts in the top row. Otherwise it starts in the middle row.
    starts_at_the_top: bool,
    /// They come from the simulated players of `benches/players`.
    medals: Option<MedalMarks>,
}

/// The rules that each row starts from: the food is fixed, and moves, bites and pairs all score.
const PLAIN: Rules = Rules {
    supply: Supply::Fixed,
    scoring: Scoring {
        step: 1,
        bite: 3,
        quotes: 5,
        brackets: 8,
        chain: false,
    },
    stalemate: false,
    pace_doubles_at: 0,
    wrap: false,
    goal: None,
    food_in_reach: true,
};

const fn cadence(first: u16, every: u16) -> Cadence {
    Cadence {
        first,
        every: NonZeroU16::new(every).unwrap(),
    }
}

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::Fruit,
        Self::Arcade,
        Self::Puzzle,
        Self::Maze,
        Self::Duel,
    ];

    /// The modes that need no level. Each gets a row in the menu, settings, and a `--mode`.
    pub const OPEN: [Self; 3] = [Self::Classic, Self::Fruit, Self::Arcade];

    /// The speeds at which a game can be played, in moves a second.
    pub const SPEEDS: RangeInclusive<u8> = 1..=TOP_SPEED;

    fn row(self) -> Row {
        match self {
            Self::Classic => Row {
                name: "classic",
                title: "Classic",
                about: "A short game, of about half a minute.",
                rules: Rules {
                    supply: Supply::Schedule([cadence(1, 3), cadence(30, 2), cadence(49, 1)]),
                    stalemate: true,
                    ..PLAIN
                },
                size: Size::new(10, 10),
                speed: 4,
                starts_at_the_top: true,
                // Every move scores here, so a snake could win points by going round in circles.
                medals: Some(MedalMarks::Pairs([1, 3, 6])),
            },
            Self::Fruit => Row {
                name: "fruit",
                title: "Fruit",
                about: "Traditional Snake: eat fruit and grow.",
                rules: Rules {
                    supply: Supply::Fruit(5),
                    scoring: Scoring {
                        step: 0,
                        bite: 1,
                        quotes: 0,
                        brackets: 0,
                        chain: false,
                    },
                    ..PLAIN
                },
                size: Size::new(20, 20),
                speed: 8,
                starts_at_the_top: false,
                medals: Some(MedalMarks::Points([25, 80, 170])),
            },
            Self::Arcade => Row {
                name: "arcade",
                title: "Arcade",
                about: "A longer game. Nest pairs for points.",
                rules: Rules {
                    supply: Supply::Fair(Fair {
                        foods: 12,
                        openers: 4,
                        clear_ahead: 3,
                        lifetime: 80,
                        fade_gap: 2,
                    }),
                    scoring: Scoring {
                        step: 0,
                        chain: true,
                        ..PLAIN.scoring
                    },
                    pace_doubles_at: 50,
                    ..PLAIN
                },
                size: Size::new(20, 16),
                speed: 5,
                starts_at_the_top: false,
                medals: Some(MedalMarks::Points([200, 650, 1050])),
            },
            Self::Puzzle => Row {
                name: "puzzle",
                title: "Puzzle",
                about: "Digest all the food in few moves.",
                rules: PLAIN,
                size: Size::new(10, 10),
                speed: 4,
                starts_at_the_top: false,
                medals: None,
            },
            Self::Maze => Row {
                name: "maze",
                title: "Maze",
                about: "Arcade between walls, with a goal.",
                medals: None,
                ..Self::Arcade.row()
            },
            Self::Duel => Row {
                name: "duel",
                title: "Duel",
                about: "Play against the computer or a friend.",
                rules: Self::Arcade.rules().for_two(),
                medals: None,
                ..Self::Arcade.row()
            },
        }
    }

    /// The name in lower case, as files and the command line spell it.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The mode with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    /// One sentence that tells a player what the mode is like. It fits in 38 columns.
    pub fn about(self) -> &'static str {
        self.row().about
    }

    /// The usual rules.
    pub fn rules(self) -> Rules {
        self.row().rules
    }

    /// The usual board.
    pub fn size(self) -> Size {
        self.row().size
    }

    /// The usual speed, in moves a second.
    pub fn speed(self) -> u8 {
        self.row().speed
    }

    /// What its medals take, if it has any.
    pub fn medal_marks(self) -> Option<MedalMarks> {
        self.row().medals
    }

    /// The row of a board of this size in which the snake starts.
    pub(super) fn starting_row(self, size: Size) -> u16 {
        if self.row().starts_at_the_top {
            0
        } else {
            size.height / 2
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().title)
    }
}
