//! A program's process: passing its standard error on, and leaving nothing of it behind.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bracket_snake::text::printable;

use super::interruption::is_interrupted;
#[cfg(unix)]
use super::pipe::Pipe;

/// How long a program has to exit after `q` or Ctrl-C, and how long its last words have to arrive.
pub const MOMENT: Duration = Duration::from_millis(500);

/// How often a wait for its exit looks.
const LOOK_EVERY: Duration = Duration::from_millis(1);

/// A longer line of standard error is passed on in pieces.
const LONGEST_REMARK: u64 = 8192;

/// Where a program's questions are written.
pub type Input = Box<dyn Write + Send>;

/// Where its answers are read.
pub type Output = Box<dyn Read + Send>;

/// The child, until it is ended.
pub struct Process {
    child: Option<Child>,
    /// Its exit status, if it exited by itself.
    status: Option<ExitStatus>,
    /// Whether nobody should wait on its pipes any longer.
    is_cut: Arc<AtomicBool>,
    listener: JoinHandle<()>,
}

impl Process {
    /// Takes charge of `child`. Each line of its standard error goes to `on_remark`.
    pub fn adopt(
        mut child: Child,
        on_remark: impl FnMut(String) + Send + 'static,
    ) -> (Self, Input, Output) {
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let is_cut = Arc::default();
        #[cfg(unix)]
        let (input, output) = (Pipe::new(input, &is_cut), Pipe::new(output, &is_cut));
        let process = Self {
            child: Some(child),
            status: None,
            is_cut,
            listener: thread::spawn(move || listen(errors, on_remark)),
        };
        (process, Box::new(input), Box::new(output))
    }

    /// Gives it `patience` to exit, and then kills it with all that it has started. Returns its
    /// status, if it exited by itself.
    pub fn end(&mut self, patience: Duration) -> Option<ExitStatus> {
        if let Some(mut child) = self.child.take() {
            let mut has_exited = || !matches!(child.try_wait(), Ok(None));
            wait_until(patience, || has_exited() || is_interrupted());
            if is_interrupted() {
                wait_until(patience.min(MOMENT), has_exited);
            }
            self.status = child.try_wait().ok().flatten();
            kill_its_family(&child);
            let _ = child.kill();
            let _ = child.wait();
            self.is_cut.store(true, Ordering::SeqCst);
            wait_until(MOMENT, || self.listener.is_finished());
        }
        self.status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end(Duration::ZERO);
    }
}

#[cfg(unix)]
fn kill_its_family(child: &Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

#[cfg(windows)]
fn kill_its_family(child: &Child) {
    let _ = std::process::Command::new("taskkill")
        .args(["/F", "/T", "/PID", &child.id().to_string()])
        .output();
}

fn wait_until(patience: Duration, mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < patience {
        thread::sleep(LOOK_EVERY);
    }
}

fn listen(errors: ChildStderr, mut on_remark: impl FnMut(String)) {
    let mut errors = BufReader::new(errors);
    let mut line = Vec::new();
    while errors
        .by_ref()
        .take(LONGEST_REMARK)
        .read_until(b'\n', &mut line)
        .is_ok_and(|length| length > 0)
    {
        on_remark(printable(String::from_utf8_lossy(&line).trim_end()));
        line.clear();
    }
}
