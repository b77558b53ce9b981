//! Undo, redo and hints. Each counts as help once it has had an effect.

use bracket_snake::solver::Solution;
use bracket_snake::{Direction, Side};

use super::board::{KEYSTROKE, Moment};
use super::standing::Help;
use super::{LiveGame, Phase};
use crate::effect::{Question, Ticket};

/// A hint shows this many moves: enough to see the idea, and not the whole answer.
const HINT_MOVES: usize = 6;

/// A hint that was asked for.
#[derive(Debug, PartialEq, Eq)]
pub enum Hint {
    /// `shown` is the hint that was on the board when this one was asked for.
    Thinking {
        ticket: Ticket,
        shown: Option<Solution>,
    },
    Ready(Solution),
}

impl LiveGame {
    /// Whether any help now would unrank the attempt at a day's game that counts.
    pub fn would_help_spend_the_day(&self) -> bool {
        self.is_daily_attempt() && self.standing.is_ranked() && !self.has_ended()
    }

    /// Notes help that has had its effect, and saves the game so that it is not forgotten.
    pub(super) fn note_help(&mut self, help: Help) {
        if self.standing.note(help) {
            self.save_what_counts();
        }
    }

    /// Takes the last move back. At the start of a puzzle, it takes a restart back.
    pub fn undo(&mut self) {
        if self.board.timeline.at() == 0 {
            return self.undo_restart();
        }
        self.reopen();
        self.board.undo();
        self.note_help(Help::Undo);
    }

    /// Gets ready to go back to an earlier position.
    ///
    /// A game that has ended stays as it was stored. What follows is a game of its own, and so it
    /// is not the day's attempt.
    pub(super) fn reopen(&mut self) {
        if self.has_ended() && self.is_daily_attempt() {
            self.standing.note(Help::Practice);
        }
        self.saver.finished_as = None;
        self.phase = Phase::Running;
        self.hint = None;
        self.puzzle.bump = None;
    }

    /// The move that was undone last. Outside a puzzle a death is not offered again.
    pub fn move_to_redo(&self) -> Option<Direction> {
        let direction = self.board.timeline.next_move()?;
        (self.plan.kind.is_puzzle() || !self.game().is_fatal(direction)).then_some(direction)
    }

    pub fn redo(&mut self, moment: Moment) {
        let Some(direction) = self.move_to_redo() else {
            return;
        };
        self.phase = Phase::Running;
        self.puzzle.bump = None;
        self.board.advance(KEYSTROKE, moment);
        self.follow_the_hint(direction);
        if self.is_finished() {
            self.finish_again();
        } else {
            self.saver.note_move(moment.now);
        }
    }

    /// The first hint of a level is its trick in words, if it has one. All others are moves.
    pub fn ask_for_hint(&mut self) {
        self.phase = Phase::Running;
        self.puzzle.bump = None;
        let has_a_trick = self.plan.kind.is_puzzle()
            && self
                .plan
                .level
                .as_ref()
                .is_some_and(|level| level.hint.is_some());
        if has_a_trick && !self.puzzle.shows_the_trick {
            self.puzzle.shows_the_trick = true;
            return self.note_help(Help::Hint);
        }
        let shown = match &self.hint {
            Some(Hint::Thinking { .. }) => return,
            Some(Hint::Ready(solution)) => Some(solution.clone()),
            None => None,
        };
        let ticket = Ticket(self.dice.new_id());
        self.hint = Some(Hint::Thinking { ticket, shown });
        self.search(ticket, Question::Hint, Side::First);
    }

    /// Shows a search's answer, if it is the hint that is awaited.
    pub fn take_hint(&mut self, answered: Ticket, mut solution: Solution) {
        let Some(Hint::Thinking { ticket, shown }) = &self.hint else {
            return;
        };
        if *ticket != answered {
            return;
        }
        if let Solution::Found(moves) | Solution::FoundSome(moves) = &mut solution {
            moves.truncate(HINT_MOVES);
        }
        let tells_something_new = solution != Solution::GaveUp && shown.as_ref() != Some(&solution);
        self.hint = Some(Hint::Ready(solution));
        if tells_something_new {
            self.note_help(Help::Hint);
        }
    }

    /// In a puzzle, a hint stays for as long as it is followed. Elsewhere new food may have landed
    /// on its route, so any move ends it.
    pub(super) fn follow_the_hint(&mut self, direction: Direction) {
        match &mut self.hint {
            Some(Hint::Ready(Solution::Found(moves) | Solution::FoundSome(moves)))
                if self.plan.kind.is_puzzle() && moves.len() > 1 && moves[0] == direction =>
            {
                moves.remove(0);
            }
            _ => self.hint = None,
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The moves of the hint that is showing.
    pub fn hinted_moves(&self) -> &[Direction] {
        match &self.hint {
            Some(Hint::Ready(Solution::Found(moves) | Solution::FoundSome(moves))) => moves,
            _ => &[],
        }
    }
}
