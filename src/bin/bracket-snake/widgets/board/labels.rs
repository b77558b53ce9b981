//! The names of the nodes, written on the snake for the X-ray.

use bracket_snake::{Direction, End};
use ratatui::style::Modifier;

use super::snake::SnakeShape;
use super::{BoardView, Pen, legible};
use crate::widgets::xray::label;

/// It stands for the usual `X`, which is the name of a node.
pub const CRASH_MARK: char = '!';

impl BoardView<'_> {
    pub(super) fn write_labels(&self, shape: &SnakeShape, pen: &mut Pen) {
        let (theme, room, hit) = (
            self.theme,
            usize::from(self.span),
            self.game.end().and_then(End::index_hit),
        );
        for (index, (&segment, part)) in self
            .game
            .snake()
            .segments()
            .iter()
            .zip(&shape.parts)
            .enumerate()
        {
            let mut text = label(segment);
            let mut style = if self.ascii {
                theme.hint.on(theme.floor).add_modifier(Modifier::BOLD)
            } else {
                legible(part.paint, theme)
            };
            if hit == Some(index) {
                style = theme
                    .crash
                    .style()
                    .add_modifier(Modifier::BOLD | Modifier::UNDERLINED);
                if text.len() < room {
                    text.push(CRASH_MARK);
                }
            }
            // Without its capital, the end of a name that is too long cannot pass for another.
            let text = &text[text.len().saturating_sub(room)..];
            let (x, y) = pen.geometry.centre(part.pos);
            let mut left = x - (text.len() as i32 - 1) / 2;
            if index == 0 && self.ascii {
                // The face `v` would read as part of a name, so the head is reversed instead.
                style = style.add_modifier(Modifier::REVERSED);
                pen.put((x + 1, y), ' ', style);
            } else if index == 0 && !self.ascii && room == 2 && text.len() == 1 {
                // The face takes the other half of so small a head.
                left += i32::from(shape.facing != Direction::Right);
            }
            pen.write((left, y), text, style);
        }
    }
}
