//! The game that a command's arguments describe, before any setting has a say.

use std::path::Path;

use anyhow::Result;
use bracket_snake::{Mode, Opponent, Start};

use super::level_names::find_level;
use super::now::{fresh_seed, today};
use crate::cli::{BotArgs, GameArgs, wrong_call};
use crate::days;
use crate::levels::Collection;
use crate::live_game::{GamePlan, Kind};

/// `plan` with the seed and the speed that the flags give.
pub fn flagged(plan: GamePlan, seed: Option<u64>, speed: Option<u8>) -> GamePlan {
    GamePlan {
        seed: seed.unwrap_or(plan.seed),
        is_seed_chosen: seed.is_some(),
        speed: speed.unwrap_or(plan.speed),
        ..plan
    }
}

/// Classic, Fruit, Arcade or a daily game. `daily` is that flag, with its date if it has one.
pub fn described(args: &GameArgs, daily: Option<&Option<String>>) -> Result<GamePlan> {
    if daily.is_some() && args.mode.is_some_and(|mode| mode != Mode::Arcade) {
        return Err(wrong_call(
            "the daily game is always Arcade; leave out --mode",
        ));
    }
    let (mode, start) = args.start()?;
    let plan = match daily {
        None => GamePlan::new(Kind::Open(mode), start, fresh_seed()),
        Some(None) => GamePlan::daily(today()),
        Some(Some(date)) => {
            GamePlan::daily(days::parse(date, today(), "--daily").map_err(wrong_call)?)
        }
    };
    Ok(flagged(plan, args.seed, args.speed))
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
    let known = find_level(collection, name, collection.mode().name())?;
    Ok(GamePlan::level(known, fresh_seed()))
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
        described(&args.game, None)
    }
}
