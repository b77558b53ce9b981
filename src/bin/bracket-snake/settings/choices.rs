//! Choices made in the menu.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Setting, SettingsFile};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(BTreeMap<String, Choice>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Choice {
    value: String,
    /// What the settings file said at the time. Once it says otherwise, the file is the newer word.
    over: Option<String>,
}

impl Choices {
    pub fn choose(&mut self, setting: Setting, file: &SettingsFile) {
        let (name, value) = setting.spelled();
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

    pub(super) fn in_force(&self, file: &SettingsFile) -> impl Iterator<Item = Setting> {
        let standing = self
            .0
            .iter()
            .filter(|(name, choice)| choice.over == file.value(name));
        standing.filter_map(|(name, choice)| Setting::parse(name, &choice.value).ok())
    }
}
