//! What the app is told, and what it asks the outside world to do.

use std::path::PathBuf;

use bracket_snake::level::Level;
use bracket_snake::replay::{Aid, Replay};
use bracket_snake::solver::Solution;
use bracket_snake::{Mode, Opponent, View};
use jiff::ZonedDateTime;
use ratatui::layout::Size;

use crate::records::own_level::{LevelFile, Order, SourcedLevel};
use crate::records::{Id, KeptGame, Record, Records};
use crate::settings::keys::Key;

/// Something that has happened.
#[derive(Debug)]
pub enum Event {
    Key(Key),
    /// The app's deadline has come.
    Tick,
    Resize(Size),
    FocusLost,
    /// The player has changed a setting.
    SettingsChanged,
    /// The process was suspended, or the player tried to suspend it.
    #[cfg_attr(
        all(not(unix), not(test)),
        expect(dead_code, reason = "only Unix suspends a process")
    )]
    Interrupted,
    /// A signal asked the program to end, or the terminal is gone.
    Quit,
    /// The date and the time zone.
    Today(ZonedDateTime),
    /// The scores as they were on disk at the start.
    Records(Box<Records>),
    /// The games that have been finished since, here or in another terminal.
    Scores(Vec<Record>),
    /// Everything that could be stored of this finished game is stored, with this help on record.
    Stored(Id, Option<Aid>),
    /// The games that could be continued, newest first.
    Kept(Vec<KeptGame>),
    /// A game for this process to play, new or kept.
    Claimed(Id, Box<Replay>),
    /// The replay of a stored game.
    Loaded(Id, Box<Replay>),
    /// What is in the player's `levels` folder.
    LevelFiles(Vec<LevelFile>),
    /// The level that is now in this file, or its mistake.
    Reread(PathBuf, Result<Box<Level>, String>),
    Generated(Order, Box<SourcedLevel>),
    Answer(Ticket, Solution),
    /// Something that the player should know.
    Notice(String),
}

/// Something for the runtime to do.
#[derive(Debug)]
pub enum Effect {
    Store(Request),
    Search(Box<Search>),
    /// Answered by [`Event::Generated`].
    Generate(Order),
    /// Put this on the clipboard.
    Copy(String),
    Quit,
}

/// Work for the store.
#[derive(Debug)]
pub enum Request {
    Finish(Id, Box<Replay>),
    /// Keep a game that is still in play here.
    Keep(Id, Box<Replay>),
    /// Keep a game, and let any terminal continue it.
    Leave(Id, Box<Replay>),
    /// Let go of a game that is not worth keeping.
    Release(Id),
    /// An unfinished game that is not worth keeping, but that `--record` asked for.
    Record(Box<Replay>),
    Resume(Id),
    /// Today's game: its unfinished first attempt, or else a new game with this id and this pacing.
    Daily(Id, Box<Replay>),
    Load(Id),
    Discard(Id),
    /// Look again at the date, the scores and the kept games.
    Refresh,
    ListLevels,
    /// Read a level's file again, as this kind of level unless it says otherwise.
    Reread(PathBuf, Mode),
    /// A setting's name, and the value that was chosen for it.
    Remember(String, String),
}

/// Work for the planner, which [`Event::Answer`] answers.
#[derive(Debug)]
pub struct Search {
    pub ticket: Ticket,
    pub question: Question,
    pub view: View,
}

/// What a search is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    Autopilot,
    /// A move by the player's own program.
    Program,
    /// A move for each side of a duel, by whoever steers it. A person is taken to go straight on.
    Duel([Opponent; 2]),
}

/// Pairs an answer with its question, so that a late one is not taken for a newer position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);
