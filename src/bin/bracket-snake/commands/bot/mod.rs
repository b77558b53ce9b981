//! `bot --games`: the autopilot or a program, without a screen.

mod played;
mod summary;
mod watching;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Mutex;

use anyhow::{Context, Result};
use bracket_snake::solver::autopilot::Autopilot;

use super::batch::{self, on_all_cores, progress_bar, say_above};
use crate::cli::{BotArgs, complain};
use crate::live_game::Help;
use crate::program::interruption::is_interrupted;
use crate::program::{BotCommand, Ending, Program, WAS_KILLED};
use crate::store::ReplayFolder;
use played::{Played, Trial};

/// The games that were finished, and the failure that cut them short if there was one.
struct Outcome {
    played: Vec<Played>,
    ending: Result<()>,
}

pub fn run(args: &BotArgs, games: u32, out: &mut impl Write) -> Result<()> {
    let seeds = batch::seeds(args.game.seed, games)?;
    let command = args.patience.command(&args.program);
    let plan = super::games::for_bot(args)?;
    let (mut unplayed, mut standing) = (plan.to_replay(), plan.standing());
    match &command {
        Some(command) => standing.note_program(&command.name()),
        None => standing.note(Help::Autopilot),
    };
    standing.write_into(&mut unplayed);
    let mut trial = Trial {
        unplayed,
        against: args.rival,
        with_moves: args.json,
        replays: args
            .replays
            .as_deref()
            .map(ReplayFolder::open)
            .transpose()?,
    };

    batch::interruptibly(|| {
        let Outcome { played, ending } = match &command {
            Some(command) => by_program(command, &trial, seeds.clone())?,
            None => by_autopilot(&trial, seeds.clone()),
        };
        if is_interrupted() {
            return ending;
        }
        if args.json {
            serde_json::to_writer(&mut *out, &played).map_err(io::Error::from)?;
            writeln!(out)?;
        } else if !played.is_empty() {
            summary::write_heading(&played, &trial, out)?;
            if let Some(command) = &command {
                writeln!(out, "\nYour bot: {}", command.as_typed())?;
            }
            summary::write(&played, &trial, out)?;
            summary::write_worst(&played, args, out)?;
        }
        out.flush()?;
        ending?;
        if args.compare {
            trial.replays = None;
            compare(&played, &trial, seeds, out)?;
        }
        Ok(())
    })
}

/// Has the autopilot play the seeds that a program has played.
fn compare(
    played: &[Played],
    trial: &Trial,
    seeds: RangeInclusive<u64>,
    out: &mut impl Write,
) -> Result<()> {
    let autopilots = by_autopilot(trial, seeds).played;
    if is_interrupted() {
        return Ok(());
    }
    writeln!(out, "\nThe autopilot")?;
    summary::write(&autopilots, trial, out)?;
    // A duel goes by the rounds won, which each summary has.
    if trial.against.is_none() {
        summary::compare(played, &autopilots, out)?;
    }
    Ok(())
}

fn by_autopilot(trial: &Trial, seeds: RangeInclusive<u64>) -> Outcome {
    const NO_PANIC: &str = "a game does not panic";
    let (bar, played) = (
        progress_bar(seeds.end() - seeds.start() + 1),
        Mutex::new(Vec::new()),
    );
    let ending = on_all_cores(seeds, |seed| {
        let game = trial.play(&mut Autopilot, seed)?;
        played.lock().expect(NO_PANIC).extend(game);
        bar.inc(1);
        Ok(())
    });
    let mut played: Vec<Played> = played.into_inner().expect(NO_PANIC);
    played.sort_unstable_by_key(|game| game.seed);
    Outcome { played, ending }
}

/// One process plays every game, in order, so that it can learn or keep a log.
fn by_program(command: &BotCommand, trial: &Trial, seeds: RangeInclusive<u64>) -> Result<Outcome> {
    let bar = progress_bar(seeds.end() - seeds.start() + 1);
    let remarks_bar = bar.clone();
    let mut program = Program::start(command, move |line| say_above(&remarks_bar, &line))?;
    let (mut played, mut last_seed, mut written) = (Vec::new(), *seeds.start(), Ok(()));
    for seed in seeds {
        last_seed = seed;
        match trial.play(&mut program, seed) {
            Ok(Some(game)) => played.push(game),
            Ok(None) => break,
            Err(error) => {
                written = Err(error);
                break;
            }
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let stopped = program.stop().with_context(|| format!("seed {last_seed}"));
    if matches!(stopped, Ok(Ending::Killed)) && !is_interrupted() {
        complain(&format!("the bot \"{}\" {WAS_KILLED}", command.as_typed()));
    }
    Ok(Outcome {
        played,
        ending: stopped.and(written),
    })
}
