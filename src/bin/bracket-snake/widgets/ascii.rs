//! ASCII stand-ins. They go on last, over every part of a frame, so nothing can slip through.

use ratatui::buffer::Buffer;

pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        cell.set_char(match cell.symbol() {
            "╭" | "╮" | "╰" | "╯" => '+',
            "─" => '-',
            "┈" => '.',
            "┊" => ':',
            "━" => '=',
            "│" => '|',
            "◄" | "←" => '<',
            "►" | "→" => '>',
            "▲" | "↑" => '^',
            "▼" | "↓" => 'v',
            "×" => 'x',
            "╫" => '=',
            "▖" | "▗" => '_',
            "★" | "●" => '*',
            "○" => 'o',
            "·" | "☆" | "▁" | "▂" => '.',
            "…" | "▃" | "▄" | "▅" => ':',
            "▆" | "▇" | "█" => '#',
            _ => '?',
        });
    }
}
