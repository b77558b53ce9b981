//! What the command line can ask for.

mod batch;
mod bot;
mod completions;
mod entrants;
mod full_screen;
mod games;
mod league;
mod level_names;
mod list_demo;
mod man;
mod now;
mod plain;
mod referee;
mod scores;
mod solve;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use bracket_snake::generator::generate;

use crate::cli::{Cli, Command, MazeArgs};
use crate::levels::Collection;
use crate::records::score_line;
use crate::store::{self, Store};
use crate::ui::duel_view::explained;

pub fn run(cli: Cli) -> Result<()> {
    // Not locked: the full-screen game writes to the terminal from more than one thread.
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout());
    match cli.command {
        None if cli.play.how.plain => plain::run(
            games::described(&cli.play.game, cli.play.daily.as_ref())?,
            &cli.play.how,
            &mut out,
        )?,
        None => return full_screen::play(cli.play),
        Some(Command::Puzzle {
            level: Some(name),
            plain: true,
            ..
        }) => plain::puzzle(&name, &mut out)?,
        Some(Command::Generate { seed, difficulty }) => {
            out.write_all(generate(seed.unwrap_or_else(now::fresh_seed), difficulty).as_bytes())?
        }
        Some(Command::Puzzle { level, display, .. }) => {
            return full_screen::puzzle(level.as_deref(), &display);
        }
        Some(Command::Maze(MazeArgs {
            level: Some(name),
            seed,
            speed,
            how,
            ..
        })) if how.plain => {
            let game = games::level(Collection::Mazes, &name)?;
            plain::run(games::flagged(game, seed, speed), &how, &mut out)?;
        }
        Some(Command::Maze(args)) => return full_screen::maze(args),
        Some(Command::Duel(args)) => return full_screen::duel(&args),
        Some(Command::Solve { file, json }) => solve::run(&file, json, &mut out)?,
        Some(Command::Bot(args)) => match args.games {
            Some(games) => bot::run(&args, games, &mut out)?,
            None => return full_screen::bot(&args),
        },
        Some(Command::Arena(args)) => {
            let entrants = entrants::read(&args)?;
            match args.games {
                Some(games) => league::run(&args, &entrants, games, &mut out)?,
                None => return full_screen::arena(&args, entrants::two_of(entrants)?),
            }
        }
        Some(Command::Replay {
            file,
            check,
            display,
        }) => {
            let store = Store::locate()?;
            let file =
                file.map_or_else(|| store.last_game(), |name| Ok(store.find_replay(name)))?;
            if !check {
                return full_screen::replay(&file, &display);
            }
            check_replay(&file, &mut out)?;
        }
        Some(Command::Scores { all, json }) => scores::run(all, json, &mut out)?,
        Some(Command::ListDemo) => list_demo::run(&mut out)?,
        Some(Command::Completions { shell }) => {
            out.write_all(completions::script(shell).as_bytes())?
        }
        Some(Command::Man) => man::run(&mut out)?,
    }
    Ok(out.flush()?)
}

fn check_replay(file: &Path, out: &mut impl Write) -> Result<()> {
    let (replay, game) = store::read_replay(file)?;
    let end = match (game.end(), &replay.bots) {
        (Some(end), [Some(first), Some(second)]) => {
            explained(end, &[first.clone(), second.clone()])
        }
        (Some(end), _) => end.to_string(),
        (None, _) => "Unfinished.".into(),
    };
    Ok(writeln!(out, "{}. {end}", score_line(replay.mode, &game))?)
}
