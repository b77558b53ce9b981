//! The board: first the pixels, then the characters on top of them.

mod foods;
mod gates;
mod geometry;
mod labels;
mod marks;
mod row;
mod snake;
mod snake_large;
mod snake_small;

use bracket_snake::{Cell, Direction, Game, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, Point};
use super::card::Badge;
use super::picture::Picture;
use crate::live_game::Pose;
use crate::settings::theme::{Paint, Theme};
use geometry::Geometry;
use row::{BoardRow, Pen};
use snake::SnakeShape;
pub use snake_small::letters;

/// A game's board, with its frame.
pub struct BoardView<'a> {
    pub game: &'a Game,
    pub pose: Pose<'a>,
    pub duel: Option<DuelView<'a>>,
    /// The moves to point out.
    pub hint: &'a [Direction],
    pub badge: Option<Badge>,
    /// Whether each segment shows the label of its node.
    pub labelled: bool,
    /// Whether it is a puzzle in which a clog may be the way to win.
    pub has_tricks: bool,
    pub theme: &'a Theme,
    pub span: u16,
    pub ascii: bool,
}

/// What a duel adds to the board.
pub struct DuelView<'a> {
    /// That of the second snake.
    pub pose: Pose<'a>,
    /// Whether two people are looking, so that the foods must speak to both.
    pub is_shared: bool,
    /// What to write beside each snake, to show who is who.
    pub tags: Option<[String; 2]>,
}

impl BoardView<'_> {
    fn poses(&self) -> impl Iterator<Item = (Side, &Pose<'_>)> {
        std::iter::once((Side::First, &self.pose))
            .chain(self.duel.as_ref().map(|duel| (Side::Second, &duel.pose)))
    }

    /// With an odd span, dots in the rows of text would be unevenly spaced.
    fn is_checkered(&self) -> bool {
        self.span % 2 == 1 && self.theme.checker != self.theme.floor
    }

    /// The stretches of the frame that lead to the opposite edge, each as its first and last pixel.
    fn open_edges(&self, geometry: Geometry) -> Vec<(Point, Point)> {
        let (board, grid, far) = (self.game.board(), geometry.grid, geometry.span - 1);
        let mut stretches = Vec::new();
        for pos in grid.size.positions().filter(|_| grid.wraps) {
            for direction in Direction::ALL
                .into_iter()
                .filter(|&direction| grid.size.neighbour(pos, direction).is_none())
            {
                let beyond = grid
                    .neighbour(pos, direction)
                    .map(|beyond| board.cell(beyond));
                let ((x, y), bottom) = (
                    geometry.corner(pos),
                    2 * i32::from(geometry.area.height) - 1,
                );
                if board.cell(pos) != Cell::Wall && beyond != Some(Cell::Wall) {
                    stretches.push(match direction {
                        Direction::Up => ((x, 0), (x + far, y - 1)),
                        Direction::Left => ((x - 1, y), (x - 1, y + far)),
                        Direction::Down => ((x, y + far + 1), (x + far, bottom)),
                        Direction::Right => ((x + far + 1, y), (x + far + 1, y + far)),
                    });
                }
            }
        }
        stretches
    }

    fn paint(&self, geometry: Geometry, shapes: &[SnakeShape]) -> Canvas {
        let mut canvas = Canvas::new(geometry.area, self.theme.screen);
        let (first, last) = geometry.floor();
        canvas.fill(first, last, self.theme.floor);
        if self.ascii {
            return canvas;
        }
        if self.is_checkered() {
            let dark_cells = geometry
                .grid
                .size
                .positions()
                .filter(|pos| (pos.x + pos.y) % 2 == 1);
            dark_cells.for_each(|pos| geometry.fill_cell(pos, self.theme.checker, &mut canvas));
        }
        // A tile may reach a pixel beyond its cell, so the walls go over the foods.
        if self.span > 2 {
            self.paint_foods(geometry, &mut canvas);
            self.paint_gates(geometry, &mut canvas);
        }
        self.paint_walls(geometry, &mut canvas);
        if self.span > 2 {
            shapes
                .iter()
                .for_each(|shape| snake_large::paint(shape, geometry, &mut canvas));
        }
        canvas
    }

    /// The frame, with its open edges, and the walls inside it.
    fn paint_walls(&self, geometry: Geometry, canvas: &mut Canvas) {
        let (first, last) = geometry.floor();
        let ((left, top), (right, bottom)) = ((first.0 - 1, first.1 - 1), (last.0 + 1, last.1 + 1));
        for y in [top, bottom] {
            canvas.fill((left, y), (right, y), self.theme.wall);
        }
        for x in [left, right] {
            canvas.fill((x, top), (x, bottom), self.theme.wall);
        }
        for (a, b) in self.open_edges(geometry) {
            canvas.fill(a, b, self.theme.floor);
        }
        for (pos, &cell) in geometry
            .grid
            .size
            .positions()
            .zip(self.game.board().cells())
        {
            if cell == Cell::Wall {
                geometry.fill_cell(pos, self.theme.wall, canvas);
            }
        }
    }

    /// The dots of the grid, and in ASCII the walls and the frame.
    fn write_ground(&self, pen: &mut Pen) {
        let (geometry, theme) = (pen.geometry, self.theme);

        for (pos, cell) in geometry
            .grid
            .size
            .positions()
            .zip(self.game.board().cells())
        {
            if self.ascii && *cell == Cell::Wall {
                let (x, y) = geometry.corner(pos);
                let row = "#".repeat(geometry.span as usize);
                (0..geometry.span / 2)
                    .for_each(|n| pen.write((x, y + 2 * n), &row, theme.wall.on(theme.floor)));
            } else if *cell == Cell::Free && !self.is_checkered() {
                // A gliding tail may still be on a free cell.
                pen.put_on_floor(geometry.centre(pos), '·', theme.grid);
            }
        }
        self.write_gates(pen);
        if self.ascii {
            pen.write_frame(theme.border);
        }
        for (a, b) in self.open_edges(geometry) {
            let (dashes, style) = (
                if a.0 == b.0 { '┊' } else { '┈' },
                theme.wall.on(theme.floor),
            );
            for point in (a.0..=b.0).flat_map(|x| (a.1..=b.1).map(move |y| (x, y))) {
                if self.ascii {
                    pen.put(point, dashes, theme.border);
                } else {
                    pen.put_on_floor(point, dashes, style);
                }
            }
        }
    }
}

