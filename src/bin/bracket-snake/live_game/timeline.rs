//! A game with its past and its future: undo, redo and seeking.

use std::collections::VecDeque;

use bracket_snake::replay::Replay;
use bracket_snake::{Direction, Game, Outcome, Points, Segment, Side, Step};

use crate::links::Links;

/// How many undo records are held. Going further back plays the game again from a checkpoint, so a
/// long game costs little more than one byte a move.
const REMEMBERED: usize = 1024;

/// The moves from one checkpoint to the next, unless that would make more than
/// [`MOST_CHECKPOINTS`].
const CHECKPOINT_GAP: usize = 16_384;
const MOST_CHECKPOINTS: usize = 128;

/// The game after some of its moves, so that no seek has far to play.
#[derive(Debug, Clone)]
struct Checkpoint {
    at: usize,
    game: Game,
    bites: Vec<Outcome>,
}

/// A move that was just made, or just taken back.
#[derive(Debug)]
pub struct LastMove {
    pub outcome: Outcome,
    pub points: Points,
    pub is_undone: bool,
    /// The snake's pointers, as they were a moment earlier.
    pub before: Links<Segment>,
}

/// A game's moves, and a place among them.
#[derive(Debug)]
pub struct Timeline {
    /// The first snake's. Those from `at` on are the future.
    moves: Vec<Direction>,
    /// The second snake's, in a duel.
    rivals_moves: Vec<Direction>,
    game: Game,
    at: usize,
    /// The latest steps before `at`, oldest first.
    recent: VecDeque<Step>,
    /// What each bite before `at` did to the stomach.
    bites: Vec<Outcome>,
    /// The move that was just made or undone. There is none at a fresh start.
    last_move: Option<LastMove>,
    /// In order, from the start of the game.
    checkpoints: Vec<Checkpoint>,
}

impl Timeline {
    /// Stands after the first `at` moves of `replay`.
    pub fn new(replay: &Replay, at: usize) -> Self {
        let game = replay.game_after(0);
        let mut timeline = Self {
            checkpoints: vec![Checkpoint {
                at: 0,
                game: game.clone(),
                bites: Vec::new(),
            }],
            game,
            moves: replay.moves.clone(),
            rivals_moves: replay
                .round
                .as_ref()
                .map_or(Vec::new(), |round| round.moves.clone()),
            at: 0,
            recent: VecDeque::new(),
            bites: Vec::new(),
            last_move: None,
        };
        if timeline.moves.len() > CHECKPOINT_GAP {
            timeline.go_to(timeline.moves.len());
        }
        timeline.seek(at);
        timeline
    }

    /// Stands after the last move of `replay`.
    pub fn at_the_end(replay: &Replay) -> Self {
        Self::new(replay, replay.moves.len())
    }

    /// The number of moves, past and future.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position before any move.
    pub fn first_position(&self) -> &Game {
        &self.checkpoints[0].game
    }

