//! The real terminal: entering and leaving the full screen, input, signals and frames.

mod cells;
mod display;
mod input;
#[cfg(unix)]
pub mod signals;
mod surroundings;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::queue;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use ratatui::layout::Size;

pub use display::Display;
pub use input::listen;
pub use surroundings::{default_settings, require_full_screen};

use crate::event::{Copied, Event};

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// Everything that wakes the event loop.
pub enum Message {
    Event(Event),
    /// Text that no desktop took, for the terminal to copy.
    Copy(String),
    /// Ctrl-L was typed.
    Repaint,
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

/// Does what a message asks of the terminal, and returns what the app should hear of it.
pub fn act_on(message: Message, display: &mut Display) -> io::Result<Vec<Event>> {
    Ok(match message {
        Message::Event(event @ Event::Resize(_)) => {
            display.forget();
            vec![event]
        }
        Message::Event(event) => vec![event],
        Message::Copy(text) => {
            display.copy(&text);
            vec![Event::Copied(Copied::ByAskingTheTerminal)]
        }
        Message::Repaint => {
            display.forget();
            vec![Event::Resize(size())]
        }
        #[cfg(unix)]
        Message::SuspendKey => {
            if signals::has_job_control() {
                leave();
                signals::suspend_job();
            }
            vec![Event::Interrupted]
        }
        #[cfg(unix)]
        Message::Suspend => {
            leave();
            signals::suspend();
            Vec::new()
        }
        #[cfg(unix)]
        Message::Resume => {
            enter()?;
            display.forget();
            vec![Event::Interrupted, Event::Resize(size())]
        }
    })
}

pub fn size() -> Size {
    // Some terminals, such as serial lines, do not know their size.
    terminal::size()
        .ok()
        .filter(|&size| size != (0, 0))
        .unwrap_or((80, 24))
        .into()
}

/// Takes over the terminal. It is safe to call again, as after `fg`.
pub fn enter() -> io::Result<()> {
    // crossterm takes raw mode to be still on, but the shell may have changed it since.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout().lock();
    queue!(
        out,
        EnterAlternateScreen,
        Hide,
        DisableLineWrap,
        EnableFocusChange
    )?;
    // The old Windows console has no bracketed paste.
    let _ = queue!(out, EnableBracketedPaste);
    out.flush()
}

/// Gives the terminal back. It cannot fail or panic, because the terminal may be gone.
pub fn leave() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout().lock();
        let _ = queue!(out, DisableBracketedPaste);
        let _ = report_mouse(&mut out, false);
        // Where there is no alternate screen, the board would stay under the prompt.
        let _ = queue!(out, ResetColor, Clear(ClearType::All), MoveTo(0, 0));
        let _ = queue!(
            out,
            DisableFocusChange,
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
        let _ = out.flush();
    }
    leave_raw_mode();
}

/// While the buttons are reported, the wheel is not sent as arrows, and text cannot be selected.
fn report_mouse(out: &mut impl Write, is_on: bool) -> io::Result<()> {
    match (cfg!(windows), is_on) {
        // crossterm's own commands also ask for every movement, which would wake an idle game.
        (false, true) => out.write_all(b"\x1b[?1000h\x1b[?1006h"),
        (false, false) => out.write_all(b"\x1b[?1006l\x1b[?1000l"),
        (true, true) => queue!(out, crossterm::event::EnableMouseCapture),
        (true, false) => queue!(out, crossterm::event::DisableMouseCapture),
    }
}

/// Has the console report its resizes. crossterm turns that off together with the mouse.
#[cfg(windows)]
fn report_resizes() -> io::Result<()> {
    use crossterm_winapi::{ConsoleMode, Handle};
    const ENABLE_WINDOW_INPUT: u32 = 0x0008;
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    console.set_mode(console.mode()? | ENABLE_WINDOW_INPUT)
}

/// The part of leaving that works even when nothing can be written.
fn leave_raw_mode() {
    // In the background the terminal is the shell's, and touching it would stop this process.
    #[cfg(unix)]
    if signals::is_in_background() {
        return;
    }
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
