//! The folder that `--replays` names.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bracket_snake::replay::Replay;

use super::files::replace;
use super::read_own_replay;

/// It only ever replaces a replay.
pub struct ReplayFolder(PathBuf);

impl ReplayFolder {
    /// Makes the folder if need be, and finds out before any game is played whether it takes files.
    pub fn open(folder: &Path) -> Result<Self> {
        ensure!(
            !folder.is_file(),
            "cannot write replays into {}: it is a file; name a folder",
            folder.display()
        );
        fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempfile_in(folder))
            .with_context(|| format!("cannot write replays into {}", folder.display()))?;
        Ok(Self(folder.to_owned()))
    }

    /// Writes `NAME.replay`. If something other than a replay has that name, it writes
    /// `NAME.2.replay`, and so on.
    pub fn write(&self, name: &str, replay: &Replay) -> Result<()> {
        let text = replay.to_text()?;
        let mut path = self.0.join(format!("{name}.replay"));
        let mut number = 1;
        let written = loop {
            match File::create_new(&path) {
                Ok(mut file) => break file.write_all(text.as_bytes()),
                Err(error) if error.kind() != ErrorKind::AlreadyExists => break Err(error),
                Err(_) if read_own_replay(&path).is_ok() => break replace(&path, text.as_bytes()),
                Err(_) => number += 1,
            }
            path = self.0.join(format!("{name}.{number}.replay"));
        };
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

/// A bot's name, as any file system and any shell takes it. Two of them fit in one file's name.
pub fn file_name_part(name: &str) -> String {
    const MOST_BYTES: usize = 100;
    let is_plain = |c: char| c.is_alphanumeric() || c == '-';
    let plain = name.replace(|c| !is_plain(c), "_");
    let short = &plain[..plain.floor_char_boundary(MOST_BYTES)];
    // A shell would take a name that begins with a hyphen for a flag.
    short.trim_start_matches('-').to_owned()
}
