//! A game of Classic, Fruit or Arcade, or in a maze, in real time or turn by turn.

mod again;
mod autopilot;
mod cards;
mod maze;
mod results;

use std::time::{Duration, Instant};

use bracket_snake::level::Level;
use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{Direction, Mode, Side};
use ratatui::buffer::Buffer;

pub(super) use cards::title;

use super::{Phase, Screen, game_view, start};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::event::{Event, Request};
use crate::app::saver::Saver;
use crate::app::timing::pace::{self, Pacer};
use crate::app::timing::{KEYSTROKE, LiveBoard};
use crate::records::{Category, Id, KeptGame};
use crate::settings::keys::Action;
use autopilot::Autopilot;

/// One game, from its first key to its results.
pub struct Play {
    board: LiveBoard,
    category: Category,
    /// The level, if it is a maze.
    maze: Option<Level>,
    pub phase: Phase,
    pacer: Pacer,
    autopilot: Option<Autopilot>,
    saver: Saver,
    /// Whether any move was made by hand.
    is_the_players: bool,
    /// Whether its board is the one in the settings, and so changes with them.
    has_the_chosen_board: bool,
    /// Whether the player named its seed, which the next game then has too.
    has_a_chosen_seed: bool,
}

impl Screen for Play {
    fn commands(&self, context: &Context) -> Vec<Command> {
        use Phase::{Paused, Ready, Running};
        let (phase, turns, ended, by_hand) = (
            self.phase,
            self.waits_for_keys(),
            self.has_ended(),
            self.autopilot.is_none(),
        );
        let autopilot = |label| Command::new(Action::Bot, label, "autopilot on or off");
        let mut commands = vec![
            Command::new(
                Action::Continue,
                "continue",
                if ended { "" } else { "continue the kept game" },
            )
            .when(self.is_unstarted() && self.offered(context).is_some()),
            Command::steer(context.is_wide() && !turns)
                .when(by_hand && !ended && (turns || phase != Paused))
                .shown(phase == Ready || (context.is_wide() && phase == Running)),
            Command::new(Action::Confirm, "start", "")
                .when(phase == Ready)
                .shown(false),
            Command::new(Action::Confirm, "next", "").when(self.is_cleared()),
            Command::new(Action::Restart, "again", "play again")
                .also(&[Action::Confirm])
                .when(ended),
            Command::new(Action::Next, "learn", "")
                .when(phase == Phase::Over && self.offers_learn(context)),
            Command::new(
                Action::Continue,
                "copy",
                if ended {
                    "copy the result, to share"
                } else {
                    ""
                },
            )
            .when(phase == Phase::Over),
            Command::new(Action::View, "replay", "view the replay").when(ended),
            Command::new(Action::Pause, "resume", "")
                .also(&[Action::Confirm, Action::Resume])
                .when(phase == Paused),
            Command::new(Action::Restart, "new game", "").when(phase == Paused),
            Command::new(Action::Restart, "reload", "").when(
                matches!(phase, Ready | Running) && context.file_of(self.board.replay()).is_some(),
            ),
            Command::new(Action::Pause, "pause", "pause and resume")
                .when(matches!(phase, Ready | Running))
                .shown(!turns),
        ];
        if turns {
            commands.extend([
                Command::new(Action::Undo, "undo", "undo")
                    .when(self.board.timeline.at() > 0)
                    .shown(phase != Paused),
                Command::new(Action::Redo, "redo", "redo").when(self.move_to_redo().is_some()),
                Command::new(Action::Hint, "hint", "hint")
                    .when(!ended)
                    .shown(phase != Paused),
            ]);
        }
        commands.extend([
            autopilot("take over").when(!by_hand && !ended),
            game_view::xray_command(),
            autopilot("bot").when(by_hand && !ended),
        ]);
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Steer(direction) => self.steer(direction, context),
            Action::Confirm if self.is_cleared() => self.go_on(context),
            Action::Confirm => self.run(context),
            Action::Pause if self.phase == Phase::Paused => self.resume(context),
            Action::Pause => self.stop(context),
            Action::Bot => {
                self.toggle_autopilot(context);
                self.keep(context);
            }
            Action::Undo => self.undo(context),
            Action::Redo => self
                .move_to_redo()
                .into_iter()
                .for_each(|direction| self.steer(direction, context)),
            Action::Hint => {
                self.unrank(Aid::Hint);
                self.run(context);
                self.board.ask_for_hint(context);
                self.keep(context);
            }
            Action::Restart => {
                context.reread(self.board.replay());
                self.play_again(context);
            }
            Action::View => start::watch(self.board.timeline.past(), context),
            Action::Next => start::learn(context),
            Action::Continue if self.has_ended() => context.copy(self.shared_text(context)),
            Action::Continue => {
                if let Some(kept) = self.offered(context) {
                    context.store(Request::Resume(kept.id));
                }
            }
            Action::Xray => context.xray = !context.xray,
            _ => {}
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        self.view(context).draw(context, buffer);
    }

