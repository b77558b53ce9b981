//! Decides whether a game is ranked, and what stars it wins. Both depend on the help that it had.
//!
//! Only the game itself counts. For example, watching a replay never unranks another game.

use std::collections::BTreeSet;

use bracket_snake::level::{self, maze_stars};
use bracket_snake::replay::Replay;
use bracket_snake::{End, Game, Mode};

/// One kind of help, such as undo. A chosen seed and practice also count as help here.
pub use bracket_snake::replay::Aid as Help;

use crate::levels::Par;
use crate::words::listed;

/// The help that one game has had, and whether it was played late.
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
    /// The standing of a new game, which has had no help.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            help: BTreeSet::new(),
            hints: 0,
            program: None,
            is_late: false,
        }
    }

    /// The standing of a stored game.
    pub fn of(replay: &Replay) -> Self {
        let mode = if replay.round.is_some() {
            Mode::Duel
        } else {
            replay.mode
        };
        let mut standing = Self {
            mode,
            help: replay.aids(),
            hints: 0,
            program: replay.bots[0].clone(),
            is_late: replay.late,
        };
        standing.count_at_least(replay.hints);
        standing
    }

    /// Writes the standing into `replay`. The caller writes the number of hints, because only a
    /// daily puzzle stores it.
    pub fn write_into(&self, replay: &mut Replay) {
        replay.set_aids(self.help.clone());
        replay.bots[0] = self.program.clone();
        replay.late = self.is_late;
    }

    /// Notes help that was really used. Returns whether the standing changed.
    pub fn note(&mut self, help: Help) -> bool {
        let is_new = self.help.insert(help);
        if help == Help::Hint {
            self.hints = self.hints.saturating_add(1);
            return true;
        }
        is_new
    }

    /// Notes a move by the player's program. Returns whether the standing changed.
    pub fn note_program(&mut self, name: &str) -> bool {
        if self.program.is_none() {
            self.program = Some(name.to_owned());
        }
        self.note(Help::Program)
    }

    pub fn note_late(&mut self) {
        self.is_late = true;
    }

    /// Raises the number of hints to `hints`. A daily puzzle counts those of earlier attempts too.
    pub fn count_at_least(&mut self, hints: u32) {
        self.hints = self.hints.max(hints);
        if self.hints > 0 {
            self.help.insert(Help::Hint);
        }
    }

    /// The new standing when the player takes this game over from its replay.
    pub fn taken_over(mut self) -> Self {
        // It is no longer a daily game, so it can be neither practice nor late.
        self.help.remove(&Help::Practice);
        self.is_late = false;
        self.help.insert(Help::Takeover);
        self
    }

    /// Whether the game gets a place in a table of scores.
    pub fn is_ranked(&self) -> bool {
        self.help.is_empty() && !matches!(self.mode, Mode::Puzzle | Mode::Duel)
    }

    /// Whether the game can win stars. For that, the player must have made every move.
    pub fn wins_stars(&self) -> bool {
        !self.has(Help::Autopilot) && !self.has(Help::Program) && !self.has(Help::Takeover)
    }

    /// The stars for `game`, which has ended. Only mazes and puzzles have stars, so other games
    /// get `None`. So does a puzzle whose par is not proven yet.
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

    /// Whether this is a second or later attempt at a daily game.
    pub fn is_practice(&self) -> bool {
        self.has(Help::Practice)
    }

    /// Whether the game was begun too late to count for the streak.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    pub fn has(&self, help: Help) -> bool {
        self.help.contains(&help)
    }

    /// All the help that the game had, with the smallest kind first.
    pub fn help(&self) -> impl Iterator<Item = Help> {
        self.help.iter().copied()
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// The help in words, such as `undo and hints`, or `None` if there was none. The kinds in
    /// `left_out` are not named. `whose` is `your` or `my`, as in `my bot Ada`.
    pub fn in_words(&self, whose: &str, left_out: &[Help]) -> Option<String> {
        let mut names = Vec::new();
        for help in self.help() {
            if left_out.contains(&help) {
                continue;
            }
            names.push(match (help, &self.program) {
                (Help::Seed, _) => "chosen seed".to_owned(),
                (Help::Hint, _) => "hints".to_owned(),
                (Help::Program, Some(name)) => format!("{whose} bot {name}"),
                (Help::Program, None) => format!("{whose} bot"),
                (other, _) => other.name().to_owned(),
            });
        }
        if names.is_empty() {
            return None;
        }
        Some(listed(&names, "and"))
    }
}
