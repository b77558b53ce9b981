//! What a command takes from the world outside: the date, and chance.

use jiff::ZonedDateTime;
use jiff::civil::Date;

/// The player's local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// Short enough to read out and type.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}
