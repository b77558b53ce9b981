//! The game's name in pixels.

use bracket_snake::Food;
use bracket_snake::Side;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, glyph};
use crate::settings::theme::Theme;

/// Three pixels wide.
const BRACKET: [[u8; 5]; 7] = [
    [0b110, 0b101, 0b110, 0b101, 0b110],
    [0b110, 0b101, 0b110, 0b101, 0b101],
    [0b010, 0b101, 0b111, 0b101, 0b101],
    [0b011, 0b100, 0b100, 0b100, 0b011],
    [0b101, 0b101, 0b110, 0b101, 0b101],
    [0b111, 0b100, 0b110, 0b100, 0b111],
    [0b111, 0b010, 0b010, 0b010, 0b010],
];

/// Six pixels wide.
const SNAKE: [[u8; 7]; 5] = [
    [
        0b011111, 0b110000, 0b110000, 0b011110, 0b000011, 0b000011, 0b111110,
    ],
    [
        0b110011, 0b111011, 0b111011, 0b111111, 0b110111, 0b110111, 0b110011,
    ],
    [
        0b011110, 0b110011, 0b110011, 0b111111, 0b110011, 0b110011, 0b110011,
    ],
    [
        0b110011, 0b110110, 0b111100, 0b111000, 0b111100, 0b110110, 0b110011,
    ],
    [
        0b111111, 0b110000, 0b110000, 0b111110, 0b110000, 0b110000, 0b111111,
    ],
];

/// `{BRACKET}` in the foods' colours, over `SNAKE` in the snake's.
pub struct Logo<'a> {
    pub theme: &'a Theme,
    /// The side of one of its squares, in pixels.
    pub zoom: u16,
}

impl Logo<'_> {
    /// At a zoom of 1.
    pub const SIZE: Size = Size::new(36, 7);
}

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (theme, zoom) = (self.theme, i32::from(self.zoom));
        let mut canvas = Canvas::new(area, theme.floor);
        let word = std::iter::once(glyph(Food::OpenCurly))
            .chain(BRACKET)
            .chain([glyph(Food::CloseCurly)]);
        // The colours nest, as an editor's do.
        let families = "{[(\"'\"([{".chars().filter_map(Food::from_symbol);
        for ((letter, food), place) in word.zip(families).zip(0..) {
            canvas.bitmap(
                (4 * place * zoom, 0),
                &letter,
                3,
                zoom,
                theme.family(food).bare.ink,
            );
        }
        for (letter, place) in SNAKE.iter().zip(0..) {
            let paint = if place == 4 {
                theme.head.ground
            } else {
                theme.body(Side::First, 6 - 2 * place as usize)
            };
            canvas.bitmap(((7 * place + 1) * zoom, 7 * zoom), letter, 6, zoom, paint);
        }
        canvas.draw(buffer);
    }
}
