//! The real terminal: entering and leaving the full screen, input, signals and frames.

mod input;
mod progress;
mod screen;
#[cfg(unix)]
pub mod signals;
mod surroundings;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange};
use crossterm::queue;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::layout::Size;

pub use input::listen;
pub use progress::Progress;
pub use screen::Screen;
pub use surroundings::{adapt, require_full_screen};

use crate::app::Event;

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// Everything that wakes the event loop.
pub enum Message {
    Event(Event),
    /// Ctrl-Z was typed.
    #[cfg(unix)]
    SuspendKey,
    /// SIGTSTP.
    #[cfg(unix)]
    Suspend,
    /// SIGCONT.
    #[cfg(unix)]
    Resume,
}

pub fn size() -> Size {
    // Some terminals, such as serial lines, do not know their size.
    terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24)).into()
}

/// Takes over the terminal. It is safe to call again, as after `fg`.
pub fn enter() -> io::Result<()> {
    // crossterm takes raw mode to be still on, but the shell may have changed it since.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout().lock();
    queue!(out, EnterAlternateScreen, Hide, DisableLineWrap, EnableFocusChange)?;
    // The old Windows console has no bracketed paste.
    let _ = queue!(out, EnableBracketedPaste);
    out.flush()
}

/// Gives the terminal back. It cannot fail or panic, because the terminal may be gone.
pub fn leave() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout().lock();
        let _ = queue!(out, DisableBracketedPaste);
        let _ = queue!(out, DisableFocusChange, ResetColor, EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = out.flush();
    }
    leave_raw_mode();
}

/// The part of leaving that works even when nothing can be written.
pub fn leave_raw_mode() {
    let _ = terminal::disable_raw_mode();
}

/// Makes a panic on any thread give the terminal back, show its message, and end the program.
pub fn leave_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        std::process::exit(101);
    }));
}
