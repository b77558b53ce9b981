//! The X-ray's table of nodes, with each link read from the node itself.

use bracket_snake::End;
use std::iter::successors;

use bracket_snake::Segment;
use bracket_snake::list::{Cursor, List};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::{Xray, label, longest_name};
use crate::links::{Changes, Pointer};

/// A node, and how far it is from the head.
type Placed<'a> = (usize, Cursor<'a, Segment>);

/// A row for each node that there is room for, and one for each stretch that is left out.
pub struct NodeTable {
    pub heading: Line<'static>,
    pub rows: Vec<Line<'static>>,
}

/// The widths of the columns.
#[derive(Clone, Copy)]
struct Columns {
    index: usize,
    name: usize,
    /// Zero where the cells do not fit.
    cell: usize,
}

impl NodeTable {
    pub fn new(xray: Xray<'_>, changes: &Changes<Segment>, room: usize, width: u16) -> Self {
        let shown = chosen(
            xray.game.snake().segments(),
            xray.game.end().and_then(End::index_hit),
            room,
        );
        let columns = Columns::fitting(xray, width.into());
        let mut rows = Vec::new();
        let mut expected = 0;
        for (index, node) in shown {
            if index > expected {
                let indent = if xray.slim { 0 } else { columns.index + 8 };
                rows.push(Line::styled(
                    format!("{:indent$}… {} more", "", index - expected),
                    xray.theme.dim,
                ));
            }
            rows.push(row(xray, changes, columns, (index, node)));
            expected = index + 1;
        }
        Self {
            heading: Line::styled(columns.heading(), xray.theme.dim),
            rows,
        }
    }
}

impl Columns {
    fn fitting(xray: Xray<'_>, width: usize) -> Self {
        let (game, size) = (xray.game, xray.game.board().size());
        let (index, name) = (
            (game.snake().size() - 1).to_string().len(),
            longest_name(game),
        );
        let cell = format!("{},{}", size.width - 1, size.height - 1).len();
        let (columns, without_cell) = if xray.slim {
            (
                Self { index, name, cell },
                index + 3 * name + " ←→".chars().count(),
            )
        } else {
            let (index, name) = (index.max("head".len()), name.max(2));
            (
                Self {
                    index,
                    name,
                    cell: cell.max(5),
                },
                index + name + " null ←  → null".chars().count(),
            )
        };
        if without_cell + columns.cell < width {
            columns
        } else {
            Self { cell: 0, ..columns }
        }
    }

    fn heading(self) -> String {
        let (index, between) = (
            self.index,
            self.name + self.cell + usize::from(self.cell > 0) + 4,
        );
        let names = if self.cell > 0 { "node cell" } else { "node" };
        format!("{:index$} prev {names:<between$} next", "at")
    }
}

/// The nodes that fit in `room` rows, gaps included: both ends, and the one at `hit`.
fn chosen(list: &List<Segment>, hit: Option<usize>, room: usize) -> Vec<Placed<'_>> {
    let forwards = || successors(list.head(), |node| node.next()).enumerate();
    if list.len() <= room {
        return forwards().collect();
    }
    let split = |count: usize| (count.div_ceil(2), count / 2);
    let (front, back) = split(room.saturating_sub(1));
    let hidden_hit = hit.filter(|hit| (front..list.len() - back).contains(hit));
    // That node takes a row, and so does the second gap.
    let (front, back) = if hidden_hit.is_some() {
        split(room.saturating_sub(3))
    } else {
        (front, back)
    };

    let backwards = (0..list.len())
        .rev()
        .zip(successors(list.tail(), |node| node.prev()));
    let mut nodes: Vec<_> = forwards().take(front).chain(backwards.take(back)).collect();
    nodes.extend(hidden_hit.and_then(|hit| forwards().nth(hit)));
    nodes.sort_by_key(|&(index, _)| index);
    nodes
}

/// A changed link is reversed and has a solid arrow, so that it shows without colour.
fn row(
    xray: Xray<'_>,
    changes: &Changes<Segment>,
    columns: Columns,
    (index, node): Placed<'_>,
) -> Line<'static> {
    let (theme, slim, segment) = (xray.theme, xray.slim, *node.value());
    let is_changed = |pointer| changes.writes.iter().any(|write| write.pointer == pointer);
    let style = |pointer| {
        if is_changed(pointer) {
            theme.warn.add_modifier(Modifier::REVERSED)
        } else {
            theme.dim
        }
    };
    let (null, gap, link_width) = if slim {
        ("-", "", columns.name)
    } else {
        ("null", " ", "null".len())
    };
    let target = |to: Option<Cursor<'_, Segment>>| to.map_or(null.into(), |to| label(*to.value()));
    let (prev, name, next) = (target(node.prev()), label(segment), target(node.next()));
    let left = if is_changed(Pointer::Prev(segment)) {
        '◄'
    } else {
        '←'
    };
    let right = if is_changed(Pointer::Next(segment)) {
        '►'
    } else {
        '→'
    };

    let is_hit = xray.game.end().and_then(End::index_hit) == Some(index);
    let crash = theme.crash.style().add_modifier(Modifier::BOLD);
    let place = if !slim && node.prev().is_none() {
        Span::styled("head", style(Pointer::Head))
    } else if !slim && node.next().is_none() {
        Span::styled("tail", style(Pointer::Tail))
    } else if is_hit {
        Span::styled(if slim { "" } else { "hit" }, crash)
    } else {
        Span::styled(index.to_string(), theme.dim)
    };
    let pad = |width: usize, used: usize| Span::raw(" ".repeat(width.saturating_sub(used)));
    let mark = if is_hit {
        Span::styled("!", crash)
    } else {
        Span::raw(" ")
    };
    let after_place = pad(columns.index + link_width, place.width() + prev.len());
    let cell = if columns.cell > 0 {
        format!(" {:<1$}", segment.pos.to_string(), columns.cell)
    } else {
        String::new()
    };
    Line::from(vec![
        place,
        mark,
        after_place,
        Span::styled(format!("{prev}{gap}{left}"), style(Pointer::Prev(segment))),
        gap.into(),
        Span::styled(name.clone(), if is_hit { crash } else { theme.accent }),
        pad(columns.name, name.len()),
        Span::styled(cell + gap, theme.text),
        Span::styled(format!("{right}{gap}{next}"), style(Pointer::Next(segment))),
    ])
}
