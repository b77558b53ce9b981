//! A program in a real pty, with an emulated screen to read.
#![allow(dead_code, reason = "each user of this file takes a different part")]

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

/// Far longer than anything takes, so that a busy machine fails nothing.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    child: Box<dyn Child + Send + Sync>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    is_reading: Arc<AtomicBool>,
    settings_before: String,
    pub parser: vt100::Parser,
    /// Every byte so far.
    pub output: Vec<u8>,
    pub started: Instant,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn side(cells: u16) -> NonZeroU16 {
    cells.try_into().unwrap()
}

/// Waits for something that happens off the screen.
#[track_caller]
pub fn wait(what: &str, is_done: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_done() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

impl Pty {
    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(size(cols, rows))
            .unwrap();
        let settings_before = format!("{:?}", pair.master.get_termios());
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        let is_reading = Arc::new(AtomicBool::new(true));
        let keep_reading = Arc::clone(&is_reading);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 65536];
            while keep_reading.load(Ordering::SeqCst)
                && let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender
                    .send((Instant::now(), buffer[..length].to_vec()))
                    .is_ok()
            {}
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let writer = pair.master.take_writer().unwrap();
        let (master, parser) = (
            Some((pair.master, writer)),
            vt100::Parser::new(side(rows), side(cols), 0),
        );
        Self {
            master,
            child,
            chunks,
            is_reading,
            settings_before,
            parser,
            output: Vec::new(),
            started,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master
            .as_mut()
            .unwrap()
            .1
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // A terminal need not keep its contents, so this one keeps none.
        self.parser.screen_mut().set_size(side(rows), side(cols));
        self.parser.process(b"\x1b[2J");
        self.master
            .as_ref()
            .unwrap()
            .0
            .resize(size(cols, rows))
            .unwrap();
        self
    }

    /// Takes in one piece of output, and returns when it arrived.
    pub fn read(&mut self, timeout: Duration) -> Option<Instant> {
        let (time, chunk) = self.chunks.recv_timeout(timeout).ok()?;
        self.parser.process(&chunk);
        self.output.extend(chunk);
        Some(time)
    }

    /// Reads until the program has been quiet for a while.
    pub fn settle(&mut self) -> &mut Self {
        while self.read(Duration::from_millis(300)).is_some() {}
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn raw(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            let is_alive = self
                .read(deadline.saturating_duration_since(Instant::now()))
                .is_some();
            assert!(
                is_alive && Instant::now() < deadline,
                "waited in vain for {what:?}:\n{}",
                self.text()
            );
        }
        self
    }

    /// Waits for a whole frame that shows `expected`.
    #[track_caller]
    pub fn wait_for(&mut self, expected: &str) -> &mut Self {
        self.wait_until(expected, |pty| {
            let last = |mark: &[u8]| {
                pty.output
                    .windows(mark.len())
                    .rposition(|window| window == mark)
            };
            pty.text().contains(expected) && last(b"\x1b[?2026l") >= last(b"\x1b[?2026h")
        })
    }

    /// Moves down the list that is showing to `row`, and stays there.
    #[track_caller]
    pub fn select(&mut self, row: &str) -> &mut Self {
        // Only the marked row's name is watched: a change to anything else would send a Tab too
        // many.
        let marked = |pty: &Self| {
            let text = pty.text();
            let rows = text.lines().filter_map(|line| line.split_once(['►', '>']));
            rows.filter_map(|(_, row)| row.split("  ").next().map(String::from))
                .collect::<Vec<_>>()
        };
        let is_selected = |pty: &Self| {
            ["►", ">"]
                .iter()
                .any(|mark| pty.text().contains(&format!("{mark} {row}")))
        };
        for _ in 0..20 {
            if !is_selected(self) {
                let before = marked(self);
                self.send("\t").wait_until(row, |pty| {
                    marked(pty).len() == before.len() && marked(pty) != before
                });
                self.wait_for("");
            }
        }
        assert!(is_selected(self), "{}", self.text());
        self
    }

    /// Opens the settings, and moves to `row`.
    #[track_caller]
    pub fn setting(&mut self, row: &str) -> &mut Self {
        self.send("m")
            .wait_for("Menu")
            .select("Settings")
            .send("\r")
            .wait_for("Turn-based")
            .select(row)
    }

    /// The number after `name` on the screen.
    pub fn number(&self, name: &str) -> Option<u64> {
        self.text()
            .split_once(name)?
            .1
            .split_whitespace()
            .next()?
            .trim_end_matches(',')
            .parse()
            .ok()
    }

    /// The screen as it looks: long lines stay wrapped, and nothing trails.
    pub fn picture(&self) -> String {
        let rows = self
            .parser
            .screen()
            .rows(0, u16::MAX)
            .map(|row| row.trim_end().to_owned());
        rows.collect::<Vec<_>>().join("\n").trim_end().to_owned()
    }

    /// The score that a game of Classic left in the shell.
    #[track_caller]
    pub fn score_left(&self) -> String {
        let text = self.text();
        text.lines()
            .find(|line| line.starts_with("Classic: Score"))
            .expect(&text)
            .to_owned()
    }

    /// Takes no more output. `keys` must make the program write, so that the reader notices.
    pub fn stop_reading(&mut self, keys: &str) -> &mut Self {
        self.is_reading.store(false, Ordering::SeqCst);
        self.send(keys);
        while self.read(PATIENCE).is_some() {}
        self
    }

    /// Closes the terminal, after [`Self::stop_reading`].
    pub fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let status = self.exit_status();
        assert_eq!(status.signal(), None);
        status.exit_code()
    }

    /// The C library's words for the signal that it died of, such as `Terminated`.
    #[track_caller]
    pub fn fatal_signal(&mut self) -> String {
        self.exit_status()
            .signal()
            .expect("it exited by itself")
            .to_owned()
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().unwrap() {
                // Up to the end of the output, since a lull may only mean that the reader is
                // behind.
                while self.read(PATIENCE).is_some() {}
                return status;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("it did not exit:\n{}", self.text());
    }

    /// Whether `stty -g` would print what it did before the program began.
    pub fn has_its_settings_back(&self) -> bool {
        format!("{:?}", self.master.as_ref().unwrap().0.get_termios()) == self.settings_before
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.parser.screen();
        assert!(self.has_its_settings_back());
        assert!(
            self.raw().contains("\x1b[?1049h"),
            "it never took the screen"
        );
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.raw().rfind("\x1b[?1004l") > self.raw().rfind("\x1b[?1004h"));
    }

    /// The sum over all threads of a number in a file under `/proc/PID/task`.
    pub fn sum_over_threads(&self, file: &str, read: impl Fn(&str) -> Option<u64>) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid()))
            .unwrap()
            .flatten();
        threads
            .filter_map(|thread| read(&std::fs::read_to_string(thread.path().join(file)).ok()?))
            .sum()
    }

    /// How often its threads have gone to sleep, which they do once after each wakeup.
    pub fn wakeups(&self) -> u64 {
        self.sum_over_threads("status", |status| {
            field(status, "\nvoluntary_ctxt_switches:")
        })
    }
}

pub fn field(text: &str, name: &str) -> Option<u64> {
    text.split_once(name)?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
