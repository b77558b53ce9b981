//! Colours. Each theme is a file in `assets/themes`.

use std::collections::HashMap;

use bracket_snake::{Food, Side};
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
    pub const ALL: [Self; 5] = [
        Self::Default,
        Self::Light,
        Self::Colorblind,
        Self::Lcd,
        Self::Mono,
    ];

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
        if self == Self::Colorblind {
            &["colourblind", "colour-blind", "color-blind"]
        } else {
            &[]
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        Self::ALL
            .into_iter()
            .find(|theme| theme.name() == name || theme.aliases().contains(&name.as_str()))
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
        if let Self::Color(color) = self {
            color
        } else {
            Color::Reset
        }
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
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tile {
    pub ink: Paint,
    pub ground: Paint,
}

impl Tile {
    pub fn style(self) -> Style {
        self.ink.on(self.ground)
    }
}

/// The paints of one family of food, such as `(` and `)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Family {
    /// Straight on the floor.
    pub bare: Tile,
    /// When it is safe to push, or is in the stomach.
    pub quiet: Tile,
    /// When it would digest.
    pub bright: Tile,
}

impl Family {
    fn all(tile: Tile) -> Self {
        Self {
            bare: tile,
            quiet: tile,
            bright: tile,
        }
    }
}

/// A theme's file, as paints and styles for one depth of colour.
#[derive(Debug, Clone, PartialEq, Eq)]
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
    /// Every other cell, where dots could not be evenly spaced.
    pub checker: Paint,
    pub grid: Style,
    pub wall: Paint,
    pub head: Tile,
    /// The head of a duel's second snake.
    pub rival_head: Tile,
    pub ghost: Paint,
    pub flash: Paint,
    pub hint: Paint,
    pub fruit: Paint,
    /// A food to avoid, of whatever family.
    pub avoid: Tile,
    /// A gate that is shut.
    pub gate: Tile,
    /// A word in the board's frame, such as Paused.
    pub notice: Tile,
    pub crash: Tile,
    pub bronze: Tile,
    pub silver: Tile,
    pub gold: Tile,
    families: [Family; 6],
    body: [Paint; SHADES],
    /// The second snake is striped, so that it differs from the first in more than its hue.
    rival_stripes: [Paint; 2],
}

impl Theme {
    pub fn load(name: ThemeName, depth: Depth) -> Self {
        let roles: HashMap<String, String> =
            toml::from_str(name.source()).expect("themes are valid");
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
            let faint = if paint(role) == Paint::Ink {
                Modifier::DIM
            } else {
                Modifier::empty()
            };
            paint(role).on(paint(ground)).add_modifier(faint)
        };
        let tile = |role: &str| Tile {
            ink: paint(role),
            ground: paint(&format!("{role}_tile")),
        };
        let badge = |role: &str| Tile {
            ink: paint("badge_text"),
            ground: paint(role),
        };
        let family = |name: &str| {
            // A theme may paint every family alike.
            let name = if roles.contains_key(name) {
                name
            } else {
                "food"
            };
            let part = |suffix: &str| paint(&format!("{name}{suffix}"));
            Family {
                bare: Tile {
                    ink: part(""),
                    ground: paint("floor"),
                },
                quiet: Tile {
                    ink: part("_text"),
                    ground: part("_tile"),
                },
                bright: Tile {
                    ink: paint("on_bright"),
                    ground: part("_bright"),
                },
            }
        };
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
            checker: paint("checker"),
            grid: quiet("grid", "floor"),
            wall: paint("wall"),
            head: Tile {
                ink: paint("eyes"),
                ground: paint("head"),
            },
            rival_head: Tile {
                ink: paint("rival_eyes"),
                ground: paint("rival_head"),
            },
            ghost: paint("ghost"),
            flash: paint("flash"),
            hint: paint("hint"),
            fruit: paint("fruit"),
            avoid: tile("avoid"),
            gate: tile("gate"),
            notice: tile("notice"),
            crash: tile("crash"),
            bronze: badge("bronze"),
            silver: badge("silver"),
            gold: badge("gold"),
            families: [
                "round",
                "square",
                "curly",
                "double_quote",
                "single_quote",
                "special",
            ]
            .map(family),
            body: std::array::from_fn(|share| blend("neck", "tail", share)),
            rival_stripes: [paint("rival_body"), paint("rival_stripe")],
        }
    }

    pub fn family(&self, food: Food) -> Family {
        let [round, square, curly, double_quote, single_quote, special] = self.families;
        match food {
            Food::OpenRound | Food::CloseRound => round,
            Food::OpenSquare | Food::CloseSquare => square,
            Food::OpenCurly | Food::CloseCurly => curly,
            Food::DoubleQuote => double_quote,
            Food::SingleQuote => single_quote,
            Food::Fruit => Family::all(Tile {
                ink: self.fruit,
                ground: self.floor,
            }),
            Food::Semicolon | Food::Escape => special,
        }
    }

    pub fn head_of(&self, side: Side) -> Tile {
        if side == Side::First {
            self.head
        } else {
            self.rival_head
        }
    }

    /// The body's colour at `place` in its pattern. That of the first snake darkens from 0, and
    /// then lightens again.
    pub fn body(&self, side: Side, place: usize) -> Paint {
        if side == Side::Second {
            return self.rival_stripes[place % 2];
        }
        let along = place % (2 * SHADES);
        self.body[along.min(2 * SHADES - 1 - along)]
    }
}

fn channels(role: &str) -> [usize; 3] {
    [1, 3, 5].map(|at| usize::from_str_radix(&role[at..at + 2], 16).expect("themes are valid"))
}
