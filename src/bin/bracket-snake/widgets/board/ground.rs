//! What lies under the game: the floor with its dots, the walls, and the frame.
//!
//! Each function takes `patch`, the part of the window that is being drawn, and leaves out the
//! cells that are far from it.

use bracket_snake::{Cell, Direction, Pos};
use ratatui::layout::Rect;

use super::geometry::Geometry;
use super::pen::Pen;
use crate::settings::theme::Theme;
use crate::widgets::canvas::{Canvas, Point};

pub(super) struct Ground {
    pub(super) geometry: Geometry,
    /// The board's cells, in reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) ascii: bool,
}

impl Ground {
    fn cell(&self, pos: Pos) -> Cell {
        self.cells[self.geometry.grid.size.index(pos)]
    }

    /// If a cell is an odd number of pixels tall, dots would be unevenly spaced. The floor then has
    /// light and dark squares instead.
    fn is_checkered(&self, theme: &Theme) -> bool {
        self.geometry.span % 2 == 1 && theme.checker != theme.floor
    }

    pub(super) fn paint_floor(&self, patch: Rect, theme: &Theme, canvas: &mut Canvas) {
        let (first, last) = self.geometry.floor();
        canvas.fill(first, last, theme.floor);
        if self.ascii || !self.is_checkered(theme) {
            return;
        }
        for pos in self.geometry.cells_near(patch) {
            if (pos.x + pos.y) % 2 == 1 {
                self.geometry.fill_cell(pos, theme.checker, canvas);
            }
        }
    }

    /// The frame, with its open edges, and the walls inside it.
    pub(super) fn paint_walls(&self, patch: Rect, theme: &Theme, canvas: &mut Canvas) {
        if self.ascii {
            return;
        }
        let (first, last) = self.geometry.floor();
        let (left, top, right, bottom) = (first.0 - 1, first.1 - 1, last.0 + 1, last.1 + 1);
        for y in [top, bottom] {
            canvas.fill((left, y), (right, y), theme.wall);
        }
        for x in [left, right] {
            canvas.fill((x, top), (x, bottom), theme.wall);
        }
        for (a, b) in self.open_edges(patch) {
            canvas.fill(a, b, theme.floor);
        }
        for pos in self.geometry.cells_near(patch) {
            if self.cell(pos) == Cell::Wall {
                self.geometry.fill_cell(pos, theme.wall, canvas);
            }
        }
    }

    /// The dots of the grid and the dashes of open edges. In ASCII, the walls and the frame too.
    pub(super) fn write(&self, patch: Rect, theme: &Theme) -> Pen {
        let geometry = self.geometry;
        let mut pen = Pen::new(geometry);
        for pos in geometry.cells_near(patch) {
            if self.ascii && self.cell(pos) == Cell::Wall {
                let (x, y) = geometry.corner(pos);
                let hashes = "#".repeat(geometry.span as usize);
                for row in 0..geometry.span / 2 {
                    pen.write((x, y + 2 * row), &hashes, theme.wall.on(theme.floor));
                }
            } else if self.cell(pos) == Cell::Free && !self.is_checkered(theme) {
                // A gliding tail may still be on a free cell.
                pen.put_on_floor(geometry.centre(pos), '·', theme.grid);
            }
        }
        if self.ascii {
            pen.write_frame(theme.border);
        }
        for (a, b) in self.open_edges(patch) {
            let dashes = if a.0 == b.0 { '┊' } else { '┈' };
            for point in (a.0..=b.0).flat_map(|x| (a.1..=b.1).map(move |y| (x, y))) {
                if self.ascii {
                    pen.put(point, dashes, theme.border);
                } else {
                    pen.put_on_floor(point, dashes, theme.wall.on(theme.floor));
                }
            }
        }
        pen
    }

    /// The stretches of the frame that lead to the opposite edge, each as its first and last pixel.
    fn open_edges(&self, patch: Rect) -> Vec<(Point, Point)> {
        let (geometry, grid) = (self.geometry, self.geometry.grid);
        let mut stretches = Vec::new();
        if !grid.wraps {
            return stretches;
        }
        let (far, bottom) = (geometry.span - 1, 2 * i32::from(geometry.area.height) - 1);
        for pos in geometry.cells_near(patch) {
            for direction in Direction::ALL {
                if grid.size.neighbour(pos, direction).is_some() {
                    continue;
                }
                let beyond = grid.neighbour(pos, direction).map(|pos| self.cell(pos));
                if self.cell(pos) == Cell::Wall || beyond == Some(Cell::Wall) {
                    continue;
                }
                let (x, y) = geometry.corner(pos);
                stretches.push(match direction {
                    Direction::Up => ((x, 0), (x + far, y - 1)),
                    Direction::Left => ((x - 1, y), (x - 1, y + far)),
                    Direction::Down => ((x, y + far + 1), (x + far, bottom)),
                    Direction::Right => ((x + far + 1, y), (x + far + 1, y + far)),
                });
            }
        }
        stretches
    }
}
