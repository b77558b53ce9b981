//! What a league has found so far. Only the rounds for `--json` take more room as it goes on.

use std::collections::BTreeMap;

use bracket_snake::Side;

/// One round, played or not.
pub struct RoundResult {
    pub seed: u64,
    /// The entrant at each side, by its place among the arguments.
    pub bots: [usize; 2],
    pub scores: [u64; 2],
    /// Left empty unless they are to be printed.
    pub moves: [String; 2],
    pub end: &'static str,
    pub winner: Option<Side>,
    pub failed: [bool; 2],
}

/// One bot's rounds against one other, or against all.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    /// The rounds in which it failed. Each is also among the lost, or the drawn.
    pub failed: u64,
    /// How many seeds gave it 0, ½, 1, 1½ and 2 points, in their two rounds together.
    seeds_by_half_points: [u64; 5],
}

impl Tally {
    pub fn rounds(&self) -> u64 {
        self.won + self.drawn + self.lost
    }

    pub fn half_points(&self) -> u64 {
        2 * self.won + self.drawn
    }

    /// Its share of the points that it played for, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.half_points() as f64 / (2 * self.rounds()) as f64
    }

    /// The margin of error of its share, at 95%.
    ///
    /// The two rounds of a seed have the same food, so together they are one sample. One won and
    /// one lost seed are added, or else a bot that won its only seed would have no margin at all.
    pub fn margin(&self) -> f64 {
        const STANDARD_ERRORS: f64 = 1.96;
        let mut counts = self.seeds_by_half_points.map(|count| count as f64);
        counts[0] += 1.0;
        counts[4] += 1.0;
        let samples: f64 = counts.iter().sum();
        let (mut mean, mut mean_square) = (0.0, 0.0);
        for (count, share) in counts.into_iter().zip([0.0, 0.25, 0.5, 0.75, 1.0]) {
            mean += count * share / samples;
            mean_square += count * share * share / samples;
        }
        let variance: f64 = mean_square - mean * mean;
        STANDARD_ERRORS * (variance / samples).sqrt()
    }

    /// Counts the two rounds that `bot` played on one seed.
    fn add_seed(&mut self, bot: usize, rounds: &[RoundResult; 2]) {
        let before = self.half_points();
        for round in rounds {
            let side = if round.bots[0] == bot {
                Side::First
            } else {
                Side::Second
            };
            match round.winner {
                None => self.drawn += 1,
                Some(winner) if winner == side => self.won += 1,
                Some(_) => self.lost += 1,
            }
            self.failed += u64::from(round.failed[side.index()]);
        }
        self.seeds_by_half_points[(self.half_points() - before) as usize] += 1;
    }
}

/// Where and why a bot failed.
#[derive(Debug)]
pub struct Breakdown {
    pub seed: u64,
    /// There is none for the one move that is asked before the league.
    pub opponent: Option<usize>,
    pub cause: String,
}

/// Here, a bot is known by its position among the arguments.
pub struct Results {
    pub totals: Vec<Tally>,
    /// The tally of each bot against each of its opponents.
    pub between: Vec<Vec<Tally>>,
    pub first_failures: BTreeMap<usize, Breakdown>,
    /// Whether a process of that bot had to be killed at its end.
    pub was_killed: Vec<bool>,
    /// Every round, if they are wanted.
    pub rounds: Option<Vec<RoundResult>>,
}

impl Results {
    pub fn new(bots: usize, keeps_rounds: bool) -> Self {
        Self {
            totals: vec![Tally::default(); bots],
            between: vec![vec![Tally::default(); bots]; bots],
            first_failures: BTreeMap::new(),
            was_killed: vec![false; bots],
            rounds: keeps_rounds.then(Vec::new),
        }
    }

    /// Takes both rounds of a seed. They only count together, so that a table is always fair.
    pub fn add_seed(&mut self, rounds: [RoundResult; 2]) {
        let [one, other] = rounds[0].bots;
        for (bot, opponent) in [(one, other), (other, one)] {
            self.totals[bot].add_seed(bot, &rounds);
            self.between[bot][opponent].add_seed(bot, &rounds);
        }
        if let Some(kept) = &mut self.rounds {
            kept.extend(rounds);
        }
    }

    /// Keeps the failure with the lowest seed, whichever core came to its own first.
    pub fn add_failure(&mut self, bot: usize, failure: Breakdown) {
        let place = |failure: &Breakdown| (failure.seed, failure.opponent);
        if self
            .first_failures
            .get(&bot)
            .is_none_or(|first| place(&failure) < place(first))
        {
            self.first_failures.insert(bot, failure);
        }
    }

    pub fn rounds_played(&self) -> u64 {
        self.totals.iter().map(Tally::rounds).sum::<u64>() / 2
    }
}
