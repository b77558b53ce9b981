//! Square pixels, two to a character, drawn with half blocks.

use std::num::NonZeroU16;

use bracket_snake::Food;
use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Rect;

use crate::settings::theme::Paint;

/// It spares ratatui looking up the width of each block and dot, on every frame.
const ONE_COLUMN: CellDiffOption = CellDiffOption::ForcedWidth(NonZeroU16::MIN);

/// The list starts with room for this many, so that it seldom has to grow.
const USUAL_FILLS: usize = 48;

/// A pixel, counted from the top left of a canvas.
pub type Point = (i32, i32);

/// A drawing in pixels, for one part of the window.
///
/// It only lists the rectangles that were filled. They become pixels when the canvas is drawn, so
/// drawing a small piece of a large canvas costs little.
pub struct Canvas {
    area: Rect,
    background: Paint,
    /// A later rectangle covers an earlier one.
    fills: Vec<Fill>,
}

/// A rectangle of one colour.
#[derive(Clone, Copy, PartialEq)]
pub struct Fill {
    /// In pixels, counted from the top left of the window.
    pixels: Rect,
    paint: Paint,
}

impl Fill {
    /// The characters that show it.
    pub fn area(&self) -> Rect {
        let top = self.pixels.y / 2;
        Rect {
            y: top,
            height: self.pixels.bottom().div_ceil(2) - top,
            ..self.pixels
        }
    }
}

impl Canvas {
    pub fn new(area: Rect, background: Paint) -> Self {
        Self {
            area,
            background,
            fills: Vec::with_capacity(USUAL_FILLS),
        }
    }

    /// Fills the rectangle between two corners, both included.
    pub fn fill(&mut self, a: Point, b: Point, paint: Paint) {
        let whole = in_pixels(self.area);
        let column = |x: i32| whole.x + x.clamp(0, whole.width.into()) as u16;
        let row = |y: i32| whole.y + y.clamp(0, whole.height.into()) as u16;
        let (left, right) = (column(a.0.min(b.0)), column(a.0.max(b.0) + 1));
        let (top, bottom) = (row(a.1.min(b.1)), row(a.1.max(b.1) + 1));
        let pixels = Rect::new(left, top, right - left, bottom - top);
        self.fills.push(Fill { pixels, paint });
    }

    pub fn fills(&self) -> &[Fill] {
        &self.fills
    }

    /// Paints everything that was filled in `other` on top of this canvas.
    pub fn overlay(&mut self, other: &Self) {
        self.fills.extend(&other.fills);
    }

    /// A straight line that reaches `radius` pixels to every side.
    pub fn stroke(&mut self, a: Point, b: Point, radius: i32, paint: Paint) {
        let low = (a.0.min(b.0) - radius, a.1.min(b.1) - radius);
        self.fill(low, (a.0.max(b.0) + radius, a.1.max(b.1) + radius), paint);
    }

    pub fn square(&mut self, centre: Point, radius: i32, paint: Paint) {
        self.stroke(centre, centre, radius, paint);
    }

    /// A square with its corners taken off.
    pub fn disc(&mut self, (x, y): Point, radius: i32, paint: Paint) {
        let cut = (radius + 2) / 3;
        for corner in 0..=cut {
            let (across, down) = (radius - corner, radius - cut + corner);
            self.fill((x - across, y - down), (x + across, y + down), paint);
        }
    }

    /// A picture whose rows are `width` bits each, with every bit a square of `zoom` pixels.
    pub fn bitmap(&mut self, (left, top): Point, rows: &[u8], width: i32, zoom: i32, paint: Paint) {
        for (row, down) in rows.iter().zip(0..) {
            for across in (0..width).filter(|across| row >> (width - 1 - across) & 1 == 1) {
                let (x, y) = (left + across * zoom, top + down * zoom);
                self.fill((x, y), (x + zoom - 1, y + zoom - 1), paint);
            }
        }
    }

