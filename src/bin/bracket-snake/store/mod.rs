//! All file access, as plain blocking calls. It keeps three promises, each in one place:
//!
//! 1. Moves are never deleted before they are safe elsewhere: [`Store::finish`].
//! 2. One attempt at a day's game counts: [`Store::judged`].
//! 3. A file that the player named is never destroyed: [`Recording`] and [`ReplayFolder`].

mod daily;
#[cfg(test)]
pub mod faults;
mod files;
mod finishing;
mod levels;
mod recording;
mod replay_folder;
mod saved;
mod scores;

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use bracket_snake::Game;
use bracket_snake::replay::{self, Replay};
use etcetera::BaseStrategy;

pub use daily::make_practice;
pub use levels::{read_level, reread_level};
pub use recording::Recording;
pub use replay_folder::{ReplayFolder, file_name_part};

use crate::id::Id;
use crate::settings::{Choices, SettingsFile};
use files::{if_found, lock, ordinary, read_text, replace};
use scores::ScoresRead;

/// The size of the largest settings or menu file, in bytes.
const MAX_SETTINGS_BYTES: usize = 64 * 1024;

/// The player's folders, and what this process holds and has read in them.
pub struct Store {
    settings: PathBuf,
    data: PathBuf,
    /// The locks on the saved games that this process is playing.
    claims: HashMap<Id, File>,
    /// The lock on a day's first attempt, which is taken before that game has a file.
    daily_claim: Option<(Id, File)>,
    scores: ScoresRead,
    /// What was found amiss on the way, and the player has not been told yet.
    notices: Vec<String>,
}

impl Store {
    /// Finds the folders. They are made only when there is something to save.
    pub fn locate() -> Result<Self> {
        let base =
            etcetera::choose_base_strategy().context("cannot find the home folder; set HOME")?;
        Ok(Self::new(&base.config_dir(), &base.data_dir()))
    }

    pub fn new(config: &Path, data: &Path) -> Self {
        Self {
            settings: config.join("bracket-snake").join("settings.toml"),
            data: data.join("bracket-snake"),
            claims: HashMap::new(),
            daily_claim: None,
            scores: ScoresRead::default(),
            notices: Vec::new(),
        }
    }

    /// The folder that everything is saved in.
    pub fn folder(&self) -> &Path {
        &self.data
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn settings(&self) -> Result<SettingsFile> {
        let text = if_found(read_text(&self.settings, MAX_SETTINGS_BYTES))
            .with_context(|| cannot_read(&self.settings))?;
        SettingsFile::parse(&text.unwrap_or_default())
            .map_err(|error| anyhow!("{}, {error}", self.settings.display()))
    }

    /// The menu's choices. Each takes a key press to make again, so an unreadable file means none.
    pub fn choices(&self) -> Choices {
        let text = ordinary(&self.data.join("menu.json"))
            .and_then(|path| read_text(path, MAX_SETTINGS_BYTES));
        serde_json::from_str(&text.unwrap_or_default()).unwrap_or_default()
    }

    /// Changes the choices as they are on disk now, so that two games lose none of each other's.
    pub fn update_choices(&self, change: impl FnOnce(&mut Choices)) -> Result<()> {
        let _lock = lock(&self.data.join("menu.lock"))?;
        let mut choices = self.choices();
        change(&mut choices);
        Ok(replace(
            &self.data.join("menu.json"),
            &serde_json::to_vec_pretty(&choices)?,
        )?)
    }

    fn replay_path(&self, id: Id) -> PathBuf {
        self.data.join("replays").join(format!("{id}.replay"))
    }

    /// The replay of a finished game.
    pub fn replay(&self, id: Id) -> Result<Replay> {
        Ok(read_own_replay(&self.replay_path(id))?.0)
    }

    /// The file that `name` stands for: itself, or the stored replay with that id.
    pub fn find_replay(&self, name: PathBuf) -> PathBuf {
        let stored = name
            .to_str()
            .and_then(|name| Id::try_from(name).ok())
            .map(|id| self.replay_path(id));
        stored
            .filter(|stored| stored.exists() && !name.exists())
            .unwrap_or(name)
    }

    /// The replay of the game that was last played, finished or not.
    pub fn last_game(&self) -> Result<PathBuf> {
        let finished = self.last_score()?.map(|game| self.replay_path(game.id));
        // The next round of a match is saved before it has a move to show.
        let has_no_moves =
            |path: &PathBuf| read_own_replay(path).is_ok_and(|(replay, _)| replay.moves.is_empty());
        let saved = self
            .saved_newest_first()?
            .into_iter()
            .map(|(_, id)| self.saved_path(id))
            .find(|path| !has_no_moves(path));
        let modified = |path: &PathBuf| fs::metadata(path).and_then(|file| file.modified()).ok();
        let crashed = Some(self.crash_path()).filter(|path| path.exists());
        let newest = finished
            .into_iter()
            .chain(saved)
            .chain(crashed)
            .max_by_key(modified);
        newest.context("there is no game to replay yet; play one, or name a replay file")
    }

    /// Keeps the game in which a bot failed on the screen, in the place of the last such game.
    pub fn keep_crashed_game(&self, replay: &Replay) -> Result<()> {
        let (path, text) = (self.crash_path(), replay.to_text()?);
        files::make_folder_of(&path)
            .and_then(|()| replace(&path, text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn crash_path(&self) -> PathBuf {
        self.data.join("last-crash.replay")
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Reads a replay that the player named, which may come through a pipe.
pub fn read_replay(path: &Path) -> Result<(Replay, Game)> {
    let text = read_text(path, replay::MAX_BYTES).with_context(|| cannot_read(path))?;
    Replay::parse(&text).with_context(|| path.display().to_string())
}

fn read_own_replay(path: &Path) -> Result<(Replay, Game)> {
    read_replay(ordinary(path).with_context(|| cannot_read(path))?)
}
