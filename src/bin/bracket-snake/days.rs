//! A day's game and a day's puzzle have its date as their seed, written as `YYYYMMDD`.

use jiff::civil::Date;

/// A seed outside these years only happens to look like a date.
const YEARS: std::ops::Range<u64> = 2000..3000;

pub fn seed(date: Date) -> u64 {
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// The date that `seed` spells, if it spells one.
pub fn date_of_seed(seed: u64) -> Option<Date> {
    let year = Some(seed / 10_000).filter(|year| YEARS.contains(year))?;
    Date::new(year as i16, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
