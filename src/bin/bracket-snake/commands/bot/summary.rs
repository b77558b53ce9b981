//! Many games, in a few lines.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use bracket_snake::text::printable;

use super::played::{Played, Trial};
use super::watching;
use crate::cli::BotArgs;
use crate::commands::batch::{board_in_words, seeds_in_words};
use crate::words::counted;

/// What was played. There is at least one game.
pub fn write_heading(played: &[Played], trial: &Trial, out: &mut impl Write) -> Result<()> {
    let noun = if trial.against.is_some() {
        "round"
    } else {
        "game"
    };
    Ok(writeln!(
        out,
        "{} {}: {}, {}",
        trial.unplayed.mode,
        board_in_words(&trial.unplayed.start),
        counted(played.len() as u64, noun),
        seeds_in_words(played[0].seed, played[played.len() - 1].seed)
    )?)
}

/// The game with the lowest score, or in a duel the worst of the lost rounds.
pub fn write_worst(played: &[Played], args: &BotArgs, out: &mut impl Write) -> Result<()> {
    let points = |game: &Played| match game.round.as_ref().and_then(|round| round.winner) {
        Some("rival") => 0,
        None => 1,
        Some(_) => 2,
    };
    if let Some(worst) = played.iter().min_by_key(|game| (points(game), game.score)) {
        let Played { seed, score, .. } = worst;
        writeln!(
            out,
            "worst: seed {seed}, with a score of {score}. To watch it:"
        )?;
        writeln!(out, "  {}", printable(&watching::command(args, *seed)))?;
    }
    Ok(())
}

/// One bot's results.
pub fn write(played: &[Played], trial: &Trial, out: &mut impl Write) -> Result<()> {
    if let Some(rival) = trial.against {
        let count = |winner| {
            played
                .iter()
                .flat_map(|game| &game.round)
                .filter(|round| round.winner == winner)
                .count()
        };
        let (won, lost, drawn) = (count(Some("bot")), count(Some("rival")), count(None));
        writeln!(
            out,
            "against {}: won {won}, lost {lost}, drawn {drawn}",
            rival.name()
        )?;
    }
    writeln!(
        out,
        "{:<6}{:>10}{:>10}{:>12}{:>10}",
        "", "min", "median", "mean", "max"
    )?;
    let figures = |game: &Played| [game.score, game.steps, game.size, game.pairs];
    for (column, name) in ["score", "moves", "size", "pairs"]
        .into_iter()
        .enumerate()
        .take(3 + usize::from(trial.unplayed.start.rules().has_stomach()))
    {
        let mut values: Vec<u64> = played.iter().map(|game| figures(game)[column]).collect();
        values.sort_unstable();
        let count = values.len();
        let median = (values[(count - 1) / 2] + values[count / 2]) as f64 / 2.0;
        let mean = values.iter().sum::<u64>() as f64 / count as f64;
        writeln!(
            out,
            "{name:<6}{:>10}{median:>10}{mean:>12.1}{:>10}",
            values[0],
            values[count - 1]
        )?;
    }
    let mut ends = BTreeMap::new();
    played
        .iter()
        .for_each(|game| *ends.entry(game.end).or_insert(0) += 1);
    let ends: Vec<_> = ends
        .iter()
        .map(|(end, count)| format!("{end} {count}"))
        .collect();
    let seconds: f64 = played.iter().map(|game| game.time.as_secs_f64()).sum();
    let steps: u64 = played.iter().map(|game| game.steps).sum();
    writeln!(out, "ends: {}", ends.join(", "))?;
    Ok(writeln!(
        out,
        "time: {:.3} ms a move",
        1000.0 * seconds / steps.max(1) as f64
    )?)
}

/// How a program's scores compare with the autopilot's, seed by seed.
pub fn compare(own: &[Played], autopilots: &[Played], out: &mut impl Write) -> Result<()> {
    let count = |wanted| {
        own.iter()
            .zip(autopilots)
            .filter(|(own, other)| own.score.cmp(&other.score) == wanted)
            .count()
    };
    let [more, same, less] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(count);
    Ok(writeln!(
        out,
        "\nSeed by seed, your bot scored more than the autopilot on {more}, the same on {same} \
         and less on {less}."
    )?)
}
