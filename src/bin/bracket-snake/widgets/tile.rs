//! How a food is drawn. Its tile gives its [`Look`], and its colour tells its family.

use bracket_snake::{Food, Stomach};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::look::Look;
use crate::settings::theme::{Paint, Theme, Tile};

/// The paints and the marks of one food.
#[derive(Clone, Copy)]
pub struct FoodStyle {
    pub food: Food,
    pub look: Look,
    pub tile: Tile,
    /// What stands beside the character, and its paints. Foods are punctuation, so with colour
    /// that is only ever a player's number.
    pub mark: Option<(char, Tile)>,
}

impl FoodStyle {
    pub fn new(food: Food, look: Look, theme: &Theme) -> Self {
        let tile = match look {
            Look::Eat => theme.family(food).bright,
            Look::MayEat => theme.family(food).quiet,
            Look::Avoid => theme.avoid,
        };
        // With no colour to warn in, a cross does it.
        let needs_a_cross = look == Look::Avoid && tile.ink == Paint::Ink;
        let mark = needs_a_cross.then_some(('×', theme.crash));
        Self {
            food,
            look,
            tile,
            mark,
        }
    }

    pub fn style(self) -> Style {
        // The two quotes differ by a few pixels, so one of them is underlined.
        let underline = if self.food == Food::DoubleQuote {
            Modifier::UNDERLINED
        } else {
            Modifier::empty()
        };
        self.tile.style().add_modifier(Modifier::BOLD | underline)
    }

    /// The tile as three characters, for the panels.
    pub fn chip(self) -> [Span<'static>; 3] {
        let (mark, tile) = self.mark.unwrap_or((' ', self.tile));
        let side = Span::styled(mark.to_string(), tile.style());
        [
            side.clone(),
            Span::styled(self.food.to_string(), self.style()),
            side,
        ]
    }
}

/// How `foods` would look if they were eaten in that order. Every closer has its opener.
fn in_turn(foods: impl IntoIterator<Item = Food>, theme: &Theme) -> Vec<FoodStyle> {
    let mut stomach = Stomach::default();
    let mut styles = Vec::new();
    for food in foods {
        if stomach.wanted() == Some(food) {
            stomach.pop();
            styles.push(FoodStyle::new(food, Look::Eat, theme));
        } else {
            let _ = stomach.push(food);
            styles.push(FoodStyle::new(food, Look::MayEat, theme));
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
        canvas.glyph((left + 2, 4), style.food, 1, style.tile.ink);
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
