//! What the player chose. Flags beat menu choices, which beat the settings file, until it is edited.

mod choices;
mod file;
pub mod keys;
pub mod theme;

use std::collections::BTreeMap;

use bracket_snake::Mode;
use bracket_snake::replay::Replay;

pub use choices::Choices;
pub use file::SettingsFile;

use keys::Keymap;
use theme::{Depth, ThemeName};

/// The settings in force.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub depth: Depth,
    pub turn_based: bool,
    pub motion: bool,
    pub ascii: bool,
    /// Whether a game is kept as it goes, because the process may be ended with no warning.
    pub autosave: bool,
    pub keys: Keymap,
    /// Only those that differ from the mode's own.
    speeds: BTreeMap<Mode, u8>,
}

/// One setting and its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Theme(ThemeName),
    Speed(Mode, u8),
    TurnBased(bool),
    Motion(bool),
    Ascii(bool),
}

impl Setting {
    /// Reads a setting from a file. The error is the remedy.
    fn parse(name: &str, value: &str) -> Result<Self, &'static str> {
        let flag = || value.parse().map_err(|_| "use true or false");
        let mode =
            name.strip_prefix("speed.").map(|mode| Mode::OPEN.into_iter().find(|open| open.name() == mode));
        match (name, mode) {
            ("theme", _) => ThemeName::from_name(value)
                .map(Self::Theme)
                .ok_or("use \"default\", \"light\", \"colorblind\", \"lcd\" or \"mono\""),
            ("turn_based", _) => flag().map(Self::TurnBased),
            ("motion", _) => flag().map(Self::Motion),
            ("ascii", _) => flag().map(Self::Ascii),
            (_, Some(Some(mode))) => parse_speed(value).map(|speed| Self::Speed(mode, speed)),
            ("speed", _) | (_, Some(None)) => Err("set classic, fruit or arcade under [speed]"),
            _ => Err("the settings are theme, turn_based, motion, ascii, [speed] and [keys]"),
        }
    }

    /// The name and the value, as [`Self::parse`] reads them.
    fn spelled(self) -> (String, String) {
        match self {
            Self::Theme(theme) => ("theme".into(), theme.name().into()),
            Self::Speed(mode, speed) => (format!("speed.{}", mode.name()), speed.to_string()),
            Self::TurnBased(on) => ("turn_based".into(), on.to_string()),
            Self::Motion(on) => ("motion".into(), on.to_string()),
            Self::Ascii(on) => ("ascii".into(), on.to_string()),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Default,
            depth: Depth::Rgb,
            turn_based: false,
            motion: true,
            ascii: false,
            autosave: false,
            keys: Keymap::default(),
            speeds: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// These settings, then the file, then the menu.
    pub fn with(self, file: &SettingsFile, choices: &Choices) -> Self {
        let mut settings = Self { keys: Keymap::new(file.bindings.clone()), ..self };
        file.settings.iter().copied().chain(choices.in_force(file)).for_each(|setting| settings.set(setting));
        settings
    }

    pub fn speed(&self, mode: Mode) -> u8 {
        self.speeds.get(&mode).copied().unwrap_or(mode.speed())
    }

    /// `replay`, at the chosen speed and pacing.
    pub fn paced(&self, replay: Replay) -> Replay {
        Replay { speed: self.speed(replay.mode), turn_based: self.turn_based, ..replay }
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Speed(mode, speed) => _ = self.speeds.insert(mode, speed),
            Setting::TurnBased(on) => self.turn_based = on,
            Setting::Motion(on) => self.motion = on,
            Setting::Ascii(on) => self.ascii = on,
        }
    }
}

/// Reads a number of moves a second. The error is the remedy.
pub fn parse_speed(text: &str) -> Result<u8, &'static str> {
    text.parse().ok().filter(|speed| Mode::SPEEDS.contains(speed)).ok_or("use a whole number from 1 to 60")
}
