//! The game in a terminal. A module uses only those listed above it.

mod links;

mod words;

mod id;

mod days;

mod settings;

mod levels;

mod effect;

mod live_game;

mod records;

mod widgets;

mod store;

mod program;

mod event;

mod ui;

mod screens;

mod app;

mod terminal;

mod runtime;

mod cli;

mod commands;

#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let Err(error) = cli::Cli::try_parse()
        .map_err(anyhow::Error::from)
        .and_then(commands::run)
    else {
        return ExitCode::SUCCESS;
    };
    match (
        error.downcast_ref::<clap::Error>(),
        error.downcast_ref::<io::Error>(),
    ) {
        // `--help` and `--version` come this way too.
        (Some(usage), _) if !usage.use_stderr() => usage.exit(),
        (Some(usage), _) => {
            cli::complain(&cli::one_line(usage));
            ExitCode::from(2)
        }
        // The reader has all that it wanted, as with `| head`.
        (_, Some(io)) if io.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        _ => {
            cli::complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
