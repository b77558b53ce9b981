//! Boxes and rows of text, which every panel and overlay is made of.

use bracket_snake::Direction;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{App, Phase};
use crate::settings::theme::Theme;

/// Cuts up to `count` rows off the top of `area`.
pub fn take_rows(area: &mut Rect, count: u16) -> Rect {
    let taken = Rect { height: count.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

pub fn blank(area: Rect, theme: &Theme, buffer: &mut Buffer) {
    for pos in area.positions() {
        buffer[pos].reset();
        buffer[pos].set_style(theme.text);
    }
}

pub fn outline(area: Rect, border: Style, buffer: &mut Buffer) {
    let (left, right, top, bottom) = (area.left(), area.right() - 1, area.top(), area.bottom() - 1);
    let across = (left..right).flat_map(|x| [(x, top, "─"), (x, bottom, "─")]);
    let down = (top..bottom).flat_map(|y| [(left, y, "│"), (right, y, "│")]);
    let corners = [(left, top, "╭"), (right, top, "╮"), (left, bottom, "╰"), (right, bottom, "╯")];
    for (x, y, symbol) in across.chain(down).chain(corners) {
        buffer[(x, y)].set_symbol(symbol).set_style(border);
    }
}

/// Draws a titled box and returns the room inside. A slim panel has the title and no box.
pub fn panel(area: Rect, title: Span<'_>, border: Style, slim: bool, buffer: &mut Buffer) -> Rect {
    if slim {
        let mut rest = area;
        rows(take_rows(&mut rest, 1), [title.into()], buffer);
        return rest;
    }
    if area.width < 4 || area.height < 2 {
        return Rect::ZERO;
    }
    outline(area, border, buffer);
    buffer.set_line(area.x + 1, area.y, &Line::from(vec![" ".into(), title, " ".into()]), area.width - 2);
    area.inner(Margin::new(2, 1))
}

/// Clears `area`, and draws the box of an overlay. Its foot keeps a paused game's figures in sight.
pub fn overlay(area: Rect, title: &str, app: &App, buffer: &mut Buffer) -> Rect {
    let theme = &app.theme;
    blank(area.outer(Margin::new(1, 0)).intersection(buffer.area), theme, buffer);
    let inner = panel(area, Span::styled(title, theme.accent), theme.border, false, buffer);
    if let Some(play) = app.play().filter(|play| !play.has_ended()) {
        let game = play.stage.game();
        let paused = if play.phase == Phase::Paused { " Paused " } else { "" };
        let figures =
            format!(" Score {}  Step {}  Size {} {paused}", game.score(), game.steps(), game.snake().size());
        buffer.set_span(area.x + 1, area.bottom() - 1, &Span::styled(figures, theme.dim), area.width - 2);
    }
    inner
}

/// Draws as many of `lines` as fit, one to a row.
pub fn rows<'a>(area: Rect, lines: impl IntoIterator<Item = Line<'a>>, buffer: &mut Buffer) {
    for (line, y) in lines.into_iter().zip(area.top()..area.bottom()) {
        buffer.set_line(area.x, y, &line, area.width);
    }
}

/// Draws `lines`, scrolled just far enough to show the one at `focus`.
pub fn scrolled(area: Rect, lines: Vec<Line<'_>>, focus: usize, buffer: &mut Buffer) {
    rows(area, lines.into_iter().skip((focus + 1).saturating_sub(area.height.into())), buffer);
}

pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width).max(1));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// The mark and the style of a row in a list.
pub fn selection(is_selected: bool, theme: &Theme) -> (&'static str, Style) {
    if is_selected { ("►", theme.accent) } else { (" ", theme.text) }
}

pub fn stars(count: usize) -> String {
    "★".repeat(count) + &"☆".repeat(3 - count)
}

pub fn arrow(direction: Direction) -> char {
    ['↑', '←', '↓', '→'][direction as usize]
}