    /// The number of moves behind.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn next_move(&self) -> Option<Direction> {
        self.moves.get(self.at).copied()
    }

    /// The latest steps, oldest first.
    pub fn recent(&self) -> &VecDeque<Step> {
        &self.recent
    }

    pub fn last_move(&self) -> Option<&LastMove> {
        self.last_move.as_ref()
    }

    /// What each bite so far did to the stomach.
    pub fn bites(&self) -> &[Outcome] {
        &self.bites
    }

    /// The move of `side` that was just refused, if the game ended in a crash.
    pub fn fatal_move(&self, side: Side) -> Option<Direction> {
        self.recent
            .back()
            .filter(|step| step.outcome == Outcome::Stopped)?;
        self.moves_at(self.at - 1)[side.index()]
    }

    /// Each side's move with this number, if it has one.
    fn moves_at(&self, index: usize) -> [Option<Direction>; 2] {
        [
            self.moves.get(index).copied(),
            self.rivals_moves.get(index).copied(),
        ]
    }

    /// The first snake's moves so far.
    pub fn past_moves(&self) -> &[Direction] {
        &self.moves[..self.at]
    }

    /// Gives `replay` the moves so far, without the future.
    pub fn write_past_into(&self, replay: &mut Replay) {
        replay.moves = self.past_moves().to_vec();
        if let Some(round) = &mut replay.round {
            round.moves = self.rivals_moves[..self.at].to_vec();
        }
    }

    /// Goes back to the start, with `moves` as the future of one snake.
    pub fn set_moves(&mut self, moves: Vec<Direction>) {
        self.seek(0);
        self.checkpoints.truncate(1);
        self.moves = moves;
    }

    /// Sets the next move. One that leaves the known future replaces it.
    pub fn choose(&mut self, direction: Direction, rivals_move: Option<Direction>) {
        if self.moves_at(self.at) != [Some(direction), rivals_move] {
            self.checkpoints
                .retain(|checkpoint| checkpoint.at <= self.at);
            self.moves.truncate(self.at);
            self.moves.push(direction);
            self.rivals_moves.truncate(self.at);
            self.rivals_moves.extend(rivals_move);
        }
    }

    /// Makes the next move, which must be known.
    pub fn advance(&mut self) -> Step {
        let before = Links::near_the_ends(self.game.snake().segments());
        let step = self.play_next().clone();
        self.last_move = Some(LastMove {
            outcome: step.outcome,
            points: step.points,
            is_undone: false,
            before,
        });
        step
    }

    /// Takes the latest move back, if there is one.
    pub fn undo(&mut self) {
        let at = self.at;
        // The record before it must stay, since it says how the snake came to be there.
        if self.recent.len() == 1 && at > 1 {
            self.restore(self.checkpoint_before(at).clone());
            self.go_to(at);
        }
        let Some(&Step {
            outcome, points, ..
        }) = self.recent.back()
        else {
            return;
        };
        let before = Links::near_the_ends(self.game.snake().segments());
        self.go_to(at - 1);
        self.last_move = Some(LastMove {
            outcome,
            points,
            is_undone: true,
            before,
        });
    }

    /// Stands after the first `to` moves. From either side it arrives by the last of them, for the
    /// X-ray to show.
    pub fn seek(&mut self, to: usize) {
        let to = to.min(self.moves.len());
        self.go_to(to.saturating_sub(1));
        self.last_move = None;
        if to > 0 {
            self.advance();
        }
    }

    fn go_to(&mut self, to: usize) {
        let checkpoint = self.checkpoint_before(to);
        if to < self.at - self.recent.len() || checkpoint.at > self.at {
            self.restore(checkpoint.clone());
        }
        while self.at > to
            && let Some(step) = self.recent.pop_back()
        {
            self.game.undo(step.undo);
            self.bites.pop_if(|_| reaches_the_stomach(&step.outcome));
            self.at -= 1;
        }
        while self.at < to {
            self.play_next();
        }
    }

    /// The last one from which playing on to `to` fills the undo records, or else the start.
    fn checkpoint_before(&self, to: usize) -> &Checkpoint {
        let found = self
            .checkpoints
            .iter()
            .rfind(|checkpoint| checkpoint.at + REMEMBERED <= to);
        found.unwrap_or(&self.checkpoints[0])
    }

    fn restore(&mut self, checkpoint: Checkpoint) {
        Checkpoint {
            at: self.at,
            game: self.game,
            bites: self.bites,
        } = checkpoint;
        self.recent.clear();
    }

    fn play_next(&mut self) -> &Step {
        if self.recent.len() == REMEMBERED {
            self.recent.pop_front();
        }
        let gap = CHECKPOINT_GAP.max(self.moves.len() / MOST_CHECKPOINTS);
        if self
            .checkpoints
            .last()
            .is_some_and(|last| self.at >= last.at + gap)
        {
            self.checkpoints.push(Checkpoint {
                at: self.at,
                game: self.game.clone(),
                bites: self.bites.clone(),
            });
        }
        let step = match self.rivals_moves.get(self.at) {
            Some(&rivals_move) => self.game.step_both(self.moves[self.at], rivals_move),
            None => self.game.step(self.moves[self.at]),
        };
        let step = self.recent.push_back_mut(step);
        self.at += 1;
        self.bites
            .extend(Some(step.outcome).filter(reaches_the_stomach));
        step
    }
}

fn reaches_the_stomach(outcome: &Outcome) -> bool {
    matches!(
        outcome,
        Outcome::Pushed(_) | Outcome::Digested { .. } | Outcome::Flushed | Outcome::Passed(_)
    )
}
