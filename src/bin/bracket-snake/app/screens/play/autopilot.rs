//! Handing a game to the autopilot, and taking it back.

use std::collections::VecDeque;

use bracket_snake::Direction;
use bracket_snake::replay::Aid;
use bracket_snake::solver::Solution;

use super::{Phase, Play};
use crate::app::context::Context;
use crate::app::event::{Question, Ticket};
use crate::app::timing::pace::Pacer;

/// What the autopilot is doing, while it steers.
pub(super) enum Autopilot {
    Thinking(Ticket),
    Following(VecDeque<Direction>),
}

impl Play {
    pub(super) fn toggle_autopilot(&mut self, context: &mut Context) {
        self.pacer = Pacer::default();
        self.board.hint = None;
        if self.autopilot.take().is_none() {
            self.unrank(Aid::Autopilot);
            self.consult_autopilot(context);
        }
        if self.phase != Phase::Paused {
            self.resume(context);
        }
    }

    pub(super) fn consult_autopilot(&mut self, context: &mut Context) {
        let question = if context.settings.is_program_the_autopilot() {
            Question::Program
        } else {
            Question::Autopilot
        };
        self.autopilot = Some(Autopilot::Thinking(
            context.ask(question, self.board.game()),
        ));
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, solution: &Solution) {
        match (&self.autopilot, solution) {
            (Some(Autopilot::Thinking(asked)), Solution::Found(moves)) if *asked == ticket => {
                self.autopilot = Some(Autopilot::Following(moves.iter().copied().collect()));
            }
            _ => self.board.take_answer(ticket, solution),
        }
    }
}
