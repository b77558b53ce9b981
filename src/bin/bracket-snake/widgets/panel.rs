//! The box that every panel and dialog stands in, and scraps of text that many of them use.

use bracket_snake::Direction;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use crate::settings::theme::Theme;

/// A box with round corners.
pub fn outline(border: Style) -> Block<'static> {
    Block::bordered().border_type(BorderType::Rounded).border_style(border)
}

/// A titled box. A slim one has the title and no box.
pub fn titled(title: Span<'_>, border: Style, slim: bool) -> Block<'_> {
    if slim {
        return Block::new().title(title);
    }
    outline(border).title(vec![" ".into(), title, " ".into()]).padding(Padding::horizontal(1))
}

/// Wipes `area`, down to the theme's own background.
pub fn clear(area: Rect, theme: &Theme, buffer: &mut Buffer) {
    Clear.render(area, buffer);
    buffer.set_style(area, theme.text);
}

/// Draws the box of a dialog, and returns the room inside.
pub fn dialog(area: Rect, title: &str, foot: &str, theme: &Theme, buffer: &mut Buffer) -> Rect {
    clear(area.outer(Margin::new(1, 0)).intersection(buffer.area), theme, buffer);
    let block = titled(Span::styled(title, theme.accent), theme.border, false)
        .title_bottom(Span::styled(foot, theme.dim));
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

/// Splits up to `rows` rows off the top of `area`, and returns them and the rest.
pub fn split_top(area: Rect, rows: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]))
}

/// Text is wrapped ahead of drawing wherever its height decides the layout.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width).max(1));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// `count` stars out of three.
pub fn stars(count: usize) -> String {
    "★".repeat(count) + &"☆".repeat(3 - count)
}

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::Left => '←',
        Direction::Down => '↓',
        Direction::Right => '→',
    }
}
