//! The commands that open the full screen: from their arguments to what the app opens on.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Opponent, Side};
use jiff::ZonedDateTime;

use super::games;
use crate::app::Opening;
use crate::cli::{BotArgs, DisplayArgs, DuelArgs, GameArgs, MazeArgs, PlayArgs, complain};
use crate::records::progress::Collection;
use crate::records::{Id, daily};
use crate::runtime::{Goodbye, Launch};
use crate::store::{self, Recording};

fn run(launch: Launch, opening: Opening) -> Result<()> {
    let Goodbye {
        lines,
        notices,
        remarks,
        outcome,
    } = launch.run(opening)?;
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

pub fn play(args: PlayArgs) -> Result<()> {
    let described = games::described(&args.game, args.daily)?;
    let mut launch = prepare_for(described.mode, &args.game, &args.display)?;
    args.manner.apply_to(&mut launch.settings);
    // A challenge to today's game is today's game. Played as a chosen seed, it would spoil that.
    let is_todays = args.manner.beat.is_some()
        && daily::date(&described).is_some_and(|date| date == ZonedDateTime::now().date());
    let replay = if is_todays {
        Replay {
            daily: true,
            aid: None,
            turn_based: args.manner.turn_based,
            beat: args.manner.beat,
            ..described
        }
    } else if args.manner.beat.is_some() {
        Replay {
            turn_based: args.manner.turn_based,
            beat: args.manner.beat,
            ..described
        }
    } else if args.daily {
        launch.settings.paced(described)
    } else {
        Replay {
            aid: described.aid,
            ..launch.settings.game(described.mode, described.seed)
        }
    };
    let is_bare =
        args.game.mode.is_none() && args.game.seed.is_none() && args.manner.beat.is_none();
    let (claimed, replay) = if args.resume {
        launch
            .store
            .claim_newest()
            .map(|(id, kept)| (Some(id), kept))?
    } else if replay.daily {
        launch
            .store
            .claim_daily(Id(rand::random()), replay)
            .map(|(id, attempt)| (Some(id), attempt))?
    } else {
        (None, replay)
    };
    launch.recording = args
        .manner
        .record
        .map(|path| Recording::open(path, &replay))
        .transpose()?;
    match claimed {
        Some(id) => run(
            launch,
            Opening::Resume(
                id,
                Replay {
                    beat: args.manner.beat.or(replay.beat),
                    ..replay
                },
            ),
        ),
        None if is_bare => run(launch, Opening::Title(replay)),
        None => run(launch, Opening::Play(replay)),
    }
}

pub fn bot(args: &BotArgs) -> Result<()> {
    let (maze, game) = games::for_bot(args)?;
    let mut launch = prepare_for(game.mode, &args.game, &args.display)?;
    launch.seat_program(&args.program, Side::First);
    let game = if maze.is_some() {
        game
    } else if game.round.is_some() {
        at_duel_speed(game, &args.game, &launch)
    } else {
        Replay {
            aid: game.aid,
            ..launch.settings.game(game.mode, game.seed)
        }
    };
    run(launch, Opening::Autopilot(maze, game))
}

pub fn puzzle(name: Option<&Path>, display: &DisplayArgs) -> Result<()> {
    let level = name
        .map(|name| games::find_level(Collection::Puzzles, name))
        .transpose()?;
    run(
        prepare(display)?,
        level.map_or(Opening::Levels(Collection::Puzzles), Opening::puzzle),
    )
}

pub fn maze(args: MazeArgs) -> Result<()> {
    let maze = args
        .level
        .map(|name| games::find_level(Collection::Mazes, &name))
        .transpose()?;
    let mut launch = prepare(&args.display)?;
    args.manner.apply_to(&mut launch.settings);
    if let Some(speed) = args.speed {
        launch.settings.set_speed(Mode::Maze, speed);
    }
    let Some(maze) = maze else {
        return run(launch, Opening::Levels(Collection::Mazes));
    };

    let game = games::flagged(maze.attempt(games::fresh_seed()), args.seed, args.speed);
    let game = match args.manner.beat {
        Some(beat) => Replay {
            turn_based: args.manner.turn_based,
            beat: Some(beat),
            ..game
        },
        None => launch.settings.paced(game),
    };
    launch.recording = args
        .manner
        .record
        .map(|path| Recording::open(path, &game))
        .transpose()?;
    run(launch, Opening::Level(maze, game))
}

pub fn duel(args: &DuelArgs) -> Result<()> {
    let against = if args.program.is_empty() {
        args.rival
    } else {
        Opponent::Program
    };
    let game = games::duel(&args.game, against)?;
    let mut launch = prepare(&args.display)?;
    launch.seat_program(&args.program, Side::Second);
    let game = at_duel_speed(game, &args.game, &launch);
    run(launch, Opening::Play(game))
}

/// A duel goes at the speed of the mode whose rules it has.
fn at_duel_speed(game: Replay, args: &GameArgs, launch: &Launch) -> Replay {
    Replay {
        speed: args
            .speed
            .unwrap_or(launch.settings.speed(args.mode.unwrap_or(Mode::Arcade))),
        ..game
    }
}

pub fn replay(file: &Path, display: &DisplayArgs) -> Result<()> {
    let (replay, _) = store::read_replay(file)?;
    run(prepare(display)?, Opening::Watch(replay))
}
