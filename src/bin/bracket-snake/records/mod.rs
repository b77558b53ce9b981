//! Finished games, and their ranking.

pub mod daily;
mod expression;
mod kept;
mod medal;
pub mod own_level;
pub mod progress;
mod reading;
mod record;
pub mod share;

use std::collections::{BTreeMap, BTreeSet};

use crate::words::counted;
use bracket_snake::{Game, Mode, Opponent, Rival};

pub use expression::Expression;
pub use kept::KeptGame;
pub use medal::{Medal, Medals};
pub use reading::Reading;
pub use record::{Category, Id, Record, can_win_stars};

const TOP: usize = 10;
const RECENT: usize = 100;

/// What the screens need to know of all the games, worked out once.
#[derive(Debug, Clone, Default)]
pub struct Records {
    pub tables: Vec<Table>,
    /// The fewest moves in which each puzzle was solved, by its fingerprint.
    solved: BTreeMap<Id, u64>,
    /// The most stars won in each maze, by its fingerprint.
    cleared: BTreeMap<Id, u8>,
    /// The attempt that counted at each day's game, by its seed.
    dailies: BTreeMap<u64, Record>,
    /// The latest solution of each daily puzzle, by its seed.
    daily_puzzles: BTreeMap<u64, Record>,
    /// The rivals that have lost a match.
    pub beaten: BTreeSet<Rival>,
    /// The game that was finished last.
    pub latest: Option<Record>,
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
    /// The most in one ranked game.
    most_pairs: u32,
    /// The score and the id of every ranked game, oldest first.
    ranked: Vec<(u64, Id)>,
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
        self.latest = Some(*game);
        if game.is_daily_attempt() {
            self.dailies.entry(game.seed).or_insert(*game);
        }
        if game.mode == Mode::Duel {
            if let (true, Some(Opponent::Computer(rival))) = (game.won_match, game.against) {
                self.beaten.insert(rival);
            }
            return;
        }
        if game.mode == Mode::Puzzle {
            if game.seed != 0 {
                self.daily_puzzles.insert(game.seed, *game);
            }
            let fewest = self.solved.entry(game.rules).or_insert(game.steps);
            *fewest = game.steps.min(*fewest);
            return;
        }
        if game.stars > 0 {
            let most = self.cleared.entry(game.rules).or_default();
            *most = game.stars.max(*most);
        }
        let category = game.category();
        let index = self
            .tables
            .partition_point(|table| table.category < category);
        if self
            .tables
            .get(index)
            .is_none_or(|table| table.category != category)
        {
            let (top, recent_scores, ranked) = Default::default();
            self.tables.insert(
                index,
                Table {
                    category,
                    top,
                    latest: *game,
                    recent_scores,
                    games: 0,
                    steps: 0,
                    pairs: 0,
                    most_pairs: 0,
                    ranked,
                },
            );
        }
        self.tables[index].add(game);
    }

    /// Whether the player has yet to digest a pair, anywhere.
    pub fn has_no_pair(&self) -> bool {
        self.solved.is_empty() && self.tables.iter().all(|table| table.pairs == 0)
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

impl Table {
    fn add(&mut self, game: &Record) {
        if game.ranked {
            self.ranked.push((game.score, game.id));
            self.top.insert(
                self.top
                    .partition_point(|better| better.score >= game.score),
                *game,
            );
            self.top.truncate(TOP);
            self.most_pairs = self.most_pairs.max(game.pairs);
        }
        self.latest = *game;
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
            counted(self.steps, "step")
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
