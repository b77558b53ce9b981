//! `completions`: the script with which a shell completes our commands.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::Cli;

const NAME: &str = env!("CARGO_BIN_NAME");

/// For bash, clap_complete spells a hyphen in the name in two ways, and so finds no subcommand.
/// The script is made for this name, and then gets the real one.
const NAME_WITHOUT_HYPHEN: &str = "bracketsnake";

pub fn script(shell: Shell) -> String {
    let name = if shell == Shell::Bash {
        NAME_WITHOUT_HYPHEN
    } else {
        NAME
    };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command().name(name), name, &mut script);
    String::from_utf8_lossy(&script).replace(NAME_WITHOUT_HYPHEN, NAME)
}
