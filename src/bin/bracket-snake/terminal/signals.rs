//! Signals, hang-ups and job control.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::Signals;

use super::Message;
use crate::event::Event;

const ENDING: [i32; 4] = [SIGTERM, SIGINT, SIGQUIT, SIGHUP];

/// Signals that were sent together arrive within this time, in any order.
const SIGNALS_TOGETHER: Duration = Duration::from_millis(50);

/// How long the event loop has to stop by itself.
const STOP_PATIENCE: Duration = Duration::from_millis(400);

/// The signal that asked the program to end, or 0.
static ENDED_BY: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Stops a game that was started in the background until it is brought to the front. This comes
/// before any signal is caught, so that `kill` still ends it.
pub fn wait_for_foreground() {
    if is_in_background() {
        // Any call that would change the terminal has the kernel do just that.
        let _ = retry_on_intr(|| tcdrain(io::stdin()));
    }
}

/// Dies of the signal that ended the game, if one did, so that the shell or a script can tell.
pub fn pass_on_ending_signal() {
    if let signal @ 1.. = ENDED_BY.load(Ordering::SeqCst) {
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}

/// Without a full screen: lets a signal end the program as ever, but only after `clean_up`.
pub fn before_ending(clean_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    // Under `nohup`, which leaves no terminal, a hang-up must go on being ignored.
    let caught = ENDING
        .into_iter()
        .filter(|&signal| signal != SIGHUP || io::stderr().is_terminal());
    let mut signals = Signals::new(caught)?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            ENDED_BY.store(signal as usize, Ordering::SeqCst);
            clean_up();
            pass_on_ending_signal();
        }
    });
    Ok(())
}

/// Turns signals into messages. If the event loop does not act on a stop, as when it is stuck
/// writing to a terminal that takes no output, `save` is run and the process ends.
pub fn watch(messages: Sender<Message>, save: impl FnOnce() + Send + 'static) -> io::Result<()> {
    for signal in ENDING {
        signal_hook::flag::register_usize(signal, Arc::clone(&ENDED_BY), signal as usize)?;
    }
    // After `bg`, reading the shell's keys would stop the process, and stop it again when `kill`
    // continued it.
    signal_hook::flag::register(SIGTTIN, Arc::default())?;
    let mut signals = Signals::new(
        ENDING
            .into_iter()
            .chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]),
    )?;
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = match signal {
                SIGTSTP => messages.send(Message::Suspend),
                // After `bg` there is no terminal to play on. But `kill` continues a job too, to
                // end it.
                SIGCONT if is_in_background() => {
                    thread::sleep(SIGNALS_TOGETHER);
                    if ENDED_BY.load(Ordering::SeqCst) == 0 {
                        suspend();
                    }
                    continue;
                }
                SIGCONT => messages.send(Message::Resume),
                SIGWINCH => messages.send(Message::Event(Event::Resize(super::size()))),
                // A quota on file size then shows as a failed write, like a full disk.
                SIGXFSZ => continue,
                _ => break,
            };
        }
        let _ = messages.send(Message::Event(Event::Quit));
        thread::sleep(STOP_PATIENCE);
        save();
        super::leave_raw_mode();
        // The event loop may only have been waiting for the same slow save, and have its last words
        // to say.
        thread::sleep(STOP_PATIENCE);
        pass_on_ending_signal();
    });
    Ok(())
}

/// macOS reports only what is asked for, though a hang-up needs no asking elsewhere.
const HANG_UP: PollFlags = PollFlags::HUP;

/// Quits when the terminal closes, which can happen without a SIGHUP.
pub(super) fn watch_for_hang_up(messages: Sender<Message>) {
    thread::spawn(move || {
        let stdout = io::stdout();
        let mut watched = [PollFd::new(&stdout, HANG_UP)];
        // On macOS a key wakes it too, with nothing to report.
        while retry_on_intr(|| poll(&mut watched, None)).is_ok() && watched[0].revents().is_empty()
        {
        }
        if watched[0].revents().contains(HANG_UP) {
            let _ = messages.send(Message::Event(Event::Quit));
        }
    });
}

pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// A shell gives each job a group of its own. Without one, as under `ssh -t` or `xterm -e`,
/// nobody could continue a stopped game.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Does what the terminal would do with Ctrl-Z outside raw mode, so a wrapper script stops too.
pub fn suspend_job() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Stops this process until it is continued.
pub fn suspend() {
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
}
