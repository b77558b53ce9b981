//! `arena --games`: every bot against every other, without a screen.

mod play;
mod report;
mod results;
mod seat;

use std::io::Write;
use std::sync::Mutex;

use anyhow::{Result, bail};
use bracket_snake::{Mode, Opponent};

use super::batch::{self, board_in_words, progress_bar, seeds_in_words};
use super::entrants::Entrant;
use crate::cli::{ArenaArgs, complain};
use crate::program::interruption::is_interrupted;
use crate::store::ReplayFolder;
use crate::words::counted;
use play::League;
use results::Results;

pub fn run(args: &ArenaArgs, entrants: &[Entrant], games: u32, out: &mut impl Write) -> Result<()> {
    let seeds = batch::seeds(args.game.seed, games)?;
    let plan = super::games::duel(&args.game, Opponent::Program)?;
    let bots = entrants.len() as u64;
    let all_rounds = bots * (bots - 1) * u64::from(games);
    let heading = format!(
        "{} {}: {bots} bots, {}",
        args.game.mode.unwrap_or(Mode::Arcade),
        board_in_words(&plan.start),
        seeds_in_words(*seeds.start(), *seeds.end())
    );
    let league = League {
        entrants,
        plan,
        seeds,
        replays: args
            .replays
            .as_deref()
            .map(ReplayFolder::open)
            .transpose()?,
        with_moves: args.json,
        bar: progress_bar(all_rounds),
        results: Mutex::new(Results::new(entrants.len(), args.json)),
    };

    batch::interruptibly(|| {
        let passed = league.check_the_bots()?;
        if passed.iter().filter(|&&has_passed| has_passed).count() < 2 && !is_interrupted() {
            league.bar.finish_and_clear();
            bail!("a league needs two bots that can make a move");
        }
        // Whatever cuts the league short, the rounds that were played are printed.
        let outcome = league.play(&passed);
        league.bar.finish_and_clear();
        let mut results = league.results.into_inner().expect("a round does not panic");
        let troubles = report::troubles(&results, entrants);
        if let Some(rounds) = results.rounds.take() {
            troubles.iter().for_each(|line| complain(line));
            report::write_json(rounds, entrants, out)?;
        } else {
            let rounds = match results.rounds_played() {
                played if played == all_rounds => counted(played, "round"),
                played => format!("stopped after {played} of {all_rounds} rounds"),
            };
            writeln!(out, "{heading}, {rounds}\n")?;
            report::write_tables(&results, entrants, out)?;
            if !troubles.is_empty() {
                writeln!(out, "\n{}", troubles.join("\n"))?;
            }
        }
        out.flush()?;
        outcome
    })
}
