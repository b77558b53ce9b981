//! A game as its rules, its start, its seed and its moves, and the text that stores them.
//!
//! ```
//! use bracket_snake::replay::Replay;
//! use bracket_snake::{Direction, Mode, Start};
//!
//! let mut replay = Replay::new(Mode::Fruit, Start::standard(Mode::Fruit), 9);
//! replay.moves = vec![Direction::Right, Direction::Up];
//! let (read, game) = Replay::parse(&replay.to_text()?)?;
//! assert_eq!((read, game.steps()), (replay, 2));
//! # Ok::<(), bracket_snake::replay::ReplayError>(())
//! ```

mod check;
mod name;
mod read;
mod round;
mod template;
mod write;

use std::collections::BTreeSet;

use crate::game::{Game, Step};
use crate::grid::Direction;
use crate::rules::start::{SetupError, Start};
use crate::rules::{Mode, Supply};

pub use round::{ROUNDS_TO_WIN, Round};
pub use write::fingerprint;

/// The version of the text format that is written.
pub const VERSION: u32 = 1;

/// The most moves that a replay holds: 46 hours at the top speed.
pub const MAX_MOVES: usize = 10_000_000;

/// The size of the largest replay file, in bytes.
pub const MAX_BYTES: usize = 16 * 1024 * 1024;

/// The first line, before the version.
const MAGIC: &str = "bracket-snake replay";

/// One game, finished or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// What the game is called. Only `start` decides how it plays.
    pub mode: Mode,
    /// The rules and the starting position.
    pub start: Start,
    /// The seed of the food.
    pub seed: u64,
    /// Moves a second at the start.
    pub speed: u8,
    /// Whether each move waited for a key.
    pub turn_based: bool,
    /// Whether it is a daily game, whose seed is its date as `YYYYMMDD`.
    pub daily: bool,
    /// The greatest help that the player had, if any.
    pub aid: Option<Aid>,
    /// All the other help that the player had. [`Self::aids`] reads both fields together.
    pub more_aid: Vec<Aid>,
    /// The name of the program that steered each snake, if one did.
    pub bots: [Option<String>; 2],
    /// A score that the player set out to beat.
    pub beat: Option<u64>,
    /// How many hints were shown, in a daily puzzle.
    pub hints: u32,
    /// Whether it is a day's game or puzzle that was begun too late to count for a streak.
    pub late: bool,
    /// The name of its level, unless that is built in.
    pub name: Option<String>,
    /// The difficulty and the seed that its puzzle was generated from, as in `hard-331`.
    pub generated: Option<String>,
    /// The par of a puzzle that is not built in, once the solver has proven it.
    pub par: Option<u32>,
    /// Every move, the fatal one included.
    pub moves: Vec<Direction>,
    /// The rest of a duel. It is there when `start` has two snakes, and only then.
    pub round: Option<Round>,
}

/// Help that keeps a game out of the rankings, from the slightest to the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    /// The player chose the seed.
    Seed,
    /// A move was taken back.
    Undo,
    /// A hint was shown.
    Hint,
    /// The autopilot made a move.
    Autopilot,
    /// The player's own program made a move.
    Program,
    /// The game was taken over from a replay.
    Takeover,
    /// It is a daily game, after the attempt that counted.
    Practice,
}

impl Aid {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::Seed,
        Self::Undo,
        Self::Hint,
        Self::Autopilot,
        Self::Program,
        Self::Takeover,
        Self::Practice,
    ];

    /// The word for it in a replay.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Undo => "undo",
            Self::Hint => "hint",
            Self::Autopilot => "autopilot",
            Self::Program => "program",
            Self::Takeover => "takeover",
            Self::Practice => "practice",
        }
    }

    /// The kind with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|aid| aid.name().eq_ignore_ascii_case(name))
    }
}

