//! The levels that ship with the game.

use std::sync::LazyLock;

use super::Level;

/// The chapters' names, in order.
pub const CHAPTERS: [&str; 5] =
    ["Tutorial", "Last in, first out", "Quotes and crossings", "Growing pains", "Close quarters"];

/// The number of levels in each chapter.
pub const CHAPTER_LENGTH: usize = 6;

macro_rules! level_files {
    ($($number:literal)*) => { [$(include_str!(concat!("../../assets/levels/", $number, ".txt"))),*] };
}

const FILES: [&str; CHAPTERS.len() * CHAPTER_LENGTH] = level_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
);

/// Every built-in level, in order.
pub fn built_in() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        FILES.iter().map(|text| text.parse().expect("the built-in levels are valid")).collect()
    });
    &LEVELS
}
