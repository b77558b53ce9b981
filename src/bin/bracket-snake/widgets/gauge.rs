//! The stomach: five slots from bottom to top, and what to eat next.

use bracket_snake::{Bite, Food, Game, Stomach};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::panel;
use super::tile::FoodStyle;
use crate::settings::theme::Theme;

/// Upright in a box, or when slim on its side.
#[derive(Clone, Copy)]
pub struct Gauge<'a> {
    pub game: &'a Game,
    pub theme: &'a Theme,
    pub slim: bool,
}

impl Gauge<'_> {
    pub fn height(self) -> u16 {
        if self.slim { 3 } else { 2 + Stomach::CAPACITY as u16 }
    }

    /// The style of the warning that the stomach calls for, if any.
    fn alarm(self) -> Option<Style> {
        match Stomach::CAPACITY - self.game.stomach().len() {
            0 => Some(self.theme.bad),
            1 => Some(self.theme.warn),
            _ => None,
        }
    }

    pub fn title(self) -> Span<'static> {
        let shout = if self.slim && self.alarm().is_some() { " !" } else { "" };
        let title = format!("Stomach {}/{}{shout}", self.game.stomach().len(), Stomach::CAPACITY);
        Span::styled(title, self.alarm().unwrap_or(self.theme.accent))
    }

    fn slot(self, index: usize) -> Vec<Span<'static>> {
        let stomach = self.game.stomach();
        let Some(food) = stomach.slots()[index] else { return vec![Span::styled(" _ ", self.theme.dim)] };
        let bite = if index < stomach.clogged() { Bite::Clogs } else { Bite::Pushes };
        FoodStyle::of(food, bite, self.theme).chip(food, self.theme).into()
    }

    /// What to eat, as in `eat } for +8`.
    fn advice(self, food: Food) -> Vec<Span<'static>> {
        let (bite, reward) = match food {
            Food::Semicolon => (Bite::Flushes, "empty".into()),
            _ => (Bite::Digests, format!("+{}", self.game.points_for_pair(food).for_pair())),
        };
        let link = if self.slim {
            ""
        } else if food == Food::Semicolon {
            " to"
        } else {
            " for"
        };
        let chip = FoodStyle::of(food, bite, self.theme).chip(food, self.theme);
        [vec!["eat ".into()], chip.into(), vec![format!("{link} {reward}").into()]].concat()
    }

    /// What stands beside the top of the stack.
    pub fn status(self) -> Vec<Span<'static>> {
        let (stomach, theme) = (self.game.stomach(), self.theme);
        if stomach.is_full() {
            vec![Span::styled("next bite kills", theme.bad)]
        } else if let Some(food) = stomach.wanted() {
            self.advice(food)
        } else if stomach.is_empty() {
            vec![Span::styled("eat ( [ { \" or '", theme.dim)]
        } else {
            vec![Span::styled("no match: lost", theme.warn)]
        }
    }

    /// What stands beside a slot.
    fn remark(self, index: usize, width: u16) -> Vec<Span<'static>> {
        let (stomach, theme) = (self.game.stomach(), self.theme);
        if index + 1 == stomach.len() {
            return [vec![Span::raw(if width < 30 { "◄ " } else { "◄ top: " })], self.status()].concat();
        }
        let can_flush = stomach.is_stuck() && self.game.rules().allows(Food::Semicolon);
        // The way out goes on a row that is sure to have nothing more urgent on it.
        let flush_row = if stomach.len() > 1 { 0 } else { 1 };
        let remark = if index == 0 && stomach.is_empty() {
            self.status()
        } else if can_flush && index == flush_row {
            self.advice(Food::Semicolon)
        } else if index + 1 == Stomach::CAPACITY && self.alarm().is_some() {
            vec![Span::styled("one slot left!", theme.warn)]
        } else if index < stomach.clogged() {
            vec![Span::styled("lost", theme.dim)]
        } else {
            Vec::new()
        };
        [vec!["  ".into()], remark].concat()
    }
}

impl Widget for Gauge<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = panel::titled(self.title(), self.alarm().unwrap_or(self.theme.border), self.slim);
        let slots = 0..Stomach::CAPACITY;
        let lines: Vec<Line> = if self.slim {
            let top_mark = |index| (index + 1 == self.game.stomach().len()).then(|| Span::raw("◄"));
            let row = slots.flat_map(|index| self.slot(index).into_iter().chain(top_mark(index)));
            vec![row.collect(), self.status().into()]
        } else {
            let (side, width) = (|| vec![Span::styled("│", self.theme.border)], block.inner(area).width);
            let row = |index| {
                [side(), self.slot(index), side(), vec![" ".into()], self.remark(index, width)].concat()
            };
            slots.rev().map(row).map(Line::from).collect()
        };
        Paragraph::new(lines).block(block).render(area, buffer);
    }
}
