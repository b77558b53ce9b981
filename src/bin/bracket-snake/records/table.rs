//! One table of scores.

use super::category::Category;
use super::medal::{Medal, Medals};
use super::record::Record;
use crate::id::Id;
use crate::words::counted;

const TOP: usize = 10;
const RECENT: usize = 100;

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
    /// The most in one ranked game.
    most_pairs: u32,
    /// The score and the id of every ranked game, oldest first.
    ranked: Vec<(u64, Id)>,
}

impl Table {
    /// An empty table, for `first` to be added to.
    pub(super) fn new(first: &Record) -> Self {
        Self {
            category: first.category(),
            top: Vec::new(),
            latest: first.clone(),
            recent_scores: Vec::new(),
            games: 0,
            steps: 0,
            pairs: 0,
            most_pairs: 0,
            ranked: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, game: &Record) {
        if game.ranked {
            self.ranked.push((game.score, game.id));
            self.top.insert(
                self.top
                    .partition_point(|better| better.score >= game.score),
                game.clone(),
            );
            self.top.truncate(TOP);
            self.most_pairs = self.most_pairs.max(game.pairs);
        }
        self.latest = game.clone();
        self.recent_scores.push(game.score);
        self.recent_scores
            .drain(..self.recent_scores.len().saturating_sub(RECENT));
        self.games += 1;
        self.steps = self.steps.saturating_add(game.steps);
        self.pairs += u64::from(game.pairs);
    }

    /// The place of a ranked game, from 1, and the number of ranked games.
    pub fn rank(&self, id: Id) -> Option<(usize, usize)> {
        let (earlier, rest) = self
            .ranked
            .split_at(self.ranked.iter().rposition(|&(_, ranked)| ranked == id)?);
        let score = rest[0].0;
        let ahead = earlier.iter().filter(|other| other.0 >= score).count()
            + rest.iter().filter(|other| other.0 > score).count();
        Some((ahead + 1, self.ranked.len()))
    }

    /// The best medal that a ranked game has won.
    pub fn medal(&self) -> Option<Medal> {
        let medals = Medals::of(self.category)?;
        medals.won(medals.measure(self.top.first()?.score, self.most_pairs))
    }

    /// The top ten with their places, and then the latest game if it is not among them.
    pub fn rows(&self) -> Vec<(String, &Record)> {
        let top = self
            .top
            .iter()
            .zip(1..)
            .map(|(game, place): (_, usize)| (place.to_string(), game));
        let latest = (!self.top.contains(&self.latest)).then(|| ("last".to_owned(), &self.latest));
        top.chain(latest).collect()
    }

    pub fn title(&self) -> String {
        self.category.table_title(&self.latest.kind())
    }

    pub fn totals(&self) -> String {
        let pairs = if self.category.fruits.is_some() {
            String::new()
        } else {
            format!(", {}", counted(self.pairs, "pair"))
        };
        let unranked = match self.games - self.ranked.len() {
            0 => String::new(),
            count => format!(" ({count} unranked)"),
        };
        format!(
            "{}{unranked}, {}{pairs}",
            counted(self.games as u64, "game"),
            counted(self.steps, "move")
        )
    }
}
