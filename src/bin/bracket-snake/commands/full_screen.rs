//! The commands that open the full screen: from their arguments to what the app opens on.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use bracket_snake::Mode;
use bracket_snake::level::{self, Level};
use bracket_snake::replay::{Aid, Replay};
use jiff::ZonedDateTime;

use crate::app::Opening;
use crate::cli::{BotArgs, DisplayArgs, GameArgs, PlayArgs, complain, wrong_call};
use crate::records::{Id, daily};
use crate::runtime::{Goodbye, Launch};
use crate::settings::Setting;
use crate::store::{self, Recording};

fn run(launch: Launch, opening: Opening) -> Result<()> {
    let Goodbye { lines, notices } = launch.run(opening)?;
    notices.iter().for_each(|notice| complain(notice));
    for line in lines {
        // There may be no terminal left to say it to.
        let _ = writeln!(io::stdout(), "{line}");
    }
    #[cfg(unix)]
    crate::terminal::signals::pass_on_ending_signal();
    Ok(())
}

/// The game that the flags describe, at its mode's usual speed unless they give one.
pub(super) fn described(args: &GameArgs, is_daily: bool) -> Result<Replay> {
    if is_daily && args.mode.is_some_and(|mode| mode != Mode::Arcade) {
        return Err(wrong_call("the daily game is always Arcade; leave out --mode"));
    }
    let (mode, start) = args.start()?;
    let replay = if is_daily {
        daily::game(ZonedDateTime::now().date())
    } else if let Some(seed) = args.seed {
        Replay { aid: Some(Aid::Seed), ..Replay::new(mode, start, seed) }
    } else {
        Replay::new(mode, start, rand::random::<u32>().into())
    };
    Ok(Replay { speed: args.speed.unwrap_or(replay.speed), ..replay })
}

/// The flags override the settings for this run.
fn prepare(mode: Mode, game: &GameArgs, display: &DisplayArgs) -> Result<Launch> {
    let mut overrides = display.overrides();
    overrides.extend(game.speed.map(|speed| Setting::Speed(mode, speed)));
    overrides.extend(game.size.map(|size| Setting::Size(mode, size)));
    let mut launch = Launch::prepare(overrides)?;
    launch.settings.fruits = game.fruits.map(|count| count as u16);
    Ok(launch)
}

pub fn play(args: PlayArgs) -> Result<()> {
    let described = described(&args.game, args.daily)?;
    let mut launch = prepare(described.mode, &args.game, &args.display)?;
    if args.turn_based || args.real_time {
        launch.settings.set(Setting::TurnBased(args.turn_based));
    }
    // A challenge to today's game is today's game. Played as a chosen seed, it would spoil that.
    let is_todays = args.beat.is_some()
        && daily::date(&described).is_some_and(|date| date == ZonedDateTime::now().date());
    let replay = if is_todays {
        Replay { daily: true, aid: None, turn_based: args.turn_based, beat: args.beat, ..described }
    } else if args.beat.is_some() {
        Replay { turn_based: args.turn_based, beat: args.beat, ..described }
    } else if args.daily {
        launch.settings.paced(described)
    } else {
        Replay { aid: described.aid, ..launch.settings.game(described.mode, described.seed) }
    };
    let is_bare = args.game.mode.is_none() && args.game.seed.is_none() && args.beat.is_none();
    let (claimed, replay) = if args.resume {
        launch.store.claim_newest().map(|(id, kept)| (Some(id), kept))?
    } else if replay.daily {
        launch.store.claim_daily(Id(rand::random()), replay).map(|(id, attempt)| (Some(id), attempt))?
    } else {
        (None, replay)
    };
    launch.recording = args.record.map(|path| Recording::open(path, &replay)).transpose()?;
    match claimed {
        Some(id) => run(launch, Opening::Resume(id, Replay { beat: args.beat.or(replay.beat), ..replay })),
        None if is_bare => run(launch, Opening::Title(replay)),
        None => run(launch, Opening::Play(replay)),
    }
}

pub fn bot(args: &BotArgs) -> Result<()> {
    let replay = described(&args.game, false)?;
    let launch = prepare(replay.mode, &args.game, &args.display)?;
    let replay = Replay { aid: replay.aid, ..launch.settings.game(replay.mode, replay.seed) };
    run(launch, Opening::Autopilot(replay))
}

/// The built-in level with this number, or the level in this file.
pub(super) fn find_level(name: &Path) -> Result<Level> {
    let is_number = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
    let Some(number) = name.to_str().filter(is_number) else { return store::read_level(name) };
    let levels = level::built_in();
    let found = number.parse().ok().and_then(|number: usize| levels.get(number.checked_sub(1)?));
    found.cloned().ok_or_else(|| wrong_call(format!("there is no level {number}; use 1 to {}", levels.len())))
}

pub fn puzzle(name: Option<&Path>, display: &DisplayArgs) -> Result<()> {
    let opening = name.map(find_level).transpose()?.map_or(Opening::Levels, Opening::Puzzle);
    run(Launch::prepare(display.overrides())?, opening)
}

pub fn replay(file: &Path, display: &DisplayArgs) -> Result<()> {
    let (replay, _) = store::read_replay(file)?;
    run(Launch::prepare(display.overrides())?, Opening::Watch(replay))
}
