//! The daily game and the daily puzzle. Each has the player's local date as its seed, written as
//! `YYYYMMDD`.

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{Mode, Start};
use jiff::civil::Date;

use super::{Record, Records};

/// A seed outside these years only happens to look like a date.
const YEARS: std::ops::Range<u64> = 2000..3000;

pub fn seed(date: Date) -> u64 {
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

pub fn game(date: Date) -> Replay {
    Replay {
        daily: true,
        ..Replay::new(Mode::Arcade, Start::standard(Mode::Arcade), seed(date))
    }
}

fn date_of_seed(seed: u64) -> Option<Date> {
    let year = Some(seed / 10_000).filter(|year| YEARS.contains(year))?;
    Date::new(year as i16, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// The day whose game has the same start and food as `replay`, whatever `replay` calls itself.
pub fn date(replay: &Replay) -> Option<Date> {
    date_of_seed(replay.seed).filter(|_| replay.start == Start::standard(Mode::Arcade))
}

/// The day whose puzzle `replay` is an attempt at.
pub fn puzzle_date(replay: &Replay) -> Option<Date> {
    date_of_seed(replay.seed).filter(|_| replay.mode == Mode::Puzzle)
}

/// `Daily` and the date, or `Practice` and the date.
pub fn title(replay: &Replay) -> String {
    let name = if replay.aid == Some(Aid::Practice) {
        "Practice"
    } else {
        "Daily"
    };
    format!("{name} {}", date_of_seed(replay.seed).unwrap_or_default())
}

impl Records {
    /// The attempt that counted on `date`.
    pub fn daily_game(&self, date: Date) -> Option<&Record> {
        self.dailies.get(&seed(date))
    }

    /// The latest solution of the puzzle of `date`.
    pub fn daily_puzzle(&self, date: Date) -> Option<&Record> {
        self.daily_puzzles.get(&seed(date))
    }

    /// Whether `date` counts for the streak.
    pub fn has_played_on(&self, date: Date) -> bool {
        self.daily_game(date).is_some() || self.daily_puzzle(date).is_some()
    }

    /// The days in a row that were played, up to `today` or the day before.
    pub fn streak(&self, today: Date) -> u32 {
        let is_played = |date: &Date| self.has_played_on(*date);
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!is_played(&today)))
            .take_while(is_played)
            .count() as u32
    }
}
