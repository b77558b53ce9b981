//! The one place where moves are made, for one snake or two, and where they are taken back.

use super::judge::Entry;
use super::player::Tally;
use super::spawn::Changes;
use super::{End, Game, History, Outcome, Player, Points, Step};
use crate::board::{Board, Cell};
use crate::food::Food;
use crate::grid::{Direction, Pos};
use crate::rules::Scoring;
use crate::stomach::Stomach;

/// A fixed-size record of what one step changed.
#[derive(Debug, Clone)]
pub struct Undo {
    history_before: History,
    history_after: History,
    was_over: bool,
    /// Absent if the step was refused.
    player: Option<Before>,
    rival: Option<Before>,
    food_changes: Option<Changes>,
}

/// How one player was before a move.
#[derive(Debug, Clone, Copy)]
struct Before {
    tally: Tally,
    stomach: Stomach,
    movement: Movement,
}

/// What a move did to a snake, which undoing reverses.
#[derive(Debug, Clone, Copy)]
enum Movement {
    Advanced { vacated: Pos },
    Grew { eaten: Food },
}

impl Game {
    /// Moves the snake one cell. A fatal move ends the game and changes nothing else.
    /// In a duel the rival stands still, which suits a search.
    ///
    /// ```
    /// use bracket_snake::{Direction, End, Game, Mode, Start};
    ///
    /// let mut game = Game::new(&Start::standard(Mode::Classic), 1);
    /// let step = game.step(Direction::Left);
    /// assert_eq!(step.end, Some(End::Body { segment: 2 }));
    /// game.undo(step.undo);
    /// assert_eq!(game.end(), None);
    /// ```
    #[doc(alias = "update_game")]
    #[inline(always)]
    pub fn step(&mut self, direction: Direction) -> Step {
        self.beat(direction, None)
    }

    /// Moves both snakes of a duel at once. If the round ends in a crash, neither moves.
    ///
    /// ```
    /// use bracket_snake::{Direction, End, Game, Mode, Side, Start};
    ///
    /// let mut game = Game::new(&Start::duel(Mode::Arcade, None)?, 1);
    /// let step = game.step_both(Direction::Left, Direction::Left);
    /// assert_eq!(step.end.and_then(End::round_winner), Some(Side::Second));
    /// # Ok::<(), bracket_snake::SetupError>(())
    /// ```
    pub fn step_both(&mut self, direction: Direction, rivals_move: Direction) -> Step {
        self.beat(direction, Some(rivals_move))
    }

    /// Inlined, so that a game with one snake pays nothing for the second.
    #[inline(always)]
    fn beat(&mut self, direction: Direction, rivals_move: Option<Direction>) -> Step {
        let history_before = self.history;
        self.history = rivals_move
            .into_iter()
            .fold(history_before.then(direction), History::then);
        let mut step = Step {
            outcome: Outcome::Stopped,
            end: None,
            points: Points::default(),
            rival: None,
            undo: Undo {
                history_before,
                history_after: self.history,
                was_over: self.end.is_some(),
                player: None,
                rival: None,
                food_changes: None,
            },
        };
        match self.judge(direction, rivals_move) {
            Ok((entry, rivals_entry)) => self.make_moves(entry, rivals_entry, &mut step),
            Err(end) => self.end = Some(end),
        }
        step.end = self.end;
        step
    }

    /// Makes moves that were judged safe, and writes in `step` what came of them.
    #[inline(always)]
    fn make_moves(&mut self, entry: Entry, rivals_entry: Option<Entry>, step: &mut Step) {
        let is_idle = self.stalemate_in().is_some();
        let (before, outcome, points) =
            self.player
                .enter(entry, &mut self.board, self.rules.scoring);
        (step.undo.player, step.outcome, step.points) = (Some(before), outcome, points);
        if let (Some(rival), Some(entry)) = (&mut self.rival, rivals_entry) {
            let (before, outcome, points) = rival.enter(entry, &mut self.board, self.rules.scoring);
            (step.undo.rival, step.rival) = (Some(before), Some((outcome, points)));
            self.board.set(entry.to, Cell::Snake);
        }
        // The heads are written last, since either may be on a cell that a tail has just left.
        self.board.set(entry.to, Cell::Snake);
        self.steps += 1;

        let ate = entry.food.is_some() || rivals_entry.is_some_and(|entry| entry.food.is_some());
        if let (Some(spawner), situation) = self.spawner_and_situation()
            && situation.may_change(ate)
        {
            step.undo.food_changes = Some(spawner.after_move(situation, ate));
        }
        if ate {
            self.player.tally.idle = 0;
            self.end = self.victory();
        } else if is_idle {
            self.player.tally.idle += 1;
            self.end = (self.stalemate_in() == Some(0)).then_some(End::Stalemate);
        }
    }

    /// Takes a step back exactly, the food to come included.
    ///
    /// # Panics
    /// If `undo` is not the record of this game's newest step. The game is then left as it was.
    pub fn undo(&mut self, undo: Undo) {
        assert!(
            self.history.is(undo.history_after),
            "undo the newest step first"
        );
        self.history = undo.history_before;
        self.end = self.end.filter(|_| undo.was_over);
        let Some(before) = undo.player else { return };
        if let (Some(spawner), Some(changes)) = (&mut self.spawner, undo.food_changes) {
            spawner.undo(&mut self.board, changes);
        }
        self.player.go_back(before, &mut self.board);
        if let (Some(rival), Some(before)) = (&mut self.rival, undo.rival) {
            rival.go_back(before, &mut self.board);
            self.board.set(rival.snake.tail(), Cell::Snake);
        }
        self.board.set(self.player.snake.tail(), Cell::Snake);
        self.steps -= 1;
    }
}

impl Player {
    /// Makes a move that was judged safe. The caller writes the head on the board.
    #[inline(always)]
    fn enter(
        &mut self,
        entry: Entry,
        board: &mut Board,
        scoring: Scoring,
    ) -> (Before, Outcome, Points) {
        let (tally, stomach) = (self.tally, self.stomach);
        let (movement, (outcome, points)) = match entry.food {
            Some(food) => {
                self.snake.grow(entry.to);
                (Movement::Grew { eaten: food }, self.swallow(food, scoring))
            }
            None => {
                let vacated = self.snake.advance(entry.to);
                board.set(vacated, Cell::Free);
                let points = Points {
                    step: scoring.step,
                    ..Points::default()
                };
                (
                    Movement::Advanced { vacated },
                    (Outcome::Moved { vacated }, points),
                )
            }
        };
        self.tally.score += points.total();
        (
            Before {
                tally,
                stomach,
                movement,
            },
            outcome,
            points,
        )
    }

    /// Undoes [`Self::enter`]. The caller writes the tail on the board.
    fn go_back(&mut self, before: Before, board: &mut Board) {
        let head = self.snake.head();
        match before.movement {
            Movement::Advanced { vacated } => {
                self.snake.retreat(vacated);
                board.set(head, Cell::Free);
            }
            Movement::Grew { eaten } => {
                self.snake.shrink();
                board.set(head, Cell::Food(eaten));
            }
        }
        (self.tally, self.stomach) = (before.tally, before.stomach);
    }
}
