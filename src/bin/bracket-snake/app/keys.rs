//! How a key finds its command.

use bracket_snake::Direction;

use super::App;
use crate::live_game::{LiveGame, Phase};
use crate::settings::keys::{Action, Key};
use crate::ui::{Command, Destination};

const OTHER_SCRIPT: &str =
    "The arrows work in any layout, and letters can be bound in settings.toml.";

impl App {
    /// Whether an arrow would move a snake, given the front screen's `own` commands.
    pub(super) fn is_steered(&self, own: &[Command]) -> bool {
        self.front().board().is_some() && any_takes(own, Action::Steer(Direction::Down))
    }

    pub(super) fn press(&mut self, key: Key) {
        self.notices.clear_if_read(self.context.now);
        let keys = &self.context.settings.keys;
        let second_players = keys
            .second_players_action(key)
            .filter(|&action| any_takes(&self.own_commands(), action));
        let action = second_players.or(keys.action(key));
        self.before_esc = self
            .front()
            .game()
            .map(LiveGame::phase)
            .filter(|_| key == Key::Esc);
        if self.warned != action {
            self.warned = None;
        }
        if let Some(action) = action {
            self.act(action);
            self.apply_changes();
        } else if matches!(key, Key::Char(letter) if !letter.is_ascii()) {
            self.notices.tip = Some(OTHER_SCRIPT.into());
        }
    }

    /// An arrow that arrives in two pieces begins with Esc. On a board that has paused the game or
    /// opened the menu, and so it is taken back.
    pub(super) fn take_esc_back(&mut self) {
        let Some(phase) = self.before_esc.take() else {
            return;
        };
        self.close_all_but(1);
        let now = self.context.now;
        if let Some(game) = self.game_mut()
            && phase == Phase::Running
            && game.phase() == Phase::Paused
        {
            game.take_pause_back(now);
        }
    }

    /// The front screen's own commands. A board that does not fit the window has none.
    pub(super) fn own_commands(&self) -> Vec<Command> {
        let is_hidden = self.front().board().is_some() && self.context.layout.is_none();
        if is_hidden {
            Vec::new()
        } else {
            self.front().commands(&self.context)
        }
    }

    /// The commands of every screen. The help key is hidden if one of its `own` takes that key.
    pub(super) fn general_commands(&self, own: &[Command]) -> Vec<Command> {
        let has_board = self.front().board().is_some();
        let is_stored = !self.game().is_some_and(|game| game.is_in_the_arena());
        vec![
            Command::new(Action::Menu, "menu", "the menu").shown(has_board),
            Command::new(Action::Help, "help", "this page").shown(
                (has_board || self.screens.len() == 1 || self.context.is_wide())
                    && !any_takes(own, Action::Help),
            ),
            Command::new(
                Action::Quit,
                "quit",
                if is_stored {
                    "quit, and save the game"
                } else {
                    "quit"
                },
            ),
        ]
    }

    /// Gives `asked` to the first of the front screen's commands that takes it, or else to the
    /// general ones.
    pub(super) fn act(&mut self, asked: Action) {
        for command in self.own_commands() {
            let Some(action) = command.resolve(asked) else {
                continue;
            };
            if command.warning.is_some() && self.warned.take() != Some(asked) {
                self.warned = Some(asked);
                self.notices.tip = command.warning;
                return;
            }
            let front = self.screens.last_mut().expect("there is always a screen");
            return front.act(action, &self.context, &mut self.outbox);
        }
        match asked {
            Action::Menu => self.open(Destination::Menu),
            // A running game takes Esc as its pause key. From any other board, Esc goes back to the
            // menu.
            Action::Close if self.front().board().is_some() => self.open(Destination::Menu),
            Action::Help => self.open(Destination::Help),
            Action::Quit => self.quit(),
            _ => {}
        }
    }
}

fn any_takes(commands: &[Command], action: Action) -> bool {
    commands
        .iter()
        .any(|command| command.resolve(action).is_some())
}
