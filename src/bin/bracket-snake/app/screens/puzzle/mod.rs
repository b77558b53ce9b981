//! An attempt at a puzzle.

mod cards;

use std::time::Instant;

use bracket_snake::level::{CHAPTER_LENGTH, Level};
use bracket_snake::replay::{Aid, Replay};
use bracket_snake::solver::{Hopeless, Solution, hopeless};
use bracket_snake::{Direction, End};
use ratatui::buffer::Buffer;

use super::celebration::Celebration;
use super::levels::Levels;
use super::{Screen, game_view, start};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::event::{Event, Question, Request, Ticket};
use crate::app::saver::Saver;
use crate::app::timing::{KEYSTROKE, LiveBoard};
use crate::records::own_level::{Order, Source, SourcedLevel};
use crate::records::progress::{BuiltIn, Collection};
use crate::records::{Category, Id, daily, share};
use crate::settings::keys::Action;

/// Where Enter leads from a solved level.
enum Onward {
    /// The real-time round of Learn.
    SlowRound,
    Celebration(BuiltIn),
    Level(BuiltIn),
    Fresh(Order),
    Picker,
}

/// One level, played turn by turn.
pub struct Puzzle {
    level: Level,
    source: Option<Source>,
    built_in: Option<BuiltIn>,
    board: LiveBoard,
    category: Category,
    saver: Saver,
    hopeless: Option<Hopeless>,
    /// The way in which the snake last bumped into something, until its next move.
    bump: Option<Direction>,
    /// The moves that each restart gave up, oldest first.
    restarted: Vec<Vec<Direction>>,
    /// The search for the par of a level from a file, whose own `par` is only a claim.
    par_search: Option<Ticket>,
    /// Whether that search proved that there is no solution.
    is_unsolvable: bool,
    /// Whether the first hint, which is in words, has been given.
    shows_the_trick: bool,
    /// Whether this attempt was the level's first solution.
    is_first_solution: bool,
}

impl Screen for Puzzle {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let (playing, is_wide) = (self.board.game().end().is_none(), context.is_wide());
        let (restart, restart_help) = match self.source {
            Some(Source::File(_)) => ("reload", "read the file again, restart"),
            _ => ("restart", "restart"),
        };
        vec![
            Command::new(Action::Confirm, "next", "the next level, once solved")
                .when(self.is_solved()),
            Command::new(Action::Continue, "copy", "").when(self.shared_text(context).is_some()),
            Command::new(Action::Continue, "continue", "continue a kept attempt")
                .when(self.kept_attempt(context).is_some()),
            Command::steer(false).when(playing).shown(is_wide),
            Command::group([Action::Undo, Action::Redo], "undo/redo", "undo and redo")
                .shown(is_wide),
            Command::new(Action::Undo, "undo", "").shown(!is_wide),
            Command::new(Action::Restart, restart, restart_help).also(if playing {
                &[]
            } else {
                &[Action::Confirm]
            }),
            Command::new(Action::Hint, "hint", "hint").when(playing),
            game_view::xray_command(),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.bump = None;
        match action {
            Action::Steer(direction) => self.steer(direction, context),
            Action::Undo => self.undo(),
            // If it solves the level, that solution was stored when it was first played.
            Action::Redo => self
                .board
                .timeline
                .next_move()
                .into_iter()
                .for_each(|way| self.board.make_move(way, KEYSTROKE, context)),
            Action::Restart => {
                self.restart();
                context.reread(self.board.replay());
            }
            Action::Hint => self.give_hint(context),
            Action::Continue => match (self.shared_text(context), self.kept_attempt(context)) {
                (Some(text), _) => context.copy(text),
                (None, Some(id)) => context.store(Request::Resume(id)),
                (None, None) => {}
            },
            Action::Confirm => self.go_on(context),
            Action::Xray => context.xray = !context.xray,
            _ => {}
        }
        self.hopeless = hopeless(&self.board.game().view());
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
        self.board
            .deadline()
            .into_iter()
            .chain(self.saver.autosave_due)
            .min()
    }

    fn tick(&mut self, context: &mut Context) {
        self.board.tick(context.now);
        if self.saver.take_autosave(context.now) {
            self.pause(context);
        }
    }

