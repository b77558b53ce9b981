//! The text that a player can send to a friend.

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{Game, Mode, Start, Supply};
use jiff::civil::Date;

use super::progress::BuiltIn;
use super::record::stars_won;
use super::{Category, Expression, Medals, daily};
use crate::words::counted;

/// The result, which owns up to anything that made it easier, and a command to play the same game.
pub fn text(replay: &Replay, game: &Game, expression: &Expression, streak: u32) -> String {
    let category = Category::of(replay);
    let name = match daily::date(replay).filter(|_| replay.daily) {
        Some(date) => format!("daily {date}"),
        None => category
            .built_in()
            .map_or(replay.mode.to_string(), BuiltIn::number),
    };
    let mut facts = vec![counted(game.score(), "point")];
    if game.rules().has_stomach() {
        facts.push(counted(game.pairs().into(), "pair"));
    }
    let medals = Medals::of(category);
    facts.extend(
        medals
            .and_then(|medals| medals.won(medals.measure(game.score(), game.pairs())))
            .map(|medal| medal.to_string().to_lowercase()),
    );
    if let stars @ 1.. = stars_won(replay, game) {
        facts.push(counted(stars.into(), "star"));
    }
    if replay.daily && streak > 0 {
        facts.push(format!("streak {streak}"));
    }
    facts.extend(easements(replay));

    let mut lines = vec![format!("bracket-snake {name}: {}", facts.join(", "))];
    if !expression.best_chain.is_empty() {
        lines.push(format!(
            "Best chain: {}",
            expression
                .best_foods()
                .map(|food| food.symbol())
                .collect::<String>()
        ));
    }
    lines.extend(
        replay
            .beat
            .map(|beat| format!("Against {beat}: {}", verdict(game.score(), beat))),
    );
    lines.extend(
        command(replay).map(|command| format!("Beat it: {command} --beat {}", game.score())),
    );
    lines.join("\n")
}

/// The result of a daily puzzle. It gives away no move.
pub fn puzzle_text(date: Date, moves: u64, par: Option<u32>, hints: u32, streak: u32) -> String {
    let mut facts = vec![counted(moves, "move")];
    facts.extend(par.map(|par| format!("par {par}")));
    facts.push(if hints == 0 {
        "no hints".into()
    } else {
        counted(hints.into(), "hint")
    });
    facts.extend((streak > 0).then(|| format!("streak {streak}")));
    format!(
        "bracket-snake puzzle {date}: {}\nTry it: bracket-snake puzzle daily",
        facts.join(", ")
    )
}

/// How `score` did against the score to beat.
pub fn verdict(score: u64, beat: u64) -> String {
    match score.cmp(&beat) {
        std::cmp::Ordering::Greater => format!("won by {}", score - beat),
        std::cmp::Ordering::Equal => "a tie".into(),
        std::cmp::Ordering::Less => format!("{} short", beat - score),
    }
}

fn easements(replay: &Replay) -> impl Iterator<Item = String> {
    let pacing = if replay.turn_based {
        Some("turn-based".into())
    } else {
        (replay.speed != usual_speed(replay)).then(|| format!("speed {}", replay.speed))
    };
    // A challenge always has a chosen seed.
    let help = replay
        .aid
        .filter(|&aid| aid != Aid::Seed || replay.beat.is_none() || replay.daily)
        .map(|aid| {
            if aid == Aid::Practice {
                "Practice".into()
            } else {
                format!("with {}", aid.name())
            }
        });
    pacing.into_iter().chain(help)
}

fn usual_speed(replay: &Replay) -> u8 {
    Category::of(replay)
        .built_in()
        .map_or(replay.mode.speed(), |maze| maze.level().replay(0).speed)
}

/// `None` for a start that no arguments describe.
fn command(replay: &Replay) -> Option<String> {
    let game = match Category::of(replay).built_in() {
        Some(maze) => format!("maze {}", maze.index + 1),
        None => board_flags(replay)?,
    };
    let pace = if replay.turn_based {
        " --turn-based".into()
    } else if replay.speed != usual_speed(replay) {
        format!(" --speed {}", replay.speed)
    } else {
        String::new()
    };
    Some(format!("bracket-snake {game} --seed {}{pace}", replay.seed))
}

fn board_flags(replay: &Replay) -> Option<String> {
    let (mode, size, rules) = (replay.mode, replay.start.setup().size, replay.start.rules());
    let mut flags = format!("--mode {}", mode.name());
    if size != mode.size() {
        flags += &format!(" --size {size}");
    }
    let mut fruits = None;
    if let Supply::Fruit(count) = rules.supply
        && rules.supply != mode.rules().supply
    {
        fruits = Some(count);
        flags += &format!(" --fruits {count}");
    }
    if rules.wrap {
        flags += " --wrap";
    }
    let described =
        Start::custom(mode, Some(size), fruits).and_then(|start| start.with_wrap(rules.wrap));
    (Mode::OPEN.contains(&mode) && described.as_ref() == Ok(&replay.start)).then_some(flags)
}
