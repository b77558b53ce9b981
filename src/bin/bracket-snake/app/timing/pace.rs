//! Real time: the queue of turns, the beat, and grace. It reads no clock.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bracket_snake::{Direction, Game};

const MOST_TURNS: usize = 3;

/// A count-in is three of these.
const COUNT: Duration = Duration::from_millis(333);

/// A wakeup may be this late with no stall: Windows' timer ticks only every 15.6 ms.
const TIMER_SLACK: Duration = Duration::from_millis(20);

/// The time between two moves of a game that began at `speed`.
pub fn interval(game: &Game, speed: u8) -> Duration {
    Duration::from_secs_f64(1.0 / game.rules().pace(speed, game.pairs()))
}

/// The deadline after one that was met at `now`. Deadlines are absolute, so the beat does not
/// drift, but after a stall it starts afresh instead of rushing to catch up.
pub fn next_beat(due: Instant, now: Instant, interval: Duration) -> Instant {
    if now.saturating_duration_since(due) > TIMER_SLACK.max(interval / 4) {
        now + interval
    } else {
        due + interval
    }
}

/// Decides when one snake moves, and which way.
#[derive(Debug, Clone, Default)]
pub struct Pacer {
    turns: VecDeque<Direction>,
    /// When the next move is due. `None` while the game stands still.
    due: Option<Instant>,
    /// Whether a fatal move is being held back.
    in_grace: bool,
    /// What is left of a count-in.
    count: u8,
}

impl Pacer {
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Where the next move will go.
    pub fn facing(&self, game: &Game) -> Direction {
        self.turns.front().copied().unwrap_or_else(|| game.snake().heading())
    }

    /// Leaves a whole interval before the next move.
    pub fn start(&mut self, now: Instant, interval: Duration) {
        self.due = Some(now + interval);
        self.in_grace = false;
        self.count = 0;
    }

    /// Leaves a second before the next move, and counts it down.
    pub fn start_count_in(&mut self, now: Instant) {
        self.start(now, COUNT);
        self.count = 3;
    }

    pub fn count_in(&self) -> Option<u8> {
        (self.count > 0).then_some(self.count)
    }

    pub fn stop(&mut self) {
        self.due = None;
        self.count = 0;
    }

    /// Queues a turn, unless it is a repeat, a reversal or one too many.
    /// During grace, a safe direction replaces the fatal one and is due at once.
    pub fn steer(&mut self, direction: Direction, game: &Game, now: Instant) {
        if self.in_grace {
            if !game.is_fatal(direction) {
                *self = Self { turns: [direction].into(), due: Some(now), ..Self::default() };
            }
            return;
        }
        let last = self.turns.back().copied().unwrap_or_else(|| game.snake().heading());
        if direction != last && direction != last.opposite() && self.turns.len() < MOST_TURNS {
            self.turns.push_back(direction);
        }
    }

    /// Takes the beat if it is due.
    pub fn beat(&mut self, now: Instant, interval: Duration) -> bool {
        let Some(due) = self.due.filter(|&due| due <= now) else { return false };
        self.count = self.count.saturating_sub(1);
        self.due = Some(next_beat(due, now, if self.count > 0 { COUNT } else { interval }));
        self.count == 0
    }

    /// The move to make now, if one is due. A fatal one first waits for half an interval.
    pub fn next_move(&mut self, game: &Game, now: Instant, interval: Duration) -> Option<Direction> {
        let direction = self.facing(game);
        if !self.beat(now, interval) {
            return None;
        }
        self.in_grace = !self.in_grace && game.is_fatal(direction);
        if self.in_grace {
            self.due = Some(now + interval / 2);
            return None;
        }
        self.turns.pop_front();
        Some(direction)
    }
}
