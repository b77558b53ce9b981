//! What the player chose. Flags beat menu choices, which beat the settings file, until it is
//! edited.

mod choices;
mod file;
pub mod keys;
mod table;
pub mod theme;

pub use choices::Choices;
pub use file::SettingsFile;
pub use table::{Setting, Settings, parse_size, parse_speed};

use keys::Keymap;

impl Settings {
    /// These settings, then the file, then the menu.
    pub fn with(mut self, file: &SettingsFile, choices: &Choices) -> Self {
        self.keys = Keymap::new(file.bindings.clone());
        for setting in Setting::all() {
            let name = setting.name();
            // The file was checked as it was read. A choice that makes no sense is passed over.
            for value in [file.value(&name), choices.in_force(&name, file)]
                .into_iter()
                .flatten()
            {
                let _ = setting.set(&mut self, &value);
            }
        }
        self
    }
}
