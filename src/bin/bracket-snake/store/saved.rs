//! Saved games: one replay file each, so that saving one never harms another.
//!
//! A process that plays a saved game holds that game's lock, which is its *claim*. The file stays
//! until the game is stored as finished, so a process that is killed loses only the moves made
//! since.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use bracket_snake::Game;
use bracket_snake::replay::{Replay, ReplayError};
use jiff::Timestamp;
use jiff::civil::Date;

use super::files::{if_found, lock, ordinary, read_text, remove, rename, replace, try_lock};
use super::levels::reread_level;
use super::{Store, read_own_replay};
use crate::effect::Claim;
use crate::id::Id;
use crate::live_game::{Kind, Standing};
use crate::records::SavedGame;

/// No path is longer than this many bytes.
const LONGEST_PATH: usize = 64 * 1024;

/// A saved game's file, read.
pub(super) struct SavedFile {
    pub(super) id: Id,
    pub(super) date: Timestamp,
    pub(super) replay: Replay,
    pub(super) game: Game,
}

impl Store {
    pub(super) fn saved_path(&self, id: Id) -> PathBuf {
        self.data.join("kept").join(format!("{id}.replay"))
    }

    pub(super) fn saved_newest_first(&self) -> Result<Vec<(Timestamp, Id)>> {
        let folder = self.data.join("kept");
        let entries =
            if_found(fs::read_dir(&folder)).with_context(|| super::cannot_read(&folder))?;
        let dated = |entry: fs::DirEntry| {
            let id = Id::try_from(entry.file_name().to_str()?.strip_suffix(".replay")?).ok()?;
            Some((entry.metadata().ok()?.modified().ok()?.try_into().ok()?, id))
        };
        let mut saved: Vec<_> = entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(dated)
            .collect();
        saved.sort_unstable_by(|a, b| b.cmp(a));
        Ok(saved)
    }

    /// Every saved game that can be read, newest first, whoever is playing it.
    pub(super) fn saved_files(&mut self) -> Result<Vec<SavedFile>> {
        let saved = self.saved_newest_first()?;
        Ok(saved
            .into_iter()
            .filter_map(|(date, id)| self.read_saved(id, date))
            .collect())
    }

    fn read_saved(&mut self, id: Id, date: Timestamp) -> Option<SavedFile> {
        let path = self.saved_path(id);
        let error = match read_own_replay(&path) {
            Ok((replay, game)) => {
                return Some(SavedFile {
                    id,
                    date,
                    replay,
                    game,
                });
            }
            Err(error) => error,
        };
        // A file that cannot be read just now, or by this version, may well be sound.
        let may_be_sound = matches!(
            error.downcast_ref(),
            Some(ReplayError::Newer(_) | ReplayError::UnknownMode(_))
        ) || error
            .downcast_ref()
            .is_some_and(|error: &io::Error| error.raw_os_error().is_some());
        let aside = path.with_extension("damaged");
        if !may_be_sound && rename(&path, &aside).is_ok() {
            self.notices.push(format!(
                "A saved game was damaged, and is set aside as {}",
                aside.display()
            ));
        } else if path.exists() {
            self.notices
                .push(format!("A saved game is left as it is: {error:#}"));
        }
        None
    }

    /// Writes a game's file, and claims it.
    pub fn save(&mut self, id: Id, replay: &Replay) -> Result<()> {
        self.save_text(id, &replay.to_text()?)
    }

    /// A replay may be shared, so the path of its level's file is written beside it instead.
    fn level_note_path(&self, id: Id) -> PathBuf {
        self.saved_path(id).with_extension("level")
    }

    /// Notes which file the level of a saved game is in.
    pub fn note_level_file(&self, id: Id, file: &Path) -> Result<()> {
        let note = self.level_note_path(id);
        if !note.exists() {
            replace(
                &note,
                std::path::absolute(file)?.as_os_str().as_encoded_bytes(),
            )?;
        }
        Ok(())
    }

    pub(super) fn save_text(&mut self, id: Id, text: &str) -> Result<()> {
        self.try_claim(id)?;
        Ok(replace(&self.saved_path(id), text.as_bytes())?)
    }

    /// Lets any process continue this game.
    pub fn release(&mut self, id: Id) {
        self.claims.remove(&id);
        self.daily_claim.take_if(|(claimed, _)| *claimed == id);
    }

