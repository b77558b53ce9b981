//! What is written over the game: labels, hints, points, the crash and the badge.

use bracket_snake::{Cell, Direction, End, Pos};
use ratatui::style::Modifier;

use super::snake::SnakeShape;
use super::{BoardView, Pen, legible, shifted};
use crate::widgets::card::Badge;
use crate::widgets::panel::arrow;
use crate::widgets::xray::label;

impl BoardView<'_> {
    pub(super) fn write_marks(&self, shape: &SnakeShape, pen: &mut Pen<'_>) {
        if self.labelled && !self.ascii {
            self.write_labels(shape, pen);
        }
        self.write_hint(pen);
        self.write_points(pen);
        self.write_badge(pen);
        self.write_crash(pen);
    }

    fn write_labels(&self, shape: &SnakeShape, pen: &mut Pen<'_>) {
        for (segment, part) in self.game.snake().segments().iter().zip(&shape.parts) {
            let (text, is_head) = (label(segment), part.pos == shape.head().pos);
            // A small head has room for one letter beside its face.
            let room = if is_head && self.span < 6 { 1 } else { usize::from(self.span) };
            let beside_face = is_head && self.span == 2 && shape.facing != Direction::Right;
            if text.len() <= room && !(is_head && shape.lag > 0) {
                let point = shifted(pen.geometry.centre(part.pos), Direction::Right, i32::from(beside_face));
                pen.write(point, &text, legible(part.paint, self.theme));
            }
        }
    }

    /// Each cell of the line points to the next, and the last is marked `+`.
    fn write_hint(&self, pen: &mut Pen<'_>) {
        let moves = self.hint;
        let cells = pen.geometry.grid.walk(self.game.snake().head(), moves.iter().copied());
        let onward = moves.iter().skip(1).copied().map(arrow).chain(['+']);
        let line: Vec<(Pos, char)> = cells.zip(onward).collect();
        for &(pos, symbol) in line.iter().rev() {
            let beside = matches!(self.game.board().cell(pos), Cell::Food(_));
            let point = shifted(pen.geometry.centre(pos), Direction::Right, i32::from(beside));
            let style = self.theme.hint.on(self.theme.floor).add_modifier(Modifier::BOLD);
            pen.put(point, symbol, style);
        }
    }

    /// The points for a pair go next to it, where they hide neither the head nor a food.
    fn write_points(&self, pen: &mut Pen<'_>) {
        let Some((pos, points)) = self.pose.bite.zip(self.pose.points) else {
            return;
        };
        let (text, size, game) = (format!("+{points}"), pen.geometry.grid.size, self.game);
        let cells_wide = (text.len() as u16 + (self.span - 1) / 2).div_ceil(self.span);
        let covered = |spot: Pos| (0..cells_wide).map(move |dx| Pos::new(spot.x + dx, spot.y));
        let is_clear =
            |pos| matches!(game.board().cell(pos), Cell::Free | Cell::Snake) && pos != game.snake().head();
        let on_snake =
            |&spot: &Pos| covered(spot).filter(|&pos| game.board().cell(pos) == Cell::Snake).count();
        let spots = Direction::ALL.into_iter().filter_map(|direction| size.neighbour(pos, direction));
        if let Some(spot) = spots.filter(|&spot| covered(spot).all(is_clear)).min_by_key(on_snake) {
            let point = shifted(pen.geometry.centre(spot), Direction::Left, i32::from(self.span > 2));
            pen.write(point, &text, self.theme.hint.on(self.theme.floor).add_modifier(Modifier::BOLD));
        }
    }

    fn write_badge(&self, pen: &mut Pen<'_>) {
        let Some(Badge { text, tile }) = &self.badge else { return };
        let (area, text) = (pen.geometry.area, format!(" {text} "));
        // The far wall is the one that the snake did not hit.
        let is_low = self.game.snake().head().y >= pen.geometry.grid.size.height / 2;
        let y = if is_low { 0 } else { 2 * i32::from(area.height) };
        let style = tile.ink.on(tile.ground).add_modifier(Modifier::BOLD);
        pen.write(((i32::from(area.width) - text.chars().count() as i32) / 2, y), &text, style);
    }

    fn write_crash(&self, pen: &mut Pen<'_>) {
        let Some(direction) = self.pose.crash else { return };
        let (x, y) = pen.geometry.towards(self.game.snake().head(), direction, pen.geometry.span);
        let style = self.theme.crash.ink.on(self.theme.crash.ground).add_modifier(Modifier::BOLD);
        let symbol = if let Some(End::FullStomach(food)) = self.game.end() { food.symbol() } else { 'X' };
        if self.span > 2 {
            pen.put((x - 1, y), ' ', style);
        }
        pen.put((x + 1, y), ' ', style);
        pen.put((x, y), symbol, style);
    }
}