impl Widget for &BoardView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.rows(area).iter().for_each(|row| row.draw(buffer));
    }
}

impl BoardView<'_> {
    /// Shows each row as a part of its own.
    pub fn show(&self, area: Rect, picture: &mut Picture) {
        for row in self.rows(area) {
            picture.show(row.area(), row, BoardRow::draw);
        }
    }

    fn rows(&self, area: Rect) -> Vec<BoardRow> {
        let geometry = Geometry::new(area, self.game.board().grid(), self.span, self.ascii);
        let shapes: Vec<_> = self
            .poses()
            .filter_map(|(side, pose)| {
                Some(SnakeShape::new(self, side, self.game.player(side)?, pose))
            })
            .collect();
        let pen = &mut Pen::over(&self.paint(geometry, &shapes), geometry);
        self.write_ground(pen);
        for shape in &shapes {
            if self.ascii {
                snake_small::write_ascii(shape, pen);
            } else if self.span == 2 {
                snake_small::write(shape, pen);
            } else {
                snake_large::write(shape, pen);
            }
        }
        self.write_foods(pen);
        shapes.iter().for_each(|shape| self.write_tag(shape, pen));
        self.write_marks(&shapes, pen);
        // Last, so that no mark hides one.
        if self.labelled {
            self.write_labels(&shapes[0], pen);
        }
        std::mem::take(&mut pen.rows)
    }
}

/// The point `distance` pixels from `from`.
fn shifted((x, y): Point, direction: Direction, distance: i32) -> Point {
    let (dx, dy) = direction.offset();
    (x + dx * distance, y + dy * distance)
}

/// Writing that can be read on `ground`.
fn legible(ground: Paint, theme: &Theme) -> Style {
    let ink = if ground == theme.ghost {
        theme.hint
    } else {
        theme.head.ink
    };
    ink.on(ground).add_modifier(Modifier::BOLD)
}
