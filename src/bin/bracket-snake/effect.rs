//! What the app asks the outside world to do. It does no I/O itself.

use std::path::PathBuf;

use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Rival, Side, Start, View};

use crate::id::Id;
use crate::levels::Generated;

/// Something for the runtime to do.
#[derive(Debug)]
pub enum Effect {
    Store(Request),
    Search(Box<Search>),
    Generate(Generated),
    /// Find the par of the puzzle with this fingerprint and this start.
    Prove(Id, Box<Start>),
    /// Play this long game through, for its timeline.
    Prepare(Ticket, Box<Replay>),
    /// Put this on the clipboard.
    Copy(String),
    Quit,
}

/// Work for the store.
#[derive(Debug)]
pub enum Request {
    /// Store a game that has ended.
    Finish(Id, Box<Replay>),
    /// Save a game that is still in play here.
    Save(Box<Unfinished>),
    /// Save a game, and let any terminal continue it.
    Leave(Box<Unfinished>),
    /// Let go of a game that is not worth saving.
    Release(Id),
    /// Delete a saved game that holds no move, or whose moves are stored under another id.
    Forget(Id),
    /// An unfinished game that is not worth saving, but that `--record` asked for.
    Record(Box<Replay>),
    /// Claim a saved game, to go on with it.
    Continue(Id),
    /// Claim a day's game: its unfinished first attempt, or else this new game under this id.
    Daily(Id, Box<Replay>),
    /// Read the replay of a stored game.
    Load(Id),
    /// Read a stored game, and play it to its end.
    LoadResult(Id),
    /// Delete a saved game, because the player asked for that.
    Discard(Id),
    /// Look again at the date, the scores and the saved games.
    Refresh,
    ListLevels,
    /// Read a level's file again, as this kind of level unless it says otherwise.
    Reread(PathBuf, Mode),
    /// A setting's name, and the value that was chosen for it.
    Remember(String, String),
}

/// A game to save.
#[derive(Debug)]
pub struct Unfinished {
    pub id: Id,
    pub replay: Replay,
    /// The file that its level was read from.
    pub file: Option<PathBuf>,
}

/// A game that this process may play. No other terminal can play it meanwhile.
#[derive(Debug, Clone)]
pub struct Claim {
    pub id: Id,
    pub replay: Replay,
    /// A new daily game is claimed before it has a file.
    pub is_saved: bool,
    /// The file that its level was read from.
    pub file: Option<PathBuf>,
    /// The level in that file, if it still has the same position.
    pub level: Option<Box<Level>>,
}

impl Claim {
    /// For a new game, which has no file yet.
    pub fn new(id: Id, replay: Replay) -> Self {
        Self {
            id,
            replay,
            is_saved: false,
            file: None,
            level: None,
        }
    }
}

/// Work for a planner.
#[derive(Debug)]
pub struct Search {
    pub ticket: Ticket,
    pub question: Question,
    /// The snake that it is about. Each side has a planner of its own.
    pub side: Side,
    /// The game, as that side sees it.
    pub view: View,
}

/// What a search is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    /// The next moves of this bot.
    Moves(Bot),
}

/// Something that steers a snake in a person's place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    Autopilot,
    Rival(Rival),
    /// The player's own program.
    Program,
}

/// Pairs an answer with its question, so that a late one is not taken for a newer position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(pub Id);
