//! The help that a game has had, and what follows from it. Nothing else decides ranks and stars.
//!
//! The game trusts its player: a game's standing depends on that game alone.

use std::collections::BTreeSet;

use bracket_snake::level::{self, maze_stars};
use bracket_snake::replay::Replay;
use bracket_snake::{End, Game, Mode};

/// One kind of help. A chosen seed and practice are stored in the same set.
pub use bracket_snake::replay::Aid as Help;

use crate::levels::Par;
use crate::words::listed;

/// The standing of one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    mode: Mode,
    help: BTreeSet<Help>,
    /// How many hints were shown.
    hints: u32,
    /// The name of the player's program, once it has made a move.
    program: Option<String>,
    /// Whether it is a day's game or puzzle that was begun too late for the streak.
    is_late: bool,
}

impl Standing {
    /// That of a game that has had no help.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            help: BTreeSet::new(),
            hints: 0,
            program: None,
            is_late: false,
        }
    }

    /// That of a stored game.
    pub fn of(replay: &Replay) -> Self {
        let mut standing = Self {
            mode: if replay.round.is_some() {
                Mode::Duel
            } else {
                replay.mode
            },
            help: replay.aids(),
            hints: 0,
            program: replay.bots[0].clone(),
            is_late: replay.late,
        };
        standing.count_at_least(replay.hints);
        standing
    }

    /// Writes all but the number of hints into `replay`.
    pub fn write_into(&self, replay: &mut Replay) {
        replay.set_aids(self.help.clone());
        replay.bots[0] = self.program.clone();
        replay.late = self.is_late;
    }

    /// Notes help that has had its effect. Returns whether that changed anything.
    pub fn note(&mut self, help: Help) -> bool {
        if help == Help::Hint {
            self.hints = self.hints.saturating_add(1);
        }
        self.help.insert(help) || help == Help::Hint
    }

    /// Notes a move by the player's program. Returns whether that changed anything.
    pub fn note_program(&mut self, name: &str) -> bool {
        self.program.get_or_insert_with(|| name.to_owned());
        self.note(Help::Program)
    }

    pub fn note_late(&mut self) {
        self.is_late = true;
    }

    /// Takes in the hints of earlier attempts at a daily puzzle, which all count together.
    pub fn count_at_least(&mut self, hints: u32) {
        self.hints = self.hints.max(hints);
        if self.hints > 0 {
            self.help.insert(Help::Hint);
        }
    }

    /// The standing of a game that the player takes over from this one's replay.
    pub fn taken_over(mut self) -> Self {
        // It is no longer a daily game, so it can be neither practice nor late.
        self.help.remove(&Help::Practice);
        self.is_late = false;
        self.help.insert(Help::Takeover);
        self
    }

    /// Whether it gets a place in a table of scores.
    pub fn is_ranked(&self) -> bool {
        self.help.is_empty() && !matches!(self.mode, Mode::Puzzle | Mode::Duel)
    }

    /// Whether every move is the player's own, as stars need.
    pub fn wins_stars(&self) -> bool {
        ![Help::Autopilot, Help::Program, Help::Takeover]
            .into_iter()
            .any(|help| self.has(help))
    }

    /// The stars for `game`, which has ended. It is `None` for a game that is no level, and for a
    /// puzzle whose par is not proven yet.
    pub fn stars(&self, game: &Game, par: Par) -> Option<u8> {
        let stars = match self.mode {
            Mode::Maze | Mode::Puzzle if !self.wins_stars() => 0,
            Mode::Maze => maze_stars(game),
            Mode::Puzzle if game.end() != Some(End::Solved) => 0,
            Mode::Puzzle => level::stars(game.steps(), par.proven()?),
            _ => return None,
        };
        Some(stars as u8)
    }

    /// Whether it is a daily game after the attempt that counted.
    pub fn is_practice(&self) -> bool {
        self.has(Help::Practice)
    }

    /// Whether it shows in the calendar, but does not count for the streak.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    pub fn has(&self, help: Help) -> bool {
        self.help.contains(&help)
    }

    /// All its help, from the slightest.
    pub fn help(&self) -> impl Iterator<Item = Help> {
        self.help.iter().copied()
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Its help as a list, such as `undo and hints`, unless there is none. Whatever is in `but`
    /// is left out. `whose` is `your` or `my`, for the player's program.
    pub fn in_words(&self, whose: &str, but: &[Help]) -> Option<String> {
        let name = |help: Help| match (help, &self.program) {
            (Help::Seed, _) => "chosen seed".to_owned(),
            (Help::Hint, _) => "hints".to_owned(),
            (Help::Program, Some(name)) => format!("{whose} bot {name}"),
            (Help::Program, None) => format!("{whose} bot"),
            (other, _) => other.name().to_owned(),
        };
        let names: Vec<String> = self
            .help()
            .filter(|help| !but.contains(help))
            .map(name)
            .collect();
        (!names.is_empty()).then(|| listed(&names, "and"))
    }
}
