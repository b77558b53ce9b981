//! The stack of screens, as a state machine: events and the time go in, and effects come out. No
//! I/O.

mod command;
mod context;
mod draw;
mod event;
mod farewell;
mod notices;
mod saver;
pub mod screens;
pub mod timing;

use std::time::Instant;

use ratatui::layout::Size;

pub use context::Context;
pub use event::{Effect, Event, Question, Request, Search};
pub use screens::Opening;

use crate::settings::Settings;
use crate::settings::keys::{Action, Key};
use crate::widgets::layout::GameLayout;
use command::Command;
use context::Change;
use screens::Screen;
use screens::help::Help;
use screens::menu::Menu;
use timing::LiveBoard;

const OTHER_SCRIPT: &str =
    "The arrows work in any layout, and letters can be bound in settings.toml.";

/// The whole full-screen game.
pub struct App {
    pub context: Context,
    /// From back to front. The first has a board, and only the last takes keys.
    screens: Vec<Box<dyn Screen>>,
}

impl App {
    pub fn new(
        opening: Opening,
        settings: Settings,
        window: Size,
        now: Instant,
        entropy: u64,
    ) -> Self {
        let mut app = Self {
            context: Context::new(settings, window, now, entropy),
            screens: Vec::new(),
        };
        opening.begin(&mut app.context);
        app.apply_changes();
        app
    }

    /// The screen that takes keys.
    pub fn front(&self) -> &dyn Screen {
        self.screens
            .last()
            .expect("there is always a screen")
            .as_ref()
    }

    /// The board nearest the front.
    pub fn board(&self) -> &LiveBoard {
        self.screens
            .iter()
            .rev()
            .find_map(|screen| screen.board())
            .expect("the first screen has a board")
    }

    /// When the app next needs an [`Event::Tick`]. `None` means that it is idle.
    pub fn deadline(&self) -> Option<Instant> {
        self.screens
            .iter()
            .filter_map(|screen| screen.deadline())
            .min()
    }

    /// Whether an arrow would move a snake now.
    pub fn is_steered(&self) -> bool {
        let down = Action::Steer(bracket_snake::Direction::Down);
        self.front().board().is_some()
            && self
                .own_commands()
                .iter()
                .any(|command| command.resolve(down).is_some())
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.context.now = now;
        match event {
            Event::Key(key) => self.press(key),
            Event::Tick => self
                .screens
                .iter_mut()
                .for_each(|screen| screen.tick(&mut self.context)),
            Event::Quit => self.quit(),
            Event::Claimed(id, game) if self.screens[0].game_id() != Some(id) => {
                screens::resume(id, *game, &mut self.context)
            }
            Event::Claimed(..) => self.context.change(Change::CloseAll),
            Event::LevelFiles(files) => self.context.level_files = files,
            Event::Reread(path, level) => {
                let in_play = self.screens[0]
                    .board()
                    .expect("the first screen has a board")
                    .replay();
                screens::take_reread(path, level, in_play, &mut self.context);
            }
            Event::Generated(order, level) => {
                if self.context.awaited == Some(order) {
                    screens::own_level(*level, &mut self.context);
                }
            }
            Event::Notice(text) => self.context.notices.add(&text, now),
            Event::Today(today) => self.context.today = today,
            Event::Scores(ref games) => {
                games.iter().for_each(|game| self.context.records.add(game));
                self.tell_screens(&event);
            }
            Event::Records(records) => self.context.records = *records,
            Event::Kept(games) => self.context.kept = games,
            Event::Resize(window) if window == self.context.window => {}
            Event::SettingsChanged => self.context.change(Change::Settings),
            Event::Resize(window) => {
                self.context.window = window;
                self.lay_out();
                self.tell_screens(&event);
            }
            Event::FocusLost
            | Event::Interrupted
            | Event::Stored(..)
            | Event::Loaded(..)
            | Event::Answer(..) => self.tell_screens(&event),
        }
        self.apply_changes();
        std::mem::take(&mut self.context.effects)
    }

