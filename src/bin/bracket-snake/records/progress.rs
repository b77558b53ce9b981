//! How far the player has got with the built-in levels.

use std::sync::LazyLock;

use bracket_snake::level::{self, CHAPTER_LENGTH, CHAPTERS};
use bracket_snake::replay::fingerprint;

use super::{Id, Records};

pub const PUZZLES: usize = CHAPTERS.len() * CHAPTER_LENGTH;

static FINGERPRINTS: LazyLock<Vec<Id>> =
    LazyLock::new(|| level::built_in().iter().map(|level| Id(fingerprint(&level.start))).collect());

/// The place among the built-in levels of the one with this fingerprint.
pub fn puzzle_index(fingerprint: Id) -> Option<usize> {
    FINGERPRINTS.iter().position(|&known| known == fingerprint)
}

/// As in `Puzzle 7: Inside out`, or `Puzzle from a file`.
pub fn puzzle_name(fingerprint: Id) -> String {
    match puzzle_index(fingerprint) {
        Some(index) => {
            format!("Puzzle {}: {}", index + 1, level::built_in()[index].name.as_deref().unwrap_or_default())
        }
        None => "Puzzle from a file".into(),
    }
}

impl Records {
    /// The fewest moves in which a built-in level was solved.
    pub fn fewest_moves(&self, index: usize) -> Option<u64> {
        // A new player's first frame need not wait for the levels to be read.
        if self.solved.is_empty() { None } else { self.solved.get(&FINGERPRINTS[index]).copied() }
    }

    pub fn stars(&self, index: usize) -> usize {
        let stars = |moves| Some(level::stars(moves, level::built_in()[index].par?));
        self.fewest_moves(index).and_then(stars).unwrap_or(0)
    }

    pub fn all_stars(&self) -> usize {
        (0..PUZZLES).map(|index| self.stars(index)).sum()
    }

    pub fn first_unsolved(&self) -> Option<usize> {
        (0..PUZZLES).find(|&index| self.fewest_moves(index).is_none())
    }
}
