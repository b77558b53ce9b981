//! Playing a league: the check of each bot, and then the rounds of every pair.

use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard};

use anyhow::Result;
use bracket_snake::bot::Bot;
use bracket_snake::{End, Game, Side, letters};
use indicatif::ProgressBar;

use super::results::{Breakdown, Results, RoundResult};
use super::seat::Seat;
use crate::cli::complain;
use crate::commands::batch::on_all_cores;
use crate::commands::entrants::Entrant;
use crate::commands::referee::Refereed;
use crate::live_game::{GamePlan, Kind};
use crate::program::interruption::is_interrupted;
use crate::store::ReplayFolder;

/// A league, and its results so far.
pub struct League<'a> {
    pub entrants: &'a [Entrant],
    /// The plan that all rounds share. Each round has its own seed and its own two bots.
    pub plan: GamePlan,
    pub seeds: RangeInclusive<u64>,
    pub replays: Option<ReplayFolder>,
    pub with_moves: bool,
    pub bar: ProgressBar,
    pub results: Mutex<Results>,
}

/// Some seeds of one pair, to be played in order on one core.
struct Job {
    pair: [usize; 2],
    seeds: RangeInclusive<u64>,
}

impl League<'_> {
    fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().expect("a round does not panic")
    }

    /// Asks each bot for one move, and reports those that fail at once. Returns which ones passed.
    pub fn check_the_bots(&self) -> Result<Vec<bool>> {
        let seed = *self.seeds.start();
        let view = Game::new(&self.plan.start, seed).view_of(Side::First);
        on_all_cores(self.entrants.iter().enumerate(), |(bot, entrant)| {
            let mut seat = Seat::new(entrant, &self.bar);
            if seat.plan(&view).is_ok() || is_interrupted() {
                self.dismiss(bot, seat);
                return Ok(());
            }
            let cause = seat.note_failure();
            let message = format!("{} fails all its rounds: {cause}", entrant.name);
            self.bar.suspend(|| complain(&message));
            self.results().add_failure(
                bot,
                Breakdown {
                    seed,
                    opponent: None,
                    cause,
                },
            );
            Ok(())
        })?;
        let failures = &self.results().first_failures;
        Ok((0..self.entrants.len())
            .map(|bot| !failures.contains_key(&bot))
            .collect())
    }

    /// Plays every round. A bot that has not `passed` its check loses them unplayed.
    pub fn play(&self, passed: &[bool]) -> Result<()> {
        let count = self.entrants.len();
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other]));
        let (of_built_in, with_a_program): (Vec<_>, Vec<_>) = pairs.partition(|pair| {
            pair.iter()
                .all(|&bot| self.entrants[bot].command().is_none())
        });
        let long_jobs = with_a_program.into_iter().map(|pair| Job {
            pair,
            seeds: self.seeds.clone(),
        });
        // A built-in bot remembers nothing, so any core may play any of its seeds. These small jobs
        // come last, and keep every core busy to the end.
        let small_jobs = of_built_in.into_iter().flat_map(|pair| {
            self.seeds.clone().map(move |seed| Job {
                pair,
                seeds: seed..=seed,
            })
        });
        on_all_cores(long_jobs.chain(small_jobs), |job| self.do_job(job, passed))
    }

    fn do_job(&self, Job { pair, seeds }: Job, passed: &[bool]) -> Result<()> {
        let [one, other] = pair;
        let [mut ones, mut others] = pair.map(|bot| Seat::new(&self.entrants[bot], &self.bar));
        for seed in seeds {
            let first = self.play_round(seed, [one, other], [&mut ones, &mut others], passed)?;
            let second = self.play_round(seed, [other, one], [&mut others, &mut ones], passed)?;
            if is_interrupted() {
                break;
            }
            self.results().add_seed([first, second]);
            self.bar.inc(2);
        }
        self.dismiss(one, ones);
        self.dismiss(other, others);
        Ok(())
    }

    fn dismiss(&self, bot: usize, mut seat: Seat) {
        if seat.leave() && !is_interrupted() {
            self.results().was_killed[bot] = true;
        }
    }

    fn play_round(
        &self,
        seed: u64,
        bots: [usize; 2],
        seats: [&mut Seat; 2],
        passed: &[bool],
    ) -> Result<RoundResult> {
        let is_out = [0, 1].map(|side| !passed[bots[side]] || seats[side].is_out());
        let mut result = RoundResult {
            seed,
            bots,
            scores: [0, 0],
            moves: Default::default(),
            end: "failed",
            winner: survivor(is_out),
            failed: is_out,
        };
        if is_out.contains(&true) {
            return Ok(result);
        }
        let [first, second] = seats;
        let round = Refereed::duel(&self.plan.start, seed, [first, second]);
        if is_interrupted() {
            return Ok(result);
        }
        for (side, seat) in [first, second].into_iter().enumerate() {
            if round.failed[side] {
                let failure = Breakdown {
                    seed,
                    opponent: Some(bots[1 - side]),
                    cause: seat.note_failure(),
                };
                self.results().add_failure(bots[side], failure);
            } else {
                seat.note_success();
            }
        }
        self.write_replay(seed, bots, &round)?;

        let game = &round.game;
        result.scores = Side::BOTH.map(|side| game.player(side).map_or(0, |it| it.score()));
        result.winner = game
            .end()
            .and_then(End::round_winner)
            .or(survivor(round.failed));
        result.end = round.end_name();
        result.failed = round.failed;
        if self.with_moves {
            result.moves = round.moves.each_ref().map(|moves| letters(moves));
        }
        Ok(result)
    }

    fn write_replay(&self, seed: u64, bots: [usize; 2], round: &Refereed) -> Result<()> {
        let Some(folder) = &self.replays else {
            return Ok(());
        };
        let [first, second] = bots.map(|bot| &self.entrants[bot]);
        let plan = GamePlan {
            kind: Kind::Duel(second.as_opponent()),
            seed,
            contestants: Some([first.contestant(), second.contestant()]),
            ..self.plan.clone()
        };
        let name = format!("{}-vs-{}-seed{seed}", first.file_name, second.file_name);
        folder.write(&name, &round.to_replay(plan.to_replay()))
    }
}

/// The side that wins because only the other has failed.
fn survivor(failed: [bool; 2]) -> Option<Side> {
    match failed {
        [false, true] => Some(Side::First),
        [true, false] => Some(Side::Second),
        _ => None,
    }
}
