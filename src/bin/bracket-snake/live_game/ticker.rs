//! Real time: the queue of turns, the tick, and grace. It reads no clock.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bracket_snake::{Direction, Game, Player, Side};

const MOST_TURNS: usize = 3;

/// A wakeup may be this late with no stall: Windows' timer ticks only every 15.6 ms.
const TIMER_SLACK: Duration = Duration::from_millis(20);

/// The time between two moves of a game that began at `speed`.
pub fn interval(game: &Game, speed: u8) -> Duration {
    Duration::from_secs_f64(1.0 / game.rules().pace(speed, game.pairs()))
}

/// The deadline after one that was met at `now`. Deadlines are absolute, so the tick does not
/// drift, but after a stall it starts afresh instead of rushing to catch up.
pub fn next_tick(due: Instant, now: Instant, interval: Duration) -> Instant {
    if now.saturating_duration_since(due) > TIMER_SLACK.max(interval / 4) {
        now + interval
    } else {
        due + interval
    }
}

/// Decides when the snakes move, and which way.
#[derive(Debug, Clone, Default)]
pub struct Ticker {
    /// Each side has a queue of its own.
    turns: [VecDeque<Direction>; 2],
    /// When the next move is due. `None` while the game stands still.
    due: Option<Instant>,
    /// The sides whose fatal move is being held back.
    in_grace: Vec<Side>,
    /// What is left of a count-in, and how long each count lasts.
    count: (u8, Duration),
}

impl Ticker {
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Where the next move of `side` will go.
    pub fn facing(&self, side: Side, game: &Game) -> Direction {
        self.turns[side.index()]
            .front()
            .copied()
            .unwrap_or_else(|| heading(side, game))
    }

    /// Leaves a whole interval before the next move.
    pub fn start(&mut self, now: Instant, interval: Duration) {
        self.due = Some(now + interval);
        self.in_grace.clear();
        self.count.0 = 0;
    }

    /// Leaves `wait` before the next move, and counts it down from three.
    pub fn start_count_in(&mut self, now: Instant, wait: Duration) {
        self.start(now, wait / 3);
        self.count = (3, wait / 3);
    }

    pub fn count_in(&self) -> Option<u8> {
        (self.count.0 > 0).then_some(self.count.0)
    }

    pub fn stop(&mut self) {
        self.due = None;
        self.count.0 = 0;
    }

    /// Queues a turn, unless it is a repeat, a reversal or one too many.
    /// During grace, a safe direction replaces the fatal one, and is due once nobody is in danger.
    pub fn steer(&mut self, side: Side, direction: Direction, game: &Game, now: Instant) {
        let turns = &mut self.turns[side.index()];
        if self.in_grace.contains(&side) {
            if !game.would_crash(side, direction) {
                *turns = [direction].into();
                self.in_grace.retain(|&endangered| endangered != side);
                self.due = if self.in_grace.is_empty() {
                    Some(now)
                } else {
                    self.due
                };
            }
            return;
        }
        let last = turns.back().copied().unwrap_or_else(|| heading(side, game));
        if direction != last && direction != last.opposite() && turns.len() < MOST_TURNS {
            turns.push_back(direction);
        }
    }

    pub fn forget_turns(&mut self, side: Side) {
        self.turns[side.index()].clear();
    }

    /// Takes the tick if it is due.
    pub fn take_tick(&mut self, now: Instant, interval: Duration) -> bool {
        let Some(due) = self.due.filter(|&due| due <= now) else {
            return false;
        };
        self.count.0 = self.count.0.saturating_sub(1);
        self.due = Some(next_tick(
            due,
            now,
            if self.count.0 > 0 {
                self.count.1
            } else {
                interval
            },
        ));
        self.count.0 == 0
    }

    /// Each side's move, if one is due now. If any of `steered` would crash, all first wait for
    /// half an interval.
    pub fn next_moves(
        &mut self,
        steered: &[Side],
        game: &Game,
        now: Instant,
        interval: Duration,
    ) -> Option<[Direction; 2]> {
        if !self.take_tick(now, interval) {
            return None;
        }
        let moves = Side::BOTH.map(|side| self.facing(side, game));
        let has_had_grace = !std::mem::take(&mut self.in_grace).is_empty();
        if !has_had_grace {
            self.in_grace.extend(
                steered
                    .iter()
                    .filter(|&&side| game.would_crash(side, moves[side.index()])),
            );
        }
        if !self.in_grace.is_empty() {
            self.due = Some(now + interval / 2);
            return None;
        }
        self.turns
            .iter_mut()
            .for_each(|turns| _ = turns.pop_front());
        Some(moves)
    }
}

pub(super) fn heading(side: Side, game: &Game) -> Direction {
    game.player(side)
        .map_or(game.snake(), Player::snake)
        .heading()
}
