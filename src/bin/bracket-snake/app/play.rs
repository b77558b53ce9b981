//! A game of Classic, Fruit or Arcade, in real time or turn by turn.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bracket_snake::Direction;
use bracket_snake::replay::{Aid, Replay};
use bracket_snake::solver::Solution;

use super::context::Context;
use super::event::{Question, Request, Ticket};
use super::keeper::Keeper;
use super::stage::{KEYSTROKE, Stage};
use crate::pace::{self, Pacer};
use crate::records::Category;
use crate::settings::keys::Action;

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
    pub keeper: Keeper,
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
    /// A new game waits for the first key. One with moves behind it is paused, unless they wait for keys.
    pub(super) fn new(keeper: Keeper, replay: Replay, context: &mut Context) -> Self {
        let at = replay.moves.len();
        let phase = match (at, replay.turn_based) {
            (0, _) => Phase::Ready,
            (_, true) => Phase::Running,
            (_, false) => Phase::Paused,
        };
        let mut play = Self {
            is_the_players: at > 0 || keeper.is_kept(),
            keeper,
            category: Category::of(&replay),
            stage: Stage::new(replay, at),
            phase,
            pacer: Pacer::default(),
            pilot: None,
        };
        // A kept game has ended if it could not be stored at the time.
        if play.stage.game().end().is_some() {
            play.finish(context);
        }
        play
    }

    /// Whether this is the attempt at a day's game that counts.
    pub fn is_daily_attempt(&self) -> bool {
        self.stage.replay().daily && self.stage.replay().aid != Some(Aid::Practice)
    }

    /// 3, 2 or 1, while the game is about to go on.
    pub fn count_in(&self) -> Option<u8> {
        self.pacer.count_in()
    }

    /// The help that `action` would give, or that the game has had if `action` plays on.
    pub(super) fn help_in(&self, action: Action) -> Option<Aid> {
        let given = self.stage.replay().aid;
        match action {
            Action::Hint if self.waits_for_keys() && !self.has_ended() => given.or(Some(Aid::Hint)),
            Action::Undo if self.has_ended() && self.stage.replay().daily => Some(Aid::Practice),
            Action::Undo if self.waits_for_keys() && self.stage.timeline.at() > 0 => {
                given.or(Some(Aid::Undo))
            }
            Action::Bot if !self.has_ended() => given.or(Some(Aid::Autopilot)),
            Action::Steer(_) | Action::Confirm | Action::Pause if !self.has_ended() => given,
            _ => None,
        }
    }

    pub fn can_redo(&self) -> bool {
        // Redoing a death would only store the same game again.
        self.stage.timeline.next_move().is_some_and(|way| !self.stage.game().is_fatal(way))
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
        if self.phase == Paused
            && self.waits_for_keys()
            && matches!(action, Action::Steer(_) | Action::Undo | Action::Redo | Action::Hint)
        {
            self.phase = Running;
        }
        match (action, self.phase) {
            (Action::Steer(direction), Ready | Running) if by_hand => self.steer(direction, context),
            (Action::Pause, Ready | Running) => self.pause(context),
            (Action::Pause | Action::Confirm, Paused) => self.resume(context),
            (Action::Confirm, Ready) => self.run(context),
            (Action::Bot, Ready | Running | Paused) => self.toggle_autopilot(context),
            (Action::Undo, Running | Storing | Over) if self.waits_for_keys() => self.undo(context),
            (Action::Redo, Running) if self.waits_for_keys() => {
                if let Some(direction) = self.stage.timeline.next_move().filter(|_| self.can_redo()) {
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

    pub(super) fn pause(&mut self, context: &mut Context) {
        if !self.has_ended() {
            self.phase = Phase::Paused;
            self.pacer.stop();
            self.keep(context);
        }
    }

    /// The player's mind is elsewhere. A game that waits for keys anyway need not be paused.
    pub(super) fn interrupt(&mut self, context: &mut Context) {
        if self.phase == Phase::Running && !self.waits_for_keys() {
            self.pause(context);
        } else {
            self.keep(context);
        }
    }

    /// A show by the autopilot is not, unless it uses up the day's attempt.
    fn is_worth_keeping(&self) -> bool {
        !self.has_ended() && (self.is_the_players || self.is_daily_attempt())
    }

    pub(super) fn keep(&mut self, context: &mut Context) {
        if self.is_worth_keeping() {
            self.keeper.keep(self.stage.timeline.past(), context);
        }
    }

    pub(super) fn leave(&self, context: &mut Context) {
        if self.is_worth_keeping() {
            self.keeper.leave(self.stage.timeline.past(), context);
        } else if !self.has_ended() && self.stage.timeline.at() > 0 {
            context.store(Request::Record(Box::new(self.stage.timeline.past())));
        }
    }

    fn finish(&mut self, context: &mut Context) {
        self.phase = Phase::Storing;
        self.pacer = Pacer::default();
        self.keeper.finish(self.stage.timeline.past(), context);
    }

    /// Goes on, after a count-in if the player has to steer against the clock.
    fn resume(&mut self, context: &Context) {
        self.run(context);
        if !self.waits_for_keys() && !self.has_autopilot() {
            self.pacer.start_count_in(context.now);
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
            return self.finish(context);
        }
        // The attempt is on disk from its first move, so that no other can pass for the first.
        if self.is_daily_attempt() && !self.keeper.is_kept() {
            self.keep(context);
        }
        if matches!(&self.pilot, Some(Pilot::Following(plan)) if plan.is_empty()) {
            self.consult_autopilot(context);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let Some(before) = self.stage.timeline.at().checked_sub(1) else { return };
        if self.has_ended() {
            // The finished game stays as it was stored. What follows is a game of its own.
            self.keeper = Keeper::new(context.new_id());
            if self.stage.replay().daily {
                self.stage.timeline.replay.aid = Some(Aid::Practice);
            }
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
            self.resume(context);
        }
    }

    fn consult_autopilot(&mut self, context: &mut Context) {
        self.pilot = Some(Pilot::Thinking(context.ask(Question::Autopilot, self.stage.game())));
    }

    fn unrank(&mut self, aid: Aid) {
        self.stage.timeline.replay.aid.get_or_insert(aid);
    }
}
