//! Watching a replay.

use std::time::{Duration, Instant};

use bracket_snake::Direction;
use bracket_snake::replay::Replay;

use super::context::Context;
use super::stage::{KEYSTROKE, Stage};
use crate::pace::{self, next_beat};
use crate::settings::keys::Action;

/// The slowest and fastest playback, as powers of two.
const DOUBLINGS: (i32, i32) = (-2, 8);

/// Faster playback makes several moves a frame instead of more frames.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);

/// A seek covers this share of the game, and at least [`SHORTEST_SEEK`] moves.
const SEEKS_PER_GAME: usize = 20;
const SHORTEST_SEEK: usize = 10;

pub struct Watch {
    pub stage: Stage,
    /// Whether there is a game behind it to go back to.
    pub closable: bool,
    doublings: i32,
    /// When the next move is due. `None` while paused.
    due: Option<Instant>,
}

impl Watch {
    pub(super) fn new(replay: Replay, closable: bool, context: &Context) -> Self {
        let mut watch = Self { stage: Stage::new(replay, 0), closable, doublings: 0, due: None };
        watch.run(context);
        watch
    }

    /// The playback speed, where 1 is as played.
    pub fn rate(&self) -> f64 {
        2f64.powi(self.doublings)
    }

    pub fn is_at_end(&self) -> bool {
        self.stage.timeline.next_move().is_none()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.due.filter(|_| !self.is_at_end())
    }

    pub(super) fn pause(&mut self) {
        self.due = None;
    }

    pub(super) fn act(&mut self, action: Action, context: &Context) {
        let at = self.stage.timeline.at();
        let length = self.stage.replay().moves.len();
        let jump = (length / SEEKS_PER_GAME).max(SHORTEST_SEEK);
        match action {
            Action::Pause if self.deadline().is_some() => return self.pause(),
            Action::Pause if !self.is_at_end() => return self.run(context),
            Action::Pause | Action::Restart | Action::Confirm => {
                self.stage.seek(0);
                return self.run(context);
            }
            Action::Back => {
                self.pause();
                self.stage.seek(at.saturating_sub(1));
            }
            Action::Forward => {
                self.pause();
                self.step(KEYSTROKE, context);
            }
            Action::Steer(Direction::Left) => self.stage.seek(at.saturating_sub(jump)),
            Action::Steer(Direction::Right) => self.stage.seek(at + jump),
            Action::First => self.stage.seek(0),
            Action::Last => self.stage.seek(length),
            Action::Slower => self.doublings = (self.doublings - 1).max(DOUBLINGS.0),
            Action::Faster => self.doublings = (self.doublings + 1).min(DOUBLINGS.1),
            _ => return,
        }
        if self.due.is_some() {
            self.run(context);
        }
    }

    pub(super) fn tick(&mut self, context: &Context) {
        let Some(due) = self.deadline().filter(|&due| due <= context.now) else { return };
        let interval = self.interval();
        let moves = SHORTEST_FRAME.div_duration_f64(interval).ceil() as u32;
        (0..moves).for_each(|_| self.step(interval, context));
        self.due = Some(next_beat(due, context.now, interval * moves));
    }

    fn run(&mut self, context: &Context) {
        self.due = Some(context.now + self.interval());
    }

    fn interval(&self) -> Duration {
        pace::interval(self.stage.game(), self.stage.replay().speed).div_f64(self.rate())
    }

    fn step(&mut self, interval: Duration, context: &Context) {
        if let Some(direction) = self.stage.timeline.next_move() {
            self.stage.step(direction, interval, context);
        }
    }
}