    /// Removes a game's file, and then the files beside it.
    pub fn forget(&mut self, id: Id) -> Result<()> {
        let path = self.saved_path(id);
        remove(&path)?;
        self.release(id);
        remove(&self.level_note_path(id))?;
        Ok(remove(&path.with_extension("lock"))?)
    }

    /// Returns whether this process has the claim now. One process asks at a time, so that a game
    /// which another is only asking about is not mistaken for one in play.
    fn try_claim(&mut self, id: Id) -> Result<bool> {
        if !self.claims.contains_key(&id) {
            let _asking = lock(&self.data.join("kept.lock"))?;
            let claim = try_lock(&self.saved_path(id).with_extension("lock"))?;
            self.claims.extend(claim.map(|claim| (id, claim)));
        }
        Ok(self.claims.contains_key(&id))
    }

    /// Whether no process is playing this game, this one included.
    fn is_free(&self, id: Id) -> Result<bool> {
        let _asking = lock(&self.data.join("kept.lock"))?;
        Ok(try_lock(&self.saved_path(id).with_extension("lock"))?.is_some())
    }

    /// The games that could be continued, newest first. Any that ended, but could not be stored
    /// then, is stored now.
    pub fn saved_games(&mut self) -> Result<Vec<SavedGame>> {
        let mut games = Vec::new();
        for SavedFile {
            id,
            date,
            replay,
            game,
        } in self.saved_files()?
        {
            if self.claims.contains_key(&id) || !self.is_free(id)? {
                continue;
            }
            if self.is_stored(id)? {
                self.forget(id)?;
            } else if game.end().is_none() {
                games.push(SavedGame::new(id, date, &replay, &game));
            } else if self.try_claim(id)?
                && let Err(error) = self.finish(id, &replay, date)
            {
                self.notices.push(format!(
                    "A finished game is still waiting to be stored: {error:#}"
                ));
            }
        }
        Ok(games)
    }

    /// Claims one saved game. It is read after that, so nobody can have played on since.
    pub fn claim(&mut self, id: Id) -> Result<Claim> {
        let cannot_claim = format!("cannot continue a game in {}", self.data.display());
        if !self.try_claim(id).context(cannot_claim)? {
            bail!(InPlayElsewhere);
        }
        let replay =
            read_own_replay(&self.saved_path(id)).and_then(|(replay, _)| self.judged(replay));
        let replay = replay.inspect_err(|_| self.release(id))?;
        let file = ordinary(&self.level_note_path(id))
            .and_then(|note| read_text(note, LONGEST_PATH))
            .ok()
            .map(PathBuf::from);
        let level = file
            .as_ref()
            .and_then(|file| reread_level(file, replay.mode).ok());
        let level = level
            .filter(|level| level.start == replay.start)
            .map(Box::new);
        Ok(Claim {
            id,
            replay,
            is_saved: true,
            file,
            level,
        })
    }

    /// Deletes a saved game at the player's wish, but never what counts for `today`.
    ///
    /// Today's game can only be finished. Today's puzzle is only restarted, so that its hints still
    /// count. Returns whether the game is gone.
    pub fn discard(&mut self, id: Id, today: Date) -> Result<bool> {
        let mut replay = self.claim(id)?.replay;
        let kind = Kind::of(&replay);
        let is_current = kind.day().is_some_and(|date| date >= today);
        if is_current && !kind.is_puzzle() && !Standing::of(&replay).is_practice() {
            self.release(id);
            bail!("today's attempt counts, so it can only be finished");
        }
        if is_current && kind.is_puzzle() {
            replay.truncate(0);
            let restarted = self.save(id, &replay);
            self.release(id);
            return restarted.map(|()| false);
        }
        self.forget(id).map(|()| true)
    }

    /// Claims the newest game that nobody else is playing.
    pub fn claim_newest(&mut self) -> Result<Claim> {
        let mut obstacle = None;
        for (date, id) in self.saved_newest_first()? {
            if self.is_stored(id)? || self.read_saved(id, date).is_none() {
                continue;
            }
            match self.claim(id) {
                Ok(claim) => return Ok(claim),
                Err(error) if error.is::<InPlayElsewhere>() => obstacle = Some(error),
                Err(error) => return Err(error),
            }
        }
        let obstacle = obstacle.or_else(|| self.notices.pop().map(anyhow::Error::msg));
        Err(obstacle.unwrap_or(anyhow::anyhow!(
            "there is no game to continue; run bracket-snake to start one"
        )))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("that game is open in another terminal; quit it there first")]
pub(super) struct InPlayElsewhere;
