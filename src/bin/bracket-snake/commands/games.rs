//! The game that a command's arguments describe, before any setting has a say.

use std::path::Path;

use anyhow::{Result, bail};
use bracket_snake::replay::{Aid, Replay, Round};
use bracket_snake::{Mode, Opponent, Start};
use jiff::ZonedDateTime;

use crate::cli::{BotArgs, GameArgs, wrong_call};
use crate::records::daily;
use crate::records::own_level::{Order, Source, SourcedLevel};
use crate::records::progress::Collection;
use crate::store;

/// `game` with the seed and the speed that the flags give. A chosen seed is help.
pub fn flagged(game: Replay, seed: Option<u64>, speed: Option<u8>) -> Replay {
    let (seed, aid) = seed.map_or((game.seed, None), |seed| (seed, Some(Aid::Seed)));
    Replay {
        seed,
        aid,
        speed: speed.unwrap_or(game.speed),
        ..game
    }
}

pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

/// Classic, Fruit, Arcade or the daily game.
pub fn described(args: &GameArgs, is_daily: bool) -> Result<Replay> {
    if is_daily && args.mode.is_some_and(|mode| mode != Mode::Arcade) {
        return Err(wrong_call(
            "the daily game is always Arcade; leave out --mode",
        ));
    }
    let (mode, start) = args.start()?;
    let game = if is_daily {
        daily::game(ZonedDateTime::now().date())
    } else {
        Replay::new(mode, start, fresh_seed())
    };
    Ok(flagged(game, args.seed, args.speed))
}

/// The first round of a duel.
pub fn duel(args: &GameArgs, against: Opponent) -> Result<Replay> {
    if args.fruits.is_some() {
        return Err(wrong_call(
            "a duel always has five fruits; leave out --fruits",
        ));
    }
    let rules = args.mode.unwrap_or(Mode::Arcade);
    let start = Start::duel(rules, args.size)
        .and_then(|start| start.with_wrap(args.wrap))
        .map_err(wrong_call)?;
    let round = Some(Round::first(against));
    Ok(flagged(
        Replay {
            round,
            speed: rules.speed(),
            ..Replay::new(Mode::Duel, start, fresh_seed())
        },
        args.seed,
        args.speed,
    ))
}

/// The game for a bot, and its level if it is a maze.
pub fn for_bot(args: &BotArgs) -> Result<(Option<SourcedLevel>, Replay)> {
    if let Some(rival) = args.rival {
        return Ok((None, duel(&args.game, Opponent::Computer(rival))?));
    }
    let Some(name) = &args.maze else {
        return Ok((None, described(&args.game, false)?));
    };
    let maze = find_level(Collection::Mazes, name)?;
    let game = flagged(maze.attempt(fresh_seed()), args.game.seed, args.game.speed);
    Ok((Some(maze), game))
}

/// The built-in level with this number, today's puzzle, or the level in this file.
pub fn find_level(collection: Collection, name: &Path) -> Result<SourcedLevel> {
    if collection == Collection::Puzzles && name.as_os_str().eq_ignore_ascii_case("daily") {
        return Ok(Order::Daily(ZonedDateTime::now().date()).generate());
    }
    let is_number = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some(number) = name.to_str().filter(is_number) {
        let found = number
            .parse()
            .ok()
            .and_then(|number: usize| collection.all().nth(number.checked_sub(1)?));
        let missing = || {
            wrong_call(format!(
                "there is no {} {number}; use 1 to {}",
                collection.mode().name(),
                collection.len()
            ))
        };
        return found
            .map(|found| found.level().clone().into())
            .ok_or_else(missing);
    }
    let level = store::read_level(name, collection.mode())?;
    if level.mode() != collection.mode() {
        bail!(
            "{0} is a maze, not a puzzle; play it with bracket-snake maze {0}",
            name.display()
        );
    }
    Ok(SourcedLevel {
        level,
        source: Some(Source::File(name.to_owned())),
    })
}
