//! Handing a live game to the store, at each moment when it could be lost.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bracket_snake::replay::Replay;
use bracket_snake::{Direction, End};

use super::standing::{Help, Standing};
use super::ticker::Ticker;
use super::{LiveGame, Phase};
use crate::effect::{Claim, Effect, Request, Unfinished};
use crate::id::Id;

/// With autosave, a move is on disk this soon.
const AUTOSAVE_DELAY: Duration = Duration::from_millis(500);

/// How long a bot leaves the end of a round on show.
const LINGER: Duration = Duration::from_millis(2500);

/// A game's name in the store, and what the store has of it.
pub(super) struct Saver {
    pub(super) id: Id,
    /// What the store was last given to save.
    saved: Option<Replay>,
    /// Whether the player has made a move in this game, or in this match.
    pub(super) has_a_move_by_hand: bool,
    /// The id under which the game was stored, once it has ended. Whatever follows gets a new id.
    pub(super) finished_as: Option<Id>,
    /// Whether it is saved only because it had help. The player neither paused nor continued it.
    is_saved_for_help: bool,
    /// The ends that were stored, in a game that can be undone from them and redone to them.
    endings: Vec<Ending>,
    /// Whether each move is saved, because the process may be ended with no warning.
    has_autosave: bool,
    pub(super) autosave_due: Option<Instant>,
}

/// An end of the game, as it was stored.
struct Ending {
    moves: Vec<Direction>,
    id: Id,
    standing: Standing,
}

impl Saver {
    /// For a game that the store does not have.
    pub(super) fn new(id: Id, has_autosave: bool) -> Self {
        Self {
            id,
            saved: None,
            has_a_move_by_hand: false,
            finished_as: None,
            is_saved_for_help: false,
            endings: Vec::new(),
            has_autosave,
            autosave_due: None,
        }
    }

    /// Goes on with a game that the store has claimed.
    pub(super) fn take_over(&mut self, claim: &Claim) {
        self.id = claim.id;
        self.saved = claim.is_saved.then(|| claim.replay.clone());
        self.has_a_move_by_hand = claim.is_saved;
    }

    pub(super) fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    /// Sets the time of the next autosave, where there are any.
    pub(super) fn note_move(&mut self, now: Instant) {
        if self.has_autosave {
            self.autosave_due.get_or_insert(now + AUTOSAVE_DELAY);
        }
    }

    /// Whether it is time for an autosave. It says so once.
    pub(super) fn take_autosave(&mut self, now: Instant) -> bool {
        self.autosave_due.take_if(|due| *due <= now).is_some()
    }
}

impl LiveGame {
    /// Whether the game has reached an end that is stored. In a puzzle a death is not one, since
    /// the player will undo it.
    pub(super) fn is_finished(&self) -> bool {
        match self.game().end() {
            Some(end) => end == End::Solved || !self.plan.kind.is_puzzle(),
            None => false,
        }
    }

    /// What the player could go on with. Between two rounds of a match, that is the next round.
    fn to_continue(&self) -> Option<Replay> {
        if self.is_finished() {
            return self.next_round_of_the_match();
        }
        let mut replay = self.to_replay();
        if self.game().end().is_some() {
            replay.moves.pop();
        }
        Some(replay)
    }

    /// A game is worth saving if the player has made a move in it, and it has got somewhere.
    ///
    /// Once saved, it is saved again even back at its start. Otherwise its file would bring the
    /// undone moves back.
    fn is_worth_saving(&self, replay: &Replay) -> bool {
        self.saver.is_saved() || (self.saver.has_a_move_by_hand && has_got_somewhere(replay))
    }

    /// Whether this is the game or the puzzle of a day, and not practice.
    fn counts_for_a_day(&self) -> bool {
        self.plan.kind.day().is_some() && !self.standing.is_practice()
    }

    /// Saves the game if it is worth saving. It stays in play here.
    pub(super) fn save(&mut self) {
        if let Some(replay) = self.to_continue()
            && self.is_worth_saving(&replay)
        {
            self.write(replay);
            self.saver.is_saved_for_help = false;
        }
    }

