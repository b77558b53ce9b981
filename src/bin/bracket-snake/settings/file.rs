//! The settings file, which the player writes and the game only reads.

use std::collections::BTreeMap;
use std::ops::Range;

use bracket_snake::text::{is_unprintable, normalised};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{Action, BINDABLE, SECOND_PLAYER, lower};
use super::table::{Setting, Settings};
use crate::words::listed;

/// What the file says.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SettingsFile {
    /// The value of each setting that it names.
    values: BTreeMap<String, String>,
    pub(super) bindings: Vec<(char, Action)>,
}

/// A mistake in the file, and its line.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct SettingsError {
    line: usize,
    message: String,
}

/// Where a mistake is, in bytes, and what to say about it.
type Mistake = (Range<usize>, String);

impl SettingsFile {
    pub fn parse(text: &str) -> Result<Self, SettingsError> {
        let mut file = Self::default();
        // No name or value depends on its letter case, and TOML alone would refuse `True`.
        let text = &normalised(text).to_ascii_lowercase();
        let table = DeTable::parse(text).map_err(|error| {
            let remedy = "write each line as name = value, with text in straight quotes, and \
                true or false for a switch";
            (
                error.span().unwrap_or_default(),
                format!("{}; {remedy}", error.message()),
            )
        });
        table
            .and_then(|table| file.read_table("", table.get_ref()))
            .map_err(|(span, message)| {
                let line = 1 + text
                    .bytes()
                    .take(span.start)
                    .filter(|&byte| byte == b'\n')
                    .count();
                SettingsError { line, message }
            })?;
        Ok(file)
    }

    /// The value that the file gives to the setting called `name`.
    pub(super) fn value(&self, name: &str) -> Option<String> {
        self.values.get(name).cloned()
    }

    fn read_table(&mut self, prefix: &str, table: &DeTable<'_>) -> Result<(), Mistake> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let name = format!("{prefix}{}", key.get_ref().replace('-', "_"));
            if !prefix.is_empty() && Setting::named(&name[prefix.len()..]).is_some() {
                return Err((
                    key.span(),
                    format!("cannot set {name}: move this line above the first [section]"),
                ));
            }
            let read = match (value.get_ref(), name.strip_prefix("keys.")) {
                (DeValue::Table(inner), _) if name == "keys" || !keys_under(&name).is_empty() => {
                    self.read_table(&format!("{name}."), inner)?;
                    continue;
                }
                (_, Some(action)) => self.read_binding(action, value),
                (value, None) => self.read_setting(&name, value),
            };
            read.map_err(|remedy| {
                (
                    key.span(),
                    format!("cannot set {}: {remedy}", name.escape_default()),
                )
            })?;
        }
        Ok(())
    }

    fn read_setting(&mut self, name: &str, value: &DeValue<'_>) -> Result<(), String> {
        let value = match value {
            DeValue::String(text) => text.trim().to_owned(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            _ => String::new(),
        };
        let setting = Setting::named(name).ok_or_else(|| remedy_for_unknown(name))?;
        // Read back, so that two spellings of one value are the same value.
        let mut trial = Settings::default();
        setting.set(&mut trial, &value)?;
        if self.value(name).is_some() {
            return Err("it is set twice; remove one".into());
        }
        self.values.insert(name.to_owned(), setting.value(&trial));
        Ok(())
    }

    fn read_binding(&mut self, name: &str, value: &Spanned<DeValue<'_>>) -> Result<(), String> {
        let mut actions = BINDABLE.map(|(name, action, _)| (name, action)).to_vec();
        actions
            .extend(SECOND_PLAYER.map(|(name, direction)| (name, Action::SteerSecond(direction))));
        let Some(&(_, action)) = actions.iter().find(|known| known.0 == name) else {
            let names: Vec<&str> = actions.iter().map(|known| known.0).collect();
            return Err(format!("under [keys], use {}", names.join(", ")));
        };
        let keys = value
            .get_ref()
            .as_array()
            .map_or(std::slice::from_ref(value), |keys| keys);
        for key in keys {
            let key = match key.get_ref().as_str() {
                Some("space") => Some(' '),
                word => word
                    .and_then(|word| word.parse().ok())
                    .filter(|&key| !is_unprintable(key))
                    .map(lower),
            };
            let key = key.ok_or(
                "use one character in quotes, \"space\", or a list such as [\"z\", \"k\"]",
            )?;
            if self
                .bindings
                .iter()
                .any(|&(taken, other)| taken == key && other != action)
            {
                return Err(format!(
                    "\"{key}\" is already bound above; give each key one action"
                ));
            }
            self.bindings.push((key, action));
        }
        Ok(())
    }
}

/// The keys that may stand in a section, such as `fruit` under `[speed]`.
fn keys_under(section: &str) -> Vec<String> {
    let names = Setting::all().into_iter().map(Setting::name);
    names
        .filter_map(|name| name.strip_prefix(&format!("{section}.")).map(String::from))
        .collect()
}

/// What to write in place of `name`, which is no setting.
fn remedy_for_unknown(name: &str) -> String {
    let section = name.split('.').next().unwrap_or(name);
    let keys = keys_under(section);
    if !keys.is_empty() {
        return format!("set {} under [{section}]", listed(&keys, "or"));
    }
    let (mut names, mut sections) = (Vec::new(), Vec::new());
    for name in Setting::all().into_iter().map(Setting::name) {
        match name.split_once('.') {
            Some((section, _)) => sections.push(format!("[{section}]")),
            None => names.push(name),
        }
    }
    sections.dedup();
    format!(
        "the settings are {}",
        listed(&[names, sections, vec!["[keys]".into()]].concat(), "and")
    )
}
