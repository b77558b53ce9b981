//! Frames: only the cells that changed, in one write.

use std::io::{self, Write};
use std::sync::atomic::Ordering;

use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;
use ratatui::backend::Backend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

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
        Self {
            terminal: covering(Rect::ZERO, BufferedBackend::default()),
            has_mouse: None,
        }
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.has_mouse = None;
        self.start_afresh(Rect::ZERO);
    }

    fn start_afresh(&mut self, extent: Rect) {
        self.terminal = covering(extent, std::mem::take(self.terminal.backend_mut()));
    }

    pub fn draw(&mut self, app: &App) {
        let extent = app.extent();
        if extent != self.terminal.get_frame().area() {
            self.start_afresh(extent);
            self.terminal.backend_mut().clear().expect(INFALLIBLE);
        }
        let backend = self.terminal.backend_mut();
        let wants_mouse = app.is_steered();
        if self.has_mouse.replace(wants_mouse) != Some(wants_mouse) {
            // A console that has no mouse has no wheel either.
            let _ = super::report_mouse(&mut backend.bytes, wants_mouse);
        }
        self.terminal
            .draw(|frame| app.draw(frame))
            .expect(INFALLIBLE);
    }

    /// Asks the terminal to put `text` on the clipboard. Some ignore that.
    pub fn copy(&mut self, text: &str) {
        let _ = queue!(
            self.terminal.backend_mut().bytes,
            CopyToClipboard::to_clipboard_from(text)
        );
    }

    /// The bytes of what was drawn. There are none if it is what was there already.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        let changes = std::mem::take(&mut self.terminal.backend_mut().bytes);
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

/// A terminal that draws in `area`, and takes that to be blank.
fn covering(area: Rect, backend: BufferedBackend) -> Terminal<BufferedBackend> {
    Terminal::with_options(
        backend,
        TerminalOptions {
            viewport: Viewport::Fixed(area),
        },
    )
    .expect(INFALLIBLE)
}
