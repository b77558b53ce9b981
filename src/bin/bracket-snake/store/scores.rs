//! The score file: one line of JSON for each finished game. Games are only ever added to it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::files::{if_found, lock, open, replace};
use super::{Store, cannot_read};
use crate::records::{Reading, Record, counted};

/// Room for a million games.
const MAX_BYTES: usize = 256 * 1024 * 1024;

#[derive(Default)]
pub struct Scores {
    /// Oldest first.
    pub games: Vec<Record>,
    /// What to tell the player, if the file was damaged.
    pub notice: Option<String>,
}

impl Store {
    fn scores_path(&self) -> PathBuf {
        self.data.join("scores.jsonl")
    }

    fn lock_scores(&self) -> io::Result<File> {
        lock(&self.data.join("scores.lock"))
    }

    /// Reads the file and changes nothing.
    pub(super) fn scan_scores(&self, on_sound: impl FnMut(&[u8])) -> Result<Reading> {
        let path = self.scores_path();
        let reading = if_found(open(&path, MAX_BYTES).and_then(|file| Reading::new(file, on_sound)));
        Ok(reading.with_context(|| cannot_read(&path))?.unwrap_or_default())
    }

    /// Every game that can be read. Damaged lines are moved to a file of their own.
    pub fn read_scores(&self) -> Result<Scores> {
        let Reading { games, damaged } = self.scan_scores(|_| {})?;
        if damaged.is_empty() {
            return Ok(Scores { games, notice: None });
        }
        Ok(self.repair().unwrap_or_else(|error| {
            let notice = format!("The score file is damaged, and is left as it is: {error:#}");
            Scores { games, notice: Some(notice) }
        }))
    }

    fn repair(&self) -> Result<Scores> {
        // Looked at again under the lock: what seemed damaged may have been a line half written.
        let _lock = self.lock_scores()?;
        let mut sound = Vec::new();
        let Reading { games, damaged } = self.scan_scores(|line| sound.extend(line.iter().chain(b"\n")))?;
        if damaged.is_empty() {
            return Ok(Scores { games, notice: None });
        }
        let aside = self.data.join("scores.damaged");
        append(&aside, &damaged)?.sync_all()?;
        replace(&self.scores_path(), &sound)?;
        let kept = counted(games.len() as u64, "game");
        let notice =
            format!("The score file was damaged. Kept {kept}, and set the rest aside in {}", aside.display());
        Ok(Scores { games, notice: Some(notice) })
    }

    pub(super) fn add_score(&self, game: &Record) -> Result<()> {
        let line = serde_json::to_string(game)? + "\n";
        let lock = self.lock_scores()?;
        let file = append(&self.scores_path(), line.as_bytes())?;
        drop(lock);
        Ok(file.sync_all()?)
    }
}

/// Adds whole lines on a line of their own, or nothing.
fn append(path: &Path, lines: &[u8]) -> io::Result<File> {
    let mut file = File::options().create(true).read(true).write(true).truncate(false).open(path)?;
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let line_end: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    file.write_all(&[line_end, lines].concat()).or_else(|error| file.set_len(length).and(Err(error)))?;
    Ok(file)
}
