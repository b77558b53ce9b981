//! The box that every panel and dialog stands in, and scraps of text that many of them use.

use bracket_snake::Direction;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use crate::records::Medal;
use crate::settings::theme::{Theme, Tile};

/// A box with round corners.
pub fn outline(border: Style) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
}

/// A titled box. A slim one has the title and no box.
pub fn titled(title: Span<'_>, border: Style, slim: bool) -> Block<'_> {
    if slim {
        return Block::new().title(title);
    }
    outline(border)
        .title(vec![" ".into(), title, " ".into()])
        .padding(Padding::horizontal(1))
}

/// Wipes `area`, down to the theme's own background.
pub fn clear(area: Rect, theme: &Theme, buffer: &mut Buffer) {
    Clear.render(area, buffer);
    buffer.set_style(area, theme.text);
}

/// Draws the box of a dialog, and returns the room inside.
pub fn dialog(area: Rect, title: &str, theme: &Theme, buffer: &mut Buffer) -> Rect {
    let block = titled(Span::styled(title, theme.accent), theme.border, false);
    let inner = block.inner(area);
    block.render(area, buffer);
    inner
}

/// Splits up to `rows` rows off the top of `area`, and returns them and the rest.
pub fn split_top(area: Rect, rows: u16) -> [Rect; 2] {
    let height = rows.min(area.height);
    let rest = Rect {
        y: area.y + height,
        height: area.height - height,
        ..area
    };
    [Rect { height, ..area }, rest]
}

/// Text is wrapped ahead of drawing wherever its height decides the layout.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(
        text,
        textwrap::Options::new(usize::from(width).max(1))
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    );
    lines
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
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

/// A medal's name, on its colour.
pub fn medal(medal: Medal, theme: &Theme) -> Span<'static> {
    Span::styled(
        format!(" {medal} "),
        medal_tile(medal, theme)
            .style()
            .add_modifier(Modifier::BOLD),
    )
}

pub fn medal_tile(medal: Medal, theme: &Theme) -> Tile {
    match medal {
        Medal::Bronze => theme.bronze,
        Medal::Silver => theme.silver,
        Medal::Gold => theme.gold,
    }
}
