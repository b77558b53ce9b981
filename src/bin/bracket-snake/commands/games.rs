//! The game that a command's arguments describe, before any setting has a say.

use std::path::Path;

use anyhow::{Result, bail};
use bracket_snake::{Mode, Opponent, Start};
use jiff::ZonedDateTime;

use crate::cli::{BotArgs, GameArgs, wrong_call};
use crate::levels::{Collection, Generated, KnownLevel};
use crate::live_game::{GamePlan, Kind};
use crate::store;

/// `plan` with the seed and the speed that the flags give.
pub fn flagged(plan: GamePlan, seed: Option<u64>, speed: Option<u8>) -> GamePlan {
    GamePlan {
        seed: seed.unwrap_or(plan.seed),
        is_seed_chosen: seed.is_some(),
        speed: speed.unwrap_or(plan.speed),
        ..plan
    }
}

pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

/// Classic, Fruit, Arcade or the daily game.
pub fn described(args: &GameArgs, is_daily: bool) -> Result<GamePlan> {
    if is_daily && args.mode.is_some_and(|mode| mode != Mode::Arcade) {
        return Err(wrong_call(
            "the daily game is always Arcade; leave out --mode",
        ));
    }
    let (mode, start) = args.start()?;
    let game = if is_daily {
        GamePlan::daily(ZonedDateTime::now().date())
    } else {
        GamePlan::new(Kind::Open(mode), start, fresh_seed())
    };
    Ok(flagged(game, args.seed, args.speed))
}

/// The first round of a duel.
pub fn duel(args: &GameArgs, against: Opponent) -> Result<GamePlan> {
    if args.fruits.is_some() {
        return Err(wrong_call(
            "a duel always has five fruits; leave out --fruits",
        ));
    }
    let rules = args.mode.unwrap_or(Mode::Arcade);
    let start = Start::duel(rules, args.size)
        .and_then(|start| start.with_wrap(args.wrap))
        .map_err(wrong_call)?;
    let plan = GamePlan::duel(against, start, fresh_seed(), rules.speed());
    Ok(flagged(plan, args.seed, args.speed))
}

/// An attempt at the level that `name` stands for.
pub fn level(collection: Collection, name: &Path) -> Result<GamePlan> {
    Ok(GamePlan::level(find_level(collection, name)?, fresh_seed()))
}

/// The game for a bot.
pub fn for_bot(args: &BotArgs) -> Result<GamePlan> {
    if let Some(rival) = args.rival {
        duel(&args.game, Opponent::Computer(rival))
    } else if let Some(name) = &args.maze {
        Ok(flagged(
            level(Collection::Mazes, name)?,
            args.game.seed,
            args.game.speed,
        ))
    } else {
        described(&args.game, false)
    }
}

/// The built-in level with this number, today's puzzle, or the level in this file.
pub fn find_level(collection: Collection, name: &Path) -> Result<KnownLevel> {
    if collection == Collection::Puzzles && name.as_os_str().eq_ignore_ascii_case("daily") {
        return Ok(KnownLevel::generate(Generated::Daily(
            ZonedDateTime::now().date(),
        )));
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
        return found.map(KnownLevel::from).ok_or_else(missing);
    }
    let level = store::read_level(name, collection.mode())?;
    if level.mode() != collection.mode() {
        bail!(
            "{0} is a maze, not a puzzle; play it with bracket-snake maze {0}",
            name.display()
        );
    }
    Ok(KnownLevel::from_file(level, name.to_owned()))
}
