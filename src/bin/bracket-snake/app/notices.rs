//! What the player should know, shown at the foot of every screen.

use std::time::{Duration, Instant};

use bracket_snake::text::printable;

/// A key clears the notices only once there has been time to read them.
const READING_TIME: Duration = Duration::from_secs(4);

/// The lines that are showing.
#[derive(Default)]
pub struct Notices {
    /// Oldest first. Any that are still here on quitting are left in the shell.
    pub warnings: Vec<String>,
    /// Something that matters only now. The next key clears it.
    pub tip: Option<String>,
    read_by: Option<Instant>,
}

impl Notices {
    pub fn add(&mut self, text: &str, now: Instant) {
        let line = printable(text);
        if !self.warnings.contains(&line) {
            self.warnings.push(line);
        }
        self.read_by = Some(now + READING_TIME);
    }

    pub fn clear_if_read(&mut self, now: Instant) {
        self.tip = None;
        if self.read_by.is_some_and(|time| time <= now) {
            *self = Self::default();
        }
    }
}
