//! The snake in pixels, for cells of three or more.

use bracket_snake::Direction;
use ratatui::style::Modifier;

use super::geometry::Geometry;
use super::snake::{Part, SnakeShape};
use super::{Pen, shifted};
use crate::widgets::canvas::{Canvas, Point};

/// From this span on, the body is wide enough to hold a food that is drawn in pixels.
const WIDE_BODY_SPAN: i32 = 8;

/// How far the body reaches from its spine.
fn radius(geometry: Geometry) -> i32 {
    match geometry.span {
        4 | 6 | 8 => geometry.reach(),
        _ => geometry.reach() - 1,
    }
}

fn head_centre(shape: &SnakeShape, geometry: Geometry) -> Point {
    geometry.towards(shape.head().pos, shape.heading, -shape.lag)
}

/// The segments that show a food, and where each is as the body glides.
fn held(shape: &SnakeShape, geometry: Geometry) -> impl Iterator<Item = (Part, Point)> {
    let behind = shape
        .parts
        .iter()
        .skip(1)
        .map(|part| Some(part.pos))
        .chain([shape.vacated]);
    shape
        .parts
        .iter()
        .zip(behind)
        .filter(|(part, _)| part.holds.is_some())
        .map(move |(&part, behind)| {
            let centre = geometry.centre(part.pos);
            (
                part,
                behind.map_or(centre, |behind| {
                    geometry.towards(part.pos, geometry.direction(part.pos, behind), shape.lag)
                }),
            )
        })
}

pub fn paint(shape: &SnakeShape, geometry: Geometry, canvas: &mut Canvas) {
    paint_body(shape, geometry, canvas);
    for (part, point) in held(shape, geometry) {
        match part.holds {
            Some((food, tile)) if geometry.span >= WIDE_BODY_SPAN => {
                canvas.fill(
                    (point.0 - 2, point.1 - 3),
                    (point.0 + 2, point.1 + 3),
                    tile.ground,
                );
                canvas.glyph(point, food, 1, tile.ink);
            }
            // The body is widened to hold the whole character.
            _ => canvas.fill(
                (point.0, point.1 & !1),
                (point.0 + i32::from(geometry.span == 3), point.1 | 1),
                part.paint,
            ),
        }
    }
    paint_head(shape, geometry, canvas);
}

fn paint_body(shape: &SnakeShape, geometry: Geometry, canvas: &mut Canvas) {
    let (span, radius) = (geometry.span, radius(geometry));
    // In a cell of three pixels the body takes two, which leaves a gap between coils.
    let extra = i32::from(span == 3);

    // The spine runs from the tip of the tail, one straight piece for each segment.
    let tail = shape.tail();
    let tip = shape
        .vacated
        .map(|vacated| (vacated, tail.pos, tail.paint, span - shape.lag, span));
    let pieces = shape
        .parts
        .windows(2)
        .enumerate()
        .rev()
        .map(|(index, pair)| {
            (
                pair[1].pos,
                pair[0].pos,
                pair[1].paint,
                0,
                if index == 0 { span - shape.lag } else { span },
            )
        });

    let taper = span * 3 / 2;
    let mut from_tip = 0;
    for (from, to, paint, first, last) in tip.into_iter().chain(pieces) {
        let direction = geometry.direction(from, to);
        let along = |pixels| geometry.towards(from, direction, pixels);
        let mut stroke = |(a, b): (Point, Point), thickness: i32, extra: i32| {
            let far = thickness + extra;
            canvas.fill(
                (a.0.min(b.0) - thickness, a.1.min(b.1) - thickness),
                (a.0.max(b.0) + far, a.1.max(b.1) + far),
                paint,
            );
        };
        let crosses_an_edge = from.distance(to) > 1;
        if from_tip >= taper && !crosses_an_edge {
            stroke((along(first), along(last)), radius, extra);
            continue;
        }
        for pixels in first..=last {
            let length = from_tip + pixels - first;
            let thickness = (radius * (length + span / 2) / taper).min(radius);
            stroke(
                (along(pixels), along(pixels)),
                thickness,
                if length > 1 { extra } else { 0 },
            );
        }
        from_tip += last - first;
    }
}

fn paint_head(shape: &SnakeShape, geometry: Geometry, canvas: &mut Canvas) {
    let ((x, y), paint, radius) = (
        head_centre(shape, geometry),
        shape.head().paint,
        radius(geometry),
    );
    if geometry.span == 3 {
        // Four pixels square about the body's two, with the corners taken off.
        canvas.fill((x - 1, y), (x + 2, y + 1), paint);
        canvas.fill((x, y - 1), (x + 1, y + 2), paint);
        let (back_x, back_y) = shifted((x, y), shape.heading, -1);
        let (across, down) = if matches!(shape.heading, Direction::Left | Direction::Right) {
            (0, 1)
        } else {
            (1, 0)
        };
        canvas.fill(
            (back_x - across, back_y - down),
            (back_x + 1 + across, back_y + 1 + down),
            paint,
        );
        return;
    }
    canvas.disc((x, y), radius + 1, paint);
    if radius == 1 {
        // With its front corners taken off, the eyes of so small a head would run into the floor.
        let (dx, dy) = shape.facing.offset();
        canvas.stroke(
            (x + dx + dy, y + dy + dx),
            (x + dx - dy, y + dy - dx),
            1,
            paint,
        );
    }
    let (eye_size, ahead) = (i32::from(radius >= 3), (radius + 1) / 2);
    let (out, (dx, dy)) = (ahead + eye_size, shape.facing.offset());
    for side in [-1, 1] {
        let at = |ahead: i32, out: i32| {
            (
                x + dx * ahead + dy * side * out,
                y + dy * ahead + dx * side * out,
            )
        };
        canvas.fill(
            at(ahead, out),
            at(ahead - eye_size, out - eye_size),
            shape.eyes,
        );
    }
}

/// What is too fine for pixels: the foods in the body, and a small head's eyes.
pub fn write(shape: &SnakeShape, pen: &mut Pen) {
    let geometry = pen.geometry;
    for (part, point) in held(shape, geometry).filter(|_| geometry.span < WIDE_BODY_SPAN) {
        if let Some((food, tile)) = part.holds {
            pen.put(
                point,
                food.symbol(),
                tile.style().add_modifier(Modifier::BOLD),
            );
        }
    }
    if geometry.span == 3 {
        let ((x, y), style) = (
            head_centre(shape, geometry),
            shape.style_within(shape.head()),
        );
        match shape.facing {
            Direction::Up => pen.write((x, y), "••", style),
            Direction::Down => pen.write((x, y + 1), "••", style),
            Direction::Left => pen.put((x, y), ':', style),
            Direction::Right => pen.put((x + 1, y), ':', style),
        }
    }
}
