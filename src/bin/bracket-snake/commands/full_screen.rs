//! The commands that open the full screen: from their arguments to what the app opens on.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use bracket_snake::{Mode, Opponent, Side};

use super::entrants::Entrant;
use super::games;
use super::now::today;
use crate::cli::{
    ArenaArgs, BotArgs, DisplayArgs, DuelArgs, GameArgs, HowToPlayArgs, MazeArgs, PlayArgs,
    complain,
};
use crate::id::Id;
use crate::levels::Collection;
use crate::live_game::{Beginning, GamePlan, Kind};
use crate::runtime::{Launch, Report};
use crate::store::{self, Recording, Store};
use crate::ui::Destination;

fn run(launch: Launch, opening: Destination) -> Result<()> {
    let Report {
        mut lines,
        mut notices,
        remarks,
        outcome,
        crashed_game,
    } = launch.run(opening)?;
    if let Some(replay) = crashed_game {
        match Store::locate().and_then(|store| store.keep_crashed_game(&replay)) {
            Ok(()) => {
                lines.push("To watch the game up to the bot's failure: bracket-snake replay".into())
            }
            Err(error) => notices.push(format!("{error:#}")),
        }
    }
    remarks
        .iter()
        .for_each(|remark| _ = writeln!(io::stderr(), "{remark}"));
    notices.iter().for_each(|notice| complain(notice));
    for line in lines {
        // There may be no terminal left to say it to.
        let _ = writeln!(io::stdout(), "{line}");
    }
    #[cfg(unix)]
    crate::terminal::signals::pass_on_ending_signal();
    outcome
}

fn prepare(display: &DisplayArgs) -> Result<Launch> {
    let mut launch = Launch::prepare()?;
    display.apply_to(&mut launch.settings);
    Ok(launch)
}

/// The flags override the settings of `mode` for this run.
fn prepare_for(mode: Mode, game: &GameArgs, display: &DisplayArgs) -> Result<Launch> {
    let mut launch = prepare(display)?;
    let settings = &mut launch.settings;
    if let Some(speed) = game.speed {
        settings.set_speed(mode, speed);
    }
    if let Some(size) = game.size {
        settings.set_size(mode, size);
    }
    settings.wrap |= game.wrap;
    settings.fruits = game.fruits.map(|count| count as u16);
    Ok(launch)
}

/// Plays `plan`, and writes it to the file `record` too if there is one.
fn run_game(mut launch: Launch, plan: GamePlan, record: Option<PathBuf>) -> Result<()> {
    launch.recording = record
        .map(|path| Recording::open(path, &plan.to_replay()))
        .transpose()?;
    run(launch, Destination::game(Beginning::New(plan)))
}

/// `plan` as a challenge if there is a score to beat, and otherwise at the speed in the settings.
fn as_asked(plan: GamePlan, how: &HowToPlayArgs, launch: &Launch) -> GamePlan {
    GamePlan {
        beat: how.beat,
        turn_based: how.turn_based,
        ..plan
    }
    .at_chosen_speed(&launch.settings)
}

/// A challenge to today's game is the attempt at today's game. On any other day it is a game with
/// a chosen seed.
fn as_daily_if_it_is(plan: GamePlan) -> GamePlan {
    if plan.beat.is_none() {
        return plan;
    }
    let todays = GamePlan::daily(today());
    if (&plan.start, plan.seed) == (&todays.start, todays.seed) {
        GamePlan {
            kind: todays.kind,
            is_seed_chosen: false,
            ..plan
        }
    } else {
        plan
    }
}

