//! All file access.

mod files;
mod kept;
mod scores;
mod worker;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use bracket_snake::Game;
use bracket_snake::level::{self, Level};
use bracket_snake::replay::{self, Replay};
use etcetera::BaseStrategy;

pub use kept::Claim;
pub use worker::{Report, Worker};

use crate::records::Id;
use crate::settings::{Choices, SettingsFile};
use files::{if_found, lock, read_text, replace};

/// The size of the largest settings or menu file, in bytes.
const MAX_SETTINGS_BYTES: usize = 64 * 1024;

#[derive(Debug, Clone)]
pub struct Store {
    settings: PathBuf,
    data: PathBuf,
}

impl Store {
    /// Finds the folders. They are made only when there is something to save.
    pub fn locate() -> Result<Self> {
        let base = etcetera::choose_base_strategy().context("cannot find the home folder; set HOME")?;
        Ok(Self {
            settings: base.config_dir().join("bracket-snake").join("settings.toml"),
            data: base.data_dir().join("bracket-snake"),
        })
    }

    pub fn settings(&self) -> Result<SettingsFile> {
        let text = if_found(read_text(&self.settings, MAX_SETTINGS_BYTES))
            .with_context(|| cannot_read(&self.settings))?;
        SettingsFile::parse(&text.unwrap_or_default())
            .map_err(|error| anyhow!("{}, {error}", self.settings.display()))
    }

    /// The menu's choices. Each takes a key press to make again, so an unreadable file means none.
    pub fn choices(&self) -> Choices {
        let text = read_text(&self.data.join("menu.json"), MAX_SETTINGS_BYTES).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// Changes the choices as they are on disk now, so that two games lose none of each other's.
    fn update_choices(&self, change: impl FnOnce(&mut Choices)) -> Result<()> {
        let _lock = lock(&self.data.join("menu.lock"))?;
        let mut choices = self.choices();
        change(&mut choices);
        Ok(replace(&self.data.join("menu.json"), &serde_json::to_vec_pretty(&choices)?)?)
    }

    fn replay_path(&self, id: Id) -> PathBuf {
        self.data.join("replays").join(format!("{id}.replay"))
    }

    /// The file that `name` stands for: itself, or the stored replay with that id.
    pub fn find_replay(&self, name: PathBuf) -> PathBuf {
        let stored = name.to_str().and_then(|name| Id::try_from(name).ok()).map(|id| self.replay_path(id));
        stored.filter(|stored| stored.exists() && !name.exists()).unwrap_or(name)
    }

    /// The replay of the game that was last played, finished or not.
    pub fn last_game(&self) -> Result<PathBuf> {
        let finished = self.scan_scores(|_| {})?.games.last().map(|game| self.replay_path(game.id));
        let kept = self.kept_newest_first()?.first().map(|&id| self.kept_path(id));
        let modified = |path: &PathBuf| fs::metadata(path).and_then(|file| file.modified()).ok();
        let newest = finished.into_iter().chain(kept).max_by_key(modified);
        newest.context("there is no game to replay yet; play one, or name a replay file")
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn cannot_record(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}

pub fn read_replay(path: &Path) -> Result<(Replay, Game)> {
    let text = read_text(path, replay::MAX_BYTES).with_context(|| cannot_read(path))?;
    Replay::parse(&text).with_context(|| path.display().to_string())
}

/// Writes to a path that the player named. It may be a link or a device, so it is not replaced.
pub fn write_replay(path: &Path, replay: &Replay) -> Result<()> {
    let written = replay.to_text().map_err(anyhow::Error::from).and_then(|text| Ok(fs::write(path, text)?));
    written.with_context(|| cannot_record(path))
}

/// Finds out before a game whether it can be recorded, and harms no recording that is there.
pub fn prepare_recording(path: &Path, replay: &Replay) -> Result<()> {
    if !path.exists() {
        return write_replay(path, replay);
    }
    fs::File::options().append(true).open(path).map(drop).with_context(|| cannot_record(path))
}

pub fn read_level(path: &Path) -> Result<Level> {
    let text = read_text(path, level::MAX_BYTES).with_context(|| cannot_read(path))?;
    text.parse().map_err(|error| anyhow!("{}, {error}", path.display()))
}
