//! The snake as it is to be drawn at this instant, whatever the scale.

use bracket_snake::{Direction, Outcome, Pos};

use super::BoardView;
use crate::settings::theme::Paint;

pub struct Figure {
    /// From head to tail.
    pub parts: Vec<Part>,
    pub heading: Direction,
    /// Where the head looks: a turn shows here before the move is made.
    pub facing: Direction,
    pub eyes: Paint,
    pub floor: Paint,
    /// How many pixels the head is short of its cell.
    pub lag: i32,
    /// The cell that the tail is still gliding out of.
    pub vacated: Option<Pos>,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub pos: Pos,
    pub paint: Paint,
}

impl Figure {
    pub fn new(view: &BoardView<'_>) -> Self {
        let (snake, motion, theme) = (view.game().snake(), &view.stage.motion, view.theme);
        let mut is_there = vec![motion.dissolve.is_none(); snake.size()];
        for segment in motion.dissolve.iter().flat_map(|dissolve| &dissolve.remains) {
            is_there[segment.label as usize] = true;
        }
        let swallowed = motion.bite.as_ref().map(|bite| bite.pos);
        let parts = snake.segments().iter().enumerate().map(|(index, segment)| {
            let paint = match index {
                _ if !is_there[segment.label as usize] => theme.ghost,
                _ if swallowed == Some(segment.pos) => theme.flash,
                0 => theme.head.ground,
                _ => theme.body(index - 1, snake.size()),
            };
            Part { pos: segment.pos, paint }
        });
        let lag = i32::from(motion.lag());
        Self {
            parts: parts.collect(),
            heading: snake.heading(),
            facing: view.facing,
            eyes: theme.head.ink,
            floor: theme.floor,
            lag,
            vacated: match view.stage.timeline.recent().next().map(|step| step.outcome) {
                Some(Outcome::Moved { vacated }) if lag > 0 => Some(vacated),
                _ => None,
            },
        }
    }

    pub fn head(&self) -> Part {
        self.parts[0]
    }

    pub fn tail(&self) -> Part {
        self.parts[self.parts.len() - 1]
    }
}

/// The direction from one segment to its neighbour.
pub fn way(from: Pos, to: Pos) -> Direction {
    from.direction_to(to).expect("segments are adjacent")
}
