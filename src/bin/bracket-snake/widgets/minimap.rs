//! A level at a glance, in a pixel or a few to a cell.

use bracket_snake::{Pos, Side, Start};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use crate::settings::theme::Theme;

/// A starting position, with its frame.
pub struct Minimap<'a> {
    start: &'a Start,
    theme: &'a Theme,
    /// The pixels in a cell's side.
    zoom: u16,
}

impl<'a> Minimap<'a> {
    /// The largest that fits `room`, if any does.
    pub fn fitting(start: &'a Start, room: Size, theme: &'a Theme) -> Option<Self> {
        let mut maps = (1..=3).rev().map(|zoom| Self { start, theme, zoom });
        maps.find(|map| map.size().width <= room.width && map.size().height <= room.height)
    }

    pub fn size(&self) -> Size {
        let board = self.start.setup().size;
        Size::new(
            self.zoom * board.width + 2,
            (self.zoom * board.height + 2).div_ceil(2),
        )
    }
}

impl Widget for Minimap<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (setup, theme, zoom) = (self.start.setup(), self.theme, i32::from(self.zoom));
        let mut canvas = Canvas::new(Rect::from((area.as_position(), self.size())), theme.screen);
        let last = (
            zoom * i32::from(setup.size.width),
            zoom * i32::from(setup.size.height),
        );
        canvas.stroke(
            (1, 1),
            last,
            1,
            if self.start.rules().wrap {
                theme.floor
            } else {
                theme.wall
            },
        );
        canvas.fill((1, 1), last, theme.floor);
        let mut paint_cell = |pos: Pos, paint| {
            let (x, y) = (1 + zoom * i32::from(pos.x), 1 + zoom * i32::from(pos.y));
            canvas.fill((x, y), (x + zoom - 1, y + zoom - 1), paint);
        };
        setup
            .walls
            .iter()
            .for_each(|&pos| paint_cell(pos, theme.wall));
        setup
            .gates
            .iter()
            .for_each(|&(pos, _)| paint_cell(pos, theme.gate.ground));
        setup
            .foods
            .iter()
            .for_each(|&(pos, food)| paint_cell(pos, theme.family(food).bare.ink));
        setup
            .snake
            .iter()
            .for_each(|&pos| paint_cell(pos, theme.body(Side::First, 0)));
        paint_cell(setup.snake[0], theme.head.ground);
        canvas.draw(buffer);
    }
}