    /// The same, but a day's attempt is saved whoever has played it, since it counts anyway.
    pub(super) fn save_what_counts(&mut self) {
        match self.to_continue() {
            Some(replay) if self.counts_for_a_day() => self.write(replay),
            Some(replay) if self.is_worth_saving(&replay) => {
                self.saver.is_saved_for_help |= !self.saver.is_saved();
                self.write(replay);
            }
            _ => {}
        }
    }

    fn unfinished(&self, replay: Replay) -> Box<Unfinished> {
        let file = self.plan.kind.file().map(PathBuf::from);
        Box::new(Unfinished {
            id: self.saver.id,
            replay,
            file,
        })
    }

    fn write(&mut self, replay: Replay) {
        if self.saver.saved.as_ref() != Some(&replay) {
            self.request(Request::Save(self.unfinished(replay.clone())));
            self.saver.saved = Some(replay);
        }
    }

    /// The player is quitting, or going on to another game.
    pub fn leave(&mut self) {
        let Some(replay) = self.to_continue() else {
            return;
        };
        // A new game that was saved for an undo, and then undone to its start, holds nothing.
        let holds_nothing = !has_got_somewhere(&replay) && !self.counts_for_a_day();
        if self.saver.is_saved_for_help && holds_nothing {
            return self.request(Request::Forget(self.saver.id));
        }
        if self.is_worth_saving(&replay) {
            return self.request(Request::Leave(self.unfinished(replay)));
        }
        self.request(Request::Release(self.saver.id));
        if !replay.moves.is_empty() {
            self.request(Request::Record(Box::new(replay)));
        }
    }

    /// Has the game stored, now that it has ended.
    pub(super) fn finish(&mut self, now: Instant) {
        self.phase = if self.is_in_the_arena() {
            Phase::Over
        } else {
            Phase::Storing
        };
        self.ticker = Ticker::default();
        self.request(Request::Finish(self.saver.id, Box::new(self.to_replay())));
        self.saver.finished_as = Some(self.saver.id);
        if self.plan.turn_based {
            let moves = self.board.timeline.past_moves().to_vec();
            self.saver.endings.push(Ending {
                moves,
                id: self.saver.id,
                standing: self.standing.clone(),
            });
        }
        self.take_a_new_id();
        if self.bot().is_some() && self.next_round_of_the_match().is_some() {
            self.next_round_due = Some(now + LINGER);
        }
        self.save();
    }

    /// Undo or redo has led back to an end that is stored already, so it is not stored twice. It is
    /// shown with the standing that it had then.
    pub(super) fn finish_again(&mut self) {
        self.phase = Phase::Over;
        let moves = self.board.timeline.past_moves();
        if let Some(ending) = self
            .saver
            .endings
            .iter()
            .rfind(|ending| ending.moves == moves)
        {
            self.standing = ending.standing.clone();
            self.saver.finished_as = Some(ending.id);
        }
        if self.saver.is_saved() {
            self.request(Request::Forget(self.saver.id));
            self.take_a_new_id();
        }
    }

    fn take_a_new_id(&mut self) {
        self.saver.id = self.dice.new_id();
        self.saver.saved = None;
        self.saver.is_saved_for_help = false;
    }

    /// The store has done what it can with the game `id`. Only it can tell whether another attempt
    /// at the same day's game came first.
    pub fn take_stored(&mut self, id: Id, is_practice: bool) {
        if self.saver.finished_as == Some(id) {
            self.phase = Phase::Over;
            if is_practice {
                self.standing.note(Help::Practice);
            }
        }
    }

    /// The id under which the game is stored, once it has ended.
    pub fn finished_as(&self) -> Option<Id> {
        self.saver.finished_as
    }

    /// Every request to the store is made here. A match in the arena makes none.
    fn request(&mut self, request: Request) {
        if !self.is_in_the_arena() {
            self.effects.push(Effect::Store(request));
        }
    }
}

fn has_got_somewhere(replay: &Replay) -> bool {
    let is_mid_match = replay
        .round
        .as_ref()
        .is_some_and(|round| round.won != [0, 0]);
    !replay.moves.is_empty() || is_mid_match
}
