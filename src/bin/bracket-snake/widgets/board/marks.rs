//! What is written over the game: hints, points, the crash and the badge.

use bracket_snake::{Cell, Direction, End, Pos};
use ratatui::style::Modifier;

use super::labels::CRASH_MARK;
use super::snake::SnakeShape;
use super::{BoardView, Pen, Pose, shifted};
use crate::widgets::card::Badge;
use crate::widgets::panel::arrow;

impl BoardView<'_> {
    pub(super) fn write_marks(&self, shapes: &[SnakeShape], pen: &mut Pen) {
        self.write_hint(pen);
        self.poses()
            .for_each(|(_, pose)| self.write_points(pose, shapes, pen));
        self.write_badge(pen);
        for (shape, (_, pose)) in shapes.iter().zip(self.poses()) {
            self.write_crash(shape.head().pos, pose, pen);
        }
    }

    /// A tag goes on the free cells that are nearest to its snake's head, so that it hides nothing.
    pub(super) fn write_tag(&self, shape: &SnakeShape, pen: &mut Pen) {
        let Some(tags) = self.duel.as_ref().and_then(|duel| duel.tags.as_ref()) else {
            return;
        };
        let (text, head) = (format!(" {} ", tags[shape.side.index()]), shape.head().pos);
        let (board, cells) = (
            self.game.board(),
            (text.chars().count() as u16).div_ceil(self.span),
        );
        let is_free = |pos: Pos| board.size().contains(pos) && board.cell(pos) == Cell::Free;
        let fits = |left: &Pos| (0..cells).all(|across| is_free(Pos::new(left.x + across, left.y)));
        let distance = |left: &Pos| {
            Pos::new(left.x + cells / 2, left.y).distance(head)
                + 2 * usize::from(left.y.abs_diff(head.y))
        };
        let near = board
            .size()
            .positions()
            .filter(|pos| pos.y != head.y && pos.y.abs_diff(head.y) <= 3);
        if let Some(left) = near.filter(fits).min_by_key(distance) {
            let style = self
                .theme
                .head_of(shape.side)
                .style()
                .add_modifier(Modifier::BOLD);
            pen.write(
                (pen.geometry.corner(left).0, pen.geometry.centre(left).1),
                &text,
                style,
            );
        }
    }

    /// Each cell of the route points to the next, and the last is marked with a ring.
    fn write_hint(&self, pen: &mut Pen) {
        let moves = self.hint;
        let cells = pen
            .geometry
            .grid
            .walk(self.game.snake().head(), moves.iter().copied());
        let onward = moves.iter().skip(1).copied().map(arrow).chain(['○']);
        let route: Vec<(Pos, char)> = cells.zip(onward).collect();
        for &(pos, symbol) in route.iter().rev() {
            let cell = self.game.board().cell(pos);
            let beside = matches!(cell, Cell::Food(_)) || (self.labelled && cell == Cell::Snake);
            let point = shifted(
                pen.geometry.centre(pos),
                Direction::Right,
                i32::from(beside),
            );
            let style = self
                .theme
                .hint
                .on(self.theme.floor)
                .add_modifier(Modifier::BOLD);
            pen.put(point, symbol, style);
        }
    }

    /// The points for a pair go next to it, where they hide no head, food or label.
    fn write_points(&self, pose: &Pose<'_>, shapes: &[SnakeShape], pen: &mut Pen) {
        let Some((pos, points)) = pose.bite.zip(pose.points) else {
            return;
        };
        let (text, size, game) = (format!("+{points}"), pen.geometry.grid.size, self.game);
        let cells_wide = (text.len() as u16 + (self.span - 1) / 2).div_ceil(self.span);
        let covered = |spot: Pos| (0..cells_wide).map(move |dx| Pos::new(spot.x + dx, spot.y));
        let is_clear = |pos| {
            let cell = game.board().cell(pos);
            (cell == Cell::Free || (cell == Cell::Snake && !self.labelled))
                && shapes.iter().all(|shape| shape.head().pos != pos)
        };
        let on_snake = |&spot: &Pos| {
            covered(spot)
                .filter(|&pos| game.board().cell(pos) == Cell::Snake)
                .count()
        };
        let spots = Direction::ALL
            .into_iter()
            .filter_map(|direction| size.neighbour(pos, direction));
        if let Some(spot) = spots
            .filter(|&spot| covered(spot).all(is_clear))
            .min_by_key(on_snake)
        {
            let point = shifted(
                pen.geometry.centre(spot),
                Direction::Left,
                i32::from(self.span > 2),
            );
            pen.write(
                point,
                &text,
                self.theme
                    .hint
                    .on(self.theme.floor)
                    .add_modifier(Modifier::BOLD),
            );
        }
    }

    fn write_badge(&self, pen: &mut Pen) {
        let Some(Badge { text, tile }) = &self.badge else {
            return;
        };
        let (area, text) = (pen.geometry.area, format!(" {text} "));
        // The far wall is the one that the snake did not hit.
        let is_low = self.game.snake().head().y >= pen.geometry.grid.size.height / 2;
        let y = if is_low {
            0
        } else {
            2 * i32::from(area.height)
        };
        let style = tile.ink.on(tile.ground).add_modifier(Modifier::BOLD);
        pen.write(
            ((i32::from(area.width) - text.chars().count() as i32) / 2, y),
            &text,
            style,
        );
    }

    fn write_crash(&self, head: Pos, pose: &Pose<'_>, pen: &mut Pen) {
        let Some(direction) = pose.crash else { return };
        let (x, y) = pen.geometry.towards(head, direction, pen.geometry.span);
        let style = self
            .theme
            .crash
            .ink
            .on(self.theme.crash.ground)
            .add_modifier(Modifier::BOLD);
        let mark = if self.labelled { CRASH_MARK } else { 'X' };
        let symbol = if let Some(End::FullStomach(food)) = self.game.end() {
            food.symbol()
        } else {
            mark
        };
        if self.span > 2 {
            pen.put((x - 1, y), ' ', style);
        }
        pen.put((x + 1, y), ' ', style);
        pen.put((x, y), symbol, style);
    }
}
