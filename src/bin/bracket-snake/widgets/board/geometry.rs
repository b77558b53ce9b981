//! Where the cells lie, in pixels and in characters.

use bracket_snake::{Pos, Size};
use ratatui::layout::Rect;

use crate::widgets::canvas::Point;
use crate::widgets::layout;

/// From this span on, a character is lost on its tile, so it is drawn in pixels as well.
pub const GLYPH_SPAN: i32 = 8;

/// A board's place in the window, and the size of its cells.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub area: Rect,
    pub size: Size,
    /// The side of a cell, in pixels.
    pub span: i32,
    /// The pixel row at which the first cell begins.
    top: i32,
}

impl Geometry {
    pub fn new(area: Rect, size: Size, span: u16, ascii: bool) -> Self {
        Self { area, size, span: span.into(), top: layout::top_margin(span, ascii).into() }
    }

    /// How far a tile reaches from the centre of its cell. An even span leaves a gap between tiles.
    pub fn reach(self) -> i32 {
        (self.span - 1) / 2
    }

    /// The top left pixel of a cell.
    pub fn corner(self, pos: Pos) -> Point {
        (1 + i32::from(pos.x) * self.span, self.top + i32::from(pos.y) * self.span)
    }

    /// The middle pixel of a cell. With an even span, its top row and right column are the gap.
    pub fn centre(self, pos: Pos) -> Point {
        let (x, y) = self.corner(pos);
        (x + self.reach(), y + self.span / 2)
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
