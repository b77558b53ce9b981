//! Decides whether a move is safe, and whether the game is won. Nothing here changes the game.

use super::{Crash, End, Game, Player, Side, Verdict};
use crate::board::Cell;
use crate::food::Food;
use crate::grid::{Direction, Pos};
use crate::rules::Supply;
use crate::stomach::Bite;

/// The cell that a move enters, and the food on it.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) to: Pos,
    pub(super) food: Option<Food>,
}

impl Game {
    /// Whether a move in `direction` would end the game with a crash, or the game is already over.
    pub fn is_fatal(&self, direction: Direction) -> bool {
        self.end.is_some() || self.entry(&self.player, direction, None).is_err()
    }

    /// Whether the snake of `side` would crash. It assumes that the other tail moves away.
    pub fn would_crash(&self, side: Side, direction: Direction) -> bool {
        let Some(player) = self.player(side) else {
            return true;
        };
        let others_tail = self.player(side.other()).map(|other| other.snake.tail());
        self.entry(player, direction, others_tail).is_err()
    }

    /// Returns the cell that each snake enters, or else how the game ends. If `rivals_move` is
    /// `None`, only the first snake moves.
    #[inline(always)]
    pub(super) fn judge(
        &self,
        direction: Direction,
        rivals_move: Option<Direction>,
    ) -> Result<(Entry, Option<Entry>), End> {
        if let Some(end) = self.end {
            return Err(end);
        }
        if let (Some(rival), Some(rivals_move)) = (&self.rival, rivals_move) {
            return match self.judge_both(direction, rival, rivals_move) {
                Ok((entry, rivals_entry)) => Ok((entry, Some(rivals_entry))),
                Err(verdict) => Err(End::Round(verdict)),
            };
        }
        match self.entry(&self.player, direction, None) {
            Ok(entry) => Ok((entry, None)),
            Err(crash) => Err(self.end_by(crash, direction)),
        }
    }

    /// Returns the cell that one snake enters, or else what it crashes into. `others_tail` is the
    /// cell that the other snake's tail is about to leave, if there is one.
    #[inline(always)]
    fn entry(
        &self,
        player: &Player,
        direction: Direction,
        others_tail: Option<Pos>,
    ) -> Result<Entry, Crash> {
        let Some(to) = self.cell_ahead(player, direction) else {
            return Err(Crash::Wall);
        };
        if self.board.is_shut(to, &player.stomach) {
            return Err(Crash::Wall);
        }
        match self.board.cell(to) {
            Cell::Free => Ok(Entry { to, food: None }),
            Cell::Wall => Err(Crash::Wall),
            // A tail moves away as the head arrives.
            Cell::Snake if to == player.snake.tail() || Some(to) == others_tail => {
                Ok(Entry { to, food: None })
            }
            // The board says only that a snake is here. In a duel, the list says which one.
            Cell::Snake if self.rival.is_none() || player.snake.index_of(to).is_some() => {
                Err(Crash::Itself)
            }
            Cell::Snake => Err(Crash::OtherSnake),
            Cell::Food(food) if player.stomach.bite(food) == Bite::Kills => {
                Err(Crash::FullStomach(food))
            }
            Cell::Food(food) => Ok(Entry {
                to,
                food: Some(food),
            }),
        }
    }

    /// The cell next to the head in `direction`, or `None` past a closed edge of the board.
    #[inline(always)]
    fn cell_ahead(&self, player: &Player, direction: Direction) -> Option<Pos> {
        self.board.grid().neighbour(player.snake.head(), direction)
    }

    /// Judges both moves of a duel before either is made, so that neither snake goes first.
    fn judge_both(
        &self,
        direction: Direction,
        rival: &Player,
        rivals_move: Direction,
    ) -> Result<(Entry, Entry), Verdict> {
        let player = &self.player;
        let heads_met = Verdict::HeadsMet {
            longer: Side::with_more([player.snake.size(), rival.snake.size()]),
        };
        let heads_swap_cells = self.cell_ahead(player, direction) == Some(rival.snake.head())
            && self.cell_ahead(rival, rivals_move) == Some(player.snake.head());
        if heads_swap_cells {
            return Err(heads_met);
        }
        let first = self.entry(player, direction, self.leaving_tail(rival, rivals_move));
        let second = self.entry(rival, rivals_move, self.leaving_tail(player, direction));
        match (first, second) {
            (Ok(first), Ok(second)) if first.to == second.to => Err(heads_met),
            (Ok(first), Ok(second)) => Ok((first, second)),
            _ => Err(Verdict::Crashed([first.err(), second.err()])),
        }
    }

    /// The cell that this move makes the tail leave. A snake that eats keeps its tail in place.
    fn leaving_tail(&self, player: &Player, direction: Direction) -> Option<Pos> {
        match self.entry(player, direction, None) {
            Ok(entry) if entry.food.is_some() => None,
            _ => Some(player.snake.tail()),
        }
    }

    /// How the game ends when only the first snake moves, and it crashes.
    fn end_by(&self, crash: Crash, direction: Direction) -> End {
        if self.rival.is_some() {
            return End::Round(Verdict::Crashed([Some(crash), None]));
        }
        match crash {
            Crash::Wall => End::Wall,
            Crash::FullStomach(food) => End::FullStomach(food),
            Crash::Itself | Crash::OtherSnake => {
                let to = self
                    .cell_ahead(&self.player, direction)
                    .expect("the body is on the board");
                let index = self.player.snake.index_of(to).expect("the body was hit");
                // The rules count segments as if the head had moved, which adds one.
                End::Body { segment: index + 1 }
            }
        }
    }

    /// How the game has been won, or `None` if it goes on.
    pub(super) fn victory(&self) -> Option<End> {
        if let Some(rival) = &self.rival {
            return self.victory_in_a_duel(rival);
        }
        if let Some(goal) = self.rules.goal
            && self.progress() >= u32::from(goal.get())
        {
            return Some(End::Cleared);
        }
        if self.board.food_count() > 0 {
            return None;
        }
        let is_puzzle = self.rules.supply == Supply::Fixed;
        if is_puzzle && self.player.stomach.is_empty() {
            Some(End::Solved)
        } else if !is_puzzle && self.board.spots().len() == 0 {
            // No cell is left for new food.
            Some(End::Filled)
        } else {
            None
        }
    }

    /// A snake wins the round if it has reached the goal, and has more points than the other.
    fn victory_in_a_duel(&self, rival: &Player) -> Option<End> {
        let goal = self.rules.goal?;
        let scores = [self.player.score(), rival.score()];
        let leader = Side::with_more(scores)?;
        if scores[leader.index()] >= u64::from(goal.get()) {
            Some(End::Round(Verdict::Outscored(leader)))
        } else {
            None
        }
    }
}
