//! The file that `--record` names.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use bracket_snake::replay::{MAX_BYTES, Replay, ReplayError};

use super::files::{if_found, is_stream, read_text, replace};

/// How long a pipe has to take a replay.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

/// It only ever replaces a replay, and a finished game only by another.
pub struct Recording {
    path: PathBuf,
    /// A pipe cannot be asked what it holds, so this remembers.
    has_sent_an_ending: bool,
}

impl Recording {
    /// Finds out before `game` is played whether it can be recorded.
    pub fn open(path: PathBuf, game: &Replay) -> Result<Self> {
        let mut recording = Self {
            path,
            has_sent_an_ending: false,
        };
        if !recording.path.exists() {
            recording.write(game)?;
        } else if !recording.is_stream() {
            recording
                .holds_an_ending()
                .with_context(|| recording.cannot_record())?;
        }
        Ok(recording)
    }

    /// Whether each write adds to the last, instead of replacing it.
    pub fn is_stream(&self) -> bool {
        is_stream(&self.path)
    }

    /// Returns what to tell the player, if the game was held back.
    pub fn write(&mut self, game: &Replay) -> Result<Option<String>> {
        self.try_write(game).with_context(|| self.cannot_record())
    }

    fn try_write(&mut self, replay: &Replay) -> Result<Option<String>> {
        let (text, game) = replay.to_text_and_game()?;
        let has_ended = game.end().is_some();
        if self.holds_an_ending()? && !has_ended {
            let path = self.path.display();
            return Ok(Some(format!(
                "{path} holds a finished game, so this unfinished one was not recorded"
            )));
        }
        if self.is_stream() {
            self.send(text)?;
            self.has_sent_an_ending |= has_ended;
        } else {
            replace(&self.path, text.as_bytes())?;
        }
        Ok(None)
    }

    /// It is an error if the file holds something other than a replay, or may not be written.
    fn holds_an_ending(&self) -> Result<bool> {
        if self.is_stream() {
            return Ok(self.has_sent_an_ending);
        }
        if if_found(File::options().append(true).open(&self.path))?.is_none() {
            return Ok(false);
        }
        let read = match read_text(&self.path, MAX_BYTES) {
            Ok(text) if text.trim().is_empty() => return Ok(false),
            Ok(text) => Replay::parse(&text),
            Err(error) if error.raw_os_error().is_some() => return Err(error.into()),
            Err(_) => Err(ReplayError::NotAReplay),
        };
        match read {
            Ok((_, game)) => Ok(game.end().is_some()),
            Err(ReplayError::NotAReplay) => {
                bail!("it holds something other than a replay; name another file")
            }
            Err(_) => bail!("it holds a replay that cannot be read; name another file"),
        }
    }

    /// Writes on a thread that is left behind if the pipe has no reader, or one that does not read.
    fn send(&self, text: String) -> Result<()> {
        let (path, (done, outcome)) = (self.path.clone(), mpsc::channel());
        std::thread::spawn(move || done.send(fs::write(path, text)));
        Ok(outcome
            .recv_timeout(PIPE_PATIENCE)
            .map_err(|_| anyhow!("nothing is reading it"))??)
    }

    fn cannot_record(&self) -> String {
        format!("cannot record to {}", self.path.display())
    }
}
