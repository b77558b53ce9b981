//! The command that runs a bot: its names, and why it may not start.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::answer::shortened;

/// What starts the system's Python 3.
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// Unix's `ENOEXEC`, for which the standard library has no [`ErrorKind`].
const NOT_A_PROGRAM: i32 = 8;

/// How to run a bot.
#[derive(Debug, Clone)]
pub struct BotCommand {
    /// The program and its arguments. There is at least one.
    pub words: Vec<OsString>,
    /// How long it has for each move, and to exit. `None` is for ever.
    pub timeout: Option<Duration>,
}

impl BotCommand {
    /// The command on one short line.
    pub fn as_typed(&self) -> String {
        shortened(&self.words.join(" ".as_ref()).to_string_lossy())
    }

    /// The word that the bot is named after: the last that names a file, or else the last.
    pub fn main_word(&self) -> &Path {
        let file = self.words.iter().rfind(|word| Path::new(word).is_file());
        Path::new(file.unwrap_or(&self.words[self.words.len() - 1]))
    }

    /// What to call the bot: `ada` for `python3 bots/ada.py --fast`.
    pub fn name(&self) -> String {
        let word = self.main_word();
        let stem = word.file_stem().unwrap_or(word.as_os_str());
        shortened(&stem.to_string_lossy())
    }

    /// Runs it with no shell. The error is the cause and its remedy.
    pub(super) fn spawn(&self) -> Result<Child, String> {
        let program = Path::new(&self.words[0]);
        let is_python = program
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("py"));
        // In a file from Windows, a `#!` line names a program that does not exist: `python3\r`.
        let as_it_is = if is_python && has_windows_line_ends(program) {
            Err(ErrorKind::InvalidData.into())
        } else {
            spawn_piped(&self.words)
        };
        match as_it_is {
            Ok(child) => Ok(child),
            // Homework is handed in with no execute bit.
            Err(_) if is_python && program.is_file() => {
                let words = [&[PYTHON.into()], self.words.as_slice()].concat();
                spawn_piped(&words).map_err(|error| format!("{PYTHON}: {error}; install Python 3"))
            }
            Err(_) if program.is_dir() => Err("it is a folder; name the program inside it".into()),
            Err(error) => Err(format!("{error}; {}", remedy(program, &error))),
        }
    }
}

fn has_windows_line_ends(file: &Path) -> bool {
    file.is_file() && std::fs::read(file).is_ok_and(|bytes| bytes.contains(&b'\r'))
}

fn spawn_piped(words: &[OsString]) -> io::Result<Child> {
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    // In a group of its own, whatever it starts can be ended with it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.spawn()
}

fn remedy(program: &Path, error: &io::Error) -> &'static str {
    let has_a_folder = program.components().count() > 1;
    if cfg!(windows) {
        "name an installed program, and type its extension, as in mybot.bat"
    } else if error.kind() == ErrorKind::PermissionDenied {
        "give it an execute bit with chmod +x"
    } else if error.raw_os_error() == Some(NOT_A_PROGRAM) {
        "begin the file with a #! line, such as #!/bin/sh"
    } else if program.is_file() && has_a_folder {
        "its #! line must name an installed program, and must not end in CRLF"
    } else if program.is_file() {
        "put ./ before the name of a file in this folder"
    } else if program.as_os_str().as_encoded_bytes().contains(&b' ') {
        "leave out the quotes around a program and its arguments"
    } else {
        "name a file that exists, or an installed program such as python3"
    }
}
