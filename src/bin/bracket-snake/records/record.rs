//! One finished game, as a line of the score file.

use std::fmt;

use bracket_snake::level::maze_stars;
use bracket_snake::replay::{Aid, Replay, fingerprint};
use bracket_snake::{Game, Mode, Opponent, Side, Size, Supply};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::progress::BuiltIn;

/// The version of a line of the score file.
pub(super) const FORMAT: u32 = 1;

/// A 64-bit name, written in hexadecimal because many JSON readers round large numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "&str", into = "String")]
pub struct Id(pub u64);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<&str> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// One finished game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub id: Id,
    pub date: Timestamp,
    #[serde(serialize_with = "write_mode", deserialize_with = "read_mode")]
    pub mode: Mode,
    pub score: u64,
    pub steps: u64,
    pub size: usize,
    pub pairs: u32,
    pub seed: u64,
    pub ranked: bool,
    pub speed: u8,
    pub turn_based: bool,
    pub daily: bool,
    /// Whether it is a daily game after the attempt that counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    #[serde(serialize_with = "write_size", deserialize_with = "read_size")]
    pub board: Size,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fruits: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wrap: bool,
    /// What a maze was cleared with. The autopilot wins none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub stars: u8,
    /// The hints that a daily puzzle took.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hints: u32,
    /// Who steered the second snake of a duel.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        serialize_with = "write_opponent",
        deserialize_with = "read_opponent"
    )]
    pub against: Option<Opponent>,
    /// The rounds that each side of a duel had won after this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<[u8; 2]>,
    /// Whether this round won the match, with the player's own moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub won_match: bool,
    /// The fingerprint of the rules and the starting position.
    pub rules: Id,
}

impl Record {
    pub fn new(id: Id, date: Timestamp, replay: &Replay, game: &Game) -> Self {
        let Category {
            mode,
            daily,
            board,
            fruits,
            wrap,
            against,
            rules,
            ..
        } = Category::of(replay);
        Self {
            format: FORMAT,
            id,
            date: Timestamp::from_second(date.as_second()).unwrap_or(date),
            mode,
            score: game.score(),
            steps: game.steps(),
            size: game.snake().size(),
            pairs: game.pairs(),
            seed: replay.seed,
            ranked: replay.aid.is_none() && replay.round.is_none() && mode != Mode::Puzzle,
            speed: replay.speed,
            turn_based: replay.turn_based,
            daily,
            practice: replay.aid == Some(Aid::Practice),
            board,
            fruits,
            wrap,
            stars: stars_won(replay, game),
            hints: replay.hints,
            against,
            rounds: replay.round.as_ref().map(|round| round.won_after(game)),
            won_match: can_win_stars(replay)
                && replay
                    .round
                    .as_ref()
                    .is_some_and(|round| round.match_winner(game) == Some(Side::First)),
            rules,
        }
    }

    pub fn category(&self) -> Category {
        let Self {
            mode,
            daily,
            board,
            fruits,
            wrap,
            against,
            turn_based,
            speed,
            rules,
            ..
        } = *self;
        Category {
            daily,
            mode,
            board,
            fruits,
            wrap,
            against,
            speed: pace(turn_based, speed),
            rules,
        }
    }

    /// Whether it is the attempt at a day's game that counts.
    pub fn is_daily_attempt(&self) -> bool {
        self.daily && !self.practice
    }

    /// The date on which it ended, where the player is.
    pub fn day(&self, zone: &TimeZone) -> Date {
        zone.to_datetime(self.date).date()
    }
}

/// What games must have in common to be ranked against each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub daily: bool,
    pub mode: Mode,
    board: Size,
    pub fruits: Option<u16>,
    wrap: bool,
    against: Option<Opponent>,
    /// `None` in turn-based play, where speed makes no difference.
    speed: Option<u8>,
    pub rules: Id,
}

fn pace(turn_based: bool, speed: u8) -> Option<u8> {
    (!turn_based).then_some(speed)
}

impl Category {
    pub fn of(replay: &Replay) -> Self {
        let Replay {
            mode,
            daily,
            turn_based,
            speed,
            ref start,
            ..
        } = *replay;
        Self {
            daily,
            mode,
            board: start.setup().size,
            fruits: if let Supply::Fruit(count) = start.rules().supply {
                Some(count)
            } else {
                None
            },
            wrap: start.rules().wrap,
            against: replay.round.as_ref().map(|round| round.against),
            speed: pace(turn_based, speed),
            rules: Id(fingerprint(start)),
        }
    }
}

impl Category {
    pub fn built_in(self) -> Option<BuiltIn> {
        BuiltIn::find(self.mode, self.rules)
    }

    /// The mode, and whatever is unusual about its board.
    fn write_board(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.daily {
            f.write_str("Daily")
        } else {
            write!(f, "{}", self.mode)
        }?;
        if let Some(opponent) = self.against {
            write!(f, " against {opponent}")?;
        }
        if self.board != self.mode.size() {
            write!(f, " {}", self.board)?;
        }
        match self
            .fruits
            .filter(|&count| self.mode.rules().supply != Supply::Fruit(count))
        {
            Some(1) => f.write_str(", 1 fruit")?,
            Some(count) => write!(f, ", {count} fruits")?,
            None => {}
        }
        f.write_str(if self.wrap { ", wrap" } else { "" })
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.built_in(), self.mode) {
            (Some(level), _) => f.write_str(&level.full_name())?,
            (None, Mode::Puzzle) => write!(f, "Puzzle of {}", self.board)?,
            // A score holds no name, so the fingerprint tells two mazes of one size apart.
            (None, Mode::Maze) => write!(f, "Maze {:04x} of {}", self.rules.0 >> 48, self.board)?,
            (None, _) => self.write_board(f)?,
        }
        if self.mode == Mode::Puzzle {
            return Ok(());
        }
        match self.speed {
            Some(speed) => write!(f, ", speed {speed}"),
            None => f.write_str(", turn-based"),
        }
    }
}

/// The stars that `game` has won in a maze.
pub(super) fn stars_won(replay: &Replay, game: &Game) -> u8 {
    if can_win_stars(replay) {
        maze_stars(game) as u8
    } else {
        0
    }
}

/// Whether the moves are the player's own.
pub fn can_win_stars(replay: &Replay) -> bool {
    !matches!(replay.aid, Some(Aid::Autopilot | Aid::Takeover))
}

fn write_opponent<S: Serializer>(
    opponent: &Option<Opponent>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    opponent.map(Opponent::name).serialize(serializer)
}

fn read_opponent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Opponent>, D::Error> {
    Opponent::from_name(&String::deserialize(deserializer)?)
        .map(Some)
        .ok_or(D::Error::custom("no such rival"))
}

fn is_zero<T: Default + PartialEq>(count: &T) -> bool {
    *count == T::default()
}

fn write_mode<S: Serializer>(mode: &Mode, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(mode.name())
}

fn read_mode<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Mode, D::Error> {
    Mode::from_name(<&str>::deserialize(deserializer)?)
        .ok_or_else(|| D::Error::custom("unknown mode"))
}

fn write_size<S: Serializer>(size: &Size, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(size)
}

fn read_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
    <&str>::deserialize(deserializer)?
        .parse()
        .map_err(D::Error::custom)
}
