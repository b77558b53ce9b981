//! How a food looks. Its colour tells its family, and its shape and brightness what eating it would
//! do.

use bracket_snake::{Bite, Food, Stomach};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use crate::settings::theme::{Theme, Tile};

/// The paints, the mark and the weight of one food.
#[derive(Clone, Copy)]
pub struct FoodStyle {
    food: Food,
    pub tile: Tile,
    /// What stands beside the character.
    pub mark: char,
    pub mark_tile: Tile,
    weight: Modifier,
    /// Whether the tile fills its cell, to stand out.
    pub large: bool,
}

impl FoodStyle {
    /// A food on the board.
    pub fn on_board(food: Food, stomach: &Stomach, theme: &Theme) -> Self {
        let takes_last_slot =
            stomach.len() + 1 == Stomach::CAPACITY && stomach.bite(food) == Bite::Pushes;
        if takes_last_slot {
            Self::filling(food, theme)
        } else {
            Self::of(food, stomach.bite(food), theme)
        }
    }

    pub fn of(food: Food, bite: Bite, theme: &Theme) -> Self {
        let family = theme.family(food);
        let (tile, mark, mark_ink) = match bite {
            Bite::Digests | Bite::Flushes => (family.bright, ' ', family.bright.ink),
            Bite::Pushes | Bite::Grows | Bite::Escapes | Bite::Passes => {
                (family.quiet, ' ', family.quiet.ink)
            }
            // The hatching should not compete with the character.
            Bite::Clogs => (family.bare, '░', theme.wall),
            Bite::Kills => (family.bare, '×', theme.kills),
        };
        let mut weight = if mark == ' ' {
            Modifier::BOLD
        } else {
            Modifier::empty()
        };
        // The two quotes differ by a few pixels, so one of them is underlined.
        weight.set(Modifier::UNDERLINED, food == Food::DoubleQuote);
        let large = matches!(bite, Bite::Digests | Bite::Flushes);
        Self {
            food,
            tile,
            mark,
            mark_tile: Tile {
                ink: mark_ink,
                ..tile
            },
            weight,
            large,
        }
    }

    /// A food that would take the last slot.
    pub fn filling(food: Food, theme: &Theme) -> Self {
        let bare = theme.family(food).bare;
        Self {
            tile: bare,
            mark: '!',
            mark_tile: Tile {
                ink: theme.kills,
                ..bare
            },
            ..Self::of(food, Bite::Pushes, theme)
        }
    }

    /// Where a tile cannot be larger than the others, a mark sets it apart instead.
    pub fn marked(self) -> Self {
        if self.large && self.mark == ' ' {
            Self { mark: '+', ..self }
        } else {
            self
        }
    }

    /// The same food, with one player's mark on that player's colours.
    pub fn claimed(self, mark: char, mark_tile: Tile) -> Self {
        Self {
            mark,
            mark_tile,
            ..self
        }
    }

    /// The same food, about to fade. A warning stays, since that matters more.
    pub fn fading(self) -> Self {
        let mark = if self.mark == ' ' { '…' } else { self.mark };
        Self {
            mark,
            weight: self.weight.difference(Modifier::BOLD),
            ..self
        }
    }

    pub fn is_hatched(self) -> bool {
        self.mark == '░'
    }

    pub fn style(self) -> Style {
        self.tile.style().add_modifier(self.weight)
    }

    /// The tile as three characters, for the panels.
    pub fn chip(self) -> [Span<'static>; 3] {
        let mark = Span::styled(self.mark.to_string(), self.mark_tile.style());
        [
            mark.clone(),
            Span::styled(self.food.to_string(), self.style()),
            mark,
        ]
    }
}

/// How `foods` would look if they were eaten in that order.
fn in_turn(foods: impl IntoIterator<Item = Food>, theme: &Theme) -> Vec<FoodStyle> {
    let mut stomach = Stomach::default();
    let mut styles = Vec::new();
    for food in foods {
        if stomach.wanted() == Some(food) {
            stomach.pop();
            styles.push(FoodStyle::of(food, Bite::Digests, theme));
        } else {
            styles.push(FoodStyle::of(food, stomach.bite(food), theme));
            let _ = stomach.push(food);
        }
    }
    styles
}

/// `foods` on their tiles, as they would look if they were eaten in that order.
pub fn chips(foods: impl IntoIterator<Item = Food>, theme: &Theme) -> Vec<Span<'static>> {
    in_turn(foods, theme)
        .into_iter()
        .flat_map(FoodStyle::chip)
        .collect()
}

/// The same in pixels: five columns and four rows to a food.
pub fn large_chips(foods: impl IntoIterator<Item = Food>, theme: &Theme) -> Vec<Line<'static>> {
    let styles = in_turn(foods, theme);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 5 * styles.len() as u16, 4));
    let mut canvas = Canvas::new(buffer.area, theme.screen);
    for (style, left) in styles.into_iter().zip((0..).step_by(5)) {
        canvas.fill((left, 1), (left + 4, 7), style.tile.ground);
        canvas.glyph((left + 2, 4), style.food, style.tile.ink);
    }
    canvas.draw(&mut buffer);
    let span = |cell: &Cell| Span::styled(cell.symbol().to_owned(), cell.style());
    buffer
        .content
        .chunks(buffer.area.width.max(1).into())
        .map(|row| row.iter().map(span).collect())
        .collect()
}

/// [`chips`] for the foods that `symbols` spell.
pub fn spelled(symbols: &str, theme: &Theme) -> Vec<Span<'static>> {
    chips(symbols.chars().filter_map(Food::from_symbol), theme)
}
