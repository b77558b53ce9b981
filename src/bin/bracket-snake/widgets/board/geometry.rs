//! Where the cells lie, in pixels and in characters.

use bracket_snake::{Direction, Grid, Pos};
use ratatui::layout::Rect;

use crate::settings::theme::Paint;
use crate::widgets::canvas::{Canvas, Point};
use crate::widgets::layout;

/// From this span on, a character is lost on its tile, so it is drawn in pixels as well.
pub const GLYPH_SPAN: i32 = 6;

/// A board's place in the window, and the size of its cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    pub area: Rect,
    pub grid: Grid,
    /// The side of a cell, in pixels.
    pub span: i32,
    /// The pixel row at which the first cell begins.
    top: i32,
}

impl Geometry {
    pub fn new(area: Rect, grid: Grid, span: u16, ascii: bool) -> Self {
        Self {
            area,
            grid,
            span: span.into(),
            top: layout::top_margin(span, ascii).into(),
        }
    }

    /// How far a tile reaches from the centre of its cell. An even span leaves a gap between tiles.
    pub fn reach(self) -> i32 {
        (self.span - 1) / 2
    }

    /// The side of each square of a glyph, in pixels. It leaves a margin around the glyph.
    pub fn glyph_zoom(self) -> i32 {
        ((self.span - 2) / 6).max(1)
    }

    /// The top left pixel of a cell.
    pub fn corner(self, pos: Pos) -> Point {
        (
            1 + i32::from(pos.x) * self.span,
            self.top + i32::from(pos.y) * self.span,
        )
    }

    pub fn fill_cell(self, pos: Pos, paint: Paint, canvas: &mut Canvas) {
        let (x, y) = self.corner(pos);
        canvas.fill((x, y), (x + self.span - 1, y + self.span - 1), paint);
    }

    /// The middle pixel of a cell. With an even span, its top row and right column are the gap.
    pub fn centre(self, pos: Pos) -> Point {
        let (x, y) = self.corner(pos);
        (x + self.reach(), y + self.span / 2)
    }

    /// The point `pixels` from the middle of a cell. Past an open edge, it comes in by the opposite
    /// one.
    pub fn towards(self, pos: Pos, direction: Direction, pixels: i32) -> Point {
        let ((x, y), (dx, dy)) = (self.centre(pos), direction.offset());
        let point = (x + dx * pixels, y + dy * pixels);
        if !self.grid.wraps {
            return point;
        }
        let (first, last) = self.floor();
        let around =
            |at: i32, first: i32, last: i32| first + (at - first).rem_euclid(last + 1 - first);
        (
            around(point.0, first.0, last.0),
            around(point.1, first.1, last.1),
        )
    }

    /// The direction from one segment to its neighbour.
    pub fn direction(self, from: Pos, to: Pos) -> Direction {
        self.grid
            .direction(from, to)
            .expect("segments are adjacent")
    }

    /// The cells that show in `patch`. A patch on the frame gets the cells just inside it.
    pub fn cells_near(self, patch: Rect) -> impl Iterator<Item = Pos> {
        let (size, (left, top)) = (self.grid.size, self.corner(Pos::new(0, 0)));
        let column = |x: u16| {
            let pixel = i32::from(x) - i32::from(self.area.x) - left;
            (pixel / self.span).clamp(0, i32::from(size.width) - 1) as u16
        };
        let row = |y: u16, half: i32| {
            let pixel = 2 * (i32::from(y) - i32::from(self.area.y)) + half - top;
            (pixel / self.span).clamp(0, i32::from(size.height) - 1) as u16
        };
        let columns = column(patch.x)..=column(patch.right() - 1);
        let rows = row(patch.y, 0)..=row(patch.bottom() - 1, 1);
        rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
    }

    /// The first and last pixel of the floor.
    pub fn floor(self) -> (Point, Point) {
        let (right, bottom) = self.corner(Pos::new(self.grid.size.width, self.grid.size.height));
        (self.corner(Pos::new(0, 0)), (right - 1, bottom - 1))
    }

    /// The column and row of the character that holds a pixel, moved inside the frame if need be.
    pub fn character(self, (x, y): Point) -> (u16, u16) {
        let within = |offset: i32, length: u16| offset.clamp(0, i32::from(length) - 1) as u16;
        (
            self.area.x + within(x, self.area.width),
            self.area.y + within(y / 2, self.area.height),
        )
    }
}
