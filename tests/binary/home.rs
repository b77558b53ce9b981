//! A player's folders, made afresh for each test.
#![allow(dead_code, reason = "each user of this file takes a different part")]

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use jiff::Timestamp;
use jiff::tz::TimeZone;
#[cfg(unix)]
use portable_pty::CommandBuilder;
use serde_json::Value;

#[cfg(unix)]
use super::pty::Pty;

pub const GAME: &str = env!("CARGO_BIN_EXE_bracket-snake");

/// A level with too much food and open floor for the solver.
pub fn hard_level() -> String {
    let mut cells = [b'.'; 23 * 23];
    b"()[]{}''"
        .iter()
        .cycle()
        .zip(1..=32)
        .for_each(|(&food, n)| cells[n * 97 % cells.len()] = food);
    cells[..3].copy_from_slice(b"ooO");
    cells
        .chunks(23)
        .map(|row| String::from_utf8_lossy(row) + "\n")
        .collect()
}

pub struct Home {
    folder: tempfile::TempDir,
    zone: Option<String>,
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// It failed with `status`, and with one line that names `cause`.
    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) {
        assert_eq!(
            (self.status, self.out.as_str(), self.err.lines().count()),
            (status, "", 1),
            "{}",
            self.err
        );
        assert!(
            self.err.contains(cause) && !self.err.contains('\x1b'),
            "{}",
            self.err
        );
    }
}

impl Home {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            zone: None,
        }
    }

    /// `zone` is a POSIX `TZ`.
    pub fn in_zone(zone: &str) -> Self {
        Self {
            zone: Some(zone.into()),
            ..Self::new()
        }
    }

    /// Where `now` is in the hour after noon, so that the date is UTC's and cannot change during a
    /// test.
    pub fn at_noon(now: Timestamp) -> Self {
        Self::in_zone(&format!(
            "NOON{}",
            TimeZone::UTC.to_datetime(now).hour() - 12
        ))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn environment(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        [
            ("HOME", self.path("")),
            ("XDG_DATA_HOME", self.path("data")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("APPDATA", self.path("data")),
            ("TERM", "xterm-256color".into()),
            ("COLORTERM", "truecolor".into()),
            ("LANG", "C.UTF-8".into()),
            ("PATH", std::env::var_os("PATH").unwrap().into()),
        ]
        .into_iter()
        // Windows programs need this one to start.
        .chain(std::env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root.into())))
        .chain(self.zone.iter().map(|zone| ("TZ", zone.into())))
    }

    /// Runs the game without a terminal.
    pub fn pipe(&self, args: &str, input: &str) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin
            .write_all(input.as_bytes())
            .and_then(|()| stdin.rewind())
            .unwrap();
        let output = self.process(args).stdin(stdin).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran {
            status: output.status.code().unwrap(),
            out,
            err,
        }
    }

    pub fn process(&self, args: &str) -> Command {
        let mut command = Command::new(GAME);
        command
            .args(args.split_whitespace())
            .current_dir(self.path(""))
            .env_clear()
            .envs(self.environment());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        self.pipe(args, "")
    }

    /// The replay files of the saved games.
    pub fn saved(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.path("data/bracket-snake/kept"))
            .into_iter()
            .flatten()
            .flatten();
        files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|end| end == "replay"))
            .collect()
    }

    /// Every stored game's replay, as `replay --check` reports it.
    pub fn checked_games(&self) -> Vec<String> {
        let check = |game: &Value| {
            self.run(&format!("replay --check {}", game["id"].as_str().unwrap()))
                .ok()
        };
        self.games().iter().map(check).collect()
    }

    pub fn games(&self) -> Vec<Value> {
        serde_json::from_str(&self.run("scores --all --json").out).unwrap()
    }
}

/// What takes a pty.
#[cfg(unix)]
impl Home {
    pub fn command(&self, program: &str, args: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(args.split_whitespace());
        command.cwd(self.path(""));
        command.env_clear();
        self.environment()
            .for_each(|(name, value)| command.env(name, value));
        command
    }

    /// Starts the game in an 80x24 terminal.
    pub fn open(&self, args: &str) -> Pty {
        Pty::spawn(self.command(GAME, args), 80, 24)
    }

    /// Starts the game with more variables in its environment.
    pub fn open_with(&self, args: &str, variables: &[(&str, &str)]) -> Pty {
        let mut command = self.command(GAME, args);
        variables
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        Pty::spawn(command, 80, 24)
    }

    /// Plays `keys`, and quits.
    pub fn play_and_quit(&self, args: &str, keys: &str) -> Pty {
        let mut game = self.play(args);
        assert_eq!(game.send(keys).send("q").exit_code(), 0);
        game
    }

    pub fn make_pipe(&self, name: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        assert!(
            Command::new("mkfifo")
                .arg(self.path(name))
                .status()
                .unwrap()
                .success()
        );
    }

    /// Starts the game and waits for its first frame.
    pub fn play(&self, args: &str) -> Pty {
        let mut game = self.open(args);
        game.wait_for("quit");
        game
    }
}
