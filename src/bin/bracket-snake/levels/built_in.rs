//! The levels that ship with the game.

use std::sync::LazyLock;

use bracket_snake::Mode;
use bracket_snake::level::{
    self, CHAPTER_LENGTH, CHAPTERS, Level, MAZE_CHAPTER_LENGTH, MAZE_CHAPTERS,
};

use crate::id::Id;

/// One of the two sets of built-in levels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Collection {
    Puzzles,
    Mazes,
}

/// A built-in level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BuiltIn {
    pub collection: Collection,
    /// From 0.
    pub index: usize,
}

impl Collection {
    pub fn of(mode: Mode) -> Option<Self> {
        match mode {
            Mode::Puzzle => Some(Self::Puzzles),
            Mode::Maze => Some(Self::Mazes),
            _ => None,
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Puzzles => Mode::Puzzle,
            Self::Mazes => Mode::Maze,
        }
    }

    /// The chapters' names, and the number of levels in each.
    pub fn chapters(self) -> (&'static [&'static str], usize) {
        match self {
            Self::Puzzles => (&CHAPTERS, CHAPTER_LENGTH),
            Self::Mazes => (&MAZE_CHAPTERS, MAZE_CHAPTER_LENGTH),
        }
    }

    pub fn len(self) -> usize {
        self.chapters().0.len() * self.chapters().1
    }

    pub fn all(self) -> impl Iterator<Item = BuiltIn> {
        (0..self.len()).map(move |index| BuiltIn {
            collection: self,
            index,
        })
    }

    pub fn first(self) -> BuiltIn {
        BuiltIn {
            collection: self,
            index: 0,
        }
    }

    fn fingerprints(self) -> &'static [Id] {
        fn of(levels: &[Level]) -> Vec<Id> {
            levels
                .iter()
                .map(|level| Id::of_start(&level.start))
                .collect()
        }
        static PUZZLES: LazyLock<Vec<Id>> = LazyLock::new(|| of(level::built_in()));
        static MAZES: LazyLock<Vec<Id>> = LazyLock::new(|| of(level::mazes()));
        match self {
            Self::Puzzles => &PUZZLES,
            Self::Mazes => &MAZES,
        }
    }
}

impl BuiltIn {
    /// The built-in level of `mode` that has this fingerprint.
    pub fn find(mode: Mode, fingerprint: Id) -> Option<Self> {
        Collection::of(mode)?
            .all()
            .find(|known| known.fingerprint() == fingerprint)
    }

    pub fn level(self) -> &'static Level {
        match self.collection {
            Collection::Puzzles => &level::built_in()[self.index],
            Collection::Mazes => &level::mazes()[self.index],
        }
    }

    pub fn fingerprint(self) -> Id {
        self.collection.fingerprints()[self.index]
    }

    pub fn next(self) -> Option<Self> {
        self.collection.all().nth(self.index + 1)
    }

    /// The name of its chapter, and that chapter's levels.
    pub fn chapter(self) -> (&'static str, impl Iterator<Item = Self>) {
        let (names, length) = self.collection.chapters();
        (
            names[self.index / length],
            self.collection
                .all()
                .skip(self.index / length * length)
                .take(length),
        )
    }

    /// As in `Puzzle 7`.
    pub fn number(self) -> String {
        format!("{} {}", self.collection.mode(), self.index + 1)
    }

    /// As in `Puzzle 7: Inside out`.
    pub fn full_name(self) -> String {
        format!(
            "{}: {}",
            self.number(),
            self.level().name.as_deref().unwrap_or_default()
        )
    }
}

/// The lessons of Learn: the tutorial's puzzles, and then the first maze.
pub fn lessons() -> impl Iterator<Item = BuiltIn> {
    Collection::Puzzles
        .all()
        .take(CHAPTER_LENGTH)
        .chain([Collection::Mazes.first()])
}
