//! A duel: two snakes on one board, round after round.

mod opponents;
mod view;

use std::time::{Duration, Instant};

use bracket_snake::replay::{Aid, Replay, Round};
use bracket_snake::solver::Solution;
use bracket_snake::{Direction, Opponent, Rival, Side};
use ratatui::buffer::Buffer;

pub use opponents::Opponents;
pub(super) use view::{draw, explained, recorded_names};

use super::{Phase, Screen, start};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::event::{Event, Question, Ticket};
use crate::app::saver::Saver;
use crate::app::timing::LiveBoard;
use crate::app::timing::pace::{self, Pacer};
use crate::records::Id;
use crate::settings::keys::Action;

/// Long enough for two people to find their snakes.
const COUNT_IN: Duration = Duration::from_millis(2100);

/// How long the autopilot leaves the end of a round on show.
const LINGER: Duration = Duration::from_millis(2500);

/// The round in play, which also knows how the match stands.
pub struct Duel {
    board: LiveBoard,
    phase: Phase,
    pacer: Pacer,
    saver: Saver,
    /// Between two rounds, what is kept is the next one.
    next_saver: Option<Saver>,
    /// Who steers the first snake. [`Opponent::Human`] is the player.
    pilot: Opponent,
    /// Whether any move of the match was made by hand.
    is_the_players: bool,
    thought: Option<Thought>,
    next_round_due: Option<Instant>,
}

/// How far the computer has got with the next beat.
enum Thought {
    Asked(Ticket),
    /// A move for each side.
    Ready(Vec<Direction>),
}

impl Screen for Duel {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let (phase, is_shared) = (self.phase, self.round().against == Opponent::Human);
        let (is_live, is_over) = (
            matches!(phase, Phase::Ready | Phase::Running),
            phase == Phase::Over,
        );
        let first = if is_shared {
            Command::steer(false).named("player 1", "steer player 1")
        } else {
            Command::steer(context.is_wide())
        };
        let onward = if self.match_winner().is_some() {
            "rematch"
        } else {
            "next round"
        };
        let bot_label = if self.has_autopilot() {
            "take over"
        } else {
            "bot"
        };
        vec![
            first
                .when(is_live && !self.has_autopilot())
                .shown(context.is_wide() || phase == Phase::Ready),
            Command::group(
                Direction::ALL.map(Action::SteerSecond),
                "player 2",
                if is_shared { "steer player 2" } else { "" },
            )
            .when(is_live && is_shared)
            .shown(context.is_wide()),
            Command::new(Action::Confirm, "start", "")
                .when(phase == Phase::Ready)
                .shown(false),
            Command::new(Action::Confirm, onward, "next round, or a rematch")
                .also(&[Action::Restart])
                .when(is_over),
            Command::new(Action::View, "replay", "view the round's replay").when(is_over),
            Command::new(Action::Pause, "resume", "")
                .also(&[Action::Confirm, Action::Resume])
                .when(phase == Phase::Paused),
            Command::new(Action::Pause, "pause", "pause and resume").when(is_live),
            Command::new(
                Action::Bot,
                bot_label,
                if is_shared { "" } else { "autopilot on or off" },
            )
            .when(!is_shared && phase != Phase::Storing && (!is_over || self.has_autopilot())),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Steer(direction) => self.steer(Side::First, direction, context),
            Action::SteerSecond(direction) => self.steer(Side::Second, direction, context),
            Action::Confirm if self.phase == Phase::Over => self.start_next_round(context),
            Action::Confirm => self.count_in(context),
            Action::Pause if self.phase == Phase::Paused => self.count_in(context),
            Action::Pause => self.stop(context),
            Action::View => start::watch(self.board.timeline.past(), context),
            Action::Bot => self.toggle_autopilot(context),
            _ => {}
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let facing = Side::BOTH.map(|side| Some(self.pacer.facing(side, self.board.game())));
        let shows_tags =
            matches!(self.phase, Phase::Ready | Phase::Paused) || self.pacer.count_in().is_some();
        draw(
            &self.board,
            self.names(context),
            facing,
            shows_tags,
            self.card(context),
            context,
            buffer,
        );
    }

    fn board(&self) -> Option<&LiveBoard> {
        Some(&self.board)
    }

    fn game_id(&self) -> Option<Id> {
        Some(self.next_saver.as_ref().unwrap_or(&self.saver).id)
    }

