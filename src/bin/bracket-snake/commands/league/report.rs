//! A league's results, as tables or as JSON.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde::Serialize;
use textwrap::core::display_width;

use super::results::{Results, RoundResult, Tally};
use crate::commands::entrants::Entrant;
use crate::program::WAS_KILLED;

/// With more bots than this, who beat whom does not fit on a screen.
const MOST_IN_A_CROSS_TABLE: usize = 8;

/// One round, as `--json` prints it.
#[derive(Serialize)]
struct PrintedRound<'a> {
    seed: u64,
    bots: [&'a str; 2],
    scores: [u64; 2],
    moves: &'a [String; 2],
    end: &'a str,
    winner: Option<&'a str>,
}

/// Pair after pair, and within a pair in the order of play.
pub fn write_json(
    mut rounds: Vec<RoundResult>,
    entrants: &[Entrant],
    out: &mut impl Write,
) -> io::Result<()> {
    rounds.sort_by_key(|round| {
        let [first, second] = round.bots;
        (first.min(second), first.max(second), round.seed, first)
    });
    let printed: Vec<PrintedRound> = rounds
        .iter()
        .map(|round| {
            let bots = round.bots.map(|bot| entrants[bot].name.as_str());
            PrintedRound {
                seed: round.seed,
                bots,
                scores: round.scores,
                moves: &round.moves,
                end: round.end,
                winner: round.winner.map(|side| bots[side.index()]),
            }
        })
        .collect();
    serde_json::to_writer(&mut *out, &printed)?;
    writeln!(out)
}

/// The table, and with a few bots who beat whom.
pub fn write_tables(
    results: &Results,
    entrants: &[Entrant],
    out: &mut impl Write,
) -> io::Result<()> {
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    order.sort_by_key(|&bot| Reverse(results.totals[bot].half_points()));
    let rank = |bot: usize| {
        let points = results.totals[bot].half_points();
        1 + results
            .totals
            .iter()
            .filter(|other| other.half_points() > points)
            .count()
    };

    let heading = [
        "Rank", "Name", "Points", "Won", "Drawn", "Lost", "Failed", "Share", "Margin",
    ];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for &bot in &order {
        let who = [rank(bot).to_string(), entrants[bot].name.clone()];
        rows.push(
            who.into_iter()
                .chain(figures(&results.totals[bot]))
                .collect(),
        );
    }
    write_columns(&rows, 1, out)?;

    if (3..=MOST_IN_A_CROSS_TABLE).contains(&entrants.len()) {
        writeln!(out, "\nWon-drawn-lost, for the bot on the left")?;
        write_columns(&cross_table(&order, results, entrants), 0, out)?;
    }
    Ok(())
}

fn figures(tally: &Tally) -> [String; 7] {
    let (share, margin) = if tally.rounds() == 0 {
        ("-".to_owned(), "-".to_owned())
    } else {
        (
            format!("{:.1}%", 100.0 * tally.share()),
            format!("+/-{:.1}", 100.0 * tally.margin()),
        )
    };
    [
        format!("{:.1}", tally.half_points() as f64 / 2.0),
        tally.won.to_string(),
        tally.drawn.to_string(),
        tally.lost.to_string(),
        tally.failed.to_string(),
        share,
        margin,
    ]
}

fn cross_table(order: &[usize], results: &Results, entrants: &[Entrant]) -> Vec<Vec<String>> {
    let mut heading = vec![String::new()];
    heading.extend(order.iter().map(|&bot| entrants[bot].name.clone()));
    let mut rows = vec![heading];
    for &bot in order {
        let mut row = vec![entrants[bot].name.clone()];
        for &opponent in order {
            let Tally {
                won, drawn, lost, ..
            } = results.between[bot][opponent];
            row.push(if opponent == bot {
                ".".to_owned()
            } else {
                format!("{won}-{drawn}-{lost}")
            });
        }
        rows.push(row);
    }
    rows
}

/// The column of names is set to the left, and all others to the right.
fn write_columns(rows: &[Vec<String>], names: usize, out: &mut impl Write) -> io::Result<()> {
    let width = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    for row in rows {
        let mut cells = Vec::new();
        for (column, text) in row.iter().enumerate() {
            let gap = " ".repeat(widths[column] - display_width(text));
            cells.push(if column == names {
                format!("{text}{gap}")
            } else {
                format!("{gap}{text}")
            });
        }
        writeln!(out, "{}", cells.join("  "))?;
    }
    Ok(())
}

/// A line for each bot that failed, and for each that would not exit.
pub fn troubles(results: &Results, entrants: &[Entrant]) -> Vec<String> {
    let mut lines = Vec::new();
    for (&bot, failure) in &results.first_failures {
        let (name, seed, cause) = (&entrants[bot].name, failure.seed, &failure.cause);
        lines.push(
            match failure.opponent.map(|opponent| &entrants[opponent].name) {
                Some(opponent) => {
                    format!("{name} first failed on seed {seed}, against {opponent}: {cause}")
                }
                None => format!("{name} failed on seed {seed}, before the league: {cause}"),
            },
        );
    }
    for (entrant, &was_killed) in entrants.iter().zip(&results.was_killed) {
        if was_killed {
            lines.push(format!("{} {WAS_KILLED}", entrant.name));
        }
    }
    lines
}
