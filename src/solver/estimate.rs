//! A lower bound on the moves that a puzzle still needs.

use std::collections::{HashMap, VecDeque};

use crate::board::{Board, Cell};
use crate::food::Food;
use crate::game::Game;
use crate::grid::Pos;
use crate::stomach::{Bite, Stomach};

/// The distance to a cell that walls cut off.
pub(super) const UNREACHABLE: u16 = u16::MAX;

/// With up to this many foods in a level, every order of eating them is weighed.
const MOST_TOURED: usize = 12;

/// The same with a `;`, which allows many more orders.
const MOST_TOURED_WITH_SEMICOLON: usize = 8;

/// With more foods left than this, a spanning tree costs more than it saves.
const MOST_SPANNED: usize = 24;

/// The number of moves from `from` to each cell, if only walls were in the way. Every gate counts
/// as open.
pub(super) fn distances(board: &Board, from: Pos) -> Vec<u16> {
    let size = board.size();
    let mut distances = vec![UNREACHABLE; size.area()];
    distances[size.index(from)] = 0;
    let mut frontier = VecDeque::from([from]);
    while let Some(pos) = frontier.pop_front() {
        for next in board.grid().neighbours(pos) {
            if board.cell(next) != Cell::Wall && distances[size.index(next)] == UNREACHABLE {
                distances[size.index(next)] = distances[size.index(pos)] + 1;
                frontier.push_back(next);
            }
        }
    }
    distances
}

/// A food of the level, and its distance from every cell.
struct Target {
    cell: usize,
    food: Food,
    distances: Vec<u16>,
}

/// The heuristic of the A* search, with the results that it has cached.
pub(super) struct Estimator {
    targets: Vec<Target>,
    most_toured: usize,
    /// The length of the shortest tour from a cell through a set of targets, with a given stomach.
    tours: HashMap<(usize, u16, Stomach), Option<usize>>,
    /// The length of the shortest tree that joins a set of targets.
    tree_lengths: HashMap<Vec<u16>, usize>,
    /// Which targets are still on the board, as of the last estimate.
    pub(super) left: Vec<u16>,
}

impl Estimator {
    pub(super) fn new(board: &Board) -> Self {
        let mut targets = Vec::new();
        for (pos, food) in board.foods() {
            targets.push(Target {
                cell: board.size().index(pos),
                food,
                distances: distances(board, pos),
            });
        }
        let most_toured = if board.count(Food::Semicolon) > 0 {
            MOST_TOURED_WITH_SEMICOLON
        } else {
            MOST_TOURED
        };
        Self {
            targets,
            most_toured,
            tours: HashMap::new(),
            tree_lengths: HashMap::new(),
            left: Vec::new(),
        }
    }

    /// Moves that `game` needs even if the body is never in the way. `None` if it cannot be won.
    pub(super) fn estimate(&mut self, game: &Game) -> Option<usize> {
        let (board, stomach) = (game.board(), *game.stomach());
        let head = board.size().index(game.snake().head());
        self.left.clear();
        for (n, target) in self.targets.iter().enumerate() {
            if matches!(board.cells()[target.cell], Cell::Food(_)) {
                self.left.push(n as u16);
            }
        }
        let can_flush = board.count(Food::Semicolon) > 0;
        if stomach.clogged() > 0 && !can_flush {
            return None;
        }
        if self.targets.len() <= self.most_toured {
            let left_bits = self.left.iter().map(|n| 1 << n).sum();
            return self.tour(head, left_bits, stomach);
        }
        // A bite is no way forward if it fills the stomach, or leaves too few matches for what is
        // inside.
        let can_follow = |mut stomach: Stomach, food: Food| {
            let bite = stomach.swallow(food);
            let has_matches = |held: Food| {
                let needed = stomach
                    .slots()
                    .iter()
                    .filter(|&&slot| slot == Some(held))
                    .count();
                held.matched_by().is_some_and(|wanted| {
                    board.count(wanted) >= needed + usize::from(wanted == food)
                })
            };
            let can_be_digested =
                !stomach.is_full() && stomach.slots().into_iter().flatten().all(has_matches);
            can_still_win(bite, can_flush) && (can_flush || can_be_digested)
        };
        // No tour is shorter than the way to its first food plus a tree that joins them all.
        let left = self.left.iter().map(|&n| &self.targets[usize::from(n)]);
        let nearest = left
            .filter(|target| can_follow(stomach, target.food))
            .map(|target| target.distances[head])
            .min()?;
        Some(usize::from(nearest) + self.tree_length())
    }

    /// The shortest way from `cell` through the targets in the bitset `left`, in an order that
    /// digests.
    fn tour(&mut self, cell: usize, left: u16, stomach: Stomach) -> Option<usize> {
        if left == 0 {
            return stomach.is_empty().then_some(0);
        }
        let is_left = |n: &usize| left & (1 << n) != 0;
        (0..MOST_TOURED)
            .filter(is_left)
            .filter_map(|first| self.tour_via(first, cell, left, stomach))
            .min()
    }

    /// The shortest such tour that begins with the target `first`.
    fn tour_via(
        &mut self,
        first: usize,
        cell: usize,
        left: u16,
        mut stomach: Stomach,
    ) -> Option<usize> {
        let target = &self.targets[first];
        let is_semicolon =
            |n: usize| left & (1 << n) != 0 && self.targets[n].food == Food::Semicolon;
        if !can_still_win(
            stomach.swallow(target.food),
            (0..self.targets.len()).any(is_semicolon),
        ) {
            return None;
        }
        let to_first = usize::from(target.distances[cell]);
        let (cell, left) = (target.cell, left & !(1 << first));
        if let Some(&rest) = self.tours.get(&(cell, left, stomach)) {
            return Some(to_first + rest?);
        }
        let rest = self.tour(cell, left, stomach);
        self.tours.insert((cell, left, stomach), rest);
        Some(to_first + rest?)
    }

    /// The length of a minimum spanning tree of the targets left, or a lower bound if they are
    /// many.
    fn tree_length(&mut self) -> usize {
        if self.left.len() > MOST_SPANNED {
            return self.left.len() - 1;
        }
        if let Some(&tree_length) = self.tree_lengths.get(&self.left) {
            return tree_length;
        }
        // Prim's algorithm: again and again, join the target that is nearest to the tree.
        let mut outside: Vec<_> = self
            .left
            .iter()
            .map(|&n| (UNREACHABLE, &self.targets[usize::from(n)]))
            .collect();
        outside[0].0 = 0;
        let mut tree_length = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (gap, joined) = outside.swap_remove(nearest);
            tree_length += usize::from(gap);
            for (gap, target) in &mut outside {
                *gap = joined.distances[target.cell].min(*gap);
            }
        }
        self.tree_lengths.insert(self.left.clone(), tree_length);
        tree_length
    }
}

/// Whether a puzzle can still be won after this bite.
fn can_still_win(bite: Bite, can_flush: bool) -> bool {
    bite != Bite::Kills && (bite != Bite::Clogs || can_flush)
}
