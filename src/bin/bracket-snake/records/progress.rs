//! How far the player has got with each puzzle and maze.

use std::collections::BTreeMap;

use bracket_snake::{Mode, level};

use super::record::Record;
use crate::id::Id;
use crate::levels::{BuiltIn, Collection};

/// The best results in each level, by its fingerprint.
#[derive(Debug, Clone, Default)]
pub struct Progress(BTreeMap<Id, Best>);

/// The best results in one level. None of them ever gets worse.
#[derive(Debug, Clone, Copy, Default)]
struct Best {
    /// The most stars that were stored with a result.
    stars: u8,
    /// The shortest solution of a puzzle that was all the player's own.
    fewest_moves: Option<u64>,
    /// The shortest among the solutions that were stored without stars.
    fewest_moves_unrated: Option<u64>,
}

impl Progress {
    pub(super) fn add(&mut self, game: &Record) {
        let best = self.0.entry(game.rules).or_default();
        best.stars = best.stars.max(game.stars.unwrap_or(0).min(3));
        if game.mode != Mode::Puzzle || game.stars == Some(0) {
            return;
        }
        let shorter = |moves: Option<u64>| Some(game.steps.min(moves.unwrap_or(u64::MAX)));
        best.fewest_moves = shorter(best.fewest_moves);
        if game.stars.is_none() {
            best.fewest_moves_unrated = shorter(best.fewest_moves_unrated);
        }
    }

    fn best(&self, fingerprint: Id) -> Best {
        self.0.get(&fingerprint).copied().unwrap_or_default()
    }

    pub fn has_solved_a_puzzle(&self) -> bool {
        self.0.values().any(|best| best.fewest_moves.is_some())
    }

    /// The fewest moves in which the player has solved the puzzle with this fingerprint.
    pub fn fewest_moves(&self, fingerprint: Id) -> Option<u64> {
        self.best(fingerprint).fewest_moves
    }

    /// Whether the puzzle may have more stars than are known, once its par is proven.
    pub fn needs_par(&self, fingerprint: Id) -> bool {
        let best = self.best(fingerprint);
        best.fewest_moves_unrated.is_some() && best.stars < 3
    }

    /// The most stars that were won in the level with this fingerprint.
    ///
    /// A solution that was stored without stars has one, until there is a `proven_par`.
    pub fn stars_in(&self, fingerprint: Id, proven_par: Option<u32>) -> usize {
        let best = self.best(fingerprint);
        let worked_out = match (best.fewest_moves_unrated, proven_par) {
            (Some(moves), Some(par)) => level::stars(moves, par),
            (Some(_), None) => 1,
            (None, _) => 0,
        };
        worked_out.max(best.stars.into())
    }

    pub fn stars(&self, built_in: BuiltIn) -> usize {
        // A new player's first frame need not wait for the levels to be read.
        if self.0.is_empty() {
            0
        } else {
            self.stars_in(built_in.fingerprint(), built_in.level().par)
        }
    }

    /// The stars that are won, and all that there are.
    pub fn star_count(&self, collection: Collection) -> (usize, usize) {
        (
            collection.all().map(|level| self.stars(level)).sum(),
            3 * collection.len(),
        )
    }

    pub fn first_unsolved(&self, collection: Collection) -> Option<BuiltIn> {
        collection.all().find(|&level| self.stars(level) == 0)
    }
}
