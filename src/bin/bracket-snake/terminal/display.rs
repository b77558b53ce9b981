//! Frames: only the cells that changed, in one write.

use std::io::{self, Write};
use std::sync::atomic::Ordering;

use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;
use ratatui::Terminal;

use super::backend::BufferedBackend;
use crate::app::App;

/// Between these marks a terminal holds its picture still.
const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";

const INFALLIBLE: &str = "the back end writes to memory";

/// What the terminal shows. Drawing is apart from writing, which may block.
pub struct Display {
    terminal: Terminal<BufferedBackend>,
    /// Whether the terminal is reporting the mouse, if that is known.
    has_mouse: Option<bool>,
}

impl Display {
    pub fn new() -> Self {
        Self { terminal: Terminal::new(BufferedBackend::default()).expect(INFALLIBLE), has_mouse: None }
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.has_mouse = None;
        let area = self.terminal.get_frame().area();
        self.terminal.resize(area).expect(INFALLIBLE);
    }

    pub fn draw(&mut self, app: &App) {
        let backend = self.terminal.backend_mut();
        backend.size = app.context.window;
        let wants_mouse = app.is_steered();
        if self.has_mouse.replace(wants_mouse) != Some(wants_mouse) {
            // A console that has no mouse has no wheel either.
            let _ = super::report_mouse(&mut backend.bytes, wants_mouse);
        }
        self.terminal.draw(|frame| app.draw(frame)).expect(INFALLIBLE);
    }

    /// Asks the terminal to put `text` on the clipboard. Some ignore that.
    pub fn copy(&mut self, text: &str) {
        let _ = queue!(self.terminal.backend_mut().bytes, CopyToClipboard::to_clipboard_from(text));
    }

    /// The bytes of what was drawn. There are none if it is what was there already.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        let changes = std::mem::take(&mut self.terminal.backend_mut().bytes);
        if changes.is_empty() { changes } else { [BEGIN_UPDATE, &changes, END_UPDATE].concat() }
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
