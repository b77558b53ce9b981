//! Running a full-screen game: the event loop, and the threads that serve it.

mod clipboard;
mod event_loop;
pub mod planner;
mod remarks;
mod store_thread;
pub mod store_worker;

use std::ffi::OsString;

use anyhow::Result;
use bracket_snake::Side;

pub use event_loop::Report;

use crate::program;
use crate::settings::{Settings, SettingsFile};
use crate::store::{Recording, Store};
use crate::terminal;

/// All that a full-screen game needs. Every mistake is found before the terminal is touched.
pub struct Launch {
    pub store: Store,
    pub settings: Settings,
    pub recording: Option<Recording>,
    /// The command of the player's own bot. It is empty if there is none.
    program: Vec<OsString>,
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
            program: Vec::new(),
            file,
        })
    }

    /// Has the player's own bot steer `side`, unless its `command` is empty.
    pub fn seat_program(&mut self, command: &[OsString], side: Side) {
        self.settings.programs[side.index()] =
            (!command.is_empty()).then(|| program::short_name(command));
        self.program = command.to_vec();
    }
}
