//! The board: first the pixels, then the characters on top of them.

mod drawing;
mod foods;
mod gates;
mod geometry;
mod ground;
mod labels;
mod marks;
mod pen;
mod snake;
mod snake_large;
mod snake_small;

use bracket_snake::{Direction, Game, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, Point};
use super::card::Badge;
use super::picture::Picture;
use crate::live_game::Pose;
use crate::settings::theme::{Paint, Theme};
use drawing::Drawing;
use geometry::Geometry;
use ground::Ground;
use pen::Pen;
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
    /// The pose of the second snake.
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

    pub fn show(&self, area: Rect, picture: &mut Picture) {
        picture.show_in_patches(area, self.drawing(area), |drawing, buffer| {
            drawing.draw(self.theme, buffer)
        });
    }

    fn drawing(&self, area: Rect) -> Drawing {
        let board = self.game.board();
        let geometry = Geometry::new(area, board.grid(), self.span, self.ascii);
        let shapes: Vec<_> = self
            .poses()
            .filter_map(|(side, pose)| {
                Some(SnakeShape::new(self, side, self.game.player(side)?, pose))
            })
            .collect();
        let mut under_the_walls = Canvas::new(area, self.theme.screen);
        let mut snakes = Canvas::new(area, self.theme.screen);
        if self.span > 2 && !self.ascii {
            self.paint_foods(geometry, &mut under_the_walls);
            self.paint_gates(geometry, &mut under_the_walls);
            for shape in &shapes {
                snake_large::paint(shape, geometry, &mut snakes);
            }
        }
        Drawing {
            ground: Ground {
                geometry,
                cells: board.cells().to_vec(),
                ascii: self.ascii,
            },
            under_the_walls,
            snakes,
            pen: self.write_characters(geometry, &shapes),
        }
    }

    fn write_characters(&self, geometry: Geometry, shapes: &[SnakeShape]) -> Pen {
        let mut pen = Pen::new(geometry);
        self.write_gates(&mut pen);
        for shape in shapes {
            if self.ascii {
                snake_small::write_ascii(shape, &mut pen);
            } else if self.span == 2 {
                snake_small::write(shape, &mut pen);
            } else {
                snake_large::write(shape, &mut pen);
            }
        }
        self.write_foods(&mut pen);
        for shape in shapes {
            self.write_tag(shape, &mut pen);
        }
        self.write_marks(shapes, &mut pen);
        // Last, so that no mark hides one.
        if self.labelled {
            self.write_labels(&shapes[0], &mut pen);
        }
        pen
    }
}

impl Widget for &BoardView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.drawing(area).draw(self.theme, buffer);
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
