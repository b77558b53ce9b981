//! How the snakes of a live game come to move: by keys, by the clock and by bots.

use std::time::{Duration, Instant};

use bracket_snake::{Direction, Side};

use super::LiveGame;
use super::Phase;
use super::board::{KEYSTROKE, Moment};
use super::seat::Seat;
use super::standing::Help;
use super::ticker::Ticker;
use crate::days;
use crate::effect::{Bot, Effect, Question, Search, Ticket};

/// A move that is later than this is said to be waiting for its bot.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(400);

/// The speeds at which a match in the arena can be watched, in moves a second.
const SPEED_STEPS: [u8; 9] = [1, 2, 4, 6, 8, 12, 20, 35, 60];

impl LiveGame {
    /// Takes a key that steers the snake of `side`.
    pub fn steer(&mut self, side: Side, direction: Direction, moment: Moment) {
        if self.phase != Phase::Running {
            self.go(moment.now);
        }
        if self.plan.kind.is_puzzle() {
            self.steer_in_a_puzzle(direction, moment);
        } else if !self.waits_for_keys() {
            self.queue_turn(side, direction, moment.now);
        } else if direction != self.game().snake().heading().opposite() {
            self.move_by_key(self.made_safe_if_first(direction), moment);
        }
    }

    /// Classic starts against a wall, and nobody should lose with their first key.
    fn made_safe_if_first(&self, direction: Direction) -> Direction {
        let heading = self.game().snake().heading();
        let is_first = self.board.timeline.at() == 0 && self.facing(Side::First) == heading;
        if is_first && self.game().is_fatal(direction) {
            heading
        } else {
            direction
        }
    }

    fn queue_turn(&mut self, side: Side, mut direction: Direction, now: Instant) {
        if self.plan.kind.opponent().is_none() {
            direction = self.made_safe_if_first(direction);
        } else if self.board.timeline.at() == 0 && self.count_in().is_some() {
            // People try their keys before a round, so there the last one counts.
            self.ticker.forget_turns(side);
        }
        let facing = self.facing(side);
        self.ticker.steer(side, direction, self.board.game(), now);
        if self.facing(side) != facing {
            self.board.settle();
        }
    }

    /// Makes one move of a turn-based game.
    pub(super) fn move_by_key(&mut self, direction: Direction, moment: Moment) {
        self.make_move(direction, None, KEYSTROKE, moment);
    }

    /// Moves every snake, if the time for that has come and no bot is being waited for.
    pub(super) fn move_if_due(&mut self, moment: Moment) {
        if self.waits_for_a_bot() {
            return;
        }
        let interval = self.interval();
        let mut by_keys = Vec::new();
        for (side, seat) in Side::BOTH.into_iter().zip(&self.seats) {
            if seat.bot().is_none() {
                by_keys.push(side);
            }
        }
        let game = self.board.game();
        let Some(facing) = self.ticker.next_moves(&by_keys, game, moment.now, interval) else {
            return;
        };
        let mut moves = Vec::new();
        for (side, seat) in Side::BOTH.into_iter().zip(&mut self.seats) {
            moves.push(seat.take_move(side, facing[side.index()], game));
        }
        self.make_move(moves[0], moves.get(1).copied(), interval, moment);
    }

    /// Every move of every kind of game is made here.
    fn make_move(
        &mut self,
        own: Direction,
        rivals: Option<Direction>,
        interval: Duration,
        moment: Moment,
    ) {
        if self.board.timeline.is_empty() {
            self.begun_on = Some(moment.today);
            if self
                .plan
                .kind
                .day()
                .is_some_and(|date| days::is_late(date, moment.today))
            {
                self.standing.note_late();
            }
        }
        self.board.timeline.choose(own, rivals);
        self.board.advance(interval, moment);
        self.follow_the_hint(own);
        let has_new_help = match self.bot() {
            _ if self.is_in_the_arena() => false,
            None => {
                self.saver.has_a_move_by_hand = true;
                false
            }
            Some(Bot::Program) => self
                .standing
                .note_program(self.programs[0].as_deref().unwrap_or_default()),
            Some(_) => self.standing.note(Help::Autopilot),
        };
        if self.is_finished() {
            return self.finish(moment.now);
        }
        // A day's attempt is on disk from its first move, so that no other can pass for the first.
        if has_new_help || (self.is_daily_attempt() && !self.saver.is_saved()) {
            self.save_what_counts();
        }
        self.saver.note_move(moment.now);
        self.ask_the_bots();
    }

    /// Hands the player's snake to a bot, or takes it back. That is no help until the bot moves.
    pub fn toggle_bot(&mut self, now: Instant) {
        self.seats[0] = match (self.bot(), &self.programs[0]) {
            (Some(_), _) => Seat::Keys,
            (None, Some(_)) => Seat::for_bot(Bot::Program),
            (None, None) => Seat::for_bot(Bot::Autopilot),
        };
        self.ticker = Ticker::default();
        self.hint = None;
        self.next_round_due = None;
        if self.phase == Phase::Running && self.bot().is_none() && self.board.timeline.at() == 0 {
            self.phase = Phase::Ready;
        } else if matches!(self.phase, Phase::Ready | Phase::Running) {
            self.go(now);
        }
    }

    pub(super) fn waits_for_a_bot(&self) -> bool {
        self.awaited_sides().next().is_some()
    }

    fn awaited_sides(&self) -> impl Iterator<Item = Side> {
        let seats = Side::BOTH.into_iter().zip(&self.seats);
        seats
            .filter(|(_, seat)| seat.holds_up_the_game(self.is_in_the_arena()))
            .map(|(side, _)| side)
    }

    /// When the wait for a bot will be long enough to be noticed.
    pub(super) fn hold_up_due(&self) -> Option<Instant> {
        let move_due = self.ticker.due().filter(|_| self.waits_for_a_bot())?;
        Some(move_due + NOTICEABLE_WAIT)
    }

    /// The sides whose bots the game has been waiting for.
    pub fn held_up_by(&self) -> Vec<Side> {
        self.awaited_sides().filter(|_| self.is_held_up).collect()
    }

    /// Goes on at the next higher or lower of a few speeds.
    pub fn change_speed(&mut self, is_faster: bool) {
        let speed = self.plan.speed;
        let next = if is_faster {
            SPEED_STEPS.into_iter().find(|&step| step > speed)
        } else {
            SPEED_STEPS.into_iter().rfind(|&step| step < speed)
        };
        self.plan.speed = next.unwrap_or(speed);
    }

    /// Asks each bot that has no move left for its next ones.
    pub(super) fn ask_the_bots(&mut self) {
        for side in Side::BOTH.into_iter().take(self.seats.len()) {
            let ticket = Ticket(self.dice.new_id());
            if let Some(bot) = self.seats[side.index()].ask(ticket) {
                self.search(ticket, Question::Moves(bot), side);
            }
        }
    }

    /// The planner gets a view of the board, which holds neither the food to come nor a queued key.
    pub(super) fn search(&mut self, ticket: Ticket, question: Question, side: Side) {
        let view = self.game().view_of(side);
        self.effects.push(Effect::Search(Box::new(Search {
            ticket,
            question,
            side,
            view,
        })));
    }

    /// Takes a bot's answer, unless it is no longer wanted.
    pub fn take_moves(&mut self, ticket: Ticket, moves: &[Direction]) {
        for seat in &mut self.seats {
            seat.take_answer(ticket, moves);
        }
    }

    /// Lights the score up, as it passes the player's best.
    pub fn celebrate(&mut self, now: Instant) {
        self.board.animation.celebrate(now);
    }
}
