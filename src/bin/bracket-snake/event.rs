//! What the app is told.

use std::path::PathBuf;

use bracket_snake::Direction;
use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use bracket_snake::solver::Solution;
use jiff::ZonedDateTime;
use ratatui::layout::Size;

use crate::effect::{Claim, Ticket};
use crate::id::Id;
use crate::levels::{KnownLevel, LevelFile, Par};
use crate::live_game::timeline::Timeline;
use crate::records::{Record, Records, SavedGame};
use crate::settings::keys::Key;

/// Something that has happened.
#[derive(Debug)]
pub enum Event {
    Key(Key),
    /// The last Esc was no key of its own. It was the first piece of the arrow that follows.
    EscWasAnArrow,
    /// The app's deadline has come.
    Tick,
    Resize(Size),
    FocusLost,
    /// The process was suspended, or the player tried to suspend it.
    #[cfg_attr(
        all(not(unix), not(test)),
        expect(dead_code, reason = "only Unix suspends a process")
    )]
    Interrupted,
    /// A signal asked the program to end, or the terminal is gone.
    Quit,
    /// The date and the time zone. It comes before every key, so that no key acts on an old date.
    Today(ZonedDateTime),
    /// The scores as they were on disk at the start.
    Records(Box<Records>),
    /// The games that have been finished since, here or in another terminal.
    Scores(Vec<Record>),
    /// Everything that could be stored of this finished game is stored.
    Stored {
        id: Id,
        is_practice: bool,
    },
    /// The games that could be continued, newest first.
    SavedGames(Vec<SavedGame>),
    /// A game for this process to play, new or saved.
    Claimed(Box<Claim>),
    /// The replay of a stored game.
    Loaded(Id, Box<Replay>),
    /// The replay of a stored game, and its timeline at the last move.
    LoadedResult(Id, Box<Replay>, Box<Timeline>),
    /// What is in the player's `levels` folder.
    LevelFiles(Vec<LevelFile>),
    /// The level that is now in this file, or its mistake.
    Reread(PathBuf, Result<Box<Level>, String>),
    Generated(Box<KnownLevel>),
    /// What the solver has found of the par of the puzzle with this fingerprint.
    Proven(Id, Par),
    /// The timeline of a long game, standing at its end. The app takes it out.
    Prepared(Ticket, Option<Box<Timeline>>),
    Hint(Ticket, Solution),
    /// The next moves of a bot.
    Moves(Ticket, Vec<Direction>),
    Copied(Copied),
    /// Something that the player should know.
    Notice(String),
}

/// How a text was put on the clipboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Copied {
    ToTheDesktop,
    /// There is no desktop here. A terminal never says whether it has copied what it was sent.
    ByAskingTheTerminal,
}
