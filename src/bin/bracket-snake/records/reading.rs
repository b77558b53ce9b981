//! Reading the lines of a score file, however damaged.

use std::io::{self, BufRead};

use bracket_snake::replay::Aid;
use bracket_snake::{Mode, Opponent};
use serde::Deserialize;

use super::record::{FORMAT, Record};

/// How every line begins. After damage, reading picks up again here.
const LINE_START: &[u8] = b"{\"format\"";

#[derive(Default)]
pub struct Reading {
    /// Oldest first.
    pub games: Vec<Record>,
    /// The lines that could not be read whole.
    pub damaged: Vec<u8>,
}

impl Reading {
    /// `on_sound` gets the text of each game, and of each line from another version.
    pub fn new(mut file: impl BufRead, mut on_sound: impl FnMut(&[u8])) -> io::Result<Self> {
        let (mut reading, mut bytes) = (Self::default(), Vec::new());
        while file.read_until(b'\n', &mut bytes)? > 0 {
            let line = bytes
                .strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(&bytes)
                .trim_ascii();
            if reading.take(line) {
                on_sound(line);
            } else if !line.is_empty() {
                reading.damaged.extend(line.iter().chain(b"\n"));
                salvage(line)
                    .filter(|piece| reading.take(piece))
                    .for_each(&mut on_sound);
            }
            bytes.clear();
        }
        Ok(reading)
    }

    /// Returns whether `line` is sound.
    fn take(&mut self, line: &[u8]) -> bool {
        let Ok(text) = str::from_utf8(line) else {
            return false;
        };
        match serde_json::from_str::<Record>(text) {
            Ok(game) if game.format == FORMAT => {
                self.games.push(game);
                true
            }
            _ => serde_json::from_str::<Names>(text).is_ok_and(Names::are_of_another_version),
        }
    }
}

/// The parts of a line that another version of the game may fill with names of its own.
#[derive(Deserialize)]
struct Names {
    format: u32,
    #[serde(default)]
    mode: serde_json::Value,
    #[serde(default)]
    against: serde_json::Value,
    #[serde(default)]
    help: serde_json::Value,
}

impl Names {
    /// Whether a newer version wrote the line, or a copy of the game with a mode of its own.
    fn are_of_another_version(self) -> bool {
        let mut helps = self
            .help
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|help| help.as_str());
        self.format > FORMAT
            || self
                .mode
                .as_str()
                .is_some_and(|name| Mode::from_name(name).is_none())
            || self
                .against
                .as_str()
                .is_some_and(|name| Opponent::from_name(name).is_none())
            || helps.any(|name| Aid::from_name(name).is_none())
    }
}

/// What may be whole games in a line that lost its line end or has rubbish in it.
fn salvage(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split_inclusive(|&byte| byte == b'}')
        .filter_map(|piece| {
            Some(
                &piece[piece
                    .windows(LINE_START.len())
                    .rposition(|window| window == LINE_START)?..],
            )
        })
}
