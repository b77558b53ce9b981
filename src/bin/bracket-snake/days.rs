//! The days that have a game and a puzzle. Each has its date as its seed, written as `YYYYMMDD`.

use std::ops::RangeInclusive;

use jiff::civil::Date;

const FIRST: Date = Date::constant(2000, 1, 1);

/// A seed from this year on only happens to look like a date.
const TOO_LATE_A_YEAR: u64 = 3000;

/// The dates that can be played `today`. Tomorrow is one, since a friend further east is there
/// already.
pub fn playable(today: Date) -> RangeInclusive<Date> {
    FIRST..=today.tomorrow().unwrap_or(today).max(FIRST)
}

/// Whether the game or the puzzle of `date` is late, if its first move is made `today`.
pub fn is_late(date: Date, today: Date) -> bool {
    date.tomorrow().is_ok_and(|day_after| today > day_after)
}

/// Reads a date that can be played `today`. The error gives a right one, after `command`.
pub fn parse(text: &str, today: Date, command: &str) -> Result<Date, String> {
    let (first, last) = playable(today).into_inner();
    let fault = match Date::strptime("%Y-%m-%d", text) {
        Ok(date) if playable(today).contains(&date) => return Ok(date),
        Ok(date) if date > last => format!("{date} has not come yet; use a date up to {last}"),
        Ok(date) => format!("{date} is too early; use a date from {first} on"),
        Err(_) => format!("{text} is not a date; write the year, the month and the day"),
    };
    Err(format!("{fault}, as in: {command} {today}"))
}

pub fn seed(date: Date) -> u64 {
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// The date that `seed` spells, if it spells one.
pub fn date_of_seed(seed: u64) -> Option<Date> {
    let year = Some(seed / 10_000).filter(|&year| year < TOO_LATE_A_YEAR)?;
    let date = Date::new(year as i16, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()?;
    (date >= FIRST).then_some(date)
}