    fn hear(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::FocusLost | Event::Interrupted => self.pause(context),
            Event::Resize(_) => self.board.settle(),
            Event::Answer(ticket, solution) if self.par_search == Some(*ticket) => match solution {
                Solution::Found(moves) => self.level.par = Some(moves.len() as u32),
                Solution::Unsolvable => (self.is_unsolvable, self.level.par) = (true, None),
                Solution::FoundSome(_) | Solution::GaveUp => {}
            },
            Event::Stored(..) => self.note_shared_text(context),
            Event::Answer(ticket, solution) => self.board.take_answer(*ticket, solution),
            _ => {}
        }
    }

    fn pause(&mut self, context: &mut Context) {
        if let Some(replay) = self.unfinished() {
            self.saver.keep(replay, context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        context
            .farewell
            .note(self.board.replay(), self.board.game());
        self.note_shared_text(context);
        if let Some(replay) = self.unfinished() {
            self.saver.leave(replay, context);
        }
    }
}

impl Puzzle {
    pub fn new(saver: Saver, game: Replay, context: &mut Context) -> Self {
        let (SourcedLevel { level, source }, at) = (context.level_of(&game), game.moves.len());
        // Someone else's moves do not count for the streak.
        let is_daily = daily::puzzle_date(&game).is_some() && game.aid != Some(Aid::Takeover);
        let seed = if is_daily { game.seed } else { 0 };
        let board = LiveBoard::new(
            Replay {
                moves: game.moves,
                seed,
                hints: game.hints,
                ..level.replay(0)
            },
            at,
        );
        let category = Category::of(board.replay());
        let built_in = category.built_in();
        let has_proven_par = built_in.is_some() || matches!(source, Some(Source::Generated(_)));
        let mut puzzle = Self {
            built_in,
            category,
            hopeless: hopeless(&board.game().view()),
            bump: None,
            saver,
            restarted: Vec::new(),
            board,
            par_search: (!has_proven_par).then(|| context.ask(Question::Hint, &level.game())),
            is_unsolvable: false,
            shows_the_trick: false,
            is_first_solution: false,
            source,
            level,
        };
        puzzle.store_if_solved(context);
        puzzle
    }

    fn onward(&self, context: &Context) -> Onward {
        let Some(level) = self.built_in else {
            return match self.source {
                Some(Source::Generated(Order::Fresh(difficulty, seed))) => {
                    Onward::Fresh(Order::Fresh(difficulty, seed + 1))
                }
                _ => Onward::Picker,
            };
        };
        let is_done = |other| other == level || context.records.stars(other) > 0;
        let completes_a_chapter = self.is_first_solution && level.chapter().1.all(is_done);
        if level.index == CHAPTER_LENGTH - 1
            && context.records.stars(Collection::Mazes.first()) == 0
        {
            Onward::SlowRound
        } else {
            level
                .next()
                .filter(|_| !completes_a_chapter)
                .map_or(Onward::Celebration(level), Onward::Level)
        }
    }

    fn go_on(&self, context: &mut Context) {
        match self.onward(context) {
            Onward::SlowRound => start::lesson(Collection::Mazes.first(), context),
            Onward::Celebration(level) => context.open(Celebration(level)),
            Onward::Level(next) => start::level(next.level(), context),
            Onward::Fresh(order) => context.order(order),
            Onward::Picker => Levels::open(Collection::Puzzles, None, context),
        }
    }

    /// The first hint is the trick, in words. Later ones are moves.
    fn give_hint(&mut self, context: &mut Context) {
        if daily::puzzle_date(self.board.replay()).is_some() && self.board.hint.is_none() {
            self.board.timeline.replay.hints = self.hints(context).saturating_add(1);
            self.pause(context);
        }
        if self.level.hint.is_some() && !self.shows_the_trick {
            self.shows_the_trick = true;
        } else {
            self.board.ask_for_hint(context);
        }
    }

    /// The hints that a daily puzzle has taken. A new attempt does not wipe the slate.
    fn hints(&self, context: &Context) -> u32 {
        let Some(date) = daily::puzzle_date(self.board.replay()) else {
            return 0;
        };
        let solved = context.records.daily_puzzle(date).map(|game| game.hints);
        let kept = context
            .kept
            .iter()
            .filter(|kept| kept.category == self.category)
            .map(|kept| kept.hints);
        kept.chain(solved).fold(self.board.replay().hints, u32::max)
    }

    /// The text to send, once a daily puzzle is solved.
    fn shared_text(&self, context: &Context) -> Option<String> {
        let date = daily::puzzle_date(self.board.replay()).filter(|_| self.is_solved())?;
        Some(share::puzzle_text(
            date,
            self.board.game().steps(),
            self.level.par,
            self.hints(context),
            context.streak(),
        ))
    }

    fn note_shared_text(&self, context: &mut Context) {
        if let Some(text) = self.shared_text(context) {
            context.farewell.share_daily_puzzle(text);
        }
    }

    fn is_solved(&self) -> bool {
        self.board.game().end() == Some(End::Solved)
    }

    /// An earlier attempt at this level to offer, until this one has begun.
    fn kept_attempt(&self, context: &Context) -> Option<Id> {
        let kept = context
            .kept
            .iter()
            .find(|kept| kept.category == self.category);
        kept.filter(|_| self.board.replay().moves.is_empty())
            .map(|kept| kept.id)
    }

    /// The moves to go on from, which stop short of a fatal one. `None` once the level is solved.
    fn unfinished(&self) -> Option<Replay> {
        let mut replay = self.board.timeline.past();
        if self.board.game().end().is_some() {
            replay.moves.pop();
        }
        (!self.is_solved()).then_some(replay)
    }

    /// A wall or the body is only a bump. A bite on a full stomach is the puzzle's point, and
    /// kills.
    fn steer(&mut self, direction: Direction, context: &mut Context) {
        if matches!(
            self.board.game().clone().step(direction).end,
            Some(End::Wall | End::Body { .. })
        ) {
            self.bump = Some(direction);
            return;
        }
        self.board.make_move(direction, KEYSTROKE, context);
        self.saver.note_move(context);
        self.store_if_solved(context);
    }

    fn store_if_solved(&mut self, context: &mut Context) {
        if self.is_solved() {
            self.is_first_solution |= context.records.fewest_moves(self.category.rules).is_none();
            self.board.timeline.replay.hints = self.hints(context);
            self.saver.finish(self.board.timeline.past(), context);
            self.saver = Saver::new(context.new_id());
        }
    }

    /// The moves also stay as the future, for redo.
    fn restart(&mut self) {
        if self.board.timeline.at() > 0 {
            self.restarted.push(self.board.timeline.past().moves);
            self.board.seek(0);
        }
    }

    fn undo(&mut self) {
        if self.board.timeline.at() > 0 {
            self.board.undo();
        } else if let Some(moves) = self.restarted.pop() {
            let at = moves.len();
            self.board.timeline.replay.moves = moves;
            self.board.seek(at);
        }
    }
}