    fn press(&mut self, key: Key) {
        self.context.notices.clear_if_read(self.context.now);
        let keys = &self.context.settings.keys;
        let is_taken = |&action: &Action| {
            self.own_commands()
                .iter()
                .any(|command| command.resolve(action).is_some())
        };
        if let Some(action) = keys
            .second_players_action(key)
            .filter(is_taken)
            .or(keys.action(key))
        {
            self.act(action);
        } else if matches!(key, Key::Char(letter) if !letter.is_ascii()) {
            self.context.notices.tip = Some(OTHER_SCRIPT.into());
        }
    }

    /// The front screen's own commands. A board that does not fit the window has none.
    fn own_commands(&self) -> Vec<Command> {
        let is_hidden = self.front().board().is_some() && self.context.layout.is_none();
        if is_hidden {
            Vec::new()
        } else {
            self.front().commands(&self.context)
        }
    }

    /// The commands of every screen.
    fn general_commands(&self) -> Vec<Command> {
        let has_board = self.front().board().is_some();
        vec![
            Command::new(Action::Menu, "menu", "other games, scores, settings").shown(has_board),
            Command::new(Action::Help, "help", "this page").shown(has_board),
            Command::new(Action::Quit, "quit", "quit, and keep the game"),
        ]
    }

    fn act(&mut self, asked: Action) {
        let own = self
            .own_commands()
            .iter()
            .find_map(|command| command.resolve(asked));
        match (own, asked) {
            (Some(action), _) => {
                let front = self.screens.last_mut().expect("there is always a screen");
                front.act(action, &mut self.context);
            }
            (None, Action::Menu) => {
                self.screens.truncate(
                    1 + self
                        .screens
                        .iter()
                        .rposition(|screen| screen.board().is_some())
                        .unwrap_or(0),
                );
                let menu = Menu::new(self.screens[0].as_ref(), &mut self.context);
                self.context.open(menu);
            }
            (None, Action::Help) => {
                let commands = self
                    .front()
                    .commands(&self.context)
                    .into_iter()
                    .chain(self.general_commands());
                self.context
                    .open(Help::new(self.board().replay(), commands, &self.context));
            }
            (None, Action::Quit) => self.quit(),
            (None, _) => {}
        }
        self.apply_changes();
    }

    fn quit(&mut self) {
        self.screens
            .iter_mut()
            .for_each(|screen| screen.leave(&mut self.context));
        self.context.effects.push(Effect::Quit);
    }

    fn tell_screens(&mut self, event: &Event) {
        self.screens
            .iter_mut()
            .for_each(|screen| screen.hear(event, &mut self.context));
    }

    fn apply_changes(&mut self) {
        for change in std::mem::take(&mut self.context.changes) {
            self.context.awaited = None;
            match change {
                Change::Start(screen) => {
                    for mut left in std::mem::replace(&mut self.screens, vec![screen]) {
                        left.leave(&mut self.context);
                    }
                }
                Change::Open(screen) => {
                    self.screens
                        .iter_mut()
                        .for_each(|covered| covered.pause(&mut self.context));
                    self.screens.push(screen);
                }
                Change::Close => self.screens.truncate(1.max(self.screens.len() - 1)),
                Change::CloseAll => self.screens.truncate(1),
                Change::Act(action) => self.act(action),
                Change::Settings => self.tell_screens(&Event::SettingsChanged),
            }
            self.lay_out();
        }
    }

    /// Runs when the window, the board or the settings change, and at no other time.
    fn lay_out(&mut self) {
        let board = self.board().game().board().size();
        self.context.layout =
            GameLayout::new(self.context.window, board, self.context.settings.ascii);
        if self.context.layout.is_none() {
            self.screens
                .iter_mut()
                .for_each(|screen| screen.pause(&mut self.context));
        }
    }
}
