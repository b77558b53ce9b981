//! A puzzle's gates: a wall that bears a number, until the stomach holds that many.

use bracket_snake::{Cell, Pos};
use ratatui::style::Modifier;

use super::geometry::{GLYPH_SPAN, Geometry};
use super::{BoardView, Pen};
use crate::settings::theme::Paint;
use crate::widgets::canvas::Canvas;

/// 0 to 5, each in five rows of three pixels.
const DIGITS: [[u8; 5]; 6] = [
    [0b111, 0b101, 0b101, 0b101, 0b111],
    [0b010, 0b110, 0b010, 0b010, 0b111],
    [0b111, 0b001, 0b111, 0b100, 0b111],
    [0b111, 0b001, 0b011, 0b001, 0b111],
    [0b101, 0b101, 0b111, 0b001, 0b001],
    [0b111, 0b100, 0b111, 0b001, 0b111],
];

impl BoardView<'_> {
    /// Whether `pos` is drawn as a wall just now.
    pub(super) fn is_shut(&self, pos: Pos, cell: Cell) -> bool {
        cell == Cell::Wall
            || (cell == Cell::Free && self.game.board().is_shut(pos, self.game.stomach()))
    }

    /// The gates that the snake does not cover: where, how deep, and in what ink.
    fn bare_gates(&self) -> impl Iterator<Item = (Pos, u8, Paint)> {
        let (board, theme) = (self.game.board(), self.theme);
        let ink = move |pos| {
            if self.is_shut(pos, Cell::Free) {
                theme.hint
            } else {
                theme.head.ground
            }
        };
        board
            .gates()
            .filter(|&(pos, _)| board.cell(pos) == Cell::Free)
            .map(move |(pos, depth)| (pos, depth, ink(pos)))
    }

    /// A pattern of shading would swallow the pixels of a digit.
    fn has_pixel_digits(&self) -> bool {
        i32::from(self.span) >= GLYPH_SPAN && !self.ascii && self.theme.wall != Paint::Shade
    }

    pub(super) fn paint_gates(&self, geometry: Geometry, canvas: &mut Canvas) {
        for (pos, depth, ink) in self.bare_gates().filter(|_| self.has_pixel_digits()) {
            let (x, y) = geometry.centre(pos);
            canvas.bitmap((x - 1, y - 2), &DIGITS[usize::from(depth)], 3, 1, ink);
        }
    }

    /// An open gate stands between two posts.
    pub(super) fn write_gates(&self, pen: &mut Pen<'_>) {
        let (theme, reach) = (self.theme, pen.geometry.reach());
        for (pos, depth, ink) in self.bare_gates() {
            let ((x, y), is_shut) = (pen.geometry.centre(pos), self.is_shut(pos, Cell::Free));
            let is_on_wall = is_shut && !self.ascii && theme.wall != Paint::Shade;
            let style = ink
                .on(if is_on_wall { theme.wall } else { theme.floor })
                .add_modifier(Modifier::BOLD);
            if !self.has_pixel_digits() {
                pen.put((x, y), char::from(b'0' + depth), style);
            }
            let offset = if self.has_pixel_digits() { reach } else { 1 };
            let posts = if self.span > 2 {
                vec![x - offset, x + offset]
            } else {
                vec![x + 1]
            };
            for post in posts.into_iter().filter(|_| !is_shut) {
                pen.put((post, y), '┊', style);
            }
        }
    }
}
