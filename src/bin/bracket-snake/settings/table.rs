//! Every setting. One row of [`Setting::all`] serves the settings file, the settings screen and
//! the choices that are remembered.

use std::collections::BTreeMap;

use bracket_snake::{Mode, Size, Start};

use super::keys::Keymap;
use super::theme::{Depth, ThemeName};
use crate::words::listed;

/// The boards that the settings screen offers. The settings file may name any other.
const SIZES: [(u16, u16); 9] = [
    (8, 8),
    (10, 10),
    (14, 10),
    (16, 14),
    (20, 16),
    (20, 20),
    (30, 20),
    (40, 26),
    (60, 40),
];

/// The settings in force.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub depth: Depth,
    pub turn_based: bool,
    pub wrap: bool,
    pub motion: bool,
    pub ascii: bool,
    /// Whether a game is saved as it goes, because the process may be ended with no warning.
    pub autosave: bool,
    pub keys: Keymap,
    /// Only those that differ from the mode's own.
    speeds: BTreeMap<Mode, u8>,
    sizes: BTreeMap<Mode, Size>,
    /// How many fruits `--fruits` asked for.
    pub fruits: Option<u16>,
    /// The name of the player's program at each side, where one was given after `--`.
    pub programs: [Option<String>; 2],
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
            programs: [None, None],
        }
    }
}

/// One thing that the player can choose.
#[derive(Debug, Clone, Copy)]
pub enum Setting {
    Theme,
    Speed(Mode),
    Size(Mode),
    Switch(Switch),
}

/// A setting that is on or off.
#[derive(Debug, Clone, Copy)]
pub struct Switch {
    /// As the settings file spells it.
    name: &'static str,
    /// As the settings screen spells it.
    label: &'static str,
    /// What the screen says about it.
    pub about: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
}

impl Setting {
    /// The table of settings, in the order of the settings screen.
    pub fn all() -> Vec<Self> {
        let mut table = vec![Self::Theme];
        table.push(Self::Switch(Switch {
            name: "turn_based",
            label: "Turn-based",
            about: "On: each key makes one move, with undo and hints. Off: the snake moves by \
                    itself.",
            get: |settings| settings.turn_based,
            set: |settings, is_on| settings.turn_based = is_on,
        }));
        table.extend(Mode::OPEN.map(Self::Speed));
        table.extend(Mode::OPEN.map(Self::Size));
        table.push(Self::Switch(Switch {
            name: "wrap",
            label: "Wrap",
            about: "From the next game: leave by one edge, and enter by the other.",
            get: |settings| settings.wrap,
            set: |settings, is_on| settings.wrap = is_on,
        }));
        table.push(Self::Switch(Switch {
            name: "motion",
            label: "Motion",
            about: "Smooth movement, and the effects of a bite and a crash.",
            get: |settings| settings.motion,
            set: |settings, is_on| settings.motion = is_on,
        }));
        table.push(Self::Switch(Switch {
            name: "ascii",
            label: "ASCII",
            about: "Plain characters. Turn it on if the board looks broken.",
            get: |settings| settings.ascii,
            set: |settings, is_on| settings.ascii = is_on,
        }));
        table
    }

    /// The setting that files call `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all()
            .into_iter()
            .find(|setting| setting.name() == name)
    }

    /// What files call it. A dot stands between a section and a key, as in `speed.fruit`.
    pub fn name(self) -> String {
        match self {
            Self::Theme => "theme".into(),
            Self::Speed(mode) => format!("speed.{}", mode.name()),
            Self::Size(mode) => format!("size.{}", mode.name()),
            Self::Switch(switch) => switch.name.into(),
        }
    }

    /// What the settings screen calls it.
    pub fn label(self) -> String {
        match self {
            Self::Theme => "Theme".into(),
            Self::Speed(mode) => format!("{mode} speed"),
            Self::Size(mode) => format!("{mode} board"),
            Self::Switch(switch) => switch.label.into(),
        }
    }

    /// Its value, as files spell it.
    pub fn value(self, settings: &Settings) -> String {
        match self {
            Self::Theme => settings.theme.name().into(),
            Self::Speed(mode) => settings.speed(mode).to_string(),
            Self::Size(mode) => settings.size(mode).to_string(),
            Self::Switch(switch) => (switch.get)(settings).to_string(),
        }
    }

    /// Its value, as the settings screen shows it.
    pub fn shown_value(self, settings: &Settings) -> String {
        match self {
            Self::Switch(switch) if (switch.get)(settings) => "on".into(),
            Self::Switch(_) => "off".into(),
            _ => self.value(settings),
        }
    }

    /// Gives it a value, as files spell that. The error says which values there are.
    pub fn set(self, settings: &mut Settings, value: &str) -> Result<(), String> {
        match self {
            Self::Theme => settings.theme = parse_theme(value)?,
            Self::Speed(mode) => settings.set_speed(mode, parse_speed(value)?),
            Self::Size(mode) => settings.set_size(mode, parse_size(value)?),
            Self::Switch(switch) => {
                (switch.set)(settings, value.parse().map_err(|_| "use true or false")?)
            }
        }
        Ok(())
    }

    /// Gives it the next value if `by` is 1, and the one before if `by` is -1.
    pub fn turn(self, settings: &mut Settings, by: i32) {
        match self {
            Self::Theme => {
                let all = ThemeName::ALL;
                let index = all
                    .iter()
                    .position(|&theme| theme == settings.theme)
                    .unwrap_or(0);
                settings.theme = all[(index as i32 + by).rem_euclid(all.len() as i32) as usize];
            }
            Self::Speed(mode) => {
                let speed = settings.speed(mode).saturating_add_signed(by as i8);
                settings.set_speed(
                    mode,
                    speed.clamp(*Mode::SPEEDS.start(), *Mode::SPEEDS.end()),
                );
            }
            Self::Size(mode) => {
                let now = settings.size(mode);
                let mut sizes = SIZES
                    .into_iter()
                    .map(|(width, height)| Size::new(width, height));
                let next = if by > 0 {
                    sizes.find(|&size| size > now)
                } else {
                    sizes.rfind(|&size| size < now)
                };
                settings.set_size(mode, next.unwrap_or(now));
            }
            Self::Switch(switch) => (switch.set)(settings, !(switch.get)(settings)),
        }
    }
}

impl Settings {
    pub fn speed(&self, mode: Mode) -> u8 {
        self.chosen_speed(mode).unwrap_or(mode.speed())
    }

    pub fn chosen_speed(&self, mode: Mode) -> Option<u8> {
        self.speeds.get(&mode).copied()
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

    /// Whether `start` is what these settings make of `mode`.
    pub fn is_chosen_board(&self, mode: Mode, start: &Start) -> bool {
        Mode::OPEN.contains(&mode) && *start == self.start(mode)
    }

    pub fn set_speed(&mut self, mode: Mode, speed: u8) {
        self.speeds.insert(mode, speed);
    }

    pub fn set_size(&mut self, mode: Mode, size: Size) {
        self.sizes.insert(mode, size);
    }
}

fn parse_theme(text: &str) -> Result<ThemeName, String> {
    let names = ThemeName::ALL.map(|theme| format!("\"{}\"", theme.name()));
    ThemeName::from_name(text).ok_or_else(|| format!("use {}", listed(&names, "or")))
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
