//! The snake in pixels, for cells of two rows or more.

use super::canvas::{Canvas, Geometry};
use super::shifted;
use super::snake::{SnakeShape, way};

pub fn paint(shape: &SnakeShape, geometry: Geometry, canvas: &mut Canvas) {
    let (scale, span) = (geometry.scale, geometry.span());
    let radius = if scale < 4 { scale - 1 } else { scale - 2 };
    let head = shifted(geometry.centre(shape.head().pos), shape.heading, -shape.lag);

    // The spine runs from the tip of the tail, one straight piece for each segment.
    let tail = shape.tail();
    let tip = shape.vacated.map(|vacated| (vacated, tail.pos, tail.paint, span - shape.lag, span));
    let pieces = shape.parts.windows(2).enumerate().rev().map(|(index, pair)| {
        (pair[1].pos, pair[0].pos, pair[1].paint, 0, if index == 0 { span - shape.lag } else { span })
    });

    let taper = span * 3 / 2;
    let mut from_tip = 0;
    for (from, to, paint, first, last) in tip.into_iter().chain(pieces) {
        let along = |pixels| shifted(geometry.centre(from), way(from, to), pixels);
        if from_tip >= taper {
            canvas.stroke(along(first), along(last), radius, paint);
            continue;
        }
        for pixels in first..=last {
            let thickness = (radius * (from_tip + pixels - first + span / 2) / taper).min(radius);
            canvas.square(along(pixels), thickness, paint);
        }
        from_tip += last - first;
    }

    canvas.disc(head, radius + 1, shape.head().paint);
    let (eye_size, ahead) = (i32::from(radius >= 3), (radius + 1) / 2);
    let (out, (dx, dy)) = (ahead + eye_size, shape.facing.offset());
    for side in [-1, 1] {
        let at = |ahead: i32, out: i32| {
            (head.0 + dx * ahead + dy * side * out, head.1 + dy * ahead + dx * side * out)
        };
        canvas.fill(at(ahead, out), at(ahead - eye_size, out - eye_size), shape.eyes);
    }
}
