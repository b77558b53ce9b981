//! Finished games, and their ranking.

pub mod daily;
mod kept;
mod reading;
mod record;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bracket_snake::{Game, Mode};

pub use kept::KeptGame;
pub use reading::Reading;
pub use record::{Category, Id, Record};

const TOP: usize = 10;
const RECENT: usize = 100;

/// What the screens need to know of all the games, worked out once.
#[derive(Debug, Clone, Default)]
pub struct Records {
    pub tables: Vec<Table>,
    /// The fewest moves in which each puzzle was solved, by its fingerprint.
    solved: BTreeMap<Id, u64>,
}

/// The games of one category.
#[derive(Debug, Clone)]
pub struct Table {
    pub category: Category,
    /// The best ten. Of two equal scores, the earlier one is higher.
    pub top: Vec<Record>,
    pub latest: Record,
    /// Oldest first.
    pub recent_scores: Vec<u64>,
    pub games: usize,
    pub steps: u64,
    pub pairs: u64,
    /// The score and the id of every ranked game, best first.
    ranking: Vec<(u64, Id)>,
}

impl Records {
    /// Sorts `games`, oldest first, into tables.
    pub fn new(games: &[Record]) -> Self {
        let mut records = Self::default();
        let mut groups: BTreeMap<Category, Vec<&Record>> = BTreeMap::new();
        for game in games {
            if game.mode == Mode::Puzzle {
                records.add(game);
            } else {
                groups.entry(game.category()).or_default().push(game);
            }
        }
        records.tables = groups.into_values().map(Table::new).collect();
        records
    }

    /// Takes in a game that is newer than all the others.
    pub fn add(&mut self, game: &Record) {
        if game.mode == Mode::Puzzle {
            let fewest = self.solved.entry(game.rules).or_insert(game.steps);
            *fewest = game.steps.min(*fewest);
            return;
        }
        match self.tables.binary_search_by_key(&game.category(), |table| table.category) {
            Ok(index) => self.tables[index].add(game),
            Err(index) => self.tables.insert(index, Table::new(vec![game])),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty() && self.solved.is_empty()
    }

    pub fn table(&self, category: Category) -> Option<&Table> {
        self.tables.iter().find(|table| table.category == category)
    }

    pub fn best(&self, category: Category) -> Option<u64> {
        Some(self.table(category)?.top.first()?.score)
    }

    pub fn fewest_moves(&self, puzzle: Id) -> Option<u64> {
        self.solved.get(&puzzle).copied()
    }
}

impl Table {
    fn new(games: Vec<&Record>) -> Self {
        let latest = *games[games.len() - 1];
        let mut ranked: Vec<&Record> = games.iter().copied().filter(|game| game.ranked).collect();
        ranked.sort_by_key(|game| Reverse(game.score));
        Self {
            category: latest.category(),
            top: ranked.iter().take(TOP).map(|&&game| game).collect(),
            latest,
            recent_scores: games[games.len().saturating_sub(RECENT)..]
                .iter()
                .map(|game| game.score)
                .collect(),
            games: games.len(),
            steps: games.iter().fold(0, |sum, game| sum.saturating_add(game.steps)),
            pairs: games.iter().map(|game| u64::from(game.pairs)).sum(),
            ranking: ranked.iter().map(|game| (game.score, game.id)).collect(),
        }
    }

    fn add(&mut self, game: &Record) {
        if game.ranked {
            let place = self.ranking.partition_point(|&(score, _)| score >= game.score);
            self.ranking.insert(place, (game.score, game.id));
            self.top.insert(place.min(self.top.len()), *game);
            self.top.truncate(TOP);
        }
        self.latest = *game;
        self.recent_scores.push(game.score);
        self.recent_scores.drain(..self.recent_scores.len().saturating_sub(RECENT));
        self.games += 1;
        self.steps = self.steps.saturating_add(game.steps);
        self.pairs += u64::from(game.pairs);
    }

    /// The place of a ranked game, from 1, and the number of ranked games.
    pub fn rank(&self, id: Id) -> Option<(usize, usize)> {
        Some((self.ranking.iter().position(|&(_, ranked)| ranked == id)? + 1, self.ranking.len()))
    }

    /// The top ten with their places, and then the latest game if it is not among them.
    pub fn rows(&self) -> Vec<(String, &Record)> {
        let top = self.top.iter().zip(1..).map(|(game, place): (_, usize)| (place.to_string(), game));
        let latest = (!self.top.contains(&self.latest)).then(|| ("last".to_owned(), &self.latest));
        top.chain(latest).collect()
    }

    pub fn totals(&self) -> String {
        let pairs = if self.category.mode == Mode::Fruit {
            String::new()
        } else {
            format!(", {}", counted(self.pairs, "pair"))
        };
        let unranked = match self.games - self.ranking.len() {
            0 => String::new(),
            count => format!(" ({count} unranked)"),
        };
        format!("{}{unranked}, {}{pairs}", counted(self.games as u64, "game"), counted(self.steps, "step"))
    }
}

/// `1 game`, or `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn score_line(mode: Mode, game: &Game) -> String {
    format!("{mode}: Score {}, Step {}, Size {}", game.score(), game.steps(), game.snake().size())
}
