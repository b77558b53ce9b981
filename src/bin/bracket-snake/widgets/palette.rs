//! What terminals with sixteen colours would get wrong. It goes on last, over every part of a
//! frame.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::settings::theme::Depth;

pub fn fit(cells: &mut [Cell], depth: Depth) {
    if !matches!(depth, Depth::Sixteen | Depth::Console) {
        return;
    }
    for cell in cells {
        // They show bold as the bright colour, which turns black into grey.
        if cell.fg != Color::Reset {
            cell.modifier.remove(Modifier::BOLD);
        }
        if depth == Depth::Console && cell.bg != Color::Reset {
            // It shows an underline as yet another colour.
            cell.modifier.remove(Modifier::UNDERLINED);
            cell.bg = plain(cell.bg);
        }
    }
}

fn plain(color: Color) -> Color {
    match color {
        Color::LightRed => Color::Red,
        Color::LightGreen => Color::Green,
        Color::LightYellow => Color::Yellow,
        Color::LightBlue => Color::Blue,
        Color::LightMagenta => Color::Magenta,
        Color::LightCyan => Color::Cyan,
        Color::DarkGray | Color::White => Color::Gray,
        other => other,
    }
}
