//! What the player chose. Flags beat menu choices, which beat the settings file, until it is
//! edited.

mod choices;
mod file;
pub mod keys;
pub mod theme;

use std::collections::BTreeMap;

use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Side, Size, Start};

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
    pub wrap: bool,
    pub motion: bool,
    pub ascii: bool,
    /// Whether a game is kept as it goes, because the process may be ended with no warning.
    pub autosave: bool,
    pub keys: Keymap,
    /// Only those that differ from the mode's own.
    speeds: BTreeMap<Mode, u8>,
    sizes: BTreeMap<Mode, Size>,
    /// How many fruits `--fruits` asked for.
    pub fruits: Option<u16>,
    /// The side that the program after `--` steers, if there is one.
    pub program: Option<Side>,
}

/// One setting and its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Theme(ThemeName),
    Speed(Mode, u8),
    Size(Mode, Size),
    TurnBased(bool),
    Wrap(bool),
    Motion(bool),
    Ascii(bool),
}

impl Setting {
    /// Reads a setting from a file. The error is the remedy.
    fn parse(name: &str, value: &str) -> Result<Self, &'static str> {
        let flag = || value.parse().map_err(|_| "use true or false");
        let (name, mode) = name.split_once('.').unwrap_or((name, ""));
        match (
            name,
            mode,
            Mode::OPEN.into_iter().find(|open| open.name() == mode),
        ) {
            ("theme", "", _) => ThemeName::from_name(value)
                .map(Self::Theme)
                .ok_or("use \"default\", \"light\", \"colorblind\", \"lcd\" or \"mono\""),
            ("turn_based", "", _) => flag().map(Self::TurnBased),
            ("wrap", "", _) => flag().map(Self::Wrap),
            ("motion", "", _) => flag().map(Self::Motion),
            ("ascii", "", _) => flag().map(Self::Ascii),
            ("speed", _, Some(mode)) => parse_speed(value).map(|speed| Self::Speed(mode, speed)),
            ("speed", _, None) => Err("set classic, fruit or arcade under [speed]"),
            ("size", _, Some(mode)) => parse_size(value).map(|size| Self::Size(mode, size)),
            ("size", _, None) => Err("set classic, fruit or arcade under [size]"),
            _ => Err(
                "the settings are theme, turn_based, wrap, motion, ascii, [speed], [size] and \
                 [keys]",
            ),
        }
    }

    /// The name and the value, as [`Self::parse`] reads them.
    fn spelled(self) -> (String, String) {
        match self {
            Self::Theme(theme) => ("theme".into(), theme.name().into()),
            Self::Speed(mode, speed) => (format!("speed.{}", mode.name()), speed.to_string()),
            Self::Size(mode, size) => (format!("size.{}", mode.name()), size.to_string()),
            Self::TurnBased(on) => ("turn_based".into(), on.to_string()),
            Self::Wrap(on) => ("wrap".into(), on.to_string()),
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
            wrap: false,
            motion: true,
            ascii: false,
            autosave: false,
            keys: Keymap::default(),
            speeds: BTreeMap::new(),
            sizes: BTreeMap::new(),
            fruits: None,
            program: None,
        }
    }
}

impl Settings {
    /// Whether the player's own program takes the autopilot's place.
    pub fn is_program_the_autopilot(&self) -> bool {
        self.program == Some(Side::First)
    }

    /// These settings, then the file, then the menu.
    pub fn with(self, file: &SettingsFile, choices: &Choices) -> Self {
        let mut settings = Self {
            keys: Keymap::new(file.bindings.clone()),
            ..self
        };
        file.settings
            .iter()
            .copied()
            .chain(choices.in_force(file))
            .for_each(|setting| settings.set(setting));
        settings
    }

    pub fn speed(&self, mode: Mode) -> u8 {
        self.speeds.get(&mode).copied().unwrap_or(mode.speed())
    }

    pub fn size(&self, mode: Mode) -> Size {
        self.sizes.get(&mode).copied().unwrap_or(mode.size())
    }

    /// The start of a game of `mode`, on the chosen board.
    pub fn start(&self, mode: Mode) -> Start {
        let size = self.size(mode);
        let fruits = self.fruits.map(|count| count.min((size.area() / 2) as u16));
        Start::custom(mode, Some(size), fruits)
            .and_then(|start| start.with_wrap(self.wrap))
            .expect("every size that can be chosen holds the snake")
    }

    /// A game of `mode` as it is set up and paced.
    pub fn game(&self, mode: Mode, seed: u64) -> Replay {
        self.paced(Replay::new(mode, self.start(mode), seed))
    }

    /// `replay`, at the chosen speed and pacing. A maze has its own speed, unless a flag gave one.
    pub fn paced(&self, replay: Replay) -> Replay {
        let has_its_own = replay.mode == Mode::Maze && !self.speeds.contains_key(&Mode::Maze);
        Replay {
            speed: if has_its_own {
                replay.speed
            } else {
                self.speed(replay.mode)
            },
            turn_based: self.turn_based,
            ..replay
        }
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Speed(mode, speed) => _ = self.speeds.insert(mode, speed),
            Setting::Size(mode, size) => _ = self.sizes.insert(mode, size),
            Setting::TurnBased(on) => self.turn_based = on,
            Setting::Wrap(on) => self.wrap = on,
            Setting::Motion(on) => self.motion = on,
            Setting::Ascii(on) => self.ascii = on,
        }
    }
}

/// Reads a number of moves a second. The error is the remedy.
pub fn parse_speed(text: &str) -> Result<u8, &'static str> {
    text.parse()
        .ok()
        .filter(|speed| Mode::SPEEDS.contains(speed))
        .ok_or("use a whole number from 1 to 60")
}

/// Reads the size of a board. The error is the remedy.
pub fn parse_size(text: &str) -> Result<Size, &'static str> {
    let fits = |side| (5..=Size::MAX_SIDE).contains(&side);
    let size = text
        .parse()
        .ok()
        .filter(|size: &Size| fits(size.width) && fits(size.height));
    size.ok_or("use WIDTHxHEIGHT, from 5x5 to 256x256")
}
