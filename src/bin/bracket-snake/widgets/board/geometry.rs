//! Square pixels, two to a character, drawn with half blocks.

use bracket_snake::{Pos, Size};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::settings::theme::Paint;
use crate::widgets::layout;

/// A pixel, counted from the top left of the board's frame.
pub type Point = (i32, i32);

/// Where the cells lie, in pixels and in characters.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub area: Rect,
    pub size: Size,
    pub scale: i32,
    /// The pixel row at which the first cell begins.
    top: i32,
}

impl Geometry {
    pub fn new(area: Rect, size: Size, scale: u16, ascii: bool) -> Self {
        Self { area, size, scale: scale.into(), top: if layout::is_shifted(scale, ascii) { 1 } else { 2 } }
    }

    /// The side of a cell, in pixels.
    pub fn span(self) -> i32 {
        2 * self.scale
    }

    /// The top left pixel of a cell.
    pub fn corner(self, pos: Pos) -> Point {
        (1 + i32::from(pos.x) * self.span(), self.top + i32::from(pos.y) * self.span())
    }

    /// The middle pixel of a cell, whose top row and right column are left as a gap.
    pub fn centre(self, pos: Pos) -> Point {
        let (x, y) = self.corner(pos);
        (x + self.scale - 1, y + self.scale)
    }

    /// The first and last pixel of the floor.
    pub fn floor(self) -> (Point, Point) {
        let (right, bottom) = self.corner(Pos::new(self.size.width, self.size.height));
        (self.corner(Pos::new(0, 0)), (right - 1, bottom - 1))
    }

    /// The column and row of the character that holds a pixel, moved inside the frame if need be.
    pub fn character(self, (x, y): Point) -> (u16, u16) {
        let within = |offset: i32, length: u16| offset.clamp(0, i32::from(length) - 1) as u16;
        (self.area.x + within(x, self.area.width), self.area.y + within(y / 2, self.area.height))
    }
}

/// The pixels of a board and its frame.
pub struct Canvas {
    area: Rect,
    pixels: Vec<Paint>,
}

impl Canvas {
    pub fn new(area: Rect, ground: Paint) -> Self {
        Self { area, pixels: vec![ground; 2 * area.area() as usize] }
    }

    /// Fills the rectangle between two corners, both included.
    pub fn fill(&mut self, a: Point, b: Point, paint: Paint) {
        let (width, height) = (i32::from(self.area.width), 2 * i32::from(self.area.height));
        let (left, right) = (a.0.min(b.0).max(0), (a.0.max(b.0) + 1).min(width));
        for y in a.1.min(b.1).max(0)..(a.1.max(b.1) + 1).min(height) {
            self.pixels[(y * width + left.min(right)) as usize..(y * width + right) as usize].fill(paint);
        }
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

    pub fn draw(&self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width);
        for (two_rows, y) in self.pixels.chunks(2 * width).zip(self.area.y..) {
            let first = buffer.index_of(self.area.x, y);
            let (uppers, lowers) = two_rows.split_at(width);
            for ((&upper, &lower), cell) in uppers.iter().zip(lowers).zip(&mut buffer.content[first..]) {
                if upper == lower && !matches!(upper, Paint::Ink | Paint::Shade) {
                    cell.bg = upper.color();
                    continue;
                }
                // The terminal's own background can only be shown as a background.
                let (symbol, fore, back) = match (upper, lower) {
                    (Paint::Ink, Paint::Ink) => ("█", Paint::Ink, Paint::Paper),
                    (Paint::Shade, Paint::Shade | Paint::Paper) | (Paint::Paper, Paint::Shade) => {
                        ("▒", upper, lower)
                    }
                    (Paint::Paper | Paint::Shade, _) => ("▄", lower, upper),
                    _ => ("▀", upper, lower),
                };
                cell.set_symbol(symbol).set_fg(fore.color()).set_bg(back.color());
            }
        }
    }
}
