//! A lower bound on the moves that a puzzle still needs.

use std::collections::{HashMap, VecDeque};

use crate::board::{Board, Cell};
use crate::food::Food;
use crate::game::Game;
use crate::grid::{Direction, Pos};
use crate::stomach::Bite;

pub(super) const UNREACHABLE: u16 = u16::MAX;

/// With more foods left than this, a spanning tree costs more than it saves.
const MOST_SPANNED: usize = 24;

/// The number of moves from `from` to each cell, if only walls were in the way.
pub(super) fn distances(board: &Board, from: Pos) -> Vec<u16> {
    let size = board.size();
    let mut distances = vec![UNREACHABLE; size.area()];
    distances[size.index(from)] = 0;
    let mut frontier = VecDeque::from([from]);
    while let Some(pos) = frontier.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|way| size.neighbour(pos, way)) {
            if board.cell(next) != Cell::Wall && distances[size.index(next)] == UNREACHABLE {
                distances[size.index(next)] = distances[size.index(pos)] + 1;
                frontier.push_back(next);
            }
        }
    }
    distances
}

struct Target {
    cell: usize,
    food: Food,
    distances: Vec<u16>,
}

pub(super) struct Estimator {
    targets: Vec<Target>,
    /// The length of the shortest tree that joins a set of targets.
    spans: HashMap<Vec<u16>, usize>,
    /// Which targets are still on the board, as of the last estimate.
    pub(super) left: Vec<u16>,
}

impl Estimator {
    pub(super) fn new(board: &Board) -> Self {
        let target =
            |(pos, food)| Target { cell: board.size().index(pos), food, distances: distances(board, pos) };
        Self { targets: board.foods().map(target).collect(), spans: HashMap::new(), left: Vec::new() }
    }

    /// The way to the nearest food worth biting, plus a tree that joins all the food: no tour is
    /// shorter. `None` if nothing is worth biting.
    pub(super) fn estimate(&mut self, game: &Game) -> Option<usize> {
        let (board, stomach) = (game.board(), game.stomach());
        let head = board.size().index(game.snake().head());
        let mut nearest = UNREACHABLE;
        self.left.clear();
        for (target, number) in self.targets.iter().zip(0..) {
            if board.cells()[target.cell] == Cell::Food(target.food) {
                self.left.push(number);
                if matches!(stomach.bite(target.food), Bite::Digests | Bite::Pushes) {
                    nearest = nearest.min(target.distances[head]);
                }
            }
        }
        (nearest != UNREACHABLE && stomach.clogged() == 0).then(|| usize::from(nearest) + self.span())
    }

    fn span(&mut self) -> usize {
        if self.left.len() > MOST_SPANNED {
            return self.left.len() - 1;
        }
        if let Some(&span) = self.spans.get(&self.left) {
            return span;
        }
        // Prim's algorithm: again and again, join the target that is nearest to the tree.
        let mut outside: Vec<_> =
            self.left.iter().map(|&n| (UNREACHABLE, &self.targets[usize::from(n)])).collect();
        outside[0].0 = 0;
        let mut span = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (gap, joined) = outside.swap_remove(nearest);
            span += usize::from(gap);
            outside.iter_mut().for_each(|(gap, target)| *gap = joined.distances[target.cell].min(*gap));
        }
        self.spans.insert(self.left.clone(), span);
        span
    }
}