    fn deadline(&self) -> Option<Instant> {
        [
            self.pacer.due().filter(|_| !self.waits_for_program()),
            self.board.deadline(),
            self.saver.autosave_due,
            self.next_round_due,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context.now);
        if self.saver.take_autosave(context.now) {
            self.keep(context);
        }
        if self.next_round_due.is_some_and(|due| due <= context.now) {
            return self.start_next_round(context);
        }
        if self.waits_for_program() {
            return;
        }
        let steered: Vec<Side> = Side::BOTH
            .into_iter()
            .filter(|side| self.pilots()[side.index()] == Opponent::Human)
            .collect();
        if let Some(keyed) =
            self.pacer
                .next_moves(&steered, self.board.game(), context.now, self.interval())
        {
            let chosen = |side: Side| {
                if steered.contains(&side) {
                    keyed[side.index()]
                } else {
                    self.computers_move(side, keyed[side.index()])
                }
            };
            self.move_snakes(Side::BOTH.map(chosen), context);
        }
    }

    fn hear(&mut self, event: &Event, context: &mut Context) {
        match (event, &self.thought) {
            (Event::Resize(_) | Event::FocusLost, _) => {
                self.board.settle();
                if !self.has_autopilot() {
                    self.pause(context);
                }
            }
            (Event::Interrupted, _) => self.pause(context),
            (Event::Stored(id, _), _) if *id == self.saver.id => {
                self.phase = Phase::Over;
                self.next_round_due = self
                    .next_round_due
                    .filter(|_| self.match_winner().is_none());
            }
            (Event::Answer(ticket, Solution::Found(moves)), Some(Thought::Asked(asked)))
                if ticket == asked =>
            {
                self.thought = Some(Thought::Ready(moves.clone()));
            }
            _ => {}
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.next_round_due = None;
        if self.phase == Phase::Running {
            self.stop(context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        context
            .farewell
            .note(self.board.replay(), self.board.game());
        if self.is_the_players && self.board.game().end().is_none() {
            self.saver.leave(self.board.timeline.past(), context);
        } else if let Some(saver) = &self.next_saver {
            saver.leave(self.next_round(), context);
        }
    }
}

impl Duel {
    /// A new round waits for the first key, and one with moves behind it is paused.
    pub fn new(saver: Saver, mut replay: Replay, context: &mut Context) -> Self {
        // A match against a program may be continued without it. The usual rival then stands in.
        if let Some(round) = &mut replay.round
            && round.against == Opponent::Program
            && context.settings.program != Some(Side::Second)
        {
            round.against = Opponent::Computer(Rival::Normal);
            replay.aid = Some(Aid::Takeover);
            context.notices.tip = Some("Your bot is not running, so Normal stands in.".into());
        }
        let at = replay.moves.len();
        let mut duel = Self {
            is_the_players: at > 0 || saver.is_kept(),
            saver,
            next_saver: None,
            board: LiveBoard::new(replay, at),
            phase: if at == 0 { Phase::Ready } else { Phase::Paused },
            pacer: Pacer::default(),
            pilot: Opponent::Human,
            thought: None,
            next_round_due: None,
        };
        // A kept round has ended if it could not be stored at the time.
        if duel.board.game().end().is_some() {
            duel.finish(context);
        }
        duel
    }

    fn round(&self) -> &Round {
        self.board
            .replay()
            .round
            .as_ref()
            .expect("a duel has a round")
    }

    fn match_winner(&self) -> Option<Side> {
        self.round().match_winner(self.board.game())
    }

    fn has_autopilot(&self) -> bool {
        self.pilot != Opponent::Human
    }

    /// Who steers each side.
    fn pilots(&self) -> [Opponent; 2] {
        [self.pilot, self.round().against]
    }

    /// A program may take its time, since no move but its own would show what it does.
    fn waits_for_program(&self) -> bool {
        self.pilots().contains(&Opponent::Program)
            && matches!(self.thought, Some(Thought::Asked(_)))
    }

    fn interval(&self) -> Duration {
        pace::interval(self.board.game(), self.board.replay().speed)
    }

    fn count_in(&mut self, context: &mut Context) {
        self.phase = Phase::Running;
        self.pacer.start_count_in(
            context.now,
            if self.board.timeline.at() == 0 {
                COUNT_IN
            } else {
                pace::RESUMING
            },
        );
        if self.thought.is_none() {
            self.ask_the_computer(context);
        }
    }

    fn stop(&mut self, context: &mut Context) {
        self.phase = Phase::Paused;
        self.pacer.stop();
        self.keep(context);
    }

    fn keep(&mut self, context: &mut Context) {
        if self.is_the_players && self.board.game().end().is_none() {
            self.saver.keep(self.board.timeline.past(), context);
        }
    }

    fn steer(&mut self, side: Side, direction: Direction, context: &mut Context) {
        if self.phase == Phase::Ready {
            self.count_in(context);
        }
        // People try their keys before a round, so there the last one counts.
        if self.board.timeline.at() == 0 && self.pacer.count_in().is_some() {
            self.pacer.forget_turns(side);
        }
        let facing = self.pacer.facing(side, self.board.game());
        self.pacer
            .steer(side, direction, self.board.game(), context.now);
        if self.pacer.facing(side, self.board.game()) != facing {
            self.board.settle();
        }
    }

    /// It is given a view of the board, which holds no queued key.
    fn ask_the_computer(&mut self, context: &mut Context) {
        let pilots = self.pilots();
        self.thought = (pilots != [Opponent::Human; 2])
            .then(|| Thought::Asked(context.ask(Question::Duel(pilots), self.board.game())));
    }

    /// The beat waits for no rival's answer. Without one, the snake keeps its `heading` if it
    /// safely can.
    fn computers_move(&self, side: Side, heading: Direction) -> Direction {
        if let Some(Thought::Ready(moves)) = &self.thought {
            return moves[side.index()];
        }
        let mut ways = std::iter::once(heading).chain(Direction::ALL);
        ways.find(|&way| !self.board.game().would_crash(side, way))
            .unwrap_or(heading)
    }

    fn move_snakes(&mut self, [first, second]: [Direction; 2], context: &mut Context) {
        self.board.timeline.choose(first, Some(second));
        self.board.advance(self.interval(), context);
        self.is_the_players |= !self.has_autopilot();
        if self.board.game().end().is_some() {
            return self.finish(context);
        }
        self.saver.note_move(context);
        self.ask_the_computer(context);
    }

    fn finish(&mut self, context: &mut Context) {
        self.phase = Phase::Storing;
        self.pacer = Pacer::default();
        self.next_round_due = self.has_autopilot().then_some(context.now + LINGER);
        self.saver.finish(self.board.timeline.past(), context);
        if self.is_the_players && self.match_winner().is_none() {
            let next = self.next_round();
            self.next_saver
                .insert(Saver::new(context.new_id()))
                .keep(next, context);
        }
    }

    /// The autopilot's help counts against the whole match, and not against the rematch.
    fn next_round(&self) -> Replay {
        let last = self.board.replay();
        let is_forgiven =
            self.match_winner().is_some() && !self.has_autopilot() && last.aid != Some(Aid::Seed);
        Replay {
            seed: last.seed.wrapping_add(1),
            aid: last.aid.filter(|_| !is_forgiven),
            moves: Vec::new(),
            round: Some(self.round().next(self.board.game())),
            ..last.clone()
        }
    }

    fn start_next_round(&mut self, context: &mut Context) {
        context
            .farewell
            .note(self.board.replay(), self.board.game());
        let saver = self
            .next_saver
            .take()
            .unwrap_or_else(|| Saver::new(context.new_id()));
        let next = Self::new(saver, self.next_round(), context);
        *self = Self {
            pilot: self.pilot,
            is_the_players: self.is_the_players,
            ..next
        };
        self.keep(context);
        self.count_in(context);
    }

    fn toggle_autopilot(&mut self, context: &mut Context) {
        self.pilot = match (
            self.has_autopilot(),
            context.settings.is_program_the_autopilot(),
        ) {
            (true, _) => Opponent::Human,
            (false, true) => Opponent::Program,
            (false, false) => Opponent::Computer(Rival::Hard),
        };
        (self.pacer, self.thought, self.next_round_due) = (Pacer::default(), None, None);
        self.board.timeline.replay.aid = Some(Aid::Autopilot);
        if matches!(self.phase, Phase::Ready | Phase::Running) {
            self.count_in(context);
        }
    }
}
