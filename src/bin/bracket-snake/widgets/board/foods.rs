//! The foods, each on a tile that says what eating it would do now.

use bracket_snake::{Bite, Food, Pos, Side, Stomach};

use super::geometry::{GLYPH_SPAN, Geometry};
use super::{BoardView, Pen};
use crate::widgets::canvas::Canvas;
use crate::widgets::tile::FoodStyle;

/// Whether all tiles have one size, so that a food that digests needs a mark to stand out.
pub fn tiles_are_alike(span: u16, ascii: bool) -> bool {
    ascii || !(3..GLYPH_SPAN).contains(&span.into())
}

impl BoardView<'_> {
    fn styled_foods(&self) -> impl Iterator<Item = (Pos, Food, FoodStyle)> {
        self.game.board().foods().map(|(pos, food)| {
            let mut style = if self.duel.as_ref().is_some_and(|duel| duel.is_shared) {
                self.shared_style(food)
            } else {
                FoodStyle::on_board(food, self.game.stomach(), self.theme)
            };
            if self.game.is_fading(pos) {
                style = style.fading();
            }
            (
                pos,
                food,
                if tiles_are_alike(self.span, self.ascii) {
                    style.marked()
                } else {
                    style
                },
            )
        })
    }

    /// For two people, a match is bright and bears its player's number. The rest look as to an
    /// empty stomach.
    fn shared_style(&self, food: Food) -> FoodStyle {
        let digests = |side| {
            self.game
                .player(side)
                .is_some_and(|player| player.stomach().bite(food) == Bite::Digests)
        };
        let bright = FoodStyle::of(food, Bite::Digests, self.theme);
        match Side::BOTH.map(digests) {
            [true, true] => bright.marked(),
            [true, false] => bright.claimed('1', self.theme.head),
            [false, true] => bright.claimed('2', self.theme.rival_head),
            [false, false] => FoodStyle::on_board(food, &Stomach::default(), self.theme),
        }
    }

    pub(super) fn paint_foods(&self, geometry: Geometry, canvas: &mut Canvas) {
        let reach = geometry.reach();
        for (pos, food, style) in self.styled_foods() {
            let (x, y) = geometry.centre(pos);
            if food == Food::Fruit {
                // Three pixels across are too few to round.
                let paint_fruit = if reach > 1 {
                    Canvas::disc
                } else {
                    Canvas::square
                };
                paint_fruit(canvas, (x, y), reach, self.theme.fruit);
                let stalk = y - reach - i32::from(geometry.span > 3);
                canvas.fill(
                    (x, stalk),
                    (x + reach / 2, stalk),
                    self.theme.body(Side::First, 0),
                );
            } else if geometry.span >= GLYPH_SPAN {
                canvas.square((x, y), reach, style.tile.ground);
                canvas.glyph((x, y), food, style.tile.ink);
            } else {
                // The tile is as tall above its line of text as below.
                let (text_top, margin) = (y / 2 * 2, reach - i32::from(!style.large));
                canvas.fill(
                    (x - reach, text_top - margin),
                    (x + reach, text_top + 1 + margin),
                    style.tile.ground,
                );
            }
        }
    }

    pub(super) fn write_foods(&self, pen: &mut Pen<'_>) {
        let (geometry, reach) = (pen.geometry, pen.geometry.reach());
        for (pos, food, style) in self.styled_foods() {
            let (x, y) = geometry.centre(pos);
            let (mark, mark_style) = (style.mark, style.mark_tile.style());
            // On a large cell, two marks would be too faint a sign of something to avoid.
            if reach > 1 && style.is_hatched() {
                let tile = (y - reach + 1..y + reach)
                    .flat_map(|y| (x - reach..=x + reach).map(move |x| (x, y)));
                tile.for_each(|point| pen.put_on_floor(point, mark, mark_style));
            }
            if food == Food::Fruit {
                if self.ascii || geometry.span == 2 {
                    pen.put((x, y), if self.ascii { '*' } else { '●' }, style.style());
                }
            } else if geometry.span == 2 {
                pen.put((x, y), food.symbol(), style.style());
                // Half a block keeps two tiles apart.
                if mark == ' ' && !self.ascii && style.tile.ground != self.theme.floor {
                    pen.put((x + 1, y), '▌', style.tile.ground.on(self.theme.floor));
                } else {
                    pen.put((x + 1, y), mark, mark_style);
                }
            } else {
                let has_glyph = geometry.span >= GLYPH_SPAN && !self.ascii;
                let side = if has_glyph { reach } else { 1 };
                pen.put((x - side, y), mark, mark_style);
                pen.put((x + side, y), mark, mark_style);
                pen.put(
                    if has_glyph {
                        (x + side, y + side - 1)
                    } else {
                        (x, y)
                    },
                    food.symbol(),
                    style.style(),
                );
            }
        }
    }
}
