//! All that is decided about a game before its first move.

use bracket_snake::level::Level;
use bracket_snake::replay::{Replay, Round};
use bracket_snake::{Mode, Opponent, Start, Supply};
use jiff::civil::Date;

use super::kind::Kind;
use super::standing::{Help, Standing};
use crate::days;
use crate::id::Id;
use crate::levels::{BuiltIn, KnownLevel, Origin, Par};
use crate::settings::Settings;

/// Which game to play, and how.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GamePlan {
    pub kind: Kind,
    /// The name, the note and the other words around a maze or a puzzle.
    pub level: Option<Box<Level>>,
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
}

impl GamePlan {
    /// A real-time game at the usual speed.
    pub fn new(kind: Kind, start: Start, seed: u64) -> Self {
        Self {
            speed: kind.mode().speed(),
            kind,
            level: None,
            start,
            seed,
            is_seed_chosen: false,
            beat: None,
            turn_based: false,
            rounds_won: [0, 0],
            starts_with_bot: false,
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
            Some(_) => Some(Level::unnamed(replay.start.clone())),
            None => None,
        };
        Self {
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
        standing
    }

    /// What is known of a puzzle's par without a search. The tests prove that of each built-in
    /// level, and the generator that of its own.
    pub fn par(&self) -> Par {
        match (
            self.kind.origin(),
            self.level.as_ref().and_then(|level| level.par),
        ) {
            (Some(Origin::BuiltIn(_) | Origin::Generated(_)), Some(par)) => Par::Proven(par),
            _ => Par::Unknown,
        }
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
            ..Replay::new(self.kind.mode(), self.start.clone(), self.seed)
        };
        self.standing().write_into(&mut replay);
        replay
    }

    /// The speed that this game has when nobody chooses one.
    pub fn usual_speed(&self) -> u8 {
        match self.kind.built_in() {
            Some(maze) => maze.level().replay(0).speed,
            None => self.kind.mode().speed(),
        }
    }

    /// The command that opens the same game, if there is one.
    pub fn command(&self) -> Option<String> {
        let game = match self.kind {
            Kind::Open(_) | Kind::Daily(_) => self.board_flags()?,
            Kind::Maze(Origin::BuiltIn(BuiltIn { index, .. })) => format!("maze {}", index + 1),
            Kind::Maze(_) | Kind::Puzzle(_) | Kind::Duel(_) => return None,
        };
        let mut command = format!("bracket-snake {game} --seed {}", self.seed);
        if self.turn_based {
            command += " --turn-based";
        } else if self.speed != self.usual_speed() {
            command += &format!(" --speed {}", self.speed);
        }
        Some(command)
    }

    /// The flags for its mode and its board. It is `None` for a start that no flags describe.
    fn board_flags(&self) -> Option<String> {
        let (mode, size, rules) = (
            self.kind.mode(),
            self.start.setup().size,
            self.start.rules(),
        );
        let mut flags = format!("--mode {}", mode.name());
        if size != mode.size() {
            flags += &format!(" --size {size}");
        }
        let mut fruits = None;
        if let Supply::Fruit(count) = rules.supply
            && rules.supply != mode.rules().supply
        {
            fruits = Some(count);
            flags += &format!(" --fruits {count}");
        }
        if rules.wrap {
            flags += " --wrap";
        }
        let described =
            Start::custom(mode, Some(size), fruits).and_then(|start| start.with_wrap(rules.wrap));
        (Mode::OPEN.contains(&mode) && described.as_ref() == Ok(&self.start)).then_some(flags)
    }
}
