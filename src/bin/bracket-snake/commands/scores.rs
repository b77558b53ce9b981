//! `scores`: the tables, as text or JSON.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::Result;
use bracket_snake::{Mode, Rival};
use jiff::tz::TimeZone;

use crate::levels::Collection;
use crate::records::{Record, Records};
use crate::store::Store;
use crate::words::counted;

pub fn run(all: bool, json: bool, out: &mut impl Write) -> Result<()> {
    let (mut store, zone) = (Store::locate()?, TimeZone::system());
    let games = &store.all_scores()?;
    store
        .take_notices()
        .iter()
        .for_each(|notice| crate::cli::complain(notice));
    let tables = || Records::new(games).tables;
    match (all, json) {
        (true, true) => write_json(games, out)?,
        (false, true) => write_json(
            &tables()
                .into_iter()
                .flat_map(|table| table.top)
                .collect::<Vec<_>>(),
            out,
        )?,
        (true, false) if !games.is_empty() => {
            writeln!(out, "{}  Game", heading())?;
            for game in games {
                write_game(game, &zone, out)?;
                let standing = match (game.ranked, game.practice) {
                    (true, _) => "",
                    (false, _) if matches!(game.mode, Mode::Puzzle | Mode::Duel) => "",
                    (false, true) => " (Practice)",
                    (false, false) => " (unranked)",
                };
                let late = if game.late { " (late)" } else { "" };
                let rounds = game
                    .rounds
                    .map(|[first, second]| format!(" ({first} to {second})"));
                writeln!(
                    out,
                    "  {}{standing}{late}{}",
                    game.category().title(&game.kind()),
                    rounds.unwrap_or_default()
                )?;
            }
        }
        _ => {
            if games.is_empty() {
                writeln!(out, "No finished game yet. Run bracket-snake to play one.")?;
            }
            let records = Records::new(games);
            for table in &records.tables {
                writeln!(
                    out,
                    "{}: {}\n    {}",
                    table.title(),
                    table.totals(),
                    heading()
                )?;
                for (place, game) in table.rows() {
                    write!(out, "{place:>4}")?;
                    write_game(game, &zone, out)?;
                    writeln!(out)?;
                }
                writeln!(out)?;
            }
            write_stars(&records, out)?;
            write_other_puzzles(games, &records, out)?;
            let rounds = games.iter().filter(|game| game.mode == Mode::Duel).count();
            if rounds > 0 {
                let beaten = records.strongest_beaten().map_or("none", Rival::name);
                writeln!(
                    out,
                    "Duel: {}; strongest rival beaten: {beaten}",
                    counted(rounds as u64, "round")
                )?;
            }
        }
    }
    Ok(())
}

fn write_stars(records: &Records, out: &mut impl Write) -> io::Result<()> {
    for level in Collection::Puzzles
        .all()
        .chain(Collection::Mazes.all())
        .filter(|&level| records.levels.stars(level) > 0)
    {
        write!(
            out,
            "{}: {}",
            level.full_name(),
            counted(records.levels.stars(level) as u64, "star")
        )?;
        match records
            .levels
            .fewest_moves(level.fingerprint())
            .zip(level.level().par)
        {
            Some((moves, par)) => writeln!(out, ", best {moves}, par {par}")?,
            None => writeln!(out)?,
        }
    }
    Ok(())
}

/// The solved puzzles that are not built in. Mazes have their tables, and daily puzzles the
/// calendar.
fn write_other_puzzles(
    games: &[Record],
    records: &Records,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut seen = HashSet::new();
    for game in games.iter().rev().filter(|game| game.mode == Mode::Puzzle) {
        let is_named = game.name.is_some() || game.generated.is_some();
        if let Some(moves) = records.levels.fewest_moves(game.rules)
            && is_named
            && seen.insert(game.rules)
        {
            let stars = counted(records.levels.stars_in(game.rules, None) as u64, "star");
            writeln!(out, "{}: {stars}, best {moves}", game.kind().full_name())?;
        }
    }
    Ok(())
}

fn heading() -> String {
    format!(
        "{:>9} {:>8} {:>6}  {:<10}  {:<16}",
        "Score", "Moves", "Size", "Date", "Replay"
    )
}

fn write_game(game: &Record, zone: &TimeZone, out: &mut impl Write) -> io::Result<()> {
    write!(
        out,
        "{:>9} {:>8} {:>6}  {}  {}",
        game.score,
        game.steps,
        game.size,
        game.day(zone),
        game.id
    )
}

fn write_json(games: &[Record], out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, games)?;
    writeln!(out)
}
