//! The one place where the rules are applied, and where a move is taken back.

use super::{End, Game, History, Outcome, Points, Step, Tally};
use crate::board::Cell;
use crate::food::Food;
use crate::grid::{Direction, Pos};
use crate::rules::Supply;
use crate::spawn::Changes;
use crate::stomach::{Bite, Stomach};

/// A fixed-size record of what one step changed.
#[derive(Debug, Clone)]
pub struct Undo {
    history_before: History,
    history_after: History,
    tally: Tally,
    stomach: Stomach,
    movement: Movement,
    food_changes: Option<Changes>,
}

/// What a step did to the snake, which undoing reverses.
#[derive(Debug, Clone, Copy)]
enum Movement {
    AlreadyOver,
    Died,
    Advanced { vacated: Pos },
    Grew { eaten: Food },
}

impl Game {
    /// Moves the snake one cell. A fatal move ends the game and changes nothing else.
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
    #[inline]
    pub fn step(&mut self, direction: Direction) -> Step {
        let history_before = self.history;
        self.history = history_before.then(direction);
        let mut undo = Undo {
            history_before,
            history_after: self.history,
            tally: self.tally,
            stomach: self.stomach,
            movement: Movement::AlreadyOver,
            food_changes: None,
        };
        let (to, food) = match self.destination(direction) {
            Ok(ahead) => ahead,
            Err(end) => {
                if self.end.replace(end).is_none() {
                    undo.movement = Movement::Died;
                }
                return Step { outcome: Outcome::Stopped, end: self.end, points: Points::default(), undo };
            }
        };

        let (outcome, points) = match food {
            Some(food) => {
                undo.movement = Movement::Grew { eaten: food };
                self.snake.grow(to);
                self.tally.idle = 0;
                self.swallow(food)
            }
            None => {
                self.tally.idle += u32::from(self.stalemate_in().is_some());
                let vacated = self.snake.advance(to);
                undo.movement = Movement::Advanced { vacated };
                self.board.set(vacated, Cell::Free);
                (Outcome::Moved { vacated }, Points { step: self.rules.scoring.step, ..Points::default() })
            }
        };
        self.board.set(to, Cell::Snake);
        self.tally.steps += 1;
        self.tally.score += points.total();

        if let (Some(spawner), situation) = self.spawner_and_situation() {
            undo.food_changes = spawner.after_move(situation, food.is_some());
        }
        self.end = match food {
            Some(_) => self.victory(),
            None => (self.stalemate_in() == Some(0)).then_some(End::Stalemate),
        };
        Step { outcome, end: self.end, points, undo }
    }

    /// Takes a step back exactly, the food to come included.
    ///
    /// # Panics
    /// If `undo` is not the record of this game's newest step. The game is then left as it was.
    pub fn undo(&mut self, undo: Undo) {
        assert!(self.history.is(undo.history_after), "undo the newest step first");
        self.history = undo.history_before;

        if let (Some(spawner), Some(changes)) = (&mut self.spawner, undo.food_changes) {
            spawner.undo(&mut self.board, changes);
        }
        let head = self.snake.head();
        match undo.movement {
            Movement::AlreadyOver => return,
            Movement::Died => {}
            Movement::Advanced { vacated } => {
                self.snake.retreat(vacated);
                self.board.set(head, Cell::Free);
                self.board.set(vacated, Cell::Snake);
            }
            Movement::Grew { eaten } => {
                self.snake.shrink();
                self.board.set(head, Cell::Food(eaten));
            }
        }
        self.tally = undo.tally;
        self.stomach = undo.stomach;
        self.end = None;
    }

    /// Whether [`Self::step`] would refuse to move this way.
    pub fn is_fatal(&self, direction: Direction) -> bool {
        self.destination(direction).is_err()
    }

    /// The cell that a move enters and the food on it, or why the move cannot be made.
    #[inline]
    fn destination(&self, direction: Direction) -> Result<(Pos, Option<Food>), End> {
        if let Some(end) = self.end {
            return Err(end);
        }
        let to = self.board.grid().neighbour(self.snake.head(), direction).ok_or(End::Wall)?;
        match self.board.cell(to) {
            Cell::Free => Ok((to, None)),
            Cell::Wall => Err(End::Wall),
            Cell::Snake if to == self.snake.tail() => Ok((to, None)),
            // The array says that the body was hit. Only then is the list walked, to say where.
            Cell::Snake => {
                let before = self.snake.positions().take_while(|&pos| pos != to).count();
                Err(End::Body { segment: before + 1 })
            }
            Cell::Food(food) if self.stomach.bite(food) == Bite::Kills => Err(End::FullStomach(food)),
            Cell::Food(food) => Ok((to, Some(food))),
        }
    }

    /// Applies a bite to the stomach and the counts, and scores it.
    fn swallow(&mut self, food: Food) -> (Outcome, Points) {
        let scoring = self.rules.scoring;
        let bite_points = Points { step: scoring.step, bite: scoring.bite, ..Points::default() };
        match (self.stomach.top(), self.stomach.swallow(food)) {
            (_, Bite::Grows) => {
                self.tally.fruits += 1;
                (Outcome::Grew, bite_points)
            }
            (Some(top), Bite::Digests) => {
                let points = self.points_for_pair(food);
                self.tally.pairs += 1;
                self.tally.chain += 1;
                (Outcome::Digested { top, bite: food }, points)
            }
            (_, Bite::Flushes) => {
                self.tally.chain = 0;
                (Outcome::Flushed, Points { bite: 0, ..bite_points })
            }
            _ => {
                self.tally.chain = 0;
                (Outcome::Pushed(food), bite_points)
            }
        }
    }

    /// The win that this position is, if it is one.
    pub(super) fn victory(&self) -> Option<End> {
        if self.rules.goal.is_some_and(|goal| self.progress() >= goal.get().into()) {
            return Some(End::Cleared);
        }
        if self.board.food_count() > 0 {
            return None;
        }
        match self.rules.supply {
            Supply::Fixed => self.stomach.is_empty().then_some(End::Solved),
            Supply::Schedule(_) | Supply::Fruit(_) | Supply::Fair(_) => {
                (self.board.spot_count() == 0).then_some(End::Filled)
            }
        }
    }
}
