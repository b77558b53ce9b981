//! Shortest routes around a body that keeps moving out of the way.

use crate::board::Cell;
use crate::game::Game;
use crate::grid::{Direction, Grid, Pos};

/// For each cell, the number of plain moves after which the body is off it.
pub(super) fn clear_after(game: &Game) -> Vec<u32> {
    let size = game.board().size();
    let mut moves = vec![0; size.area()];
    // A search takes a rival to stand still.
    for pos in game
        .rival()
        .into_iter()
        .flat_map(|rival| rival.snake().positions())
    {
        moves[size.index(pos)] = u32::MAX;
    }
    for (pos, count) in game.snake().positions().rev().zip(1..) {
        moves[size.index(pos)] = count;
    }
    moves
}

/// A breadth-first search from the head. A route may end on a food, but never crosses one.
pub(super) struct Routes {
    grid: Grid,
    last_move: Vec<Option<Direction>>,
    /// The cells that can be reached and the moves that it takes, nearest first.
    pub(super) reached: Vec<(Pos, u32)>,
    /// The moves until the head can be where the body was. From there it can follow itself for
    /// ever.
    pub(super) escape: Option<u32>,
}

impl Routes {
    pub(super) fn new(game: &Game) -> Self {
        Self::within(game, u32::MAX)
    }

    /// Only the routes of at most `limit` moves.
    pub(super) fn within(game: &Game, limit: u32) -> Self {
        let (board, size) = (game.board(), game.board().size());
        let clear_after = clear_after(game);
        let reached = vec![(game.snake().head(), 0)];
        let mut routes = Self {
            grid: board.grid(),
            last_move: vec![None; size.area()],
            reached,
            escape: None,
        };
        let mut done = 0;
        while let Some(&(pos, moves)) = routes.reached.get(done) {
            done += 1;
            if moves == limit || matches!(board.cell(pos), Cell::Food(_)) {
                continue;
            }
            for direction in Direction::ALL {
                let Some(next) = board.grid().neighbour(pos, direction) else {
                    continue;
                };
                let index = size.index(next);
                let open = board.cell(next) != Cell::Wall && clear_after[index] <= moves + 1;
                if open && routes.last_move[index].is_none() && next != routes.reached[0].0 {
                    routes.last_move[index] = Some(direction);
                    routes.reached.push((next, moves + 1));
                    if clear_after[index] > 0 {
                        routes.escape.get_or_insert(moves + 1);
                    }
                }
            }
        }
        routes
    }

    /// For each cell, the moves that it takes to get there, or `u32::MAX` if no route does.
    pub(super) fn distances(&self) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.grid.size.area()];
        for &(pos, moves) in &self.reached {
            distances[self.grid.size.index(pos)] = moves;
        }
        distances
    }

    /// The moves that lead to a reached cell.
    pub(super) fn to(&self, mut pos: Pos) -> Vec<Direction> {
        let mut moves = Vec::new();
        while let Some(direction) = self.last_move[self.grid.size.index(pos)] {
            moves.push(direction);
            pos = self
                .grid
                .neighbour(pos, direction.opposite())
                .expect("routes stay on the board");
        }
        moves.reverse();
        moves
    }
}
