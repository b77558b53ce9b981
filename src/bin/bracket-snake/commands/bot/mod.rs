//! `bot --games`: the autopilot or a program, without a screen.

mod played;
mod summary;

use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, Result};
use bracket_snake::solver::autopilot::Autopilot;
use indicatif::ProgressBar;

use crate::cli::{BotArgs, wrong_call};
use crate::live_game::GamePlan;
use crate::program::{self, Program};
use crate::words::counted;
use played::{Played, Trial};

pub fn run(args: &BotArgs, games: u32, out: &mut impl Write) -> Result<()> {
    let GamePlan { kind, start, .. } = super::games::for_bot(args)?;
    let mode = kind.mode();
    let first = args.game.seed.unwrap_or(1);
    let last = first.checked_add(u64::from(games - 1));
    let last = last
        .ok_or_else(|| wrong_call("the seeds would run past the largest; use a smaller --seed"))?;
    let trial = Trial {
        start,
        against: args.rival,
        with_moves: args.json,
    };

    let played = if args.program.is_empty() {
        by_autopilot(&trial, first..=last)
    } else {
        by_program(&args.program, &trial, first..=last)?
    };
    if args.json {
        serde_json::to_writer(&mut *out, &played).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    let count = counted(
        games.into(),
        if trial.start.is_duel() {
            "round"
        } else {
            "game"
        },
    );
    let wrap = if trial.start.rules().wrap {
        ", wrap"
    } else {
        ""
    };
    let seeds = if first == last {
        format!("seed {first}")
    } else {
        format!("seeds {first} to {last}")
    };
    writeln!(
        out,
        "{mode} {}{wrap}: {count}, {seeds}",
        trial.start.setup().size
    )?;
    if args.program.is_empty() {
        return summary::write(&played, &trial, out);
    }

    writeln!(out, "\nYour bot: {}", program::name(&args.program))?;
    summary::write(&played, &trial, out)?;
    writeln!(out, "\nThe autopilot")?;
    out.flush()?;
    let autopilots = by_autopilot(&trial, first..=last);
    summary::write(&autopilots, &trial, out)?;
    // A duel goes by the rounds won, which each summary has.
    if trial.against.is_some() {
        Ok(())
    } else {
        summary::compare(&played, &autopilots, out)
    }
}

fn progress_bar(seeds: &RangeInclusive<u64>) -> ProgressBar {
    let bar = ProgressBar::new(seeds.end() - seeds.start() + 1);
    bar.tick();
    bar
}

/// On all cores.
fn by_autopilot(trial: &Trial, seeds: RangeInclusive<u64>) -> Vec<Played> {
    let (bar, seeds) = (progress_bar(&seeds), Mutex::new(seeds));
    let work = || {
        std::iter::from_fn(|| seeds.lock().ok()?.next())
            .map(|seed| {
                trial
                    .play(&mut Autopilot, seed)
                    .expect("the autopilot always has a move")
            })
            .inspect(|_| bar.inc(1))
            .collect::<Vec<_>>()
    };
    let mut played: Vec<Played> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("a game does not panic"))
            .collect()
    });
    bar.finish_and_clear();
    played.sort_unstable_by_key(|game| game.seed);
    played
}

/// One process plays every game, in order, so that it can learn or keep a log.
fn by_program(
    command: &[OsString],
    trial: &Trial,
    seeds: RangeInclusive<u64>,
) -> Result<Vec<Played>> {
    let (bar, first_seed) = (progress_bar(&seeds), *seeds.start());
    let (results, inbox) = mpsc::channel();
    let (remarks_bar, faults) = (bar.clone(), results.clone());
    let program = Program::start(
        command,
        move |remark| remarks_bar.suspend(|| _ = writeln!(io::stderr(), "{remark}")),
        move || _ = faults.send(None),
    )
    .inspect_err(|_| bar.finish_and_clear())?;
    #[cfg(unix)]
    {
        let program = program.clone();
        crate::terminal::signals::before_ending(move || _ = program.stop())?;
    }

    // This thread stays free to report a program that never answers.
    let (trial, mut player, games_bar) = (trial.clone(), program.clone(), bar.clone());
    thread::spawn(move || {
        let games = seeds.map(|seed| {
            trial
                .play(&mut player, seed)
                .inspect(|_| games_bar.inc(1))
                .ok()
        });
        let _ = results.send(games.collect());
    });
    let played: Option<Vec<Played>> = inbox.recv()?;
    let seed = first_seed.wrapping_add(bar.position());
    bar.finish_and_clear();
    let outcome = program.stop();
    #[cfg(unix)]
    crate::terminal::signals::pass_on_ending_signal();
    outcome.with_context(|| format!("seed {seed}"))?;
    played.context("the bot was stopped")
}
