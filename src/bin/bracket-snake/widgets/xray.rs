//! The X-ray: the real list and the real stack, as they are now.

use std::collections::VecDeque;

use bracket_snake::list::Cursor;
use bracket_snake::{Game, Outcome, Points, Segment, Step, Stomach};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::gauge::{Gauge, GaugeShape};
use super::panel::{self, split_top};
use crate::settings::theme::Theme;

/// It takes the place of the gauge and the card.
#[derive(Clone, Copy)]
pub struct Xray<'a> {
    pub game: &'a Game,
    /// The latest steps, oldest first.
    pub recent: &'a VecDeque<Step>,
    pub theme: &'a Theme,
    pub slim: bool,
}

/// A node's name: A to Z, then AA, AB and so on.
pub fn label(segment: &Segment) -> String {
    let places = std::iter::successors(Some(segment.label), |number| (number / 26).checked_sub(1));
    let letters: Vec<char> = places.map(|number| char::from(b'A' + (number % 26) as u8)).collect();
    letters.into_iter().rev().collect()
}

impl Xray<'_> {
    fn last_outcome(self) -> Option<Outcome> {
        self.recent.iter().rev().map(|step| step.outcome).find(|&outcome| outcome != Outcome::Stopped)
    }

    /// One node, with its links read from the node itself.
    fn node(self, node: Cursor<'_, Segment>) -> Line<'static> {
        let theme = self.theme;
        let null = if self.slim { "-" } else { "null" };
        let link = |to: Option<Cursor<'_, Segment>>| to.map_or(null.into(), |to| label(to.value()));
        let (prev, name, next) = (link(node.prev()), label(node.value()), link(node.next()));
        let cell = node.value().pos.to_string();
        let is_new = node.prev().is_none() && self.last_outcome().is_some();
        let name_style = if is_new { theme.warn } else { theme.accent };
        let end = if node.prev().is_none() {
            "head"
        } else if node.next().is_none() {
            "tail"
        } else {
            ""
        };
        let [before, name, cell, after] = match self.slim {
            true => [format!("{prev:>2}←"), format!("{name:<2} "), format!("{cell:<5} "), format!("→{next}")],
            false => [
                format!("{end:<4} {prev:>4} ← "),
                format!("{name:<2} "),
                format!("{cell:<5} "),
                format!("→ {next}"),
            ],
        };
        let styles = [theme.dim, name_style, theme.text, theme.dim];
        [before, name, cell, after]
            .into_iter()
            .zip(styles)
            .map(|(text, style)| Span::styled(text, style))
            .collect()
    }

    /// The nodes from both ends, with the middle left out if `room` rows are too few.
    fn nodes(self, room: usize) -> Vec<Line<'static>> {
        let list = self.game.snake().segments();
        let forwards = std::iter::successors(list.head(), |node| node.next()).map(|node| self.node(node));
        if list.len() <= room {
            return forwards.collect();
        }
        let shown = room.saturating_sub(1);
        let backwards = std::iter::successors(list.tail(), |node| node.prev()).take(shown / 2);
        let last: Vec<_> = backwards.map(|node| self.node(node)).collect();
        let indent = if self.slim { 3 } else { 12 };
        let gap = Line::styled(format!("{:indent$}… {} more", "", list.len() - shown), self.theme.dim);
        forwards.take(shown - last.len()).chain([gap]).chain(last.into_iter().rev()).collect()
    }

    fn list_operation(self) -> String {
        let head = self.game.snake().segments().iter().next().map(label).unwrap_or_default();
        match (self.last_outcome(), self.slim) {
            (None, _) => "no move yet".into(),
            (Some(Outcome::Moved { .. }), true) => format!("{head} relinked"),
            (Some(Outcome::Moved { .. }), false) => format!("tail {head} relinked as head"),
            (Some(_), true) => format!("{head} inserted"),
            (Some(_), false) => format!("new {head} inserted as head"),
        }
    }

    fn stack_operation(self) -> String {
        let moves = self.recent.iter().rev().filter(|step| step.outcome != Outcome::Stopped);
        let last = moves.zip((0..=self.game.steps()).rev()).find_map(|(step, number)| match step.outcome {
            Outcome::Pushed(food) => Some((format!("push {food}"), number)),
            Outcome::Digested { top, bite } => Some((format!("pop {top} by {bite}"), number)),
            Outcome::Passed(food) => Some((format!("no push of {food}"), number)),
            Outcome::Flushed => Some(("; pops all".into(), number)),
            _ => None,
        });
        match last {
            Some((operation, _)) if self.slim => operation,
            Some((operation, number)) => format!("{operation} on step {number}"),
            None => "no push yet".into(),
        }
    }

    fn score_origin(self) -> String {
        let points = self.recent.back().map_or(Points::default(), |step| step.points);
        let pair = if points.times > 1 {
            format!("{}×{}", points.times, points.pair)
        } else {
            points.pair.to_string()
        };
        let parts = [(points.step.to_string(), "move"), (points.bite.to_string(), "bite"), (pair, "pair")];
        let parts = parts.into_iter().filter(|(amount, _)| amount != "0");
        let parts: Vec<_> =
            parts.map(|(amount, name)| if self.slim { amount } else { format!("{amount} {name}") }).collect();
        match parts.is_empty() {
            true => "+0 points".into(),
            false => format!("+{} = {}", points.total(), parts.join(if self.slim { "+" } else { " + " })),
        }
    }

    fn stack(self) -> Vec<Line<'static>> {
        let (stomach, theme) = (self.game.stomach(), self.theme);
        let symbols = stomach.slots().map(|slot| slot.map_or('_', |food| food.symbol()));
        let operation = Span::styled(self.stack_operation(), theme.warn);
        if self.slim {
            return vec![Line::from(vec![String::from_iter(symbols).into(), " ".into(), operation])];
        }
        let row = |name: &str, cells: Vec<char>| {
            format!("{name:<5}{}", cells.iter().map(|cell| format!("{cell:^4}")).collect::<String>())
        };
        let top = match stomach.len() {
            0 => "     len 0: no top".into(),
            len => format!("{:indent$}▲ top", "", indent = 2 + 4 * len),
        };
        vec![
            Line::styled(row("slot", ('0'..).take(Stomach::CAPACITY).collect()), theme.dim),
            Line::styled(row("", symbols.into()), theme.accent),
            Line::styled(top, theme.dim),
            operation.into(),
        ]
    }
}

