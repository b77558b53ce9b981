//! From the command line to a full-screen game. Every mistake is found before the terminal is touched.

use std::path::Path;

use anyhow::Result;
use bracket_snake::Mode;
use bracket_snake::level::{self, Level};
use bracket_snake::replay::{Aid, Replay};
use jiff::ZonedDateTime;

use super::event_loop::Launch;
use crate::app::Opening;
use crate::cli::{BotArgs, GameArgs, Looks, PlayArgs, wrong_call};
use crate::records::{Id, daily};
use crate::settings::{Setting, Settings};
use crate::store::{self, Recording, Store};
use crate::terminal;

fn prepare(looks: &Looks) -> Result<Launch> {
    terminal::require_full_screen()?;
    let store = Store::locate()?;
    let file = store.settings()?;
    let mut settings = terminal::default_settings().with(&file, &store.choices());
    settings.apply(looks);
    Ok(Launch { store, file, settings, recording: None })
}

/// The game that the flags describe, at its mode's usual speed unless they give one.
pub(super) fn described(args: &GameArgs, is_daily: bool) -> Result<Replay> {
    if is_daily && args.mode.is_some_and(|mode| mode != Mode::Arcade) {
        return Err(wrong_call("the daily game is always Arcade; leave out --mode"));
    }
    let (mode, start) = args.start()?;
    let replay = match args.seed {
        _ if is_daily => daily::game(ZonedDateTime::now().date()),
        Some(seed) => Replay { aid: Some(Aid::Seed), ..Replay::new(mode, start, seed) },
        None => Replay::new(mode, start, rand::random::<u32>().into()),
    };
    Ok(Replay { speed: args.speed.unwrap_or(replay.speed), ..replay })
}

/// Lets `--speed` override the settings for this run, and paces the game by them.
fn paced(replay: Replay, args: &GameArgs, settings: &mut Settings) -> Replay {
    if let Some(speed) = args.speed {
        settings.set(Setting::Speed(replay.mode, speed));
    }
    settings.paced(replay)
}

pub fn play(args: PlayArgs) -> Result<()> {
    let replay = described(&args.game, args.daily)?;
    let mut launch = prepare(&args.looks)?;
    if args.turn_based || args.real_time {
        launch.settings.set(Setting::TurnBased(args.turn_based));
    }
    let replay = paced(replay, &args.game, &mut launch.settings);
    let (claimed, replay) = if args.resume {
        launch.store.claim_newest().map(|(id, kept)| (Some(id), kept))?
    } else if args.daily {
        launch.store.claim_daily(Id(rand::random()), replay).map(|(id, attempt)| (Some(id), attempt))?
    } else {
        (None, replay)
    };
    launch.recording = args.record.map(|path| Recording::open(path, &replay)).transpose()?;
    launch.run(match claimed {
        Some(id) => Opening::Resume(id, replay),
        None => Opening::Play(replay),
    })
}

pub fn bot(args: &BotArgs) -> Result<()> {
    let replay = described(&args.game, false)?;
    let mut launch = prepare(&args.looks)?;
    let replay = paced(replay, &args.game, &mut launch.settings);
    launch.run(Opening::Autopilot(replay))
}

/// The built-in level with this number, or the level in this file.
pub(super) fn find_level(name: &Path) -> Result<Level> {
    let is_number = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
    let Some(number) = name.to_str().filter(is_number) else { return store::read_level(name) };
    let levels = level::built_in();
    let found = number.parse().ok().and_then(|number: usize| levels.get(number.checked_sub(1)?));
    found.cloned().ok_or_else(|| wrong_call(format!("there is no level {number}; use 1 to {}", levels.len())))
}

pub fn puzzle(name: Option<&Path>, looks: &Looks) -> Result<()> {
    let opening = name.map(find_level).transpose()?.map_or(Opening::Levels, Opening::Puzzle);
    prepare(looks)?.run(opening)
}

pub fn replay(file: &Path, looks: &Looks) -> Result<()> {
    let (replay, _) = store::read_replay(file)?;
    prepare(looks)?.run(Opening::Watch(replay))
}
