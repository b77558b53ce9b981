//! A puzzle's gates. Each is a door that bears a number: solid while it is shut, and only a frame
//! while it is open.

use bracket_snake::{Cell, Pos};
use ratatui::style::Modifier;

use super::geometry::{GLYPH_SPAN, Geometry};
use super::{BoardView, Pen};
use crate::settings::theme::{Paint, Tile};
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

/// A gate that the snake does not cover.
struct Door {
    pos: Pos,
    number: u8,
    is_shut: bool,
    /// The paints of its number.
    tile: Tile,
}

impl BoardView<'_> {
    fn doors(&self) -> impl Iterator<Item = Door> {
        let (board, gate) = (self.game.board(), self.theme.gate);
        let uncovered = board
            .gates()
            .filter(|&(pos, _)| board.cell(pos) == Cell::Free);
        uncovered.map(move |(pos, number)| {
            let is_shut = board.is_shut(pos, self.game.stomach());
            let open = Tile {
                ink: self.theme.hint,
                ground: self.theme.floor,
            };
            Door {
                pos,
                number,
                is_shut,
                tile: if is_shut { gate } else { open },
            }
        })
    }

    /// Without colour, a door of pixels would run together with the snake and the walls.
    fn has_pixel_doors(&self) -> bool {
        self.span > 2 && !self.ascii && self.theme.gate.ground != Paint::Ink
    }

    fn has_pixel_digits(&self) -> bool {
        self.has_pixel_doors() && i32::from(self.span) > GLYPH_SPAN + 1
    }

    pub(super) fn paint_gates(&self, geometry: Geometry, canvas: &mut Canvas) {
        let (frame, far) = (self.theme.gate.ground, geometry.span - 1);
        for door in self.doors().filter(|_| self.has_pixel_doors()) {
            let (left, top) = geometry.corner(door.pos);
            let (x, y) = geometry.centre(door.pos);
            let right = x + geometry.reach();
            canvas.fill((left, top), (right, top + far), frame);
            canvas.fill(
                (left + 1, top + 1),
                (right - 1, top + far),
                door.tile.ground,
            );
            if self.has_pixel_digits() {
                canvas.bitmap(
                    (x - 1, y - 2),
                    &DIGITS[usize::from(door.number)],
                    3,
                    1,
                    door.tile.ink,
                );
            }
        }
    }

    /// The number. Where there are no pixels, the door is written too.
    pub(super) fn write_gates(&self, pen: &mut Pen) {
        for door in self.doors().filter(|_| !self.has_pixel_digits()) {
            let ((x, y), style) = (
                pen.geometry.centre(door.pos),
                door.tile.style().add_modifier(Modifier::BOLD),
            );
            pen.put((x, y), char::from(b'0' + door.number), style);
            let post = if door.is_shut { '╫' } else { '│' };
            if !self.has_pixel_doors() {
                pen.put((x + 1, y), post, style);
            }
            if !self.has_pixel_doors() && self.span > 2 {
                pen.put((x - 1, y), post, style);
            }
        }
    }
}
