//! What a puzzle adds to a live game: bumps, restarts that can be undone, and its par.

use bracket_snake::{Direction, End};

use super::LiveGame;
use super::board::Moment;
use super::standing::Help;
use crate::levels::Par;

/// It stays as it began in any other kind of game.
#[derive(Default)]
pub(super) struct PuzzleState {
    /// The direction in which the snake last bumped into something, until the next key.
    pub(super) bump: Option<Direction>,
    /// Whether the first hint, which is in words, has been given.
    pub(super) shows_the_trick: bool,
    /// The moves that each restart gave up, oldest first.
    restarts: Vec<Vec<Direction>>,
}

impl LiveGame {
    /// A wall or the body is only a bump. A bite on a full stomach is the puzzle's point, and
    /// kills.
    pub(super) fn steer_in_a_puzzle(&mut self, direction: Direction, moment: Moment) {
        let end = self.game().clone().step(direction).end;
        if matches!(end, Some(End::Wall | End::Body { .. })) {
            self.puzzle.bump = Some(direction);
        } else {
            self.puzzle.bump = None;
            self.move_by_key(direction, moment);
        }
    }

    /// Goes back to the start. Undo takes that back, and redo makes the moves again.
    ///
    /// It is the same attempt, with the same help, unless the level was solved.
    pub fn rewind(&mut self) {
        self.puzzle.bump = None;
        if self.has_ended() {
            let was_late = self.standing.is_late();
            self.standing = self.plan.standing();
            if was_late {
                self.standing.note_late();
            }
            self.puzzle.shows_the_trick = false;
        }
        if self.board.timeline.at() > 0 {
            self.reopen();
            self.puzzle
                .restarts
                .push(self.board.timeline.past_moves().to_vec());
            self.board.seek(0);
        }
    }

    pub(super) fn undo_restart(&mut self) {
        let Some(moves) = self.puzzle.restarts.pop() else {
            return;
        };
        self.reopen();
        let count = moves.len();
        self.board.timeline.set_moves(moves);
        self.board.seek(count);
        if self.is_finished() {
            self.finish_again();
        } else {
            self.note_help(Help::Undo);
        }
    }

    pub fn bump(&self) -> Option<Direction> {
        self.puzzle.bump
    }

    /// The level's trick in words, once the player has asked for it.
    pub fn trick(&self) -> Option<&str> {
        self.plan
            .level
            .as_ref()?
            .hint
            .as_deref()
            .filter(|_| self.puzzle.shows_the_trick)
    }

    pub fn par(&self) -> Par {
        self.plan.par
    }

    /// The par to show. The level's own claim stands in until it is proven.
    pub fn shown_par(&self) -> Option<u32> {
        self.par()
            .shown(self.plan.level.as_ref().and_then(|level| level.par))
    }

    /// Takes in what the solver has found.
    pub fn set_par(&mut self, par: Par) {
        self.plan.par = par;
    }

    /// Takes in the hints of other attempts at the same daily puzzle.
    pub fn count_earlier_hints(&mut self, hints: u32) {
        self.standing.count_at_least(hints);
    }
}
