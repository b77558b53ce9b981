//! Square pixels, two to a character, drawn with half blocks.

use std::num::NonZeroU16;
use std::rc::Rc;

use bracket_snake::Food;
use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::layout::Rect;

use crate::settings::theme::Paint;

/// It spares ratatui looking up the width of each block and dot, on every frame.
const ONE_COLUMN: CellDiffOption = CellDiffOption::ForcedWidth(NonZeroU16::MIN);

/// A pixel, counted from the top left of a canvas.
pub type Point = (i32, i32);

/// The pixels of one part of the window.
#[derive(PartialEq)]
pub struct Canvas {
    area: Rect,
    /// Each is an index into `palette`, which keeps a large canvas small.
    pixels: Vec<u8>,
    palette: Rc<Vec<Paint>>,
}

impl Canvas {
    pub fn new(area: Rect, ground: Paint) -> Self {
        Self {
            area,
            pixels: vec![0; 2 * area.area() as usize],
            palette: Rc::new(vec![ground]),
        }
    }

    /// Fills the rectangle between two corners, both included.
    pub fn fill(&mut self, a: Point, b: Point, paint: Paint) {
        let (width, height) = (i32::from(self.area.width), 2 * i32::from(self.area.height));
        let paint = self.index_of(paint);
        let (left, right) = (a.0.min(b.0).max(0), (a.0.max(b.0) + 1).min(width));
        for y in a.1.min(b.1).max(0)..(a.1.max(b.1) + 1).min(height) {
            self.pixels[(y * width + left.min(right)) as usize..(y * width + right) as usize]
                .fill(paint);
        }
    }

    fn index_of(&mut self, paint: Paint) -> u8 {
        let index = self
            .palette
            .iter()
            .position(|&known| known == paint)
            .unwrap_or_else(|| {
                Rc::make_mut(&mut self.palette).push(paint);
                self.palette.len() - 1
            });
        index
            .try_into()
            .expect("a theme has fewer than 256 colours")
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

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Each row of characters, as a canvas of its own.
    pub fn rows(&self) -> impl Iterator<Item = Self> {
        let two_rows = self.pixels.chunks(2 * usize::from(self.area.width));
        two_rows.zip(self.area.rows()).map(|(pixels, area)| Self {
            area,
            pixels: pixels.to_vec(),
            palette: Rc::clone(&self.palette),
        })
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width);
        for (two_rows, y) in self.pixels.chunks(2 * width).zip(self.area.y..) {
            let first = buffer.index_of(self.area.x, y);
            let (uppers, lowers) = two_rows.split_at(width);
            for ((&upper, &lower), cell) in
                uppers.iter().zip(lowers).zip(&mut buffer.content[first..])
            {
                cell.diff_option = ONE_COLUMN;
                let is_solid = upper == lower;
                let (upper, lower) = (
                    self.palette[usize::from(upper)],
                    self.palette[usize::from(lower)],
                );
                if is_solid && !matches!(upper, Paint::Ink | Paint::Shade) {
                    cell.bg = upper.color();
                    continue;
                }
                // The terminal's own background can only be shown as a background.
                let (symbol, fore, back) = match (upper, lower) {
                    (Paint::Ink, Paint::Ink) => ("█", Paint::Ink, Paint::Paper),
                    (Paint::Shade, Paint::Shade | Paint::Paper) | (Paint::Paper, Paint::Shade) => {
                        ("▒", upper, lower)
                    }
                    (_, Paint::Paper | Paint::Shade) => ("▀", upper, lower),
                    // Where a font's blocks fall short of the cell, `▀` would leave a hairline
                    // above itself.
                    _ => ("▄", lower, upper),
                };
                cell.set_symbol(symbol)
                    .set_fg(fore.color())
                    .set_bg(back.color());
            }
        }
    }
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
