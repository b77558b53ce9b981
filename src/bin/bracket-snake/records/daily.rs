//! What the player has done on each day, and the streak.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::record::Record;

/// The results of the daily games and the daily puzzles.
#[derive(Debug, Clone, Default)]
pub struct Days {
    /// The attempt that counted at each day's game.
    games: BTreeMap<Date, Record>,
    /// The latest solution of each day's puzzle.
    puzzles: BTreeMap<Date, Record>,
}

impl Days {
    pub(super) fn add_game(&mut self, date: Date, game: &Record) {
        if game.is_daily_attempt() {
            self.games.entry(date).or_insert_with(|| game.clone());
        }
    }

    /// A late solution never takes the place of one that was on time.
    pub(super) fn add_puzzle(&mut self, date: Date, solution: &Record) {
        if !solution.late || self.puzzle(date).is_none_or(|earlier| earlier.late) {
            self.puzzles.insert(date, solution.clone());
        }
    }

    /// The attempt that counted at the game of `date`.
    pub fn game(&self, date: Date) -> Option<&Record> {
        self.games.get(&date)
    }

    /// The latest solution of the puzzle of `date`.
    pub fn puzzle(&self, date: Date) -> Option<&Record> {
        self.puzzles.get(&date)
    }

    /// Whether `date` counts for the streak.
    pub fn has_played_on(&self, date: Date) -> bool {
        [self.game(date), self.puzzle(date)]
            .into_iter()
            .flatten()
            .any(|result| !result.late)
    }

    /// The most days in a row that were ever played.
    pub fn longest_streak(&self) -> u32 {
        let played: BTreeSet<Date> = self
            .games
            .keys()
            .chain(self.puzzles.keys())
            .copied()
            .filter(|&date| self.has_played_on(date))
            .collect();
        let (mut longest, mut run) = (0, 0);
        for date in &played {
            let follows_a_played_day = date
                .yesterday()
                .is_ok_and(|before| played.contains(&before));
            run = if follows_a_played_day { run + 1 } else { 1 };
            longest = longest.max(run);
        }
        longest
    }

    /// The streak that is going on `today`. Tomorrow's game can be played early, and adds to it.
    pub fn current_streak(&self, today: Date) -> u32 {
        match today.tomorrow() {
            Ok(tomorrow) if self.has_played_on(today) => self.streak(tomorrow),
            _ => self.streak(today),
        }
    }

    /// The days in a row that were played, up to `today` or the day before.
    pub fn streak(&self, today: Date) -> u32 {
        let is_played = |date: &Date| self.has_played_on(*date);
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!is_played(&today)))
            .take_while(is_played)
            .count() as u32
    }
}
