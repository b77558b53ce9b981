//! A bot in any language: a program that is sent a line before each move, and answers with one.

pub mod answer;
mod process;
mod question;
mod watchdog;

use std::ffi::OsString;
use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, Weak};

use anyhow::{Result, anyhow, bail};
use bracket_snake::bot::{Bot, Failure};
use bracket_snake::{Direction, View};

use answer::Fault;
use process::Process;
use watchdog::Watchdog;

/// A running program. One thread asks it for moves, and any other may stop it.
#[derive(Clone)]
pub struct Program(Arc<Shared>);

struct Shared {
    /// The command, as it was typed.
    name: String,
    process: Mutex<Process>,
    /// Taken away to tell the program that there are no more games.
    input: Mutex<Option<ChildStdin>>,
    output: Mutex<BufReader<ChildStdout>>,
    watchdog: Watchdog,
    /// That of the position that was sent last.
    step: AtomicU64,
    /// Set once: by the first fault, or to `None` when the program is stopped.
    fault: OnceLock<Option<Fault>>,
    on_fault: Box<dyn Fn() + Send + Sync>,
}

const NO_PANIC: &str = "nothing panics while it holds the lock";

impl Program {
    /// Runs `command`, with no shell. Each line of its standard error goes to `on_remark`.
    ///
    /// After `on_fault`, call [`Self::stop`] for the cause: the thread that asked may be stuck on
    /// the pipe.
    pub fn start(
        command: &[OsString],
        on_remark: impl FnMut(String) + Send + 'static,
        on_fault: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self> {
        let (process, input, output) = Process::spawn(command, on_remark).map_err(|error| {
            let program = command[0].display();
            anyhow!(
                "cannot run the bot \"{program}\": {error}; name an installed program first, \
                with no quotes, as in: -- python3 bot.py"
            )
        })?;
        Ok(Self(Arc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = shared.clone();
            Shared {
                name: name(command),
                process: Mutex::new(process),
                input: Mutex::new(Some(input)),
                output: Mutex::new(BufReader::new(output)),
                watchdog: Watchdog::start(move || {
                    shared
                        .upgrade()
                        .iter()
                        .for_each(|it| it.fail(Fault::Silent))
                }),
                step: AtomicU64::new(0),
                fault: OnceLock::new(),
                on_fault: Box::new(on_fault),
            }
        })))
    }

    /// Ends the program and all that it has started. The error is its fault, if it had one.
    pub fn stop(&self) -> Result<()> {
        let Shared {
            name,
            process,
            input,
            fault,
            ..
        } = &*self.0;
        let fault = fault.get_or_init(|| None);
        let mut process = process.lock().expect(NO_PANIC);
        if fault.is_none()
            && let Ok(mut input) = input.try_lock()
        {
            *input = None;
        }
        let status = process.end(matches!(fault, None | Some(Fault::Closed)));
        let culprit = format!(
            "at step {}, the bot \"{name}\"",
            self.0.step.load(Ordering::SeqCst)
        );
        match (fault, status) {
            (None, _) => Ok(()),
            (Some(Fault::Closed | Fault::Silent), Some(status)) => {
                bail!("{culprit} exited before it answered ({status})")
            }
            (Some(fault), _) => bail!("{culprit} {fault}"),
        }
    }
}

impl Bot for Program {
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure> {
        let answer = self.0.watchdog.guard(|| self.0.ask(view));
        Ok(vec![
            answer.inspect_err(|fault| self.0.fail(fault.clone()))?,
        ])
    }
}

impl Shared {
    fn ask(&self, view: &View) -> Result<Direction, Fault> {
        self.step.store(view.steps(), Ordering::SeqCst);
        if let Some(input) = &mut *self.input.lock().expect(NO_PANIC) {
            // If the program has gone, what it last wrote says more than a broken pipe does.
            let _ = input.write_all(&question::line(view));
        }
        answer::read(&mut *self.output.lock().expect(NO_PANIC))
    }

    fn fail(&self, fault: Fault) {
        if self.fault.set(Some(fault)).is_ok() {
            (self.on_fault)();
        }
    }
}

/// `command` on one short line.
pub fn name(command: &[OsString]) -> String {
    let words: Vec<_> = command.iter().map(|word| word.to_string_lossy()).collect();
    answer::shortened(&words.join(" "))
}

/// What to call the bot that `command` runs: `ada` for `python3 bots/ada.py --fast`.
///
/// That is the last word that names a file, or else the last word, without folder and extension.
pub fn short_name(command: &[OsString]) -> String {
    let word = command
        .iter()
        .rfind(|word| Path::new(word).is_file())
        .or(command.last());
    let stem = word
        .and_then(|word| Path::new(word).file_stem())
        .unwrap_or_default();
    answer::shortened(&stem.to_string_lossy())
}
