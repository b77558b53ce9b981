//! What the app is told, and what it asks the outside world to do.

use bracket_snake::replay::Replay;
use bracket_snake::solver::Solution;
use bracket_snake::{Mode, View};
use ratatui::layout::Size;

use crate::keys::Key;
use crate::records::{Id, Records};
use crate::settings::Setting;

#[derive(Debug)]
pub enum Event {
    Key(Key),
    /// The app's deadline has come.
    Tick,
    Resize(Size),
    FocusLost,
    /// The process was suspended, or the player tried to suspend it.
    Interrupted,
    /// A signal asked the program to end, or the terminal is gone.
    Quit,
    /// The scores as they are on disk.
    Records(Records),
    /// Everything that could be stored of this finished game is stored.
    Stored(Id),
    /// The newest game that could be continued.
    Offer(Option<Offer>),
    /// A kept game, now claimed by this process.
    Resumed(Id, Box<Replay>),
    /// A stored game, to watch.
    Opened(Box<Replay>),
    /// Today's game, to play.
    Daily(Box<Replay>),
    Answer(Ticket, Solution),
    /// Something that the player should know.
    Notice(String),
}

#[derive(Debug)]
pub enum Effect {
    Store(Errand),
    Ask(Ticket, Question, Box<View>),
    /// Look at the calendar, and answer with [`Event::Daily`].
    Daily,
    Quit,
}

#[derive(Debug)]
pub enum Errand {
    Finish(Id, Box<Replay>),
    Keep(Id, Box<Replay>),
    /// An unfinished game that is not worth keeping, but that `--record` asked for.
    Record(Box<Replay>),
    Resume,
    Open(Id),
    Remember(Setting),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    Autopilot,
}

/// Pairs an answer with its question, so that a late one is not taken for a newer position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Offer {
    pub mode: Mode,
    pub score: u64,
}
