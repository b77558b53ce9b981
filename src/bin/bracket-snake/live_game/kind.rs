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
pub struct StoredFacts<'a> {
    pub mode: Mode,
    pub daily: bool,
    pub seed: u64,
    pub against: Option<Opponent>,
    /// A hash of the rules and the starting position.
    pub fingerprint: Id,
    /// The name of a level that is not built in.
    pub name: Option<&'a str>,
    /// The name of a fresh puzzle, such as `hard-331`.
    pub generated: Option<&'a str>,
}

impl StoredFacts<'_> {
    fn origin(&self) -> Origin {
        if let Some(fresh) = self.generated.and_then(Generated::from_name) {
            Origin::Generated(fresh)
        } else if let Some(name) = self.name {
            Origin::own(name, None)
        } else {
            BuiltIn::find(self.mode, self.fingerprint).map_or(Origin::Unknown, Origin::BuiltIn)
        }
    }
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
            name: replay.name.as_deref(),
            generated: replay.generated.as_deref(),
        })
    }

    /// The only place that reads a stored seed as a date.
    pub fn from_facts(facts: StoredFacts<'_>) -> Self {
        if let Some(opponent) = facts.against {
            return Self::Duel(opponent);
        }
        match (facts.mode, days::date_of_seed(facts.seed)) {
            // A puzzle has no use for a seed, so that of a daily puzzle holds its date.
            (Mode::Puzzle, Some(date)) => Self::daily_puzzle(date),
            (Mode::Puzzle, None) => Self::Puzzle(facts.origin()),
            (Mode::Maze, _) => Self::Maze(facts.origin()),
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
            (_, Some(Origin::Generated(fresh))) => format!("Puzzle {}", fresh.name()),
            (_, Some(Origin::Own { name, .. })) => name.clone(),
            _ => self.mode().to_string(),
        }
    }

    /// Its name in a list or in a text to share, where nothing else says what it is.
    pub fn full_name(&self) -> String {
        match self.origin() {
            Some(Origin::BuiltIn(level)) => level.full_name(),
            Some(Origin::Own { name, .. }) => format!("{} \"{name}\"", self.mode()),
            _ => self.name(),
        }
    }

    /// The name of a fresh puzzle, such as `hard-331`.
    pub fn generated_name(&self) -> Option<String> {
        match self.origin()? {
            Origin::Generated(fresh @ Generated::Fresh(..)) => Some(fresh.name()),
            _ => None,
        }
    }

    /// The name of someone's own level.
    pub fn own_name(&self) -> Option<String> {
        if let Origin::Own { name, .. } = self.origin()? {
            Some(name.clone())
        } else {
            None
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
        if let Origin::Own { file, .. } = self.origin()? {
            file.as_deref()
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
