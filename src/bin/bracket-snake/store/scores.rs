//! The score file: one line of JSON for each finished game. Games are only ever added to it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::files::{if_found, lock, read, replace};
use super::{Store, cannot_read};
use crate::records::{FORMAT, Record, counted};

/// Room for a million games.
const MAX_BYTES: usize = 256 * 1024 * 1024;

/// How every line begins. After damage, reading picks up again here.
const LINE_START: &str = "{\"format\"";

#[derive(Default)]
pub struct Scores {
    /// Oldest first.
    pub games: Vec<Record>,
    /// What to tell the player, if the file was damaged.
    pub notice: Option<String>,
}

/// A score file's text, sorted by what can be done with it.
#[derive(Default)]
struct Sorted<'a> {
    games: Vec<Record>,
    /// The text of those games, and of games from a newer version, which are left as they are.
    sound: Vec<&'a [u8]>,
    damaged: Vec<&'a [u8]>,
}

impl<'a> Sorted<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let mut sorted = Self::default();
        let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).split(|&byte| byte == b'\n');
        for line in lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty()) {
            if !sorted.take(line) {
                sorted.damaged.push(line);
                sorted.salvage(line);
            }
        }
        sorted
    }

    fn take(&mut self, line: &'a [u8]) -> bool {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let Ok(text) = str::from_utf8(line) else { return false };
        match serde_json::from_str::<Record>(text) {
            Ok(game) if game.format == FORMAT => self.games.push(game),
            _ if serde_json::from_str::<Version>(text).is_ok_and(|version| version.format > FORMAT) => {}
            _ => return false,
        }
        self.sound.push(line);
        true
    }

    /// Picks whole games out of a line that lost its line end or has rubbish in it.
    fn salvage(&mut self, line: &'a [u8]) {
        for piece in line.split_inclusive(|&byte| byte == b'}') {
            if let Some(start) =
                piece.windows(LINE_START.len()).rposition(|window| window == LINE_START.as_bytes())
            {
                self.take(&piece[start..]);
            }
        }
    }
}

impl Store {
    fn scores_path(&self) -> PathBuf {
        self.data.join("scores.jsonl")
    }

    fn lock_scores(&self) -> io::Result<File> {
        lock(&self.data.join("scores.lock"))
    }

    fn score_bytes(&self) -> Result<Vec<u8>> {
        let path = self.scores_path();
        Ok(if_found(read(&path, MAX_BYTES)).with_context(|| cannot_read(&path))?.unwrap_or_default())
    }

    /// Every game that can be read. Damaged lines are moved to a file of their own.
    pub fn read_scores(&self) -> Result<Scores> {
        let bytes = self.score_bytes()?;
        let Sorted { games, damaged, .. } = Sorted::new(&bytes);
        if damaged.is_empty() {
            return Ok(Scores { games, notice: None });
        }
        Ok(self.repair().unwrap_or_else(|error| {
            let notice =
                format!("The score file is damaged, and cannot be mended: {error:#}. It is left as it is.");
            Scores { games, notice: Some(notice) }
        }))
    }

    fn repair(&self) -> Result<Scores> {
        // Looked at again under the lock: what seemed damaged may have been a line half written.
        let _lock = self.lock_scores()?;
        let bytes = self.score_bytes()?;
        let Sorted { games, sound, damaged } = Sorted::new(&bytes);
        if damaged.is_empty() {
            return Ok(Scores { games, notice: None });
        }
        let aside = self.data.join("scores.damaged");
        append(&aside, &as_lines(&damaged))?.sync_all()?;
        replace(&self.scores_path(), &as_lines(&sound))?;
        let (kept, lost) = (counted(games.len() as u64, "game"), counted(damaged.len() as u64, "line"));
        let notice =
            format!("The score file was damaged. Kept {kept}, and set {lost} aside in {}", aside.display());
        Ok(Scores { games, notice: Some(notice) })
    }

    pub(super) fn add_score(&self, game: &Record) -> Result<()> {
        let line = as_lines(&[&serde_json::to_vec(game)?]);
        let lock = self.lock_scores()?;
        let file = append(&self.scores_path(), &line)?;
        drop(lock);
        Ok(file.sync_all()?)
    }
}

fn as_lines(lines: &[&[u8]]) -> Vec<u8> {
    lines.iter().flat_map(|line| [line, b"\n".as_slice()]).flatten().copied().collect()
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
