//! Judging moves before they are made, and a position after them. Nothing here changes the game.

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
    /// Whether [`Self::step`] would refuse to move this way.
    pub fn is_fatal(&self, direction: Direction) -> bool {
        self.end.is_some() || self.entry(&self.player, direction, None).is_err()
    }

    /// Whether `side` would run into something, even if the other snake's tail moved on.
    pub fn would_crash(&self, side: Side, direction: Direction) -> bool {
        let leaving = self.player(side.other()).map(|other| other.snake.tail());
        self.player(side)
            .is_none_or(|player| self.entry(player, direction, leaving).is_err())
    }

    /// Where each move leads, or how the game ends. A rival with no move stands still.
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
            let [first, second] = self
                .judge_both([&self.player, rival], [direction, rivals_move])
                .map_err(End::Round)?;
            return Ok((first, Some(second)));
        }
        match self.entry(&self.player, direction, None) {
            Ok(entry) => Ok((entry, None)),
            Err(crash) => Err(self.end_by(crash, direction)),
        }
    }

    /// Judges two moves against the same position, so that neither snake is favoured.
    fn judge_both(
        &self,
        players: [&Player; 2],
        moves: [Direction; 2],
    ) -> Result<[Entry; 2], Verdict> {
        let heads_met = Verdict::HeadsMet {
            longer: Side::with_more(players.map(|player| player.snake.size())),
        };
        let target = |n: usize| {
            self.board
                .grid()
                .neighbour(players[n].snake.head(), moves[n])
        };
        if target(0) == Some(players[1].snake.head()) && target(1) == Some(players[0].snake.head())
        {
            return Err(heads_met);
        }
        let leaving_tail = |n: usize| {
            let grows = self
                .entry(players[n], moves[n], None)
                .is_ok_and(|entry| entry.food.is_some());
            (!grows).then(|| players[n].snake.tail())
        };
        match [
            self.entry(players[0], moves[0], leaving_tail(1)),
            self.entry(players[1], moves[1], leaving_tail(0)),
        ] {
            [Ok(first), Ok(second)] if first.to == second.to => Err(heads_met),
            [Ok(first), Ok(second)] => Ok([first, second]),
            entries => Err(Verdict::Crashed(entries.map(Result::err))),
        }
    }

    /// Where one snake's move leads. `leaving` is the other snake's tail, if that moves on.
    #[inline(always)]
    fn entry(
        &self,
        player: &Player,
        direction: Direction,
        leaving: Option<Pos>,
    ) -> Result<Entry, Crash> {
        let to = self
            .board
            .grid()
            .neighbour(player.snake.head(), direction)
            .ok_or(Crash::Wall)?;
        if self.board.is_shut(to, &player.stomach) {
            return Err(Crash::Wall);
        }
        match self.board.cell(to) {
            Cell::Free => Ok(Entry { to, food: None }),
            Cell::Wall => Err(Crash::Wall),
            Cell::Snake if to == player.snake.tail() || Some(to) == leaving => {
                Ok(Entry { to, food: None })
            }
            // The array says that a body was hit. Only in a duel is the list walked, to say whose.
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

    /// How the game ends when the first snake alone crashes, going in `direction`.
    fn end_by(&self, crash: Crash, direction: Direction) -> End {
        if self.rival.is_some() {
            return End::Round(Verdict::Crashed([Some(crash), None]));
        }
        match crash {
            Crash::Wall => End::Wall,
            Crash::FullStomach(food) => End::FullStomach(food),
            Crash::Itself | Crash::OtherSnake => {
                let snake = &self.player.snake;
                let hit = self
                    .board
                    .grid()
                    .neighbour(snake.head(), direction)
                    .and_then(|to| snake.index_of(to));
                End::Body {
                    segment: hit.expect("the body was hit") + 1,
                }
            }
        }
    }

    /// The win that this position is, if it is one.
    pub(super) fn victory(&self) -> Option<End> {
        if let Some(rival) = &self.rival {
            let scores = [self.player.score(), rival.score()];
            let leader = Side::with_more(scores)?;
            let has_the_goal = scores[leader.index()] >= self.rules.goal?.get().into();
            return has_the_goal.then_some(End::Round(Verdict::Outscored(leader)));
        }
        if self
            .rules
            .goal
            .is_some_and(|goal| self.progress() >= goal.get().into())
        {
            return Some(End::Cleared);
        }
        if self.board.food_count() > 0 {
            return None;
        }
        match self.rules.supply {
            Supply::Fixed => self.player.stomach.is_empty().then_some(End::Solved),
            Supply::Schedule(_) | Supply::Fruit(_) | Supply::Fair(_) => {
                (self.board.spots().len() == 0).then_some(End::Filled)
            }
        }
    }
}