pub fn play(args: PlayArgs) -> Result<()> {
    if !args.describes_a_game() {
        return run(prepare(&args.display)?, Destination::Menu);
    }
    let mut plan = games::described(&args.game, args.daily.as_ref())?;
    let mut launch = prepare_for(plan.kind.mode(), &args.game, &args.display)?;
    args.how.apply_to(&mut launch.settings);
    if let (Kind::Open(mode), None) = (&plan.kind, args.how.beat) {
        plan.start = launch.settings.start(*mode);
    }
    let plan = as_daily_if_it_is(as_asked(plan, &args.how, &launch));

    let mut claim = if args.resume {
        launch.store.claim_newest()?
    } else if let Kind::Daily(_) = plan.kind {
        launch
            .store
            .claim_daily(Id(rand::random()), plan.to_replay())?
    } else {
        return run_game(launch, plan, args.how.record);
    };
    claim.replay.beat = args.how.beat.or(claim.replay.beat);
    launch.recording = args
        .how
        .record
        .map(|path| Recording::open(path, &claim.replay))
        .transpose()?;
    run(launch, Destination::game(Beginning::Claimed(claim)))
}

pub fn bot(args: &BotArgs) -> Result<()> {
    let mut plan = games::for_bot(args)?;
    let mut launch = prepare_for(plan.kind.mode(), &args.game, &args.display)?;
    launch.seat_program(args.patience.command(&args.program), Side::First);
    match plan.kind {
        Kind::Open(mode) => {
            // A seed must give the game that `bot --games` plays, whatever the settings say.
            if args.game.seed.is_none() {
                plan.start = launch.settings.start(mode);
            }
            plan = plan.at_chosen_speed(&launch.settings);
        }
        Kind::Duel(_) => plan.speed = duel_speed(&args.game, &launch),
        Kind::Daily(_) | Kind::Maze(_) | Kind::Puzzle(_) => {}
    }
    run_game(
        launch,
        GamePlan {
            starts_with_bot: true,
            ..plan
        },
        None,
    )
}

pub fn puzzle(name: Option<&Path>, display: &DisplayArgs) -> Result<()> {
    let plan = name
        .map(|name| games::level(Collection::Puzzles, name))
        .transpose()?;
    let launch = prepare(display)?;
    match plan {
        Some(plan) => run_game(launch, plan, None),
        None => run(launch, Destination::Levels(Collection::Puzzles)),
    }
}

pub fn maze(args: MazeArgs) -> Result<()> {
    let plan = args
        .level
        .map(|name| games::level(Collection::Mazes, &name))
        .transpose()?;
    let mut launch = prepare(&args.display)?;
    args.how.apply_to(&mut launch.settings);
    if let Some(speed) = args.speed {
        launch.settings.set_speed(Mode::Maze, speed);
    }
    let Some(plan) = plan else {
        return run(launch, Destination::Levels(Collection::Mazes));
    };
    let plan = as_asked(
        games::flagged(plan, args.seed, args.speed),
        &args.how,
        &launch,
    );
    run_game(launch, plan, args.how.record)
}

pub fn duel(args: &DuelArgs) -> Result<()> {
    let against = if args.program.is_empty() {
        args.rival
    } else {
        Opponent::Program
    };
    let game = games::duel(&args.game, against)?;
    let mut launch = prepare(&args.display)?;
    launch.seat_program(args.patience.command(&args.program), Side::Second);
    let speed = duel_speed(&args.game, &launch);
    run_game(launch, GamePlan { speed, ..game }, None)
}

/// Shows a match between two bots.
pub fn arena(args: &ArenaArgs, entrants: [Entrant; 2]) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "a match to watch needs a terminal; add --games N for a league"
    );
    let contestants = entrants.each_ref().map(Entrant::contestant);
    let plan = games::duel(&args.game, entrants[1].as_opponent())?;
    let mut launch = prepare(&args.display)?;
    launch.contestants = Some(entrants.each_ref().map(|entrant| entrant.name.clone()));
    launch.programs = entrants.map(|entrant| entrant.command().cloned());
    let plan = GamePlan {
        speed: duel_speed(&args.game, &launch),
        contestants: Some(contestants),
        ..plan
    };
    run_game(launch, plan, None)
}

/// A duel goes at the speed of the mode whose rules it has.
fn duel_speed(args: &GameArgs, launch: &Launch) -> u8 {
    args.speed
        .unwrap_or(launch.settings.speed(args.mode.unwrap_or(Mode::Arcade)))
}

pub fn replay(file: &Path, display: &DisplayArgs) -> Result<()> {
    let (replay, _) = store::read_replay(file)?;
    run(prepare(display)?, Destination::watch(replay))
}
