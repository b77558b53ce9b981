//! Running a full-screen game: the event loop, and the threads that serve it.

mod clipboard;
mod event_loop;
pub mod planner;
mod programs;
mod remarks;
mod store_thread;
pub mod store_worker;

use anyhow::Result;
use bracket_snake::Side;

pub use event_loop::Report;

use crate::program::BotCommand;
use crate::settings::{Settings, SettingsFile};
use crate::store::{Recording, Store};
use crate::terminal;

/// All that a full-screen game needs. Every mistake is found before the terminal is touched.
pub struct Launch {
    pub store: Store,
    pub settings: Settings,
    pub recording: Option<Recording>,
    /// The program that steers each side, where one does.
    pub programs: [Option<BotCommand>; 2],
    /// The names of both sides, where two bots play each other.
    pub contestants: Option<[String; 2]>,
    file: SettingsFile,
}

impl Launch {
    /// Checks the terminal, and reads the settings.
    pub fn prepare() -> Result<Self> {
        terminal::require_full_screen()?;
        let store = Store::locate()?;
        let file = store.settings()?;
        let settings = terminal::default_settings().with(&file, &store.choices());

        Ok(Self {
            store,
            settings,
            recording: None,
            programs: [None, None],
            contestants: None,
            file,
        })
    }

    /// Has the player's own bot steer `side`, if they have named one.
    pub fn seat_program(&mut self, command: Option<BotCommand>, side: Side) {
        self.settings.programs[side.index()] = command.as_ref().map(BotCommand::name);
        self.programs[side.index()] = command;
    }
}
