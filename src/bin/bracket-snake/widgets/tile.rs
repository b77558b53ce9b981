//! How a food looks, given what eating it would do. Colour is never the only sign.

use bracket_snake::{Bite, Food, Stomach};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use crate::settings::theme::{Theme, Tile};

/// The paints, the mark and the weight of one food.
#[derive(Clone, Copy)]
pub struct FoodStyle {
    pub tile: Tile,
    /// What stands beside the character.
    pub mark: char,
    pub weight: Modifier,
    /// Whether the tile fills its cell, to stand out.
    pub large: bool,
}

impl FoodStyle {
    /// A food on the board.
    pub fn on_board(food: Food, stomach: &Stomach, theme: &Theme) -> Self {
        let style = Self::of(food, stomach.bite(food), theme);
        let takes_last_slot = stomach.len() + 1 == Stomach::CAPACITY && stomach.bite(food) == Bite::Pushes;
        if takes_last_slot { style.filling(theme) } else { style }
    }

    pub fn of(food: Food, bite: Bite, theme: &Theme) -> Self {
        let (tile, mark, mut weight) = match (bite, food) {
            (Bite::Digests, _) => (theme.digests, ' ', Modifier::BOLD),
            (Bite::Flushes, _) => (theme.flushes, ' ', Modifier::BOLD),
            (Bite::Pushes, Food::DoubleQuote) => (theme.double_quote, ' ', Modifier::BOLD),
            (Bite::Pushes, Food::SingleQuote) => (theme.single_quote, ' ', Modifier::BOLD),
            (Bite::Pushes, _) => (theme.pushes, ' ', Modifier::BOLD),
            (Bite::Grows, _) => (Tile { ink: theme.fruit, ground: theme.floor }, ' ', Modifier::BOLD),
            (Bite::Clogs, _) => (theme.clogs, '░', Modifier::empty()),
            (Bite::Kills, _) => (theme.kills, '×', Modifier::empty()),
        };
        // The two quotes differ by a few pixels, so one of them is underlined.
        weight.set(Modifier::UNDERLINED, food == Food::DoubleQuote);
        Self { tile, mark, weight, large: matches!(bite, Bite::Digests | Bite::Flushes) }
    }

    /// The same food, when it would take the last slot.
    pub fn filling(self, theme: &Theme) -> Self {
        Self { tile: theme.fills, mark: '!', ..self }
    }

    /// Where a tile cannot be larger than the others, a mark sets it apart instead.
    pub fn marked(self) -> Self {
        if self.large { Self { mark: '+', ..self } } else { self }
    }

    /// The same food, about to fade.
    pub fn fading(self) -> Self {
        Self { mark: '…', weight: self.weight.difference(Modifier::BOLD), large: false, ..self }
    }

    pub fn is_hatched(self) -> bool {
        self.mark == '░'
    }

    pub fn style(self) -> Style {
        self.tile.ink.on(self.tile.ground).add_modifier(self.weight)
    }

    pub fn mark_style(self, theme: &Theme) -> Style {
        // The hatching of a clog should not compete with its character.
        let ink = if self.is_hatched() { theme.wall } else { self.tile.ink };
        ink.on(self.tile.ground)
    }

    /// The tile as three characters, for the panels.
    pub fn chip(self, food: Food, theme: &Theme) -> [Span<'static>; 3] {
        let mark = Span::styled(self.mark.to_string(), self.mark_style(theme));
        [mark.clone(), Span::styled(food.to_string(), self.style()), mark]
    }
}
