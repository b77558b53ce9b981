//! How a mistake on the command line is reported: one line on standard error.

use std::io::Write;

use bracket_snake::text::printable;
use clap::error::ErrorKind;

/// An error that ends the program with status 2.
pub fn wrong_call(message: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ValueValidation, message).into()
}

/// Prints one line to standard error. It may quote a file or a file name, so it is made plain text.
pub fn complain(message: &str) {
    let _ = writeln!(std::io::stderr(), "bracket-snake: {}", printable(message));
}

/// The cause and the remedy from one of clap's errors, on one line.
pub fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text
        .trim_start_matches("error: ")
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let cause = lines.take_while(|line| {
        !line.starts_with("Usage:") && !line.starts_with("For more information")
    });
    let takes_a_program = text.contains("[-- <PROGRAM>");
    // There, clap's tip would make a mistaken flag the program.
    let cause = cause.filter(|line| !(takes_a_program && line.starts_with("tip: to pass")));
    let cause = cause.collect::<Vec<_>>().join(" ").replace(" tip: ", "; ");
    let is_a_stray_word = error.kind() == ErrorKind::UnknownArgument && !cause.contains("'-");
    let remedy = if cause.starts_with("the subcommand") {
        "; put options after the subcommand"
    } else if cause.starts_with("unrecognized subcommand 'daily'") {
        "; use --daily"
    } else if takes_a_program && is_a_stray_word {
        "; put a program after --"
    } else {
        ""
    };
    format!("{cause}{remedy} (see --help)")
}
