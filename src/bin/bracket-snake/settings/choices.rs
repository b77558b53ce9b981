//! Choices made in the menu.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::SettingsFile;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(BTreeMap<String, Choice>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Choice {
    value: String,
    /// What the settings file said at the time. Once it says otherwise, the file is the newer word.
    over: Option<String>,
}

impl Choices {
    /// Remembers that the setting called `name` was given `value`.
    pub fn choose(&mut self, name: String, value: String, file: &SettingsFile) {
        let over = file.value(&name);
        self.0.insert(name, Choice { value, over });
    }

    /// Forgets what an edit has overruled, so that undoing the edit does not bring it back.
    /// Returns whether there was any.
    pub fn forget_overruled(&mut self, file: &SettingsFile) -> bool {
        self.0
            .extract_if(.., |name, choice| choice.over != file.value(name))
            .count()
            > 0
    }

    /// The value that was chosen for the setting called `name`, unless an edit has overruled it.
    pub(super) fn in_force(&self, name: &str, file: &SettingsFile) -> Option<String> {
        let choice = self.0.get(name)?;
        (choice.over == file.value(name)).then(|| choice.value.clone())
    }
}
