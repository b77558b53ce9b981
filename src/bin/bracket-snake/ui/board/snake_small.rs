//! The snake in characters: for cells of one row, and in ASCII.

use bracket_snake::Direction::{self, Down, Left, Right, Up};
use ratatui::style::Modifier;

use super::snake::{Figure, Part, way};
use super::{Pen, shifted};

/// The body keeps to the lower left of each cell, so that neighbouring coils do not run together.
pub fn write(figure: &Figure, pen: &mut Pen<'_>) {
    let (geometry, parts) = (pen.geometry, &figure.parts);
    let mut draw =
        |part: Part, shape| pen.write(geometry.centre(part.pos), shape, part.paint.on(figure.floor));

    let tail = figure.tail();
    if let Some(vacated) = figure.vacated {
        draw(Part { pos: vacated, ..tail }, ["▘ ", "▂ ", "▖ ", " ▂"][way(vacated, tail.pos) as usize]);
    }
    for (index, &part) in parts.iter().enumerate().skip(1) {
        let ahead = way(part.pos, parts[index - 1].pos);
        let behind =
            parts.get(index + 1).map(|next| next.pos).or(figure.vacated).map(|pos| way(part.pos, pos));
        let joins = |direction: Direction| ahead == direction || behind == Some(direction);
        let shape = match (behind, joins(Up), joins(Right)) {
            (None, ..) => ["▛ ", "▄▂", "▙ ", "▂▄"][ahead as usize],
            (_, true, true) => "█▆",
            (_, true, false) => "█▌",
            (_, false, true) => "▆▆",
            (_, false, false) => "▆▖",
        };
        draw(part, shape);
    }

    let head = figure.head();
    let face = ["▲ ", "◄ ", "▼ ", " ►"][figure.facing as usize];
    let style = figure.eyes.on(head.paint);
    match (figure.lag, figure.heading) {
        (0, _) | (_, Left | Right) => {
            pen.write(shifted(geometry.centre(head.pos), figure.heading, -figure.lag), face, style);
        }
        (_, Up) => draw(head, "▄▄"),
        (_, Down) => draw(head, "▀▀"),
    }
}

/// `O` and `o`, joined by lines as in a drawing of a list.
pub fn write_ascii(figure: &Figure, pen: &mut Pen<'_>) {
    let geometry = pen.geometry;
    for pair in figure.parts.windows(2) {
        let (from, style) = (geometry.centre(pair[1].pos), pair[1].paint.on(figure.floor));
        let direction = way(pair[1].pos, pair[0].pos);
        let (line, stride) = if matches!(direction, Left | Right) { ('-', 1) } else { ('|', 2) };
        for pixels in (stride..geometry.span()).step_by(stride as usize) {
            pen.put(shifted(from, direction, pixels), line, style);
        }
        pen.put(from, 'o', style.add_modifier(Modifier::BOLD));
    }
    let head = figure.head();
    let face = ["O^", "O<", "Ov", "O>"][figure.facing as usize];
    pen.write(geometry.centre(head.pos), face, head.paint.on(figure.floor).add_modifier(Modifier::BOLD));
}