/// Why a replay cannot be read or written.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The first line is wrong.
    #[error("not a replay: the first line should be \"{MAGIC} {VERSION}\"")]
    NotAReplay,
    /// The format's version is above [`VERSION`].
    #[error("the replay is from a newer version (format {0}); update bracket-snake to open it")]
    Newer(u32),
    /// The mode has a name that this version does not know.
    #[error("the replay is of a mode that this version does not have, \"{}\"", .0.escape_default())]
    UnknownMode(String),
    /// The check value at the end is missing.
    #[error(
        "the replay is cut short: it does not end with its check value; copy the whole file again"
    )]
    CutShort,
    /// A line is missing or cannot be read.
    #[error(
        "the replay was altered: line {line} should be a valid \"{key}:\" line; use an unedited \
         copy"
    )]
    BadLine {
        /// The line, from 1.
        line: usize,
        /// The key that was due there.
        key: &'static str,
    },
    /// The starting position is impossible.
    #[error("the replay was altered: {0}; use an unedited copy")]
    BadStart(#[from] SetupError),
    /// The check value does not fit the text and the final state.
    #[error("the replay was altered: its check value does not match; use an unedited copy")]
    Altered,
    /// There are more than [`MAX_MOVES`] moves or [`MAX_BYTES`] bytes.
    #[error("a replay holds at most 10,000,000 moves and 16 MiB")]
    TooLong,
    /// The speed is outside [`Mode::SPEEDS`].
    #[error("a replay's speed must be from 1 to 60, not {0}")]
    BadSpeed(u8),
    /// The food's rules are so far from any mode's that the moves would take too long to check.
    #[error(
        "a replay's rules may have at most 24 foods, 8 cells clear, and a lifetime of at least 40"
    )]
    ExtremeRules,
    /// There are moves after the game has ended.
    #[error("a replay cannot have moves after the end of its game")]
    MovesAfterTheEnd,
    /// The two snakes of a duel do not have a move each on every tick, or its match is already won.
    #[error("a duel's replay needs as many moves for each snake, in a match that is still open")]
    BadRound,
}

/// Refuses food that would be placed on almost every move. There is room for any sensible tuning.
fn check_supply(supply: Supply) -> Result<(), ReplayError> {
    let Supply::Fair(fair) = supply else {
        return Ok(());
    };
    let is_sensible =
        fair.foods.max(fair.openers) <= 24 && fair.clear_ahead <= 8 && fair.lifetime >= 40;
    if is_sensible {
        Ok(())
    } else {
        Err(ReplayError::ExtremeRules)
    }
}

impl Replay {
    /// A real-time game at the mode's usual speed, with no moves yet.
    pub fn new(mode: Mode, start: Start, seed: u64) -> Self {
        let speed = mode.speed();
        Self {
            round: start.is_duel().then(Round::default),
            mode,
            start,
            seed,
            speed,
            turn_based: false,
            daily: false,
            aid: None,
            more_aid: Vec::new(),
            bots: [None, None],
            beat: None,
            hints: 0,
            late: false,
            name: None,
            generated: None,
            par: None,
            moves: Vec::new(),
        }
    }

    /// All the help that the player had.
    pub fn aids(&self) -> BTreeSet<Aid> {
        self.aid.iter().chain(&self.more_aid).copied().collect()
    }

    /// Sets all the help that the player had.
    pub fn set_aids(&mut self, mut aids: BTreeSet<Aid>) {
        self.aid = aids.pop_last();
        self.more_aid = aids.into_iter().collect();
    }

    /// The game after its first `count` moves, or after all of them if there are fewer.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = Game::new(&self.start, self.seed);
        for index in 0..count.min(self.moves.len()) {
            self.play_move(index, &mut game);
        }
        game
    }

    /// Makes move number `index` in `game`, for one snake or for both.
    #[inline]
    pub(crate) fn play_move(&self, index: usize, game: &mut Game) -> Step {
        match self.round.as_ref().and_then(|round| round.moves.get(index)) {
            Some(&rivals_move) => game.step_both(self.moves[index], rivals_move),
            None => game.step(self.moves[index]),
        }
    }

    /// Drops every move after the first `count`.
    pub fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        if let Some(round) = &mut self.round {
            round.moves.truncate(count);
        }
    }

    fn check_round(&self) -> Result<(), ReplayError> {
        let fits = match &self.round {
            None => !self.start.is_duel(),
            Some(round) => {
                self.start.is_duel()
                    && round.moves.len() == self.moves.len()
                    && round.won.iter().all(|&won| won < ROUNDS_TO_WIN)
            }
        };
        if fits {
            Ok(())
        } else {
            Err(ReplayError::BadRound)
        }
    }

    /// The game after all its moves.
    pub fn game(&self) -> Game {
        self.game_after(self.moves.len())
    }

    /// The game after all its moves, if it lasts that long.
    fn checked_game(&self) -> Option<Game> {
        let mut game = self.game_after(0);
        for index in 0..self.moves.len() {
            if game.end().is_some() {
                return None;
            }
            self.play_move(index, &mut game);
        }
        Some(game)
    }
}
