//! An attempt at a puzzle.

use std::time::Instant;

use bracket_snake::level::{self, CHAPTER_LENGTH, Level};
use bracket_snake::replay::Replay;
use bracket_snake::solver::{Hopeless, Solution, hopeless};
use bracket_snake::{Direction, End};
use ratatui::buffer::Buffer;

use super::game_view::{self, GameView};
use super::levels::Levels;
use super::{Screen, start};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::event::{Event, Question, Request, Ticket};
use crate::app::saver::Saver;
use crate::app::timing::{KEYSTROKE, LiveBoard};
use crate::records::progress::{BuiltIn, Collection};
use crate::records::{Category, Expression, Id, counted};
use crate::settings::keys::Action;
use crate::widgets::card::Card;
use crate::widgets::score_panel::Figure;
use crate::widgets::{expression, panel};

/// One level, played turn by turn.
pub struct Puzzle {
    level: Level,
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
}

impl Screen for Puzzle {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let (playing, is_wide) = (self.board.game().end().is_none(), context.is_wide());
        vec![
            Command::new(Action::Confirm, "next", "the next level, once solved").when(self.is_solved()),
            Command::new(Action::Continue, "continue", "continue a kept attempt")
                .when(self.kept_attempt(context).is_some()),
            Command::steer(false).when(playing).shown(is_wide),
            Command::group([Action::Undo, Action::Redo], "undo/redo", "undo and redo").shown(is_wide),
            Command::new(Action::Undo, "undo", "").shown(!is_wide),
            Command::new(Action::Restart, "restart", "restart").also(if playing {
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
            Action::Restart => self.restart(),
            Action::Hint => self.board.ask_for_hint(context),
            Action::Continue => {
                self.kept_attempt(context).into_iter().for_each(|id| context.store(Request::Resume(id)))
            }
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
        self.board.deadline().into_iter().chain(self.saver.autosave_due).min()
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
            Event::Answer(ticket, Solution::Found(moves)) if self.par_search == Some(*ticket) => {
                self.level.par = Some(moves.len() as u32)
            }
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
        context.farewell.note(self.board.replay(), self.board.game());
        if let Some(replay) = self.unfinished() {
            self.saver.leave(replay, context);
        }
    }
}

impl Puzzle {
    pub fn new(level: Level, saver: Saver, moves: Vec<Direction>, context: &mut Context) -> Self {
        let at = moves.len();
        let board = LiveBoard::new(Replay { moves, ..level.replay(0) }, at);
        let category = Category::of(board.replay());
        let mut puzzle = Self {
            built_in: category.built_in(),
            category,
            hopeless: hopeless(&board.game().view()),
            bump: None,
            saver,
            restarted: Vec::new(),
            board,
            par_search: category.built_in().is_none().then(|| context.ask(Question::Hint, &level.game())),
            level,
        };
        puzzle.store_if_solved(context);
        puzzle
    }

    /// Whether solving it ends the tutorial, so that Learn's slow round comes next.
    fn leads_to_the_round(&self, context: &Context) -> bool {
        self.built_in.is_some_and(|level| level.index == CHAPTER_LENGTH - 1)
            && context.records.stars(Collection::Mazes.first()) == 0
    }

    /// Goes on from a solved level.
    fn go_on(&self, context: &mut Context) {
        if self.leads_to_the_round(context) {
            start::lesson(Collection::Mazes.first(), context);
        } else if let Some(next) = self.built_in.and_then(BuiltIn::next) {
            start::level(next.level(), context);
        } else {
            context.open(Levels::new(Collection::Puzzles, None));
        }
    }

    fn is_solved(&self) -> bool {
        self.board.game().end() == Some(End::Solved)
    }

    /// An earlier attempt at this level to offer, until this one has begun.
    fn kept_attempt(&self, context: &Context) -> Option<Id> {
        let kept = context.kept.iter().find(|kept| kept.category == self.category);
        kept.filter(|_| self.board.replay().moves.is_empty()).map(|kept| kept.id)
    }

    /// The moves to go on from, which stop short of a fatal one. `None` once the level is solved.
    fn unfinished(&self) -> Option<Replay> {
        let mut replay = self.board.timeline.past();
        if self.board.game().end().is_some() {
            replay.moves.pop();
        }
        (!self.is_solved()).then_some(replay)
    }

    /// A wall or the body is only a bump. A bite on a full stomach is the puzzle's point, and kills.
    fn steer(&mut self, direction: Direction, context: &mut Context) {
        if matches!(self.board.game().clone().step(direction).end, Some(End::Wall | End::Body { .. })) {
            self.bump = Some(direction);
            return;
        }
        self.board.make_move(direction, KEYSTROKE, context);
        self.saver.note_move(context);
        self.store_if_solved(context);
    }

    fn store_if_solved(&mut self, context: &mut Context) {
        if self.is_solved() {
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
        if let Some(before) = self.board.timeline.at().checked_sub(1) {
            self.board.seek(before);
        } else if let Some(moves) = self.restarted.pop() {
            let at = moves.len();
            self.board.timeline.replay.moves = moves;
            self.board.seek(at);
        }
    }

    fn view(&self, context: &Context) -> GameView<'_> {
        GameView {
            board: &self.board,
            facing: self.bump,
            title: self.built_in.map_or("Puzzle".into(), BuiltIn::number),
            figures: vec![
                Figure::new("Step", self.board.game().steps(), context.theme.text),
                Figure::or_dash("Par", self.level.par, context.theme.text),
            ],
            is_card_long: false,
            card: self.card(context),
        }
    }

    fn card(&self, context: &Context) -> Card {
        let (theme, keys, game) = (&context.theme, &context.settings.keys, self.board.game());
        let way_back =
            format!("{} undoes, {} restarts.", keys.label(Action::Undo), keys.label(Action::Restart));
        let moves = counted(game.steps(), "move");
        let tally = self.level.par.map_or(moves.clone(), |par| format!("{moves}, par {par}"));
        let mut card = match (game.end(), self.hopeless) {
            (Some(End::Solved), _) => {
                let mut card = Card::headline("Solved", theme.accent, theme.gold);
                if let Some(par) = self.level.par {
                    card.say(panel::stars(level::stars(game.steps(), par)), theme.warn);
                }
                card.say(tally, theme.text);
                card.add_gap();
                let (eaten, width) = (
                    Expression::new(self.board.timeline.bites().iter().copied()),
                    context.layout.map_or(0, |layout| layout.text_width()),
                );
                card.add_lines(expression::lines(&eaten, width, 1, theme));
                card.add_gap();
                let next = match (self.leads_to_the_round(context), self.built_in.and_then(BuiltIn::next)) {
                    (true, _) => "Enter: a slow round, in which the snake moves by itself",
                    (false, Some(_)) => "Enter: next level",
                    (false, None) => "Enter: all levels",
                };
                card.say(next, theme.dim);
                return card;
            }
            (Some(end), _) => {
                let mut card = Card::headline("Game Over", theme.bad, theme.crash);
                card.say(end.to_string(), theme.text);
                card.say(way_back, theme.dim);
                return card;
            }
            (None, Some(reason)) => {
                let mut card = Card::headline("Cannot be won", theme.warn, theme.flushes);
                card.say(reason.to_string(), theme.text);
                card.say(way_back, theme.dim);
                return card;
            }
            (None, None) => Card::new(self.level.name.clone().unwrap_or("Puzzle".into()), theme.accent),
        };
        game_view::add_hint(&mut card, &self.board, context);
        card.say(self.level.note.clone().unwrap_or("Digest everything.".into()), theme.text);
        if let Some(author) = &self.level.author {
            card.say(format!("by {author}"), theme.dim);
        }
        card.add_gap();
        if let Some(best) = context.records.fewest_moves(self.category.rules) {
            card.say(
                format!(
                    "{} Your best: {}",
                    panel::stars(context.records.stars_in(&self.level, self.category.rules)),
                    counted(best, "move")
                ),
                theme.dim,
            );
        }
        card.add_gap();
        card.add_lines(game_view::chain(&self.board, context));
        card
    }
}
