//! Finished games, and their ranking.

mod category;
mod daily;
mod expression;
mod medal;
mod progress;
mod reading;
mod record;
mod saved;
pub mod share;
mod table;

use std::collections::BTreeSet;

use bracket_snake::{Game, Mode, Opponent, Rival};

pub use category::Category;
pub use daily::Days;
pub use expression::Expression;
pub use medal::{Medal, Medals};
pub use reading::Reading;
pub use record::Record;
pub use saved::{SavedGame, describe_progress};
pub use table::Table;

use crate::id::Id;
use crate::live_game::Kind;
use progress::Progress;

/// What the screens need to know of all the games, worked out once.
#[derive(Debug, Clone, Default)]
pub struct Records {
    pub tables: Vec<Table>,
    pub levels: Progress,
    pub days: Days,
    /// The rivals that have lost a match.
    pub beaten: BTreeSet<Rival>,
    /// The game that was finished last.
    pub latest: Option<Record>,
}

impl Records {
    /// Sorts `games`, oldest first, into tables.
    pub fn new(games: &[Record]) -> Self {
        let mut records = Self::default();
        games.iter().for_each(|game| records.add(game));
        records
    }

    /// Takes in a game that is newer than all the others.
    pub fn add(&mut self, game: &Record) {
        self.latest = Some(game.clone());
        let kind = game.kind();
        match kind {
            Kind::Open(_) => self.add_to_its_table(game),
            Kind::Daily(date) => {
                self.days.add_game(date, game);
                self.add_to_its_table(game);
            }
            Kind::Maze(_) => {
                self.levels.add(game);
                self.add_to_its_table(game);
            }
            Kind::Puzzle(_) => {
                self.levels.add(game);
                if let Some(date) = kind.day() {
                    self.days.add_puzzle(date, game);
                }
            }
            Kind::Duel(Opponent::Computer(rival)) if game.won_match => {
                self.beaten.insert(rival);
            }
            Kind::Duel(_) => {}
        }
    }

    fn add_to_its_table(&mut self, game: &Record) {
        let category = game.category();
        let index = self
            .tables
            .partition_point(|table| table.category < category);
        if self
            .tables
            .get(index)
            .is_none_or(|table| table.category != category)
        {
            self.tables.insert(index, Table::new(game));
        }
        self.tables[index].add(game);
    }

    /// Whether the player has yet to digest a pair, anywhere.
    pub fn has_no_pair(&self) -> bool {
        !self.levels.has_solved_a_puzzle() && self.tables.iter().all(|table| table.pairs == 0)
    }

    pub fn strongest_beaten(&self) -> Option<Rival> {
        self.beaten.last().copied()
    }

    pub fn table(&self, category: Category) -> Option<&Table> {
        self.tables.iter().find(|table| table.category == category)
    }

    pub fn best(&self, category: Category) -> Option<u64> {
        Some(self.table(category)?.top.first()?.score)
    }

    /// The best medal that a ranked game in `category` has won.
    pub fn medal(&self, category: Category) -> Option<Medal> {
        self.table(category)?.medal()
    }

    /// The best score of the ranked games in `category`, other than game `id`.
    pub fn best_but(&self, category: Category, id: Id) -> Option<u64> {
        Some(
            self.table(category)?
                .top
                .iter()
                .find(|game| game.id != id)?
                .score,
        )
    }
}

pub fn score_line(mode: Mode, game: &Game) -> String {
    format!(
        "{mode}: Score {}, Step {}, Size {}",
        game.score(),
        game.steps(),
        game.snake().size()
    )
}
