//! An attempt at a puzzle.

use bracket_snake::level::{self, Level};
use bracket_snake::replay::Replay;
use bracket_snake::solver::{Hopeless, Solution, hopeless};
use bracket_snake::{Direction, End, Mode, Start};

use super::context::Context;
use super::event::{Question, Ticket};
use super::keeper::Keeper;
use super::stage::{KEYSTROKE, Stage};
use crate::records::Category;
use crate::settings::keys::Action;

pub struct Puzzle {
    pub level: Level,
    /// Its place among the built-in levels, from 0.
    pub index: Option<usize>,
    pub stage: Stage,
    pub category: Category,
    pub hopeless: Option<Hopeless>,
    /// The way in which the snake last bumped into something, until its next move.
    pub bump: Option<Direction>,
    pub keeper: Keeper,
    /// The moves that each restart gave up, oldest first.
    restarted: Vec<Vec<Direction>>,
    /// The search for the par of a level from a file, whose own `par` is only a claim.
    par_search: Option<Ticket>,
}

impl Puzzle {
    /// An attempt with no moves yet.
    pub(super) fn attempt(start: Start) -> Replay {
        Replay { turn_based: true, ..Replay::new(Mode::Puzzle, start, 0) }
    }

    pub(super) fn new(level: Level, keeper: Keeper, moves: Vec<Direction>, context: &mut Context) -> Self {
        let index = level::built_in().iter().position(|known| known.start == level.start);
        let at = moves.len();
        let stage = Stage::new(Replay { moves, ..Self::attempt(level.start.clone()) }, at);
        let mut puzzle = Self {
            index,
            category: Category::of(stage.replay()),
            hopeless: hopeless(&stage.game().view()),
            bump: None,
            keeper,
            restarted: Vec::new(),
            stage,
            par_search: index.is_none().then(|| context.ask(Question::Hint, &level.game())),
            level: index.map_or(level, |index| level::built_in()[index].clone()),
        };
        puzzle.store_if_solved(context);
        puzzle
    }

    /// The moves to go on from, which stop short of a fatal one. `None` once the level is solved.
    fn unfinished(&self) -> Option<Replay> {
        let mut replay = self.stage.timeline.past();
        if self.stage.game().end().is_some() {
            replay.moves.pop();
        }
        (!self.is_solved()).then_some(replay)
    }

    pub(super) fn keep(&mut self, context: &mut Context) {
        if let Some(replay) = self.unfinished() {
            self.keeper.keep(replay, context);
        }
    }

    pub(super) fn leave(&self, context: &mut Context) {
        if let Some(replay) = self.unfinished() {
            self.keeper.leave(replay, context);
        }
    }

    pub fn is_solved(&self) -> bool {
        self.stage.game().end() == Some(End::Solved)
    }

    pub fn next_index(&self) -> Option<usize> {
        self.index.map(|index| index + 1).filter(|&next| next < level::built_in().len())
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let game = self.stage.game();
        let playing = game.end().is_none();
        self.bump = None;
        match action {
            Action::Steer(direction) if playing => self.step(direction, context),
            Action::Undo => self.undo(),
            Action::Redo => {
                // If it solves the level, that solution was stored when it was first played.
                if let Some(direction) = self.stage.timeline.next_move() {
                    self.stage.step(direction, KEYSTROKE, context);
                }
            }
            Action::Restart => self.restart(),
            Action::Confirm if !playing => self.restart(),
            Action::Hint if playing => self.stage.ask_for_hint(context),
            _ => return,
        }
        self.hopeless = hopeless(&self.stage.game().view());
    }

    pub(super) fn take_answer(&mut self, ticket: Ticket, solution: Solution) {
        match solution {
            Solution::Found(moves) if self.par_search == Some(ticket) => {
                self.level.par = Some(moves.len() as u32)
            }
            solution => self.stage.take_answer(ticket, solution),
        }
    }

    /// A wall or the body is only a bump. A bite on a full stomach is the puzzle's point, and kills.
    fn step(&mut self, direction: Direction, context: &mut Context) {
        if matches!(self.stage.game().clone().step(direction).end, Some(End::Wall | End::Body { .. })) {
            self.bump = Some(direction);
            return;
        }
        self.stage.step(direction, KEYSTROKE, context);
        self.store_if_solved(context);
    }

    fn store_if_solved(&mut self, context: &mut Context) {
        if self.is_solved() {
            self.keeper.finish(self.stage.timeline.past(), context);
            self.keeper = Keeper::new(context.new_id());
        }
    }

    /// The moves also stay as the future, for redo.
    fn restart(&mut self) {
        if self.stage.timeline.at() > 0 {
            self.restarted.push(self.stage.timeline.past().moves);
            self.stage.seek(0);
        }
    }

    fn undo(&mut self) {
        if let Some(before) = self.stage.timeline.at().checked_sub(1) {
            self.stage.seek(before);
        } else if let Some(moves) = self.restarted.pop() {
            let at = moves.len();
            self.stage.timeline.replay.moves = moves;
            self.stage.seek(at);
        }
    }
}
