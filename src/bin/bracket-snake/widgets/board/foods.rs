//! The foods, each on a tile that says whether to eat it.

use bracket_snake::{Food, Pos, Side};
use ratatui::style::Modifier;

use super::geometry::{GLYPH_SPAN, Geometry};
use super::{BoardView, Pen};
use crate::settings::theme::Tile;
use crate::widgets::canvas::Canvas;
use crate::widgets::look::Look;
use crate::widgets::tile::FoodStyle;

/// One food on the board.
struct Placed {
    pos: Pos,
    style: FoodStyle,
    /// A food that is about to fade shrinks: its tile melts down on each side of the character.
    is_fading: bool,
}

impl BoardView<'_> {
    fn placed_foods(&self) -> impl Iterator<Item = Placed> {
        self.game.board().foods().map(|(pos, food)| Placed {
            pos,
            style: self.food_style(food),
            is_fading: self.game.is_fading(pos),
        })
    }

    /// Where two people look at one board, a look that holds for only one of them bears that
    /// player's number. To eat comes before to avoid.
    fn food_style(&self, food: Food) -> FoodStyle {
        let look_to = |stomach| Look::of(food, stomach, self.game, self.has_tricks);
        let first = look_to(self.game.stomach());
        let is_shared = self.duel.as_ref().is_some_and(|duel| duel.is_shared);
        let second = self
            .game
            .rival()
            .filter(|_| is_shared)
            .map_or(first, |rival| look_to(rival.stomach()));
        let (look, side) = match (first, second) {
            _ if first == second => return FoodStyle::new(food, first, self.theme),
            (Look::Eat, _) | (Look::Avoid, Look::MayEat) => (first, Side::First),
            _ => (second, Side::Second),
        };
        let style = FoodStyle::new(food, look, self.theme);
        // Without colour, the cross is all that shows a danger, so it stays.
        let number = if side == Side::First { '1' } else { '2' };
        FoodStyle {
            mark: style.mark.or(Some((number, self.theme.head_of(side)))),
            ..style
        }
    }

    /// Whether `placed` is drawn in pixels, as large as its cell allows.
    fn has_glyph(&self, placed: &Placed) -> bool {
        i32::from(self.span) >= GLYPH_SPAN && !self.ascii && !placed.is_fading
    }

    pub(super) fn paint_foods(&self, geometry: Geometry, canvas: &mut Canvas) {
        let reach = geometry.reach();
        for placed in self.placed_foods() {
            let (
                (x, y),
                FoodStyle {
                    food, look, tile, ..
                },
            ) = (geometry.centre(placed.pos), placed.style);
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
            } else if self.has_glyph(&placed) {
                // The glyph needs a pixel of tile above and below it, even in the smallest cell.
                let tall = reach.max(3);
                canvas.fill((x - reach, y - tall), (x + reach, y + tall), tile.ground);
                canvas.glyph((x, y), food, geometry.glyph_zoom(), tile.ink);
            } else if !placed.is_fading {
                // The tile is as tall above its line of text as below.
                let (text_top, margin) = (y / 2 * 2, reach - i32::from(look == Look::MayEat));
                canvas.fill(
                    (x - reach, text_top - margin),
                    (x + reach, text_top + 1 + margin),
                    tile.ground,
                );
            }
        }
    }

    pub(super) fn write_foods(&self, pen: &mut Pen) {
        for placed in self.placed_foods() {
            let (centre, style) = (pen.geometry.centre(placed.pos), placed.style);
            if style.food == Food::Fruit {
                if self.ascii || self.span == 2 {
                    pen.put(centre, if self.ascii { '*' } else { '●' }, style.style());
                }
            } else if self.has_glyph(&placed) {
                self.write_beside_the_glyph(&placed, pen);
            } else {
                self.write_small_food(&placed, pen);
            }
        }
    }

    /// The real character goes in a corner, where it can be read by a screen reader or copied.
    fn write_beside_the_glyph(&self, placed: &Placed, pen: &mut Pen) {
        let ((x, y), reach) = (pen.geometry.centre(placed.pos), pen.geometry.reach());
        if let Some((mark, tile)) = placed.style.mark {
            pen.put((x - reach, y), mark, tile.style());
            pen.put((x + reach, y - 2), mark, tile.style());
        }
        let style = placed.style.style().remove_modifier(Modifier::BOLD);
        pen.put(
            (x + reach, y + reach - 1),
            placed.style.food.symbol(),
            style,
        );
    }

    /// The character, with one column on each side of it. The smallest cell has no left side.
    fn write_small_food(&self, placed: &Placed, pen: &mut Pen) {
        let ((x, y), floor) = (pen.geometry.centre(placed.pos), self.theme.floor);
        let FoodStyle {
            food, tile, mark, ..
        } = placed.style;
        let melted = if tile.ground == floor {
            tile.ink
        } else {
            tile.ground
        };
        let ([left, right], sides) = match (mark, placed.is_fading) {
            (Some((mark, mark_tile)), false) => ([mark; 2], mark_tile),
            (Some((mark, mark_tile)), true) => (
                [mark; 2],
                Tile {
                    ink: mark_tile.ground,
                    ground: floor,
                },
            ),
            (None, true) => (
                ['▗', '▖'],
                Tile {
                    ink: melted,
                    ground: floor,
                },
            ),
            // Half a block keeps two tiles apart.
            (None, false) if self.span == 2 && !self.ascii && tile.ground != floor => (
                [' ', '▌'],
                Tile {
                    ink: tile.ground,
                    ground: floor,
                },
            ),
            (None, false) => ([' '; 2], tile),
        };
        if self.span > 2 {
            pen.put((x - 1, y), left, sides.style());
        }
        pen.put((x + 1, y), right, sides.style());
        let mut style = placed.style.style();
        if placed.is_fading {
            style = style
                .remove_modifier(Modifier::BOLD)
                .add_modifier(Modifier::DIM);
        }
        pen.put((x, y), food.symbol(), style);
    }
}
