//! What the terminal can do, as the environment tells it. The terminal itself is never asked.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use crate::settings::Settings;
use crate::theme::{Depth, ThemeName};

/// Parts of `TERM` that mean 256 colours.
const RICH_TERMINALS: [&str; 7] = ["256color", "direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"];

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
}

pub fn require_full_screen() -> Result<()> {
    let is_capable = io::stdout().is_terminal()
        && io::stdin().is_terminal()
        && variable("TERM").is_none_or(|term| term != "dumb");
    ensure!(is_capable, "the full-screen game needs a terminal; use bracket-snake --plain for line mode");
    Ok(())
}

pub fn adapt(settings: &mut Settings) {
    settings.depth = match (variable("COLORTERM").as_deref(), variable("TERM")) {
        (Some("truecolor" | "24bit"), _) => Depth::Rgb,
        (_, Some(term)) if !RICH_TERMINALS.iter().any(|rich| term.contains(rich)) => Depth::Sixteen,
        _ => Depth::Indexed,
    };
    if variable("NO_COLOR").is_some() {
        settings.theme = ThemeName::Mono;
    }
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    settings.ascii |= locale.is_some_and(|locale| !locale.replace('-', "").contains("utf8"));
}
