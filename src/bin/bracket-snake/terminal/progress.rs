//! A progress bar on standard error.
//!
//! indicatif would do, but it links the C maths library, which every start of the game then loads.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

const WIDTH: u32 = 40;

/// The most times that the bar is drawn.
const REDRAWS: u32 = 200;

pub struct Progress {
    done: Mutex<u32>,
    all: u32,
}

impl Progress {
    pub fn new(all: u32) -> Self {
        let progress = Self { done: Mutex::new(0), all };
        progress.draw(0);
        progress
    }

    pub fn advance(&self) {
        let mut done = self.done.lock().expect("drawing does not panic");
        *done += 1;
        if done.is_multiple_of(self.all.div_ceil(REDRAWS)) {
            self.draw(*done);
        }
    }

    fn line(&self, done: u32) -> String {
        let filled = "#".repeat((WIDTH * done / self.all) as usize);
        format!("[{filled:<0$}] {done}/{1}", WIDTH as usize, self.all)
    }

    fn draw(&self, done: u32) {
        show(&self.line(done));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        show(&" ".repeat(self.line(self.all).len()));
    }
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{line}\r");
    }
}
