//! A program's standard error, while the game has the screen.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};

/// The most lines that wait for the screen to be given back.
const MOST_HELD: usize = 1000;

/// The newest lines, which cannot be shown yet.
#[derive(Default)]
pub struct Remarks {
    held: VecDeque<String>,
    dropped: u64,
}

impl Remarks {
    /// Holds `line` back, unless standard error goes somewhere other than the screen.
    pub fn add(&mut self, line: String) {
        if !io::stderr().is_terminal() {
            let _ = writeln!(io::stderr(), "{line}");
            return;
        }
        if self.held.len() == MOST_HELD {
            self.held.pop_front();
            self.dropped += 1;
        }
        self.held.push_back(line);
    }

    /// The lines to show now.
    pub fn take(&mut self) -> Vec<String> {
        let Self { held, dropped } = std::mem::take(self);
        let gap = (dropped > 0)
            .then(|| format!("({dropped} earlier lines are left out; 2>FILE keeps them all)"));
        gap.into_iter().chain(held).collect()
    }
}
