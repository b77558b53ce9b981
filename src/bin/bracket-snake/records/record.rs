//! One finished game, as a line of the score file.

use bracket_snake::replay::Replay;
use bracket_snake::{Game, Mode, Opponent, Side, Size};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::category::Category;
use crate::id::Id;
use crate::live_game::{GamePlan, Help, Kind, Standing, StoredFacts};

/// The version of a line of the score file.
pub(super) const FORMAT: u32 = 1;

/// One finished game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Whether it is a day's game or puzzle that does not count for the streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The name of someone's own level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The name of a fresh puzzle, such as `hard-331`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generated: Option<String>,
    #[serde(serialize_with = "write_size", deserialize_with = "read_size")]
    pub board: Size,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fruits: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wrap: bool,
    /// All the help that it had.
    #[serde(
        default,
        skip_serializing_if = "Vec::is_empty",
        serialize_with = "write_help",
        deserialize_with = "read_help"
    )]
    pub help: Vec<Help>,
    /// What a maze or a puzzle won. A puzzle has none here if its par was not proven at the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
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
    /// The line for `replay`, which ends in `game`.
    pub fn new(id: Id, date: Timestamp, replay: &Replay, game: &Game) -> Self {
        let (plan, standing) = (GamePlan::of(replay), Standing::of(replay));
        let Category {
            mode,
            daily,
            board,
            fruits,
            wrap,
            against,
            rules,
            ..
        } = Category::of(&plan);
        let match_winner = replay
            .round
            .as_ref()
            .and_then(|round| round.match_winner(game));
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
            ranked: standing.is_ranked(),
            speed: replay.speed,
            turn_based: replay.turn_based,
            daily,
            practice: standing.is_practice(),
            late: standing.is_late(),
            name: plan.kind.own_name(),
            generated: plan.kind.generated_name(),
            board,
            fruits,
            wrap,
            help: standing.help().collect(),
            stars: standing.stars(game, plan.par),
            hints: replay.hints,
            against,
            rounds: replay.round.as_ref().map(|round| round.won_after(game)),
            won_match: standing.wins_stars() && match_winner == Some(Side::First),
            rules,
        }
    }

    pub fn kind(&self) -> Kind {
        let Self {
            mode,
            daily,
            seed,
            against,
            rules,
            ..
        } = *self;
        Kind::from_facts(StoredFacts {
            mode,
            daily,
            seed,
            against,
            fingerprint: rules,
            name: self.name.as_deref(),
            generated: self.generated.as_deref(),
        })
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
            speed: (!turn_based).then_some(speed),
            rules,
        }
    }

    /// Whether it is the attempt at a day's game that counts.
    pub fn is_daily_attempt(&self) -> bool {
        self.daily && !self.practice
    }

    /// The day whose game it is, or else the date on which it ended where the player is.
    pub fn day(&self, zone: &TimeZone) -> Date {
        self.kind()
            .day()
            .unwrap_or_else(|| zone.to_datetime(self.date).date())
    }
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

fn write_help<S: Serializer>(help: &[Help], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(help.iter().map(|help| help.name()))
}

fn read_help<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Help>, D::Error> {
    let read = |name| Help::from_name(name).ok_or_else(|| D::Error::custom("no such help"));
    Vec::<&str>::deserialize(deserializer)?
        .into_iter()
        .map(read)
        .collect()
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