    fn board(&self) -> Option<&LiveBoard> {
        Some(&self.board)
    }

    fn game_id(&self) -> Option<Id> {
        Some(self.saver.id)
    }

    fn deadline(&self) -> Option<Instant> {
        let next_move = self
            .pacer
            .due()
            .filter(|_| !matches!(self.autopilot, Some(Autopilot::Thinking(_))));
        [next_move, self.board.deadline(), self.saver.autosave_due]
            .into_iter()
            .flatten()
            .min()
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context.now);
        if self.saver.take_autosave(context.now) {
            self.keep(context);
        }
        let interval = self.interval();
        let direction = match &mut self.autopilot {
            None => self
                .pacer
                .next_moves(&[Side::First], self.board.game(), context.now, interval)
                .map(|[own, _]| own),
            Some(Autopilot::Following(plan)) => self
                .pacer
                .beat(context.now, interval)
                .then(|| plan.pop_front())
                .flatten(),
            Some(Autopilot::Thinking(_)) => None,
        };
        if let Some(direction) = direction {
            self.move_snake(direction, interval, context);
        }
    }

    fn hear(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Resize(_) | Event::FocusLost => {
                self.board.settle();
                // The autopilot is there to be watched from another window.
                if self.autopilot.is_none() {
                    self.pause(context);
                }
            }
            Event::Interrupted if self.phase == Phase::Running => self.stop(context),
            Event::SettingsChanged => self.take_new_settings(context),
            Event::Stored(id, aid) if *id == self.saver.id => {
                self.phase = Phase::Over;
                self.board.timeline.replay.aid = *aid;
                context
                    .farewell
                    .share(self.board.replay(), self.shared_text(context));
            }
            Event::Answer(ticket, solution) => self.take_answer(*ticket, solution),
            _ => {}
        }
    }

    /// A game that waits for keys anyway need only be kept.
    fn pause(&mut self, context: &mut Context) {
        if self.phase == Phase::Running && !self.waits_for_keys() {
            self.stop(context);
        } else {
            self.keep(context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        context
            .farewell
            .note(self.board.replay(), self.board.game());
        if self.phase == Phase::Storing {
            context
                .farewell
                .share(self.board.replay(), self.shared_text(context));
        }
        if self.is_worth_keeping() {
            self.saver.leave(self.board.timeline.past(), context);
        } else if !self.has_ended() && self.board.timeline.at() > 0 {
            context.store(Request::Record(Box::new(self.board.timeline.past())));
        }
    }
}

impl Play {
    /// A new game waits for the first key. One with moves behind it is paused, unless they wait for
    /// keys.
    pub fn new(saver: Saver, replay: Replay, context: &mut Context) -> Self {
        let at = replay.moves.len();
        let phase = match (at, replay.turn_based) {
            (0, _) => Phase::Ready,
            (_, true) => Phase::Running,
            (_, false) => Phase::Paused,
        };
        let mut play = Self {
            has_the_chosen_board: Mode::OPEN.contains(&replay.mode)
                && !replay.daily
                && replay.beat.is_none()
                && replay.start == context.settings.start(replay.mode),
            has_a_chosen_seed: replay.aid == Some(Aid::Seed) && !replay.daily,
            is_the_players: at > 0 || saver.is_kept(),
            saver,
            category: Category::of(&replay),
            maze: (replay.mode == Mode::Maze).then(|| context.level_of(&replay).level),
            board: LiveBoard::new(replay, at),
            phase,
            pacer: Pacer::default(),
            autopilot: None,
        };
        // A kept game has ended if it could not be stored at the time.
        if play.board.game().end().is_some() {
            play.finish(context);
        }
        play
    }

    /// Whether each move waits for a key.
    fn waits_for_keys(&self) -> bool {
        self.board.replay().turn_based && self.autopilot.is_none()
    }

    fn is_unstarted(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Paused) && self.board.replay().moves.is_empty()
    }

    /// The kept game to offer: the newest, or in a maze the newest of that maze.
    fn offered(&self, context: &Context) -> Option<KeptGame> {
        let fits =
            |kept: &&KeptGame| self.maze.is_none() || kept.category.rules == self.category.rules;
        context.kept.iter().find(fits).copied()
    }

    fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Storing | Phase::Over)
    }

    /// Whether this is the attempt at a day's game that counts.
    fn is_daily_attempt(&self) -> bool {
        self.board.replay().daily && self.board.replay().aid != Some(Aid::Practice)
    }

    /// A show by the autopilot is not, unless it uses up the day's attempt.
    fn is_worth_keeping(&self) -> bool {
        !self.has_ended() && (self.is_the_players || self.is_daily_attempt())
    }

    /// Redoing a death would only store the same game again.
    fn move_to_redo(&self) -> Option<Direction> {
        self.board
            .timeline
            .next_move()
            .filter(|&direction| !self.board.game().is_fatal(direction))
    }

    fn interval(&self) -> Duration {
        pace::interval(self.board.game(), self.board.replay().speed)
    }

    fn run(&mut self, context: &Context) {
        self.phase = Phase::Running;
        if !self.waits_for_keys() {
            self.pacer.start(context.now, self.interval());
        }
    }

    /// Goes on, after a count-in if the player has to steer against the clock.
    fn resume(&mut self, context: &Context) {
        self.run(context);
        if !self.waits_for_keys() && self.autopilot.is_none() {
            self.pacer.start_count_in(context.now, pace::RESUMING);
        }
    }

    fn stop(&mut self, context: &mut Context) {
        self.phase = Phase::Paused;
        self.pacer.stop();
        self.keep(context);
    }

    fn keep(&mut self, context: &mut Context) {
        if self.is_worth_keeping() {
            self.saver.keep(self.board.timeline.past(), context);
        }
    }

    fn steer(&mut self, mut direction: Direction, context: &mut Context) {
        if self.phase != Phase::Running {
            self.run(context);
        }
        let game = self.board.game();
        let (heading, facing) = (game.snake().heading(), self.pacer.facing(Side::First, game));
        let is_reversal = direction == heading.opposite();
        // Classic starts against a wall, and nobody should lose with their first key.
        if self.board.timeline.at() == 0 && facing == heading && game.is_fatal(direction) {
            direction = heading;
        }
        if !self.waits_for_keys() {
            self.pacer.steer(Side::First, direction, game, context.now);
            if self.pacer.facing(Side::First, game) != facing {
                self.board.settle();
            }
        } else if !is_reversal {
            self.move_snake(direction, KEYSTROKE, context);
        }
    }

    fn move_snake(&mut self, direction: Direction, interval: Duration, context: &mut Context) {
        let had_the_best = self.has_the_best(context);
        self.board.make_move(direction, interval, context);
        // New food may have landed on a hinted line.
        self.board.hint = None;
        self.is_the_players |= self.autopilot.is_none();
        if !had_the_best && self.has_the_best(context) && context.settings.motion {
            self.board.animation.celebrate(context.now);
        }
        if self.board.game().end().is_some() {
            return self.finish(context);
        }
        self.saver.note_move(context);
        // The attempt is on disk from its first move, so that no other can pass for the first.
        if self.is_daily_attempt() && !self.saver.is_kept() {
            self.keep(context);
        }
        if matches!(&self.autopilot, Some(Autopilot::Following(plan)) if plan.is_empty()) {
            self.consult_autopilot(context);
        }
    }

    /// Whether this game is ranked, and has beaten every earlier one.
    fn has_the_best(&self, context: &Context) -> bool {
        let best = context.records.best(self.category);
        self.board.replay().aid.is_none()
            && best.is_some_and(|best| self.board.game().score() > best)
    }

    fn finish(&mut self, context: &mut Context) {
        self.phase = Phase::Storing;
        self.pacer = Pacer::default();
        self.saver.finish(self.board.timeline.past(), context);
    }

    fn undo(&mut self, context: &mut Context) {
        if self.has_ended() {
            // The finished game stays as it was stored. What follows is a game of its own.
            context
                .farewell
                .share(self.board.replay(), self.shared_text(context));
            self.saver = Saver::new(context.new_id());
            if self.board.replay().daily {
                self.board.timeline.replay.aid = Some(Aid::Practice);
            }
        }
        self.unrank(Aid::Undo);
        self.board.undo();
        self.keep(context);
        self.phase = Phase::Running;
    }

    /// A game names one kind of help, which must not be a slighter one than it has had.
    fn unrank(&mut self, aid: Aid) {
        let had = &mut self.board.timeline.replay.aid;
        let is_slighter = match had {
            None | Some(Aid::Seed) => true,
            Some(Aid::Undo | Aid::Hint) => aid == Aid::Autopilot,
            Some(Aid::Autopilot | Aid::Program | Aid::Takeover | Aid::Practice) => false,
        };
        if is_slighter {
            *had = Some(aid);
        }
    }
}
