//! What a screen lets the player do. Keys, the footer and the help all read the same list of these.

use bracket_snake::Direction;

use crate::settings::keys::{Action, Keymap};
use crate::widgets::panel::arrow;

/// One entry of that list.
#[derive(PartialEq)]
pub struct Command {
    /// One action, or a few that belong together, such as slower and faster.
    actions: [Option<Action>; 4],
    /// Other actions that stand for the first.
    aliases: &'static [Action],
    /// Whether its steering is shown as letters as well as, or instead of, arrows.
    spelling: Spelling,
    /// A word or two for the footer.
    pub label: &'static str,
    /// A few more for the help.
    pub explanation: &'static str,
    pub works: bool,
    pub in_footer: bool,
    /// If there is one, the first press of its key only shows this, and the second acts.
    pub warning: Option<String>,
}

/// How the keys that steer are written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Arrows,
    Letters,
    Both,
}

impl Command {
    pub fn new(action: Action, label: &'static str, explanation: &'static str) -> Self {
        Self::group([action], label, explanation)
    }

    pub fn group<const N: usize>(
        actions: [Action; N],
        label: &'static str,
        explanation: &'static str,
    ) -> Self {
        const { assert!(N <= 4) };
        Self {
            actions: std::array::from_fn(|index| actions.get(index).copied()),
            aliases: &[],
            spelling: Spelling::Arrows,
            label,
            explanation,
            works: true,
            in_footer: true,
            warning: None,
        }
    }

    /// Copying a result, with the key that also continues a game.
    pub fn copy() -> Self {
        Self::new(Action::Copy, "copy", "copy (after the game)").also(&[Action::Continue])
    }

    pub fn up_and_down(label: &'static str) -> Self {
        Self::group(
            [Direction::Up, Direction::Down].map(Action::Steer),
            label,
            label,
        )
    }

    pub fn left_and_right(label: &'static str, explanation: &'static str) -> Self {
        Self::group(
            [Direction::Left, Direction::Right].map(Action::Steer),
            label,
            explanation,
        )
    }

    /// Steering a snake. Where there is room, the footer names the arrows too.
    pub fn steer(names_arrows: bool) -> Self {
        let spelling = if names_arrows {
            Spelling::Both
        } else {
            Spelling::Letters
        };
        Self {
            spelling,
            ..Self::group(
                Direction::ALL.map(Action::Steer),
                "steer",
                "steer, as do the arrows",
            )
        }
    }

    pub fn named(self, label: &'static str, explanation: &'static str) -> Self {
        Self {
            label,
            explanation,
            ..self
        }
    }

    pub fn also(self, aliases: &'static [Action]) -> Self {
        Self { aliases, ..self }
    }

    /// It works only when `works`.
    pub fn when(self, works: bool) -> Self {
        Self { works, ..self }
    }

    /// It works all the same, but the footer has better use for the room unless `in_footer`.
    pub fn shown(self, in_footer: bool) -> Self {
        Self { in_footer, ..self }
    }

    pub fn with_warning(self, warning: Option<String>) -> Self {
        Self { warning, ..self }
    }

    /// What this command does when `action` is asked for, if it works and answers to that.
    pub fn resolve(&self, action: Action) -> Option<Action> {
        if self.works && self.actions.contains(&Some(action)) {
            Some(action)
        } else if self.works && self.aliases.contains(&action) {
            self.actions[0]
        } else {
            None
        }
    }

    /// Its keys as they are bound, such as `u y` or `↑↓`.
    pub fn keys(&self, keymap: &Keymap) -> String {
        let key = |&action: &Action| match action {
            Action::SteerSecond(_) if keymap.is_bound(action) => {
                keymap.label(action).to_uppercase()
            }
            Action::Steer(direction) | Action::SteerSecond(direction) => {
                arrow(direction).to_string()
            }
            other => keymap.label(other) + " ",
        };
        match self.spelling {
            Spelling::Arrows => self
                .actions
                .iter()
                .flatten()
                .map(key)
                .collect::<String>()
                .trim_end()
                .to_owned(),
            Spelling::Letters => keymap.steering(),
            Spelling::Both => format!("arrows/{}", keymap.steering()),
        }
    }
}
