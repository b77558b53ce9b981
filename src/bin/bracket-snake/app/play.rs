//! A game of Classic, Fruit or Arcade, in real time or turn by turn.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bracket_snake::Direction;
use bracket_snake::replay::{Aid, Replay};
use bracket_snake::solver::Solution;

use super::context::Context;
use super::event::{Errand, Question, Ticket};
use super::stage::{KEYSTROKE, Stage};
use crate::keys::Action;
use crate::pace::{self, Pacer};
use crate::records::{Category, Id};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    Running,
    Paused,
    /// The game has ended, but Game Over waits until it is on disk.
    Storing,
    Over,
}

pub struct Play {
    pub id: Id,
    pub category: Category,
    pub stage: Stage,
    pub phase: Phase,
    pacer: Pacer,
    pilot: Option<Pilot>,
    /// Whether any move was made by hand.
    is_the_players: bool,
}

enum Pilot {
    Thinking(Ticket),
    Following(VecDeque<Direction>),
}

impl Play {
    /// A new game waits for the first key. One with moves behind it is paused.
    pub(super) fn new(id: Id, replay: Replay) -> Self {
        let at = replay.moves.len();
        Self {
            id,
            category: Category::of(&replay),
            stage: Stage::new(replay, at),
            phase: if at == 0 { Phase::Ready } else { Phase::Paused },
            pacer: Pacer::default(),
            pilot: None,
            is_the_players: at > 0,
        }
    }

    pub fn has_autopilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// Whether each move waits for a key.
    pub fn waits_for_keys(&self) -> bool {
        self.stage.replay().turn_based && !self.has_autopilot()
    }

    pub fn is_unstarted(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Paused) && self.stage.replay().moves.is_empty()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Storing | Phase::Over)
    }

    pub fn facing(&self) -> Direction {
        self.pacer.facing(self.stage.game())
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.pacer.due().filter(|_| !matches!(self.pilot, Some(Pilot::Thinking(_))))
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        use Phase::{Over, Paused, Ready, Running, Storing};
        let by_hand = !self.has_autopilot();
        match (action, self.phase) {
            (Action::Steer(direction), Ready | Running) if by_hand => self.steer(direction, context),
            (Action::Pause, Ready | Running) => self.pause(),
            (Action::Pause, Paused) | (Action::Confirm, Ready) => self.run(context),
            (Action::Bot, Ready | Running | Paused) => self.toggle_autopilot(context),
            (Action::Undo, Running | Storing | Over) if self.waits_for_keys() => self.undo(context),
            (Action::Redo, Running) if self.waits_for_keys() => {
                // Redoing a death would only store the same game again.
                if let Some(direction) =
                    self.stage.timeline.next_move().filter(|&way| !self.stage.game().is_fatal(way))
                {
                    self.step(direction, KEYSTROKE, context);
                }
            }
            (Action::Hint, Ready | Running) if self.waits_for_keys() => {
                self.unrank(Aid::Hint);
                self.run(context);
                self.stage.ask_for_hint(context);
            }
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        let interval = self.interval();
        let direction = match &mut self.pilot {
            None => self.pacer.next_move(self.stage.game(), context.now, interval),
            Some(Pilot::Following(plan)) if self.pacer.beat(context.now, interval) => plan.pop_front(),
            Some(_) => None,
        };
        if let Some(direction) = direction {
            self.step(direction, interval, context);
        }
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, solution: Solution) {
        match (&self.pilot, solution) {
            (Some(Pilot::Thinking(asked)), Solution::Found(moves)) if *asked == ticket => {
                self.pilot = Some(Pilot::Following(moves.into()));
            }
            (_, solution) => self.stage.take_answer(ticket, solution),
        }
    }

    pub(super) fn pause(&mut self) {
        if !self.has_ended() {
            self.phase = Phase::Paused;
            self.pacer.stop();
        }
    }

    /// Asks for the game to be kept, if it is under way and was more than a show by the autopilot.
    pub(super) fn keep(&self, context: &mut Context) {
        if !self.has_ended() && self.stage.timeline.at() > 0 {
            let replay = Box::new(self.stage.timeline.past());
            context.store(if self.is_the_players {
                Errand::Keep(self.id, replay)
            } else {
                Errand::Record(replay)
            });
        }
    }

    fn interval(&self) -> Duration {
        pace::interval(self.stage.game(), self.stage.replay().speed)
    }

    fn run(&mut self, context: &Context) {
        self.phase = Phase::Running;
        if !self.waits_for_keys() {
            self.pacer.start(context.now, self.interval());
        }
    }

    fn steer(&mut self, mut direction: Direction, context: &mut Context) {
        if self.phase == Phase::Ready {
            self.run(context);
        }
        let game = self.stage.game();
        let heading = game.snake().heading();
        let is_reversal = direction == heading.opposite();
        // Classic starts against a wall, and nobody should lose with their first key.
        if self.stage.timeline.at() == 0 && self.facing() == heading && game.is_fatal(direction) {
            direction = heading;
        }
        if !self.waits_for_keys() {
            let facing = self.facing();
            self.pacer.steer(direction, game, context.now);
            if self.facing() != facing {
                self.stage.motion.settle();
            }
        } else if !is_reversal {
            self.step(direction, KEYSTROKE, context);
        }
    }

    fn step(&mut self, direction: Direction, interval: Duration, context: &mut Context) {
        self.stage.step(direction, interval, context);
        self.is_the_players |= !self.has_autopilot();
        // New food may have landed on a hinted line.
        self.stage.hint = None;
        if self.stage.game().end().is_some() {
            self.phase = Phase::Storing;
            self.pacer = Pacer::default();
            context.store(Errand::Finish(self.id, Box::new(self.stage.timeline.past())));
        } else if matches!(&self.pilot, Some(Pilot::Following(plan)) if plan.is_empty()) {
            self.consult_autopilot(context);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let Some(before) = self.stage.timeline.at().checked_sub(1) else { return };
        if self.has_ended() {
            // The finished game stays as it was stored. What follows is a game of its own.
            self.id = context.new_id();
        }
        self.unrank(Aid::Undo);
        self.stage.seek(before);
        self.phase = Phase::Running;
    }

    fn toggle_autopilot(&mut self, context: &mut Context) {
        self.pacer = Pacer::default();
        self.stage.hint = None;
        if self.pilot.take().is_none() {
            self.unrank(Aid::Autopilot);
            self.consult_autopilot(context);
        }
        if self.phase != Phase::Paused {
            self.run(context);
        }
    }

    fn consult_autopilot(&mut self, context: &mut Context) {
        self.pilot = Some(Pilot::Thinking(context.ask(Question::Autopilot, self.stage.game())));
    }

    fn unrank(&mut self, aid: Aid) {
        self.stage.timeline.replay.aid.get_or_insert(aid);
    }
}
