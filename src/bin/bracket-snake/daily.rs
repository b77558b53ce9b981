//! The daily game. Its seed is the UTC date, written as `YYYYMMDD`.

use bracket_snake::replay::Replay;
use bracket_snake::{Game, Mode, Start};
use jiff::Timestamp;
use jiff::tz::Offset;

use crate::records::counted;

pub fn game(now: Timestamp) -> Replay {
    let date = Offset::UTC.to_datetime(now).date();
    let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    Replay { daily: true, ..Replay::new(Mode::Arcade, Start::standard(Mode::Arcade), seed) }
}

pub fn date(replay: &Replay) -> String {
    format!("{}-{:02}-{:02}", replay.seed / 10_000, replay.seed / 100 % 100, replay.seed % 100)
}

/// One line to paste to a friend. It owns up to anything that made the game easier.
pub fn result(replay: &Replay, game: &Game) -> String {
    let (points, pairs) = (counted(game.score(), "point"), counted(game.pairs().into(), "pair"));
    let mut line =
        format!("bracket-snake daily {}: {points}, {pairs}, size {}", date(replay), game.snake().size());
    if replay.turn_based {
        line += ", turn-based";
    } else if replay.speed != replay.mode.speed() {
        line += &format!(", speed {}", replay.speed);
    }
    if let Some(aid) = replay.aid {
        line += &format!(", with {}", aid.name());
    }
    line
}
