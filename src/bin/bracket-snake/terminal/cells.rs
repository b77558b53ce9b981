//! Turning the cells that have changed into bytes, so that a frame can go out in one write.
//!
//! ratatui's back end for crossterm writes as it goes, spells the sixteen colours with 256-colour
//! codes, and asks the terminal questions.

use std::io::{self, Write};

use anstyle::{AnsiColor, Effects};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::widgets::picture::ChangedCell;

const RESET: &[u8] = b"\x1b[0m";

/// Up to this many changes are written colour by colour.
const FEW_CELLS: usize = 256;

const EFFECTS: [(Modifier, Effects); 4] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
];

/// Adds to `out` what makes a terminal show `changes`.
pub fn write(mut changes: Vec<ChangedCell>, out: &mut Vec<u8>) -> io::Result<()> {
    // A move changes a few cells in a few colours, and a colour takes more bytes than a jump.
    // A wide character also wipes the next cell, so with one the order must stay.
    if changes.len() <= FEW_CELLS && changes.iter().all(|(.., cell)| cell.cell_width() == 1) {
        changes.sort_by_key(|(.., cell)| (code(cell.bg), code(cell.fg)));
    }
    let (mut pen, mut cursor) = (Pen::default(), None);
    for (x, y, cell) in changes {
        match cursor {
            Some(at) if at == (x, y) => {}
            Some((column, row)) if row == y && column < x => write!(out, "\x1b[{}C", x - column)?,
            _ => write!(out, "\x1b[{};{}H", y + 1, x + 1)?,
        }
        pen.change_for(cell, out)?;
        out.extend(cell.symbol().as_bytes());
        // Terminals differ on how far a wide character moves the cursor.
        cursor = (cell.cell_width() == 1).then_some((x + 1, y));
    }
    if pen != Pen::default() {
        out.extend(RESET);
    }
    Ok(())
}

/// The style that the terminal is writing in.
#[derive(Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    /// Takes the style of `cell`, and writes only what differs.
    fn change_for(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        // Most of a board is plain blanks, which look the same in any ink.
        let shows_ink = cell.symbol() != " " || !cell.modifier.is_empty();
        let drops = |old, new| old != new && new == Color::Reset;
        if self.modifier != cell.modifier
            || (shows_ink && drops(self.fg, cell.fg))
            || drops(self.bg, cell.bg)
        {
            out.extend(RESET);
            *self = Self::default();
        }
        let fg = if shows_ink { cell.fg } else { self.fg };
        let changed = |old, new| if old == new { None } else { code(new) };
        let mut style = anstyle::Style::new()
            .fg_color(changed(self.fg, fg))
            .bg_color(changed(self.bg, cell.bg));
        for (modifier, effect) in EFFECTS {
            if cell.modifier.difference(self.modifier).contains(modifier) {
                style |= effect;
            }
        }
        *self = Self {
            fg,
            bg: cell.bg,
            modifier: cell.modifier,
        };
        style.write_to(out)
    }
}

fn code(color: Color) -> Option<anstyle::Color> {
    Some(match color {
        Color::Reset => return None,
        Color::Rgb(r, g, b) => (r, g, b).into(),
        Color::Indexed(index) => index.into(),
        Color::Black => AnsiColor::Black.into(),
        Color::Red => AnsiColor::Red.into(),
        Color::Green => AnsiColor::Green.into(),
        Color::Yellow => AnsiColor::Yellow.into(),
        Color::Blue => AnsiColor::Blue.into(),
        Color::Magenta => AnsiColor::Magenta.into(),
        Color::Cyan => AnsiColor::Cyan.into(),
        Color::Gray => AnsiColor::White.into(),
        Color::DarkGray => AnsiColor::BrightBlack.into(),
        Color::LightRed => AnsiColor::BrightRed.into(),
        Color::LightGreen => AnsiColor::BrightGreen.into(),
        Color::LightYellow => AnsiColor::BrightYellow.into(),
        Color::LightBlue => AnsiColor::BrightBlue.into(),
        Color::LightMagenta => AnsiColor::BrightMagenta.into(),
        Color::LightCyan => AnsiColor::BrightCyan.into(),
        Color::White => AnsiColor::BrightWhite.into(),
    })
}
