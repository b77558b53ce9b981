//! Frames: only the cells that changed, in one write.

use std::io::{self, Write};
use std::sync::atomic::Ordering;

use anstyle::{Ansi256Color, AnsiColor, Effects};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";
const RESET: &[u8] = b"\x1b[0m";
const CLEAR: &[u8] = b"\x1b[2J";

#[derive(Default)]
pub struct Screen {
    shown: Buffer,
    next: Buffer,
    bytes: Vec<u8>,
    is_stale: bool,
    /// Whether the terminal is reporting the mouse, and whether it should be.
    has_mouse: Option<bool>,
    pub wants_mouse: bool,
}

impl Screen {
    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.is_stale = true;
        self.has_mouse = None;
    }

    /// A blank buffer to draw the next frame in.
    pub fn blank(&mut self, size: Size) -> &mut Buffer {
        self.next.resize(Rect::from((Position::ORIGIN, size)));
        self.next.reset();
        &mut self.next
    }

    /// Shows what was drawn. If it is what was there already, nothing is written.
    pub fn present(&mut self) -> io::Result<()> {
        if !super::IS_FULL_SCREEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        self.write_to(&mut io::stdout().lock())
    }

    pub fn write_to(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.bytes.clear();
        self.bytes.extend(BEGIN_UPDATE);
        if self.has_mouse.replace(self.wants_mouse) != Some(self.wants_mouse) {
            super::report_mouse(&mut self.bytes, self.wants_mouse)?;
        }
        if std::mem::take(&mut self.is_stale) || self.shown.area != self.next.area {
            self.shown = Buffer::empty(self.next.area);
            self.bytes.extend(CLEAR);
        }
        write_changes(&mut self.bytes, &self.shown, &self.next)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        if self.bytes == BEGIN_UPDATE {
            return Ok(());
        }
        self.bytes.extend(RESET.iter().chain(END_UPDATE));
        out.write_all(&self.bytes)?;
        out.flush()
    }
}

/// `Buffer::diff` measures the width of every cell, which was a quarter of a frame's cost.
/// This measures only the cells that changed.
fn write_changes(out: &mut Vec<u8>, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let mut pen = &Cell::EMPTY;
    let width = usize::from(next.area.width).max(1);
    for (y, (old_row, new_row)) in shown.content.chunks(width).zip(next.content.chunks(width)).enumerate() {
        // Where the cursor is, and how far a wide character that was overwritten reached.
        let (mut cursor, mut damaged_to) = (None, 0);
        for (x, (old, new)) in old_row.iter().zip(new_row).enumerate() {
            let is_covered = cursor.is_some_and(|cursor| x < cursor);
            if is_covered || (x >= damaged_to && looks_the_same(old, new)) {
                continue;
            }
            if cursor != Some(x) {
                write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            restyle(out, pen, new)?;
            out.extend(new.symbol().as_bytes());
            pen = new;
            cursor = Some(x + usize::from(new.cell_width()));
            damaged_to = x + usize::from(old.cell_width());
        }
    }
    Ok(())
}

fn looks_the_same(a: &Cell, b: &Cell) -> bool {
    (a.bg, a.fg, a.modifier) == (b.bg, b.fg, b.modifier) && a.symbol().bytes().eq(b.symbol().bytes())
}

/// crossterm is not used here: it writes the sixteen colours with 256-colour codes.
fn restyle(out: &mut Vec<u8>, from: &Cell, to: &Cell) -> io::Result<()> {
    let drops = |old, new| old != new && new == Color::Reset;
    let from = if from.modifier != to.modifier || drops(from.fg, to.fg) || drops(from.bg, to.bg) {
        out.extend(RESET);
        &Cell::EMPTY
    } else {
        from
    };
    let effects = [
        (Modifier::BOLD, Effects::BOLD),
        (Modifier::DIM, Effects::DIMMED),
        (Modifier::UNDERLINED, Effects::UNDERLINE),
        (Modifier::REVERSED, Effects::INVERT),
    ];
    let added = effects.into_iter().filter(|pair| to.modifier.difference(from.modifier).contains(pair.0));
    let changed = |old, new| if old == new { None } else { color(new) };
    anstyle::Style::new()
        .effects(added.fold(Effects::new(), |effects, pair| effects | pair.1))
        .fg_color(changed(from.fg, to.fg))
        .bg_color(changed(from.bg, to.bg))
        .write_to(out)
}

fn color(color: Color) -> Option<anstyle::Color> {
    use Color::*;
    const SIXTEEN: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    match color {
        Rgb(r, g, b) => Some((r, g, b).into()),
        Indexed(index) => Some(index.into()),
        named => {
            let index = SIXTEEN.iter().position(|&known| known == named)?;
            Ansi256Color(index as u8).into_ansi().map(AnsiColor::into)
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::text::Line;

    use super::*;

    #[test]
    fn a_terminal_that_is_sent_the_changes_shows_each_frame_wide_characters_too() {
        let frames = ["ab日本cd", "日本語cd", "a日本語d", "  x     ", "abcdef日"];
        let mut terminal = vt100::Parser::default();
        let mut shown = Buffer::with_lines([" ".repeat(8)]);
        for (first, second) in frames.into_iter().flat_map(|first| frames.map(|second| (first, second))) {
            for text in [first, second] {
                let (next, mut bytes) = (Buffer::with_lines([Line::raw(text)]), Vec::new());
                write_changes(&mut bytes, &shown, &next).unwrap();
                terminal.process(&bytes);
                assert_eq!(terminal.screen().contents().trim_end(), text.trim_end());
                shown = next;
            }
        }
    }
}
