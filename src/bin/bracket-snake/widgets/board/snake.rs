//! The snake as it is to be drawn at this instant, whatever the scale.

use bracket_snake::{Direction, Food, Player, Pos, Side};

use ratatui::style::{Modifier, Style};

use super::{BoardView, Pose};
use crate::settings::theme::{Paint, Tile};

/// The snake's cells and their paints.
pub struct SnakeShape {
    pub side: Side,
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

/// One segment.
#[derive(Clone, Copy)]
pub struct Part {
    pub pos: Pos,
    pub paint: Paint,
    /// The stomach shows through the body, with its top just behind the head.
    pub holds: Option<(Food, Tile)>,
}

impl SnakeShape {
    pub fn new(view: &BoardView<'_>, side: Side, player: &Player, pose: &Pose<'_>) -> Self {
        let (snake, theme, head) = (player.snake(), view.theme, view.theme.head_of(side));
        // With no colour for its ghost, a snake that dissolved would leave nothing to show how it
        // died.
        let mut is_there = vec![pose.remains.is_none() || theme.ghost == theme.floor; snake.size()];
        for segment in pose.remains.into_iter().flatten() {
            is_there[segment.label as usize] = true;
        }
        let held: Vec<Food> = player
            .stomach()
            .slots()
            .into_iter()
            .flatten()
            .rev()
            .collect();
        let parts = snake.segments().iter().enumerate().map(|(index, segment)| {
            let paint = if !is_there[segment.label as usize] {
                theme.ghost
            } else if let Some(wave) = pose.wave.filter(|_| index > 0) {
                theme
                    .family(Food::OPENERS[(index + 4 * wave) % Food::OPENERS.len()])
                    .bare
                    .ink
            } else if pose.bite == Some(segment.pos) && side == Side::First {
                theme.flash
            } else if index == 0 {
                head.ground
            } else {
                // The pattern lies along the path, so that a cell keeps its colour and is not drawn
                // again.
                theme.body(side, (view.game.steps() as usize).wrapping_sub(index))
            };
            let shows_food = is_there[segment.label as usize] && !view.labelled;
            let holds = index
                .checked_sub(1)
                .and_then(|depth| held.get(depth).copied())
                .filter(|_| shows_food);
            Part {
                pos: segment.pos,
                paint,
                holds: holds.map(|food| (food, theme.family(food).quiet)),
            }
        });
        // A node does not slide: it stays on its cell, under its label.
        let lag = if view.labelled { 0 } else { pose.lag };
        Self {
            side,
            parts: parts.collect(),
            heading: snake.heading(),
            facing: pose.facing,
            eyes: head.ink,
            floor: theme.floor,
            lag: lag.into(),
            vacated: pose.vacated.filter(|_| lag > 0),
        }
    }

    /// The style of a character that is drawn in `part`.
    pub fn style_within(&self, part: Part) -> Style {
        self.eyes.on(part.paint).add_modifier(Modifier::BOLD)
    }

    pub fn head(&self) -> Part {
        self.parts[0]
    }

    pub fn tail(&self) -> Part {
        self.parts[self.parts.len() - 1]
    }
}
