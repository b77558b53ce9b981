//! What game this is. It is worked out once, when a game opens or a score is read.

use std::path::Path;

use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Opponent};
use jiff::civil::Date;

use crate::days;
use crate::id::Id;
use crate::levels::{BuiltIn, Generated, Origin};

/// One of the five kinds of game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    /// A mode that needs no level, such as Classic.
    Open(Mode),
    /// The Arcade game of this date.
    Daily(Date),
    Maze(Origin),
    Puzzle(Origin),
    Duel(Opponent),
}

/// What both a replay and a line of the score file say about their game.
pub struct StoredFacts {
    pub mode: Mode,
    pub daily: bool,
    pub seed: u64,
    pub against: Option<Opponent>,
    /// That of the rules and the starting position.
    pub fingerprint: Id,
}

impl Kind {
    /// The kind of the game in `replay`.
    pub fn of(replay: &Replay) -> Self {
        Self::from_facts(StoredFacts {
            mode: replay.mode,
            daily: replay.daily,
            seed: replay.seed,
            against: replay.round.as_ref().map(|round| round.against),
            fingerprint: Id::of_start(&replay.start),
        })
    }

    /// The only place that reads a stored seed as a date.
    pub fn from_facts(facts: StoredFacts) -> Self {
        if let Some(opponent) = facts.against {
            return Self::Duel(opponent);
        }
        let built_in = || {
            BuiltIn::find(facts.mode, facts.fingerprint).map_or(Origin::Unknown, Origin::BuiltIn)
        };
        match (facts.mode, days::date_of_seed(facts.seed)) {
            // A puzzle has no use for a seed, so that of a daily puzzle holds its date.
            (Mode::Puzzle, Some(date)) => Self::daily_puzzle(date),
            (Mode::Puzzle, None) => Self::Puzzle(built_in()),
            (Mode::Maze, _) => Self::Maze(built_in()),
            (_, Some(date)) if facts.daily => Self::Daily(date),
            (mode, _) => Self::Open(mode),
        }
    }

    pub fn daily_puzzle(date: Date) -> Self {
        Self::Puzzle(Origin::Generated(Generated::Daily(date)))
    }

    /// The mode that files give it.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Open(mode) => *mode,
            Self::Daily(_) => Mode::Arcade,
            Self::Maze(_) => Mode::Maze,
            Self::Puzzle(_) => Mode::Puzzle,
            Self::Duel(_) => Mode::Duel,
        }
    }

    /// What the board's panel calls it, such as `Classic` or `Puzzle 7`.
    pub fn name(&self) -> String {
        match (self, self.origin()) {
            (Self::Daily(date), _) => format!("Daily {date}"),
            (_, Some(Origin::BuiltIn(level))) => level.number(),
            (_, Some(Origin::Generated(Generated::Daily(date)))) => format!("Daily puzzle {date}"),
            (_, Some(Origin::Generated(Generated::Fresh(difficulty, _)))) => {
                format!("Fresh puzzle · {}", difficulty.name())
            }
            _ => self.mode().to_string(),
        }
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle(_))
    }

    /// Where its level comes from, if it has one.
    pub fn origin(&self) -> Option<&Origin> {
        match self {
            Self::Maze(origin) | Self::Puzzle(origin) => Some(origin),
            Self::Open(_) | Self::Daily(_) | Self::Duel(_) => None,
        }
    }

    pub fn built_in(&self) -> Option<BuiltIn> {
        if let Origin::BuiltIn(level) = self.origin()? {
            Some(*level)
        } else {
            None
        }
    }

    /// The file that its level was read from.
    pub fn file(&self) -> Option<&Path> {
        if let Origin::File(path) = self.origin()? {
            Some(path)
        } else {
            None
        }
    }

    /// The date of a daily game, or of a daily puzzle.
    pub fn day(&self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::Puzzle(Origin::Generated(Generated::Daily(date))) => {
                Some(*date)
            }
            _ => None,
        }
    }

    /// Who steers the second snake, in a duel.
    pub fn opponent(&self) -> Option<Opponent> {
        if let Self::Duel(opponent) = self {
            Some(*opponent)
        } else {
            None
        }
    }
}
