//! What the terminal can do, as the environment tells it. The terminal itself is never asked.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use crossterm::tty::IsTty;

use crate::settings::Settings;
use crate::settings::theme::{Depth, ThemeName};

/// Parts of `TERM` that mean 256 colours.
const RICH_TERMINALS: [&str; 7] = [
    "256color",
    "direct",
    "kitty",
    "alacritty",
    "ghostty",
    "wezterm",
    "foot",
];

fn variable(name: &str) -> Option<String> {
    env::var(name)
        .ok()
        .filter(|value| !value.is_empty())
        .map(|value| value.to_lowercase())
}

pub fn require_full_screen() -> Result<()> {
    let is_terminal = io::stdout().is_terminal() && io::stdin().is_terminal();
    check_terminal(
        is_terminal && variable("TERM").is_none_or(|term| term != "dumb"),
        io::stdin().is_tty(),
    )
}

/// Git Bash without ConPTY passes for a terminal, but has no console to take keys from.
fn check_terminal(is_terminal: bool, has_console: bool) -> Result<()> {
    ensure!(
        is_terminal,
        "the full-screen game needs a terminal; use bracket-snake --plain for line mode"
    );
    ensure!(
        has_console,
        "this terminal passes on no keys; run winpty bracket-snake, or use Windows Terminal"
    );
    Ok(())
}

/// The settings that suit this terminal. Whatever the player has chosen goes on top of them.
pub fn default_settings() -> Settings {
    // When its window is closed, Windows sends `CTRL_CLOSE_EVENT`. It ends the process as soon as
    // the handler returns, and ctrlc's returns at once.
    let mut settings = suited_to(variable);
    settings.autosave = cfg!(windows);
    settings
}

fn suited_to(variable: impl Fn(&str) -> Option<String>) -> Settings {
    let term = variable("TERM");
    let is_console = term.as_ref().is_some_and(|term| term.starts_with("linux"));
    let says_rgb = matches!(
        variable("COLORTERM").as_deref(),
        Some("truecolor" | "24bit")
    );
    let is_windows_terminal = term.is_none() && variable("WT_SESSION").is_some();
    // GNU screen 4 passes `COLORTERM` on, but garbles the colours that it promises.
    let is_in_screen = variable("STY").is_some();

    let mut settings = Settings::default();
    settings.depth = if is_console {
        Depth::Console
    } else if (says_rgb || is_windows_terminal) && !is_in_screen {
        Depth::Rgb
    } else if term
        .as_ref()
        .is_none_or(|term| RICH_TERMINALS.iter().any(|rich| term.contains(rich)))
    {
        Depth::Indexed
    } else {
        Depth::Sixteen
    };
    if variable("NO_COLOR").is_some() || term.as_deref().is_some_and(has_no_colours) {
        settings.theme = ThemeName::Mono;
    }
    // The console's font lacks most of the blocks.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable);
    settings.ascii = is_console || locale.as_deref().is_some_and(is_not_unicode);
    settings
}

fn has_no_colours(term: &str) -> bool {
    let is_a_dec = term
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()));
    is_a_dec || term.ends_with("-mono") || term.ends_with("-m")
}

/// A locale that names no character set, such as `en_IN`, is taken for UTF-8.
fn is_not_unicode(locale: &str) -> bool {
    let is_utf_8 = locale.replace('-', "").contains("utf8");
    matches!(locale, "c" | "posix") || (locale.contains('.') && !is_utf_8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_terminal_gets_rgb_though_it_sets_no_term() {
        assert_eq!(
            suited_to(|name| (name == "WT_SESSION").then(|| "1".into())).depth,
            Depth::Rgb
        );
        assert_eq!(suited_to(|_| None).depth, Depth::Indexed);
    }

    #[test]
    fn a_terminal_with_no_console_gets_a_message() {
        assert!(
            check_terminal(true, false)
                .unwrap_err()
                .to_string()
                .contains("winpty")
        );
    }
}
