//! The foods, each on a tile that says what eating it would do now.

use bracket_snake::{Food, Pos};

use super::canvas::{Canvas, Geometry};
use super::{BoardView, Pen};
use crate::widgets::tile::FoodStyle;

/// From this scale on, a character is lost on its tile, so it is drawn in pixels as well.
const GLYPH_SCALE: i32 = 4;

/// Whether all tiles have one size, so that a food that digests needs a mark to stand out.
pub fn tiles_are_alike(scale: u16, ascii: bool) -> bool {
    ascii || !(2..GLYPH_SCALE).contains(&scale.into())
}

/// Five rows of three pixels.
fn glyph(food: Food) -> [u8; 5] {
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
        Food::Fruit => [0; 5],
    }
}

impl BoardView<'_> {
    fn styled_foods(&self) -> impl Iterator<Item = (Pos, Food, FoodStyle)> {
        let game = self.game;
        game.board().foods().map(move |(pos, food)| {
            let style = FoodStyle::on_board(food, game.stomach(), self.theme);
            (pos, food, if game.is_fading(pos) { style.fading() } else { style })
        })
    }

    pub(super) fn paint_foods(&self, geometry: Geometry, canvas: &mut Canvas) {
        let reach = geometry.scale - 1;
        for (pos, food, style) in self.styled_foods() {
            let (x, y) = geometry.centre(pos);
            if food == Food::Fruit {
                // Three pixels across are too few to round.
                let paint_fruit = if reach > 1 { Canvas::disc } else { Canvas::square };
                paint_fruit(canvas, (x, y), reach, self.theme.fruit);
                canvas.fill((x, y - reach - 1), (x + reach / 2, y - reach - 1), self.theme.body(0, 1));
            } else if geometry.scale >= GLYPH_SCALE {
                canvas.square((x, y), reach, style.tile.ground);
                for (row, dy) in glyph(food).into_iter().zip(-2..) {
                    for dx in (-1..=1).filter(|dx| row >> (1 - dx) & 1 == 1) {
                        canvas.fill((x + dx, y + dy), (x + dx, y + dy), style.tile.ink);
                    }
                }
            } else {
                let tall = reach - i32::from(!style.large);
                canvas.fill((x - reach, y - 1 - tall), (x + reach, y + tall), style.tile.ground);
            }
        }
    }

    pub(super) fn write_foods(&self, pen: &mut Pen<'_>) {
        let (geometry, theme) = (pen.geometry, self.theme);
        for (pos, food, style) in self.styled_foods() {
            let (x, y) = geometry.centre(pos);
            let mark = if tiles_are_alike(self.scale, self.ascii) { style.marked().mark } else { style.mark };
            let mark_style = style.mark_style(theme);
            // On a large cell, two marks would be too faint a sign of something to avoid.
            if geometry.scale > 2 && style.is_hatched() {
                let reach = geometry.scale - 1;
                let tile =
                    (y - reach + 1..y + reach).flat_map(|y| (x - reach..=x + reach).map(move |x| (x, y)));
                tile.for_each(|point| pen.put_on_floor(point, mark, mark_style));
            }
            match (geometry.scale, food) {
                (_, Food::Fruit) if self.ascii => pen.put((x, y), '*', style.style()),
                (1, Food::Fruit) => pen.put((x, y), '●', style.style()),
                (_, Food::Fruit) => {}
                (1, _) => {
                    pen.put((x, y), food.symbol(), style.style());
                    // Half a block keeps two tiles apart.
                    if mark == ' ' && !self.ascii && style.tile.ground != theme.floor {
                        pen.put((x + 1, y), '▌', style.tile.ground.on(theme.floor));
                    } else {
                        pen.put((x + 1, y), mark, mark_style);
                    }
                }
                (GLYPH_SCALE.., _) if !self.ascii => {
                    let side = geometry.scale - 1;
                    pen.put((x - side, y), mark, mark_style);
                    pen.put((x + side, y), mark, mark_style);
                    pen.put((x + side, y + side - 1), food.symbol(), style.style());
                }
                _ => {
                    pen.put((x - 1, y), mark, mark_style);
                    pen.put((x, y), food.symbol(), style.style());
                    pen.put((x + 1, y), mark, mark_style);
                }
            }
        }
    }
}
