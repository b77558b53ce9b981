//! A program's process: starting it, passing its standard error on, and leaving nothing of it
//! behind.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use bracket_snake::text::printable;

/// How long a program has to exit by itself, and then its last words have to arrive.
const GRACE: Duration = Duration::from_millis(500);

/// A longer line of standard error is passed on in pieces.
const LONGEST_REMARK: u64 = 8192;

/// The child, until it is ended.
pub struct Process {
    child: Option<Child>,
    listener: JoinHandle<()>,
}

impl Process {
    pub fn spawn(
        command: &[OsString],
        on_remark: impl FnMut(String) + Send + 'static,
    ) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut process = Command::new(&command[0]);
        process
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut process, 0);
        let mut child = process.spawn()?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let listener = thread::spawn(move || listen(errors, on_remark));
        Ok((
            Self {
                child: Some(child),
                listener,
            },
            input,
            output,
        ))
    }

    /// Kills it, after a moment if it `may_finish`. Returns its status, if it exited by itself.
    pub fn end(&mut self, may_finish: bool) -> Option<ExitStatus> {
        let mut child = self.child.take()?;
        wait_briefly_until(|| !may_finish || !matches!(child.try_wait(), Ok(None)));
        let status = child.try_wait().ok().flatten();
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        let _ = child.wait();
        wait_briefly_until(|| self.listener.is_finished());
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end(false);
    }
}

fn wait_briefly_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + GRACE;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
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
