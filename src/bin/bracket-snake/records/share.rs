//! The text that a player can send to a friend.

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{Game, Start, Supply};

use super::{Category, Expression, Medals, counted, daily};

/// The result, which owns up to anything that made it easier, and a command to play the same game.
pub fn text(replay: &Replay, game: &Game, expression: &Expression, streak: u32) -> String {
    let name = match daily::date(replay).filter(|_| replay.daily) {
        Some(date) => format!("daily {date}"),
        None => replay.mode.to_string(),
    };
    let mut facts = vec![counted(game.score(), "point")];
    if game.rules().has_stomach() {
        facts.push(counted(game.pairs().into(), "pair"));
    }
    let medals = Medals::of(Category::of(replay));
    facts.extend(
        medals
            .and_then(|medals| medals.won(medals.measure(game.score(), game.pairs())))
            .map(|medal| medal.to_string().to_lowercase()),
    );
    if replay.daily && streak > 0 {
        facts.push(format!("streak {streak}"));
    }
    facts.extend(easements(replay));

    let mut lines = vec![format!("bracket-snake {name}: {}", facts.join(", "))];
    if !expression.best_chain.is_empty() {
        lines.push(format!(
            "Best chain: {}",
            expression.best_foods().map(|food| food.symbol()).collect::<String>()
        ));
    }
    lines.extend(replay.beat.map(|beat| format!("Against {beat}: {}", verdict(game.score(), beat))));
    lines.extend(command(replay).map(|command| format!("Beat it: {command} --beat {}", game.score())));
    lines.join("\n")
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
        (replay.speed != replay.mode.speed()).then(|| format!("speed {}", replay.speed))
    };
    let help = // A challenge always has a chosen seed.
 replay.aid.filter(|&aid| aid != Aid::Seed || replay.beat.is_none() || replay.daily).map(|aid| if aid == Aid::Practice { "Practice".into() } else { format!("with {}", aid.name()) });
    pacing.into_iter().chain(help)
}

/// `None` for a start that no flags describe.
fn command(replay: &Replay) -> Option<String> {
    let (mode, size) = (replay.mode, replay.start.setup().size);
    let mut command = format!("bracket-snake --mode {} --seed {}", mode.name(), replay.seed);
    if size != mode.size() {
        command += &format!(" --size {size}");
    }
    let mut fruits = None;
    if let supply @ Supply::Fruit(count) = replay.start.rules().supply
        && supply != mode.rules().supply
    {
        fruits = Some(count);
        command += &format!(" --fruits {count}");
    }
    if replay.turn_based {
        command += " --turn-based";
    } else if replay.speed != mode.speed() {
        command += &format!(" --speed {}", replay.speed);
    }
    Start::custom(mode, Some(size), fruits).is_ok_and(|start| start == replay.start).then_some(command)
}