impl Widget for Xray<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (game, theme, slim) = (self.game, self.theme, self.slim);
        let frame_rows = if slim { 1 } else { 2 };
        let stack = if game.rules().has_stomach() { self.stack() } else { Vec::new() };
        let stack_rows = if stack.is_empty() { 0 } else { stack.len() as u16 + frame_rows };

        let (text, style) = match game.end() {
            Some(end) => (end.to_string(), theme.bad),
            None => (self.score_origin(), theme.text),
        };
        let indent = if slim { 0 } else { 2 };
        let summary = panel::wrapped(&text, area.width - indent, style);
        let [summary_area, area] = split_top(area, summary.len() as u16);
        Paragraph::new(summary).render(summary_area.inner(Margin::new(indent / 2, 0)), buffer);

        let heading = (!slim).then(|| Line::styled("     prev node cell    next", theme.dim));
        let operation = self.list_operation();
        let other_rows = stack_rows + frame_rows + if slim { 0 } else { 2 };
        let mut lines = Vec::from_iter(heading);
        lines.extend(self.nodes(area.height.saturating_sub(other_rows).into()));
        let title = match slim {
            true => Span::styled(operation, theme.warn),
            false => {
                lines.push(Line::styled(operation, theme.warn));
                Span::styled(format!("Linked list: {} nodes", game.snake().size()), theme.accent)
            }
        };
        let [list_area, area] = split_top(area, lines.len() as u16 + frame_rows);
        Paragraph::new(lines).block(panel::titled(title, theme.border, slim)).render(list_area, buffer);

        let block = panel::titled(Gauge::of(game, theme, slim, GaugeShape::Flat).title(), theme.border, slim);
        Paragraph::new(stack).block(block).render(split_top(area, stack_rows)[0], buffer);
    }
}
