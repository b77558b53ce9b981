//! The snake in characters: for cells of one row, and in ASCII.

use bracket_snake::Direction::{self, Down, Left, Right, Up};
use bracket_snake::Side;
use ratatui::style::Modifier;

use super::Pen;
use super::snake::{Part, SnakeShape};
use crate::settings::theme::Paint;

/// The body keeps to the lower left of each cell, so that neighbouring coils do not run together.
pub fn write(shape: &SnakeShape, pen: &mut Pen) {
    let (geometry, parts) = (pen.geometry, &shape.parts);
    let mut draw = |part: Part, glyphs| {
        pen.write(
            geometry.centre(part.pos),
            glyphs,
            part.paint.on(shape.floor),
        )
    };

    let tail = shape.tail();
    if let Some(vacated) = shape.vacated {
        draw(
            Part {
                pos: vacated,
                ..tail
            },
            leaving_tail(geometry.direction(vacated, tail.pos)),
        );
    }
    for (index, &part) in parts.iter().enumerate().skip(1) {
        let ahead = geometry.direction(part.pos, parts[index - 1].pos);
        let behind = parts
            .get(index + 1)
            .map(|next| next.pos)
            .or(shape.vacated)
            .map(|pos| geometry.direction(part.pos, pos));
        let joins = |direction: Direction| ahead == direction || behind == Some(direction);
        let glyphs = match (behind, joins(Up), joins(Right)) {
            (None, ..) => tail_tip(ahead),
            (_, true, true) => "█▆",
            (_, true, false) => "█▌",
            (_, false, true) => "▆▆",
            (_, false, false) => "▆▖",
        };
        draw(
            part,
            if part.paint == Paint::Shade {
                "▚▚"
            } else {
                glyphs
            },
        );
    }

    for &part in parts {
        // So small a segment would pass for a food if it had that food's colours.
        if let Some((food, _)) = part.holds {
            pen.put(
                geometry.centre(part.pos),
                food.symbol(),
                shape.style_within(part),
            );
        }
    }

    let mut draw = |part: Part, glyphs| {
        pen.write(
            geometry.centre(part.pos),
            glyphs,
            part.paint.on(shape.floor),
        )
    };
    let head = shape.head();
    // A face is two characters, which cannot be split across an edge.
    let came_across = parts[1].pos.distance(head.pos) > 1;
    let face = match shape.facing {
        Up => "▲ ",
        Left => "◄ ",
        Down => "▼ ",
        Right => " ►",
    };
    // A head that is only shading has no ground to write on, so the shading goes beside the arrow.
    let face = if head.paint == Paint::Shade {
        face.replace(' ', "▚")
    } else {
        face.to_owned()
    };
    let style = shape.eyes.on(head.paint);
    let lag = if came_across { 0 } else { shape.lag };
    match (lag, shape.heading) {
        (0, _) | (_, Left | Right) => {
            pen.write(
                geometry.towards(head.pos, shape.heading, -lag),
                &face,
                style,
            );
        }
        (_, Up) => draw(head, "▄▄"),
        (_, Down) => draw(head, "▀▀"),
    }
}

/// The last segment, with the body going on `ahead`.
fn tail_tip(ahead: Direction) -> &'static str {
    match ahead {
        Up => "▛ ",
        Left => "▄▂",
        Down => "▙ ",
        Right => "▂▄",
    }
}

/// What is left of the tail in a cell that it is gliding out of.
fn leaving_tail(ahead: Direction) -> &'static str {
    match ahead {
        Up => "▘ ",
        Left => "▂ ",
        Down => "▖ ",
        Right => " ▂",
    }
}

/// A snake's head and body in ASCII.
pub fn letters(side: Side) -> (char, char) {
    if side == Side::First {
        ('O', 'o')
    } else {
        ('@', '%')
    }
}

/// Its [`letters`], joined by lines as in a drawing of a list.
pub fn write_ascii(shape: &SnakeShape, pen: &mut Pen) {
    let (geometry, (head_letter, body_letter)) = (pen.geometry, letters(shape.side));
    for pair in shape.parts.windows(2) {
        let (from, style) = (geometry.centre(pair[1].pos), pair[1].paint.on(shape.floor));
        let direction = geometry.direction(pair[1].pos, pair[0].pos);
        let (line, stride) = if matches!(direction, Left | Right) {
            ('-', 1)
        } else {
            ('|', 2)
        };
        for pixels in (stride..geometry.span).step_by(stride as usize) {
            pen.put(
                geometry.towards(pair[1].pos, direction, pixels),
                line,
                style,
            );
        }
        match pair[1].holds {
            Some((food, _)) => pen.put(from, food.symbol(), shape.style_within(pair[1])),
            None => pen.put(from, body_letter, style.add_modifier(Modifier::BOLD)),
        }
    }
    let head = shape.head();
    let face = match shape.facing {
        Up => '^',
        Left => '<',
        Down => 'v',
        Right => '>',
    };
    pen.write(
        geometry.centre(head.pos),
        &format!("{head_letter}{face}"),
        head.paint.on(shape.floor).add_modifier(Modifier::BOLD),
    );
}
