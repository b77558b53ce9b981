//! The levels that ship with the game.

use std::sync::LazyLock;

use super::Level;

/// The chapters' names, in order.
pub const CHAPTERS: [&str; 8] = [
    "Tutorial",
    "Last in, first out",
    "Quotes and crossings",
    "Growing pains",
    "Close quarters",
    "End of statement",
    "Escape sequences",
    "Depth gates",
];

/// The number of levels in each chapter.
pub const CHAPTER_LENGTH: usize = 6;

/// The names of the mazes' chapters, in order.
pub const MAZE_CHAPTERS: [&str; 4] = ["Open air", "Punctuation", "Around town", "Tight corners"];

/// The number of mazes in each of their chapters.
pub const MAZE_CHAPTER_LENGTH: usize = 5;

macro_rules! files {
    ($folder:literal: $($number:literal)*) => {
        [$(include_str!(concat!("../../assets/", $folder, "/", $number, ".txt"))),*]
    };
}

const PUZZLE_FILES: [&str; CHAPTERS.len() * CHAPTER_LENGTH] = files!("levels":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
    "31" "32" "33" "34" "35" "36" "37" "38" "39" "40" "41" "42" "43" "44" "45"
    "46" "47" "48"
);

const MAZE_FILES: [&str; MAZE_CHAPTERS.len() * MAZE_CHAPTER_LENGTH] = files!("mazes":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20"
);

fn read(files: &[&str]) -> Vec<Level> {
    files
        .iter()
        .map(|text| text.parse().expect("the built-in levels are valid"))
        .collect()
}

/// Every built-in puzzle, in order.
pub fn built_in() -> &'static [Level] {
    static PUZZLES: LazyLock<Vec<Level>> = LazyLock::new(|| read(&PUZZLE_FILES));
    &PUZZLES
}

/// Every built-in maze, in order.
pub fn mazes() -> &'static [Level] {
    static MAZES: LazyLock<Vec<Level>> = LazyLock::new(|| read(&MAZE_FILES));
    &MAZES
}
