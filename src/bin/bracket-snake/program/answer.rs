//! Reading a program's answer, and all that can be wrong with it.

use std::io::{BufRead, BufReader, Read};
use std::process::ExitStatus;
use std::time::Duration;

use bracket_snake::Direction;
use bracket_snake::text::printable;

/// The most that is read for one move, blank lines included.
const MOST_BYTES: u64 = 1024;

/// The most characters of a program's own text that an error quotes.
const LONGEST_QUOTE: usize = 60;

/// What a program did wrong, to follow its name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("closed its output before it answered")]
    Closed,
    #[error(
        "gave no move within the timeout of {} s; allow it more with --timeout SECONDS, or check \
         that it ends and flushes each line",
        .0.as_secs_f64()
    )]
    Silent(Duration),
    #[error("exited before it answered ({0})")]
    Exited(ExitStatus),
    #[error("floods its output; answer each position with one short line")]
    Flood,
    #[error(
        "answered \"{0}\"; use up, down, left, right or a wasd letter, and standard error for \
         anything else"
    )]
    Nonsense(String),
}

/// Reads the next line that is not blank. Nothing may have come after it, since nothing more was
/// asked.
pub fn read(output: &mut BufReader<impl Read>) -> Result<Direction, Fault> {
    let mut limited = output.by_ref().take(MOST_BYTES);
    let mut answer = String::new();
    while answer.is_empty() {
        let mut line = Vec::new();
        let length = limited
            .read_until(b'\n', &mut line)
            .map_err(|_| Fault::Closed)?;
        if limited.limit() == 0 {
            return Err(Fault::Flood);
        }
        if length == 0 {
            return Err(Fault::Closed);
        }
        answer = String::from_utf8_lossy(&line)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_owned();
    }
    let as_move =
        |line: &str| Direction::from_name(line).ok_or_else(|| Fault::Nonsense(shortened(line)));
    let direction = as_move(&answer)?;
    // Only a whole line is judged: the buffer may end in the middle of one.
    let rest = String::from_utf8_lossy(output.buffer());
    if let Some((next, _)) = rest.trim_start().split_once('\n') {
        as_move(next.trim())?;
    }
    if rest.trim().is_empty() {
        Ok(direction)
    } else {
        Err(Fault::Flood)
    }
}

/// The start of `text`, fit to show in an error.
pub fn shortened(text: &str) -> String {
    let start = printable(&text.chars().take(LONGEST_QUOTE).collect::<String>());
    if text.chars().count() > LONGEST_QUOTE {
        start + "..."
    } else {
        start
    }
}
