//! Makes moves, and takes them back. No other code moves a snake.

use super::judge::Entry;
use super::player::Tally;
use super::spawn::Changes;
use super::{End, Game, History, Outcome, Player, Points, Step};
use crate::board::{Board, Cell};
use crate::food::Food;
use crate::grid::{Direction, Pos};
use crate::rules::Scoring;
use crate::stomach::Stomach;

/// What [`Game::undo`] needs to take one move back. Its size does not depend on the snake's.
#[derive(Debug, Clone)]
pub struct Undo {
    history_before: History,
    /// `undo` compares this with the game's history, to refuse the record of any other move.
    history_after: History,
    was_over: bool,
    /// It is `None` if the move was fatal, because the snake did not move then.
    player: Option<Before>,
    rival: Option<Before>,
    food_changes: Option<Changes>,
}

/// One player's counts and stomach before a move, and how the snake then moved.
#[derive(Debug, Clone, Copy)]
struct Before {
    tally: Tally,
    stomach: Stomach,
    movement: Movement,
}

/// What a move did to the snake's list.
#[derive(Debug, Clone, Copy)]
enum Movement {
    Advanced { vacated: Pos },
    Grew { eaten: Food },
}

impl Game {
    /// Moves the snake one cell. A fatal move ends the game and changes nothing else.
    /// In a duel the rival stands still. Use [`Self::step_both`] to move both snakes.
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
        self.play(direction, None)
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
        self.play(direction, Some(rivals_move))
    }

    /// Judges the moves, and makes them if they are safe.
    ///
    /// It is inlined so that the compiler can drop the rival's code from [`Self::step`].
    #[inline(always)]
    fn play(&mut self, direction: Direction, rivals_move: Option<Direction>) -> Step {
        let history_before = self.history;
        self.history = self.history.then(direction);
        if let Some(rivals_move) = rivals_move {
            self.history = self.history.then(rivals_move);
        }
        // This describes a move that was not made. `make_moves` fills it in if the move is safe.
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

    /// Makes moves that were judged safe, and writes their results into `step`.
    #[inline(always)]
    fn make_moves(&mut self, entry: Entry, rivals_entry: Option<Entry>, step: &mut Step) {
        let was_board_full = self.stalemate_in().is_some();
        let (before, outcome, points) =
            self.player
                .enter(entry, &mut self.board, self.rules.scoring);
        step.undo.player = Some(before);
        step.outcome = outcome;
        step.points = points;
        if let (Some(rival), Some(entry)) = (&mut self.rival, rivals_entry) {
            let (before, outcome, points) = rival.enter(entry, &mut self.board, self.rules.scoring);
            step.undo.rival = Some(before);
            step.rival = Some((outcome, points));
            self.board.set(entry.to, Cell::Snake);
        }
        // The heads are put on the board last, because a head may enter the cell that a tail has
        // just left. That cell must not end up free.
        self.board.set(entry.to, Cell::Snake);
        self.steps += 1;

        let ate = entry.food.is_some() || rivals_entry.is_some_and(|entry| entry.food.is_some());
        let (spawner, situation) = self.spawner_and_situation();
        if let Some(spawner) = spawner
            && situation.may_change(ate)
        {
            step.undo.food_changes = Some(spawner.after_move(situation, ate));
        }
        if ate {
            self.player.tally.idle = 0;
            self.end = self.victory();
        } else if was_board_full {
            self.player.tally.idle += 1;
            if self.stalemate_in() == Some(0) {
                self.end = Some(End::Stalemate);
            }
        }
    }

    /// Takes the last move back. The same move will then bring the same food again.
    ///
    /// # Panics
    /// If `undo` is not the record of this game's last move. The game is then left as it was.
    pub fn undo(&mut self, undo: Undo) {
        assert!(
            self.history.is(undo.history_after),
            "undo the newest step first"
        );
        self.history = undo.history_before;
        if !undo.was_over {
            self.end = None;
        }
        let Some(before) = undo.player else {
            // The move was fatal, so it changed nothing else.
            return;
        };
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
    /// Makes a move that was judged safe. The caller puts the head on the board.
    #[inline(always)]
    fn enter(
        &mut self,
        entry: Entry,
        board: &mut Board,
        scoring: Scoring,
    ) -> (Before, Outcome, Points) {
        let (tally, stomach) = (self.tally, self.stomach);
        let (movement, outcome, points);
        if let Some(food) = entry.food {
            self.snake.grow(entry.to);
            movement = Movement::Grew { eaten: food };
            (outcome, points) = self.swallow(food, scoring);
        } else {
            let vacated = self.snake.advance(entry.to);
            board.set(vacated, Cell::Free);
            movement = Movement::Advanced { vacated };
            outcome = Outcome::Moved { vacated };
            points = Points {
                step: scoring.step,
                ..Points::default()
            };
        }
        self.tally.score += points.total();
        let before = Before {
            tally,
            stomach,
            movement,
        };
        (before, outcome, points)
    }

    /// Undoes [`Self::enter`]. The caller puts the tail on the board.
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
        self.tally = before.tally;
        self.stomach = before.stomach;
    }
}
