//! An attempt at a puzzle.

use bracket_snake::level::{self, Level};
use bracket_snake::replay::Replay;
use bracket_snake::solver::{Hopeless, Solution, hopeless};
use bracket_snake::{Direction, End, Mode};

use super::context::Context;
use super::event::{Errand, Question, Ticket};
use super::stage::{KEYSTROKE, Stage};
use crate::keys::Action;

pub struct Puzzle {
    pub level: Level,
    /// Its place among the built-in levels, from 0.
    pub index: Option<usize>,
    pub stage: Stage,
    pub hopeless: Option<Hopeless>,
    /// The search for the par of a level from a file, whose own `par` is only a claim.
    par_search: Option<Ticket>,
}

impl Puzzle {
    pub(super) fn new(level: Level, moves: Vec<Direction>, context: &mut Context) -> Self {
        let index = level::built_in().iter().position(|known| known.start == level.start);
        let at = moves.len();
        let replay = Replay { turn_based: true, moves, ..Replay::new(Mode::Puzzle, level.start.clone(), 0) };
        let stage = Stage::new(replay, at);
        Self {
            index,
            hopeless: hopeless(&stage.game().view()),
            stage,
            par_search: index.is_none().then(|| context.ask(Question::Hint, &level.game())),
            level: index.map_or(level, |index| level::built_in()[index].clone()),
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
        match action {
            Action::Steer(direction) if playing && direction != game.snake().heading().opposite() => {
                self.step(direction, context);
            }
            Action::Undo => self.stage.seek(self.stage.timeline.at().saturating_sub(1)),
            Action::Redo => {
                // If it solves the level, that solution was stored when it was first played.
                if let Some(direction) = self.stage.timeline.next_move() {
                    self.stage.step(direction, KEYSTROKE, context);
                }
            }
            // The moves stay as the future, so redo takes back a restart by mistake.
            Action::Restart => self.stage.seek(0),
            Action::Confirm if !playing => self.stage.seek(0),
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

    fn step(&mut self, direction: Direction, context: &mut Context) {
        self.stage.step(direction, KEYSTROKE, context);
        if self.is_solved() {
            let id = context.new_id();
            context.store(Errand::Finish(id, Box::new(self.stage.timeline.past())));
        }
    }
}
