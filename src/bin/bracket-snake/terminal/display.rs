//! Frames: only the cells that changed, in one write.

use std::io::{self, Write};
use std::sync::atomic::Ordering;

use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;
use ratatui::layout::{Position, Rect};

use super::cells;
use crate::app::App;
use crate::widgets::picture::Picture;

/// Between these marks a terminal holds its picture still.
const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";

const CLEAR: &[u8] = b"\x1b[2J";

/// What the terminal shows. Drawing is apart from writing, which may block.
pub struct Display {
    picture: Picture,
    /// What is waiting to be written.
    bytes: Vec<u8>,
    /// Whether the terminal is reporting the mouse, if that is known.
    has_mouse: Option<bool>,
}

impl Display {
    pub fn new() -> Self {
        Self {
            picture: Picture::new(Rect::ZERO),
            bytes: Vec::new(),
            has_mouse: None,
        }
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.has_mouse = None;
        self.picture = Picture::new(Rect::ZERO);
    }

    pub fn draw(&mut self, app: &App) {
        let window = Rect::from((Position::ORIGIN, app.context.window));
        if window != self.picture.window() {
            self.picture = Picture::new(window);
            self.bytes.extend(CLEAR);
        }
        app.draw(&mut self.picture);
        let wants_mouse = self.picture.takes_the_mouse;
        if self.has_mouse.replace(wants_mouse) != Some(wants_mouse) {
            // A console that has no mouse has no wheel either.
            let _ = super::report_mouse(&mut self.bytes, wants_mouse);
            #[cfg(windows)]
            let _ = super::report_resizes();
        }
        self.picture
            .end(|changes| cells::write(changes, &mut self.bytes).expect("it writes to memory"));
    }

    /// Asks the terminal to put `text` on the clipboard. Some ignore that.
    pub fn copy(&mut self, text: &str) {
        let _ = queue!(self.bytes, CopyToClipboard::to_clipboard_from(text));
    }

    /// The bytes of what was drawn. There are none if it is what was there already.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        let changes = std::mem::take(&mut self.bytes);
        if changes.is_empty() {
            changes
        } else {
            [BEGIN_UPDATE, &changes, END_UPDATE].concat()
        }
    }

    /// Shows what was drawn.
    pub fn present(&mut self) -> io::Result<()> {
        let bytes = self.take_bytes();
        if bytes.is_empty() || !super::IS_FULL_SCREEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}
