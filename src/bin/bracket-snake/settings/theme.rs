//! Colours. Each theme is a file in `assets/themes`.

use std::collections::HashMap;

use ratatui::style::{Color, Modifier, Style};

/// The number of shades from the neck to the tail. With few, a move repaints few cells.
const SHADES: usize = 8;

/// One of the themes that ship with the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThemeName {
    Default,
    Light,
    Colorblind,
    Lcd,
    Mono,
}

impl ThemeName {
    pub const ALL: [Self; 5] = [Self::Default, Self::Light, Self::Colorblind, Self::Lcd, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Light => "light",
            Self::Colorblind => "colorblind",
            Self::Lcd => "lcd",
            Self::Mono => "mono",
        }
    }

    /// Other ways in which people spell its name.
    pub fn aliases(self) -> &'static [&'static str] {
        if self == Self::Colorblind { &["colourblind", "colour-blind", "color-blind"] } else { &[] }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        Self::ALL.into_iter().find(|theme| theme.name() == name || theme.aliases().contains(&name.as_str()))
    }

    fn source(self) -> &'static str {
        match self {
            Self::Default => include_str!("../../../../assets/themes/default.toml"),
            Self::Light => include_str!("../../../../assets/themes/light.toml"),
            Self::Colorblind => include_str!("../../../../assets/themes/colorblind.toml"),
            Self::Lcd => include_str!("../../../../assets/themes/lcd.toml"),
            Self::Mono => include_str!("../../../../assets/themes/mono.toml"),
        }
    }
}

/// How many colours the terminal has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Rgb,
    Indexed,
    Sixteen,
    /// The Linux console: sixteen for text, but only the plain eight behind it.
    Console,
}

/// A colour, or one of the terminal's own two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Paper,
    Ink,
    /// A pattern of the two, for walls that must not look like the snake.
    Shade,
    Color(Color),
}

impl Paint {
    pub fn color(self) -> Color {
        if let Self::Color(color) = self { color } else { Color::Reset }
    }

    /// Text in this paint on `ground`.
    pub fn on(self, ground: Self) -> Style {
        let style = Style::new().fg(self.color()).bg(ground.color());
        match ground {
            Self::Ink => style.add_modifier(Modifier::REVERSED),
            _ => style.remove_modifier(Modifier::REVERSED),
        }
    }
}

/// The paints of a food: its character, and the tile under it.
#[derive(Debug, Clone, Copy)]
pub struct Tile {
    pub ink: Paint,
    pub ground: Paint,
}

#[derive(Debug, Clone)]
pub struct Theme {
    pub about: String,
    pub screen: Paint,
    pub text: Style,
    pub dim: Style,
    pub border: Style,
    pub accent: Style,
    pub warn: Style,
    pub bad: Style,
    pub floor: Paint,
    pub grid: Style,
    pub wall: Paint,
    pub head: Tile,
    pub ghost: Paint,
    pub flash: Paint,
    pub hint: Paint,
    pub fruit: Paint,
    pub digests: Tile,
    pub pushes: Tile,
    pub double_quote: Tile,
    pub single_quote: Tile,
    pub fills: Tile,
    pub flushes: Tile,
    pub clogs: Tile,
    pub kills: Tile,
    pub crash: Tile,
    body: [Paint; SHADES],
}

impl Theme {
    pub fn load(name: ThemeName, depth: Depth) -> Self {
        let roles: HashMap<String, String> = toml::from_str(name.source()).expect("themes are valid");
        let blend = |from: &str, to: &str, share: usize| {
            let words: Vec<&str> = roles[from].split(' ').collect();
            let word = match depth {
                Depth::Rgb | Depth::Indexed => words[0],
                Depth::Sixteen => words.get(1).unwrap_or(&words[0]),
                Depth::Console => words[words.len() - 1],
            };
            match word {
                "ink" => return Paint::Ink,
                "paper" => return Paint::Paper,
                "shade" => return Paint::Shade,
                name if !name.starts_with('#') => {
                    return Paint::Color(name.parse().expect("themes are valid"));
                }
                _ => {}
            }
            let (start, end) = (channels(word), channels(&roles[to]));
            let [r, g, b] =
                [0, 1, 2].map(|i| ((start[i] * (SHADES - share) + end[i] * share) / SHADES) as u8);
            Paint::Color(if depth == Depth::Rgb {
                Color::Rgb(r, g, b)
            } else {
                Color::Indexed(anstyle_lossy::rgb_to_xterm((r, g, b).into()).0)
            })
        };
        let paint = |role: &str| blend(role, role, 0);
        let text = |role: &str| paint(role).on(paint("screen"));
        let quiet = |role: &str, ground: &str| {
            let faint = if paint(role) == Paint::Ink { Modifier::DIM } else { Modifier::empty() };
            paint(role).on(paint(ground)).add_modifier(faint)
        };
        let tile = |role: &str| Tile { ink: paint(role), ground: paint(&format!("{role}_tile")) };
        Self {
            about: roles["about"].clone(),
            screen: paint("screen"),
            text: text("text"),
            dim: quiet("dim", "screen"),
            border: text("border"),
            accent: text("accent").add_modifier(Modifier::BOLD),
            warn: text("warn").add_modifier(Modifier::BOLD),
            bad: text("bad").add_modifier(Modifier::BOLD),
            floor: paint("floor"),
            grid: quiet("grid", "floor"),
            wall: paint("wall"),
            head: Tile { ink: paint("eyes"), ground: paint("head") },
            ghost: paint("ghost"),
            flash: paint("flash"),
            hint: paint("hint"),
            fruit: paint("fruit"),
            digests: tile("digests"),
            pushes: tile("pushes"),
            double_quote: tile("double_quote"),
            single_quote: tile("single_quote"),
            fills: tile("fills"),
            flushes: tile("flushes"),
            clogs: Tile { ink: paint("clogs"), ground: paint("floor") },
            kills: Tile { ink: paint("kills"), ground: paint("floor") },
            crash: tile("crash"),
            body: std::array::from_fn(|share| blend("neck", "tail", share)),
        }
    }

    /// The shade of segment `index` of a snake of `size`.
    pub fn body(&self, index: usize, size: usize) -> Paint {
        self.body[(index * SHADES / size.max(SHADES)).min(SHADES - 1)]
    }
}

fn channels(role: &str) -> [usize; 3] {
    [1, 3, 5].map(|at| usize::from_str_radix(&role[at..at + 2], 16).expect("themes are valid"))
}