    /// A food's character, three squares by five, with `zoom` pixels to a square's side.
    pub fn glyph(&mut self, (x, y): Point, food: Food, zoom: i32, paint: Paint) {
        self.bitmap(
            (x - 3 * zoom / 2, y - 5 * zoom / 2),
            &glyph(food),
            3,
            zoom,
            paint,
        );
    }

    /// Draws as much of the canvas as `buffer` covers.
    pub fn draw(&self, buffer: &mut Buffer) {
        let area = self.area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let width = usize::from(area.width);
        let pixels = self.pixels_within(in_pixels(area));
        for (two_rows, y) in pixels.chunks(2 * width).zip(area.y..) {
            let (uppers, lowers) = two_rows.split_at(width);
            let first = buffer.index_of(area.x, y);
            for (x, cell) in buffer.content[first..first + width].iter_mut().enumerate() {
                show_two_pixels(uppers[x], lowers[x], cell);
            }
        }
    }

    /// The colour of each pixel of `piece`, in reading order.
    fn pixels_within(&self, piece: Rect) -> Vec<Paint> {
        let mut pixels = vec![self.background; piece.area() as usize];
        for fill in &self.fills {
            let shared = fill.pixels.intersection(piece);
            if shared.is_empty() {
                continue;
            }
            for y in shared.top()..shared.bottom() {
                let row_start = usize::from(y - piece.y) * usize::from(piece.width);
                let first = row_start + usize::from(shared.x - piece.x);
                pixels[first..first + usize::from(shared.width)].fill(fill.paint);
            }
        }
        pixels
    }
}

/// The pixels of some characters. Each character is one pixel wide and two tall.
fn in_pixels(area: Rect) -> Rect {
    Rect {
        y: area.y.saturating_mul(2),
        height: area.height.saturating_mul(2),
        ..area
    }
}

fn show_two_pixels(upper: Paint, lower: Paint, cell: &mut Cell) {
    cell.diff_option = ONE_COLUMN;
    if upper == lower && !matches!(upper, Paint::Ink | Paint::Shade) {
        cell.bg = upper.color();
        return;
    }
    // The terminal's own background can only be shown as a background.
    let (symbol, fore, back) = match (upper, lower) {
        (Paint::Ink, Paint::Ink) => ("█", Paint::Ink, Paint::Paper),
        (Paint::Shade, Paint::Shade | Paint::Paper) | (Paint::Paper, Paint::Shade) => {
            ("▒", upper, lower)
        }
        (_, Paint::Paper | Paint::Shade) => ("▀", upper, lower),
        // Where a font's blocks fall short of the cell, `▀` would leave a hairline above itself.
        _ => ("▄", lower, upper),
    };
    cell.set_symbol(symbol)
        .set_fg(fore.color())
        .set_bg(back.color());
}

/// Five rows of three pixels.
pub fn glyph(food: Food) -> [u8; 5] {
    match food {
        Food::OpenRound => [0b001, 0b010, 0b010, 0b010, 0b001],
        Food::CloseRound => [0b100, 0b010, 0b010, 0b010, 0b100],
        Food::OpenSquare => [0b111, 0b100, 0b100, 0b100, 0b111],
        Food::CloseSquare => [0b111, 0b001, 0b001, 0b001, 0b111],
        Food::OpenCurly => [0b011, 0b010, 0b110, 0b010, 0b011],
        Food::CloseCurly => [0b110, 0b010, 0b011, 0b010, 0b110],
        Food::DoubleQuote => [0b101, 0b101, 0b101, 0, 0],
        Food::SingleQuote => [0b010, 0b010, 0b010, 0, 0],
        Food::Semicolon => [0b010, 0, 0b010, 0b010, 0b100],
        Food::Escape => [0b100, 0b100, 0b010, 0b001, 0b001],
        Food::Fruit => [0; 5],
    }
}
