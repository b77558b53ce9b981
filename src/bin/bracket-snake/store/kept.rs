//! Unfinished games: one replay file each, so that keeping one never harms another.
//!
//! A process that continues a game holds that game's lock. The file stays until the game is
//! finished, so even a process that is killed loses only the moves made since.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use anyhow::Result;
use bracket_snake::Game;
use bracket_snake::replay::{Replay, ReplayError};

use super::files::{if_found, lock, replace, try_lock};
use super::{Store, read_replay};
use crate::records::Id;

/// The right to play one kept game, until this is dropped.
#[derive(Debug)]
pub struct Claim {
    pub id: Id,
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
#[error("a kept game was damaged, and is set aside as {}; any others can still be continued", .0.display())]
pub(super) struct SetAside(PathBuf);

impl Store {
    pub(super) fn kept_path(&self, id: Id) -> PathBuf {
        self.data.join("kept").join(format!("{id}.replay"))
    }

    pub(super) fn kept_newest_first(&self) -> Result<Vec<Id>> {
        let entries = if_found(fs::read_dir(self.data.join("kept")))?.into_iter().flatten().flatten();
        let mut kept: Vec<_> = entries
            .filter_map(|entry| {
                let id = Id::try_from(entry.file_name().to_str()?.strip_suffix(".replay")?).ok()?;
                Some((entry.metadata().ok()?.modified().ok()?, id))
            })
            .collect();
        kept.sort_unstable();
        Ok(kept.into_iter().rev().map(|(_, id)| id).collect())
    }

    pub(super) fn keep(&self, id: Id, replay: &Replay) -> Result<()> {
        Ok(replace(&self.kept_path(id), replay.to_text()?.as_bytes())?)
    }

    /// Removes the kept copy of a game that is now finished.
    pub(super) fn forget(&self, id: Id) -> Result<()> {
        if_found(fs::remove_file(self.kept_path(id)))?;
        if_found(fs::remove_file(self.kept_path(id).with_extension("lock")))?;
        Ok(())
    }

    /// Claims the newest game that nobody else is playing.
    pub fn claim(&self) -> Result<Option<(Claim, Replay)>> {
        self.find_kept(|claim, replay, _| (claim, replay))
    }

    /// Hands the newest free game to `take`. One process looks at a time, so that a game which
    /// another is only looking at is not mistaken for one in play.
    pub(super) fn find_kept<T>(&self, take: impl FnOnce(Claim, Replay, Game) -> T) -> Result<Option<T>> {
        let kept = self.kept_newest_first()?;
        if kept.is_empty() {
            return Ok(None);
        }
        let _looking = lock(&self.data.join("kept.lock"))?;
        for id in kept {
            let path = self.kept_path(id);
            let Some(lock) = try_lock(&path.with_extension("lock"))? else { continue };
            if !path.exists() || self.is_finished(id)? {
                self.forget(id)?;
                continue;
            }
            match read_replay(&path) {
                Ok((replay, game)) if game.end().is_none() => {
                    return Ok(Some(take(Claim { id, _lock: lock }, replay, game)));
                }
                Ok(_) => {}
                Err(error) if matches!(error.downcast_ref(), Some(ReplayError::Newer(_))) => {}
                // A file that cannot be read just now may well be sound.
                Err(error)
                    if error
                        .downcast_ref()
                        .is_some_and(|error: &io::Error| error.raw_os_error().is_some()) => {}
                Err(_) => {
                    let aside = path.with_extension("damaged");
                    fs::rename(&path, &aside)?;
                    return Err(SetAside(aside).into());
                }
            }
        }
        Ok(None)
    }

    /// True if a process died between storing the score and removing the kept copy.
    fn is_finished(&self, id: Id) -> Result<bool> {
        Ok(self.replay_path(id).exists() && self.scan_scores(|_| {})?.games.iter().any(|game| game.id == id))
    }
}
