//! The X-ray's stack, upright, with slot 0 at the bottom.

use bracket_snake::{Food, Side, Stomach};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::Xray;
use crate::widgets::gauge::{Gauge, GaugeShape};
use crate::widgets::panel;

/// A slot between its two walls.
pub const SLIM_WIDTH: u16 = 3;

impl Xray<'_> {
    pub(super) fn draw_stack_box(self, area: Rect, buffer: &mut Buffer) {
        let (theme, len) = (self.theme, self.game.stomach().len());
        let gauge = Gauge::new(self.game, Side::First, theme, false, GaugeShape::Upright(1));
        let slot = |index: usize| {
            let remark = if index + 1 == len {
                " ◄ top"
            } else if index == 0 && len == 0 {
                " len 0: no top"
            } else {
                ""
            };
            let (number, wall) = (
                Span::styled(format!("{index} "), theme.dim),
                Span::styled("│", theme.border),
            );
            Line::from(
                [
                    vec![number, wall.clone()],
                    gauge.slot(index),
                    vec![wall, remark.into()],
                ]
                .concat(),
            )
        };
        let block = panel::titled(gauge.title(), theme.border, false);
        let block = block.title_bottom(vec![" ".into(), self.stack_story(), " ".into()]);
        Paragraph::new(Vec::from_iter((0..Stomach::CAPACITY).rev().map(slot)))
            .block(block)
            .render(area, buffer);
    }

    /// The slots stand at the foot of `area`, on a line about them at the top of `below`.
    pub(super) fn draw_slim_stack(self, area: Rect, below: Rect, buffer: &mut Buffer) {
        let (theme, stomach) = (self.theme, self.game.stomach());
        let slot = |(index, food): (usize, Option<Food>)| {
            let wall = Span::styled("│", theme.border);
            let right = if index + 1 == stomach.len() {
                Span::raw("◄")
            } else {
                wall.clone()
            };
            let held = food.map_or(Span::styled("_", theme.dim), |food| {
                Span::styled(food.to_string(), theme.accent)
            });
            Line::from(vec![wall, held, right])
        };
        let [_, area] =
            panel::split_top(area, area.height.saturating_sub(Stomach::CAPACITY as u16));
        Paragraph::new(Vec::from_iter(
            stomach.slots().into_iter().enumerate().rev().map(slot),
        ))
        .render(area, buffer);
        let depth = Span::styled(
            format!(" {}/{}", stomach.len(), Stomach::CAPACITY),
            theme.accent,
        );
        Line::from(vec![self.stack_story(), depth])
            .right_aligned()
            .render(below, buffer);
    }
}
