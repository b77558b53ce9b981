//! A bot in any language: a program that is sent a line before each move, and answers with one.
//! `bot`, `duel` and `arena` all run theirs through [`Program`].

pub mod answer;
mod command;
pub mod interruption;
#[cfg(unix)]
mod pipe;
mod process;
mod question;
mod watchdog;

use std::io::{BufReader, Write};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::Duration;

use bracket_snake::bot::{Bot, Failure};
use bracket_snake::text::printable;
use bracket_snake::{Direction, View};

pub use command::BotCommand;

use answer::Fault;
use interruption::is_interrupted;
use process::{Input, MOMENT, Output, Process};
use watchdog::Watchdog;

/// A running program. One thread asks it for moves, and any other may stop it.
#[derive(Clone)]
pub struct Program(Arc<Shared>);

struct Shared {
    command: BotCommand,
    process: Mutex<Process>,
    /// Taken away to tell the program that there are no more games.
    input: Mutex<Option<Input>>,
    output: Mutex<BufReader<Output>>,
    watchdog: Option<Watchdog>,
    /// The step and the line of the position that was sent last.
    last_sent: Mutex<(u64, Vec<u8>)>,
    /// Set once: by the first fault, or to `None` when the program is stopped.
    fault: OnceLock<Option<Fault>>,
}

/// Why a program could not be started.
#[derive(Debug, thiserror::Error)]
#[error("cannot run the bot \"{program}\": {cause}")]
pub struct CannotStart {
    program: String,
    /// With its remedy.
    pub cause: String,
}

/// What a program did wrong, and where.
#[derive(Debug, thiserror::Error)]
#[error("at step {step}, the bot \"{command}\" {fault}. It was sent: {sent}")]
pub struct Failed {
    pub step: u64,
    pub fault: Fault,
    command: String,
    sent: String,
}

/// How a program with no fault came to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited,
    /// It went on running after the end of its input.
    Killed,
}

/// What to say of a program that was [`Ending::Killed`], after its name.
pub const WAS_KILLED: &str =
    "had not exited in time after its input ended, and was killed; --timeout sets that time";

const NO_PANIC: &str = "nothing panics while it holds the lock";

impl Program {
    /// Runs `command`. Each line of its standard error goes to `on_remark`.
    pub fn start(
        command: &BotCommand,
        on_remark: impl FnMut(String) + Send + 'static,
    ) -> Result<Self, CannotStart> {
        let child = command.spawn().map_err(|cause| CannotStart {
            program: command.words[0].to_string_lossy().into_owned(),
            cause,
        })?;
        let (process, input, output) = Process::adopt(child, on_remark);
        Ok(Self(Arc::new_cyclic(|shared: &Weak<Shared>| Shared {
            command: command.clone(),
            process: Mutex::new(process),
            input: Mutex::new(Some(input)),
            output: Mutex::new(BufReader::new(output)),
            watchdog: command
                .timeout
                .map(|timeout| watch(shared.clone(), timeout)),
            last_sent: Mutex::default(),
            fault: OnceLock::new(),
        })))
    }

    /// Ends the program and all that it has started. The error is its fault, if it had one.
    ///
    /// One with no fault has the timeout to exit by itself, or a moment after an interruption.
    pub fn stop(&self) -> Result<Ending, Failed> {
        let shared = &*self.0;
        let fault = shared.fault.get_or_init(|| None);
        if fault.is_none()
            && let Ok(mut input) = shared.input.try_lock()
        {
            *input = None;
        }
        let status = shared.process.lock().expect(NO_PANIC).end(match fault {
            None => shared.command.timeout.unwrap_or(Duration::MAX),
            // Its exit status, which is on the way, says more.
            Some(Fault::Closed) => MOMENT,
            Some(_) => Duration::ZERO,
        });
        let fault = match (fault, status) {
            (None, Some(_)) => return Ok(Ending::Exited),
            (None, None) => return Ok(Ending::Killed),
            (Some(Fault::Closed | Fault::Silent(_)), Some(status)) => Fault::Exited(status),
            (Some(fault), _) => fault.clone(),
        };
        let (step, line) = &*shared.last_sent.lock().expect(NO_PANIC);
        Err(Failed {
            step: *step,
            fault,
            command: shared.command.as_typed(),
            sent: printable(String::from_utf8_lossy(line).trim_end()),
        })
    }
}

/// It fails for a fault, or for an interruption. [`Program::stop`] then says which.
impl Bot for Program {
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure> {
        let shared = &*self.0;
        let answer = match &shared.watchdog {
            Some(watchdog) => watchdog.guard(|| shared.ask(view)),
            None => shared.ask(view),
        };
        if let Err(fault) = &answer
            && !is_interrupted()
        {
            let _ = shared.fault.set(Some(fault.clone()));
        }
        // An answer that came just as the time ran out is too late as well.
        match shared.fault.get() {
            Some(Some(fault)) => Err(fault.clone().into()),
            _ => Ok(vec![answer?]),
        }
    }
}

impl Shared {
    fn ask(&self, view: &View) -> Result<Direction, Fault> {
        let line = question::line(view);
        if let Some(input) = &mut *self.input.lock().expect(NO_PANIC) {
            // If the program has gone, what it last wrote says more than a broken pipe does.
            let _ = input.write_all(&line);
        }
        *self.last_sent.lock().expect(NO_PANIC) = (view.steps(), line);
        answer::read(&mut *self.output.lock().expect(NO_PANIC))
    }
}

/// Kills a program that is late, which also frees the thread that waits for its answer.
fn watch(shared: Weak<Shared>, timeout: Duration) -> Watchdog {
    Watchdog::start(timeout, move || {
        if let Some(shared) = shared.upgrade()
            && shared.fault.set(Some(Fault::Silent(timeout))).is_ok()
        {
            shared.process.lock().expect(NO_PANIC).end(Duration::ZERO);
        }
    })
}
