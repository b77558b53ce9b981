//! A mode as data. One engine plays every value of [`Rules`].

mod reach;
pub(crate) mod start;

use std::fmt;
use std::num::NonZeroU16;

use crate::food::Food;
use crate::grid::Size;

/// Everything that differs between modes, the starting position aside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    /// When and where food appears.
    pub supply: Supply,
    /// What earns points.
    pub scoring: Scoring,
    /// Whether circling on a full board ends the game.
    pub stalemate: bool,
    /// The number of pairs after which real-time play is twice as fast, or 0 for a steady pace.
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

    /// These rules as a duel has them: with a goal in points, and a steady pace.
    pub fn for_two(self) -> Self {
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
        (f64::from(speed) * (1.0 + rise)).min(f64::from(*Mode::SPEEDS.end()))
    }
}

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

    /// The modes that need no level.
    pub const OPEN: [Self; 3] = [Self::Classic, Self::Fruit, Self::Arcade];

    /// The speeds at which a game can be played, in moves a second.
    pub const SPEEDS: std::ops::RangeInclusive<u8> = 1..=60;

    /// The name in lower case, as files and the command line spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Fruit => "fruit",
            Self::Arcade => "arcade",
            Self::Puzzle => "puzzle",
            Self::Maze => "maze",
            Self::Duel => "duel",
        }
    }

    /// The mode with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    /// The usual speed, in moves a second.
    pub fn speed(self) -> u8 {
        match self {
            Self::Classic | Self::Puzzle => 4,
            Self::Fruit => 8,
            Self::Arcade | Self::Maze | Self::Duel => 5,
        }
    }

    /// The usual board.
    pub fn size(self) -> Size {
        match self {
            Self::Classic | Self::Puzzle => Size::new(10, 10),
            Self::Fruit => Size::new(20, 20),
            Self::Arcade | Self::Maze | Self::Duel => Size::new(20, 16),
        }
    }

    /// The usual rules.
    pub fn rules(self) -> Rules {
        const fn cadence(first: u16, every: u16) -> Cadence {
            Cadence {
                first,
                every: NonZeroU16::new(every).unwrap(),
            }
        }
        let scoring = Scoring {
            step: 1,
            bite: 3,
            quotes: 5,
            brackets: 8,
            chain: false,
        };
        let puzzle = Rules {
            supply: Supply::Fixed,
            scoring,
            stalemate: false,
            pace_doubles_at: 0,
            wrap: false,
            goal: None,
            food_in_reach: true,
        };
        match self {
            Self::Puzzle => puzzle,
            Self::Duel => Self::Arcade.rules().for_two(),
            Self::Classic => Rules {
                supply: Supply::Schedule([cadence(1, 3), cadence(30, 2), cadence(49, 1)]),
                stalemate: true,
                ..puzzle
            },
            Self::Fruit => Rules {
                supply: Supply::Fruit(5),
                scoring: Scoring {
                    step: 0,
                    bite: 1,
                    quotes: 0,
                    brackets: 0,
                    chain: false,
                },
                ..puzzle
            },
            Self::Arcade | Self::Maze => Rules {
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
                    ..scoring
                },
                pace_doubles_at: 50,
                ..puzzle
            },
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::Fruit => "Fruit",
            Self::Arcade => "Arcade",
            Self::Puzzle => "Puzzle",
            Self::Maze => "Maze",
            Self::Duel => "Duel",
        })
    }
}
