//! The score file: one line of JSON for each finished game. Games are only ever added to it.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::files::{append, if_found, lock, open, ordinary, replace};
use super::{Store, cannot_read};
use crate::id::Id;
use crate::records::{Reading, Record};
use crate::words::counted;

/// Room for a million games.
const MAX_BYTES: usize = 256 * 1024 * 1024;

/// What has been read of the score file, so that no line is read twice.
#[derive(Default)]
pub(super) struct ScoresRead {
    bytes: u64,
    pub(super) ids: HashSet<Id>,
    /// The seeds of the daily games that have had their attempt.
    pub(super) dailies: HashSet<u64>,
    /// The games that [`Store::new_scores`] has not returned yet.
    unreported: Vec<Record>,
}

impl Store {
    fn scores_path(&self) -> PathBuf {
        self.data.join("scores.jsonl")
    }

    fn lock_scores(&self) -> io::Result<File> {
        lock(&self.data.join("scores.lock"))
    }

    /// Reads from byte `from` on, and changes nothing. Returns where the file ended too.
    fn scan_scores(&self, from: u64, on_sound: impl FnMut(&[u8])) -> Result<(Reading, u64)> {
        let path = self.scores_path();
        let scan = |mut file: File| {
            let length = file.metadata()?.len();
            // A file that has shrunk was repaired, and its lines have moved.
            let from = file.seek(SeekFrom::Start(if from > length { 0 } else { from }))?;
            Ok((
                Reading::new(
                    BufReader::with_capacity(64 * 1024, file.take(length - from)),
                    on_sound,
                )?,
                length,
            ))
        };
        let scanned = if_found(
            ordinary(&path)
                .and_then(|path| open(path, MAX_BYTES))
                .and_then(scan),
        );
        Ok(scanned
            .with_context(|| cannot_read(&path))?
            .unwrap_or_default())
    }

    pub(super) fn last_score(&self) -> Result<Option<Record>> {
        Ok(self.scan_scores(0, |_| {})?.0.games.pop())
    }

    /// Every game that can be read, oldest first. Damaged lines are moved to a file of their own.
    pub fn all_scores(&mut self) -> Result<Vec<Record>> {
        Ok(self.read_scores_from(0)?.0)
    }

    /// The games that any process has stored since the last call, oldest first.
    pub fn new_scores(&mut self) -> Result<Vec<Record>> {
        self.catch_up()?;
        Ok(std::mem::take(&mut self.scores.unreported))
    }

    /// Reads the lines that were added since the last look.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        let (mut games, length) = self.read_scores_from(self.scores.bytes)?;
        let read = &mut self.scores;
        read.bytes = length;
        games.retain(|game| !read.ids.contains(&game.id));
        read.ids.extend(games.iter().map(|game| game.id));
        read.dailies.extend(
            games
                .iter()
                .filter(|game| game.is_daily_attempt())
                .map(|game| game.seed),
        );
        read.unreported.append(&mut games);
        Ok(())
    }

    fn read_scores_from(&mut self, from: u64) -> Result<(Vec<Record>, u64)> {
        let (reading, length) = self.scan_scores(from, |_| {})?;
        if reading.damaged.is_empty() {
            return Ok((reading.games, length));
        }
        Ok(self.repair().unwrap_or_else(|error| {
            self.notices.push(format!(
                "The score file is damaged, and is left as it is: {error:#}"
            ));
            (reading.games, length)
        }))
    }

    /// Returns every game, and the file's new length.
    fn repair(&mut self) -> Result<(Vec<Record>, u64)> {
        // Looked at again under the lock: what seemed damaged may have been a line half written.
        let _lock = self.lock_scores()?;
        let mut sound = Vec::new();
        let (Reading { games, damaged }, length) =
            self.scan_scores(0, |line| sound.extend(line.iter().chain(b"\n")))?;
        if damaged.is_empty() {
            return Ok((games, length));
        }
        let aside = self.data.join("scores.damaged");
        append(&aside, &damaged)?;
        replace(&self.scores_path(), &sound)?;
        let count = counted(games.len() as u64, "game");
        self.notices.push(format!(
            "The score file was damaged. Kept {count}, and set the rest aside in {}",
            aside.display()
        ));
        Ok((games, sound.len() as u64))
    }

    pub(super) fn add_score(&self, game: &Record) -> Result<()> {
        let line = serde_json::to_string(game)? + "\n";
        let _lock = self.lock_scores()?;
        Ok(append(&self.scores_path(), line.as_bytes())?)
    }
}
