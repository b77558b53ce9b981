//! What every screen with a board has: a timeline, its animation, and perhaps a hint.

use std::time::Duration;

use bracket_snake::replay::Replay;
use bracket_snake::solver::Solution;
use bracket_snake::{Direction, Game};

use super::context::Context;
use super::event::{Question, Ticket};
use super::motion::Motion;
use super::timeline::Timeline;

/// The interval that a glide assumes when moves wait for keys.
pub const KEYSTROKE: Duration = Duration::from_millis(125);

/// A hint shows this many moves: enough to see the idea, and not the whole answer.
const HINT_MOVES: usize = 6;

pub struct Stage {
    pub timeline: Timeline,
    pub motion: Motion,
    pub hint: Option<Hint>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Hint {
    Thinking(Ticket),
    Ready(Solution),
}

impl Stage {
    pub fn new(replay: Replay, at: usize) -> Self {
        Self { timeline: Timeline::new(replay, at), motion: Motion::default(), hint: None }
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn replay(&self) -> &Replay {
        &self.timeline.replay
    }

    pub(super) fn step(&mut self, direction: Direction, interval: Duration, context: &Context) {
        let step = self.timeline.step(direction).clone();
        if let Some(scale) = context.animation_scale {
            self.motion.show(&step, self.timeline.game(), context.now, scale, interval);
        }
        // A hint that is being followed stays on the board.
        self.hint = match self.hint.take() {
            Some(Hint::Ready(Solution::Found(moves))) if moves.len() > 1 && moves[0] == direction => {
                Some(Hint::Ready(Solution::Found(moves[1..].to_vec())))
            }
            _ => None,
        };
    }

    pub(super) fn seek(&mut self, to: usize) {
        self.timeline.seek(to);
        self.motion = Motion::default();
        self.hint = None;
    }

    pub(super) fn ask_for_hint(&mut self, context: &mut Context) {
        if !matches!(self.hint, Some(Hint::Thinking(_))) {
            self.hint = Some(Hint::Thinking(context.ask(Question::Hint, self.game())));
        }
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, mut solution: Solution) {
        if self.hint == Some(Hint::Thinking(ticket)) {
            if let Solution::Found(moves) = &mut solution {
                moves.truncate(HINT_MOVES);
            }
            self.hint = Some(Hint::Ready(solution));
        }
    }
}
