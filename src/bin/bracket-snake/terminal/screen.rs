//! Frames: only the cells that changed, in one write.

use std::io::{self, Write};
use std::sync::atomic::Ordering;

use anstyle::{Ansi256Color, AnsiColor, Effects};
use ratatui::buffer::{Buffer, Cell};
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
}

impl Screen {
    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.is_stale = true;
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
        self.bytes.clear();
        self.bytes.extend(BEGIN_UPDATE);
        if std::mem::take(&mut self.is_stale) || self.shown.area != self.next.area {
            self.shown = Buffer::empty(self.next.area);
            self.bytes.extend(CLEAR);
        }
        let mut pen = &Cell::EMPTY;
        let mut cursor = None;
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            if cursor != Some((x, y)) {
                write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            restyle(&mut self.bytes, pen, cell)?;
            self.bytes.extend(cell.symbol().as_bytes());
            (pen, cursor) = (cell, Some((x + 1, y)));
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        if self.bytes == BEGIN_UPDATE {
            return Ok(());
        }
        self.bytes.extend(RESET.iter().chain(END_UPDATE));
        let mut out = io::stdout().lock();
        out.write_all(&self.bytes)?;
        out.flush()
    }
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
