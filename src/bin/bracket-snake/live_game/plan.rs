//! All that is decided about a game before its first move.

use bracket_snake::level::Level;
use bracket_snake::replay::{Replay, Round};
use bracket_snake::{Mode, Opponent, Start};
use jiff::civil::Date;

use super::kind::Kind;
use super::standing::{Help, Standing};
use crate::days;
use crate::effect::Bot;
use crate::id::Id;
use crate::levels::{KnownLevel, Origin, Par};
use crate::settings::Settings;

/// Which game to play, and how.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GamePlan {
    pub kind: Kind,
    /// The name, the note and the other words around a maze or a puzzle.
    pub level: Option<Box<Level>>,
    /// What is known of a puzzle's par.
    pub par: Par,
    pub start: Start,
    pub seed: u64,
    /// Whether the player named the seed.
    pub is_seed_chosen: bool,
    /// The score to beat, which belongs to the seed.
    pub beat: Option<u64>,
    /// Moves a second at the start.
    pub speed: u8,
    pub turn_based: bool,
    /// In a duel, the rounds that each side has won before this one.
    pub rounds_won: [u8; 2],
    /// Whether a bot steers the player's snake from the start.
    pub starts_with_bot: bool,
    /// The two bots of a match in the arena. The player only watches it, so nothing is stored.
    pub contestants: Option<[Contestant; 2]>,
}

/// One side of a match in the arena.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contestant {
    pub name: String,
    pub bot: Bot,
}

impl GamePlan {
    /// A real-time game at the usual speed.
    pub fn new(kind: Kind, start: Start, seed: u64) -> Self {
        Self {
            speed: kind.mode().speed(),
            kind,
            level: None,
            par: Par::Unknown,
            start,
            seed,
            is_seed_chosen: false,
            beat: None,
            turn_based: false,
            rounds_won: [0, 0],
            starts_with_bot: false,
            contestants: None,
        }
    }

    /// A game of `mode`, as the settings say.
    pub fn open(mode: Mode, seed: u64, settings: &Settings) -> Self {
        Self::new(Kind::Open(mode), settings.start(mode), seed).at_chosen_speed(settings)
    }

    pub fn daily(date: Date) -> Self {
        Self::new(
            Kind::Daily(date),
            Start::standard(Mode::Arcade),
            days::seed(date),
        )
    }

    /// An attempt at a maze or a puzzle, at the level's own speed.
    pub fn level(known: KnownLevel, seed: u64) -> Self {
        let Replay {
            mode,
            start,
            seed,
            speed,
            turn_based,
            ..
        } = known.level.replay(seed);
        let kind = if mode == Mode::Puzzle {
            Kind::Puzzle(known.origin)
        } else {
            Kind::Maze(known.origin)
        };
        let seed = kind.day().map_or(seed, days::seed);
        Self {
            par: vouched_par(&kind, Some(&known.level)),
            level: Some(Box::new(known.level)),
            speed,
            turn_based,
            ..Self::new(kind, start, seed)
        }
    }

    /// The first round of a match.
    pub fn duel(against: Opponent, start: Start, seed: u64, speed: u8) -> Self {
        Self {
            speed,
            ..Self::new(Kind::Duel(against), start, seed)
        }
    }

    /// The plan of the game in `replay`.
    pub fn of(replay: &Replay) -> Self {
        let kind = Kind::of(replay);
        let level = match kind.origin() {
            Some(Origin::BuiltIn(built_in)) => Some(built_in.level().clone()),
            Some(_) => Some(Level {
                name: replay.name.clone(),
                ..Level::unnamed(replay.start.clone())
            }),
            None => None,
        };
        Self {
            par: replay
                .par
                .map_or(vouched_par(&kind, level.as_ref()), Par::Proven),
            level: level.map(Box::new),
            is_seed_chosen: Standing::of(replay).has(Help::Seed),
            beat: replay.beat,
            speed: replay.speed,
            turn_based: replay.turn_based || kind.is_puzzle(),
            rounds_won: replay.round.as_ref().map_or([0, 0], |round| round.won),
            ..Self::new(kind, replay.start.clone(), replay.seed)
        }
    }

    /// The same game at the speed in the settings, and turn-based if they say so.
    ///
    /// A game with a score to beat is left alone, since it must be played as that score was. So
    /// are puzzles and duels. A maze keeps its own speed, unless a flag gave another.
    pub fn at_chosen_speed(mut self, settings: &Settings) -> Self {
        if self.beat.is_some() {
            return self;
        }
        self.speed = match self.kind {
            Kind::Puzzle(_) | Kind::Duel(_) => return self,
            Kind::Maze(_) => settings.chosen_speed(Mode::Maze).unwrap_or(self.speed),
            Kind::Open(_) | Kind::Daily(_) => settings.speed(self.kind.mode()),
        };
        self.turn_based = settings.turn_based;
        self
    }

    /// Its standing before the first move.
    pub fn standing(&self) -> Standing {
        let mut standing = Standing::new(self.kind.mode());
        if self.is_seed_chosen {
            standing.note(Help::Seed);
        }
        if let Some([first, _]) = &self.contestants {
            standing.note_program(&first.name);
        }
        standing
    }

    /// The fingerprint of its rules and its starting position.
    pub fn fingerprint(&self) -> Id {
        Id::of_start(&self.start)
    }

    /// The game as a file would hold it before the first move.
    pub fn to_replay(&self) -> Replay {
        let round = |against| Round {
            won: self.rounds_won,
            ..Round::first(against)
        };
        let mut replay = Replay {
            speed: self.speed,
            turn_based: self.turn_based,
            daily: matches!(self.kind, Kind::Daily(_)),
            beat: self.beat,
            round: self.kind.opponent().map(round),
            generated: self.kind.generated_name(),
            ..Replay::new(self.kind.mode(), self.start.clone(), self.seed)
        };
        // A built-in level is known by its position alone.
        if self.kind.built_in().is_none() {
            let title = self.level.as_ref().and_then(|level| level.name.clone());
            replay.name = self.kind.own_name().or(title);
            replay.par = self.par.proven();
        }
        self.standing().write_into(&mut replay);
        if let Some([_, second]) = &self.contestants {
            replay.bots[1] = Some(second.name.clone());
        }
        replay
    }
}

/// What is known of a puzzle's par without a search. The tests prove that of each built-in level,
/// and the generator proves that of its own. A file's `par:` line proves nothing.
fn vouched_par(kind: &Kind, level: Option<&Level>) -> Par {
    match (kind.origin(), level.and_then(|level| level.par)) {
        (Some(Origin::BuiltIn(_) | Origin::Generated(_)), Some(par)) => Par::Proven(par),
        _ => Par::Unknown,
    }
}
