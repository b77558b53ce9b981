//! The shortest solution of a puzzle, by A* search.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::estimate::Estimator;
use super::hopeless;
use super::tree::{ROOT, Tree};
use crate::game::{End, Game, View};
use crate::grid::Direction;

/// The usual budget, in positions. A position with a long snake or many foods counts as several.
pub const BUDGET: usize = 6_000_000;

/// The number of segments, foods or replayed moves that cost as much as one more position.
const ITEMS_PER_POSITION: usize = 64;

/// How much a hasty search adds to the weight of what is left to do, and what it takes each food to
/// cost.
const HASTE: usize = 2;
const MOVES_PER_FOOD: usize = 8;

/// What a search found out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    /// These moves do it.
    Found(Vec<Direction>),
    /// These moves do it, but fewer might. Only a hint settles for this.
    FoundSome(Vec<Direction>),
    /// No moves do it.
    Unsolvable,
    /// The budget ran out first.
    GaveUp,
}

/// A shortest way to solve the puzzle from this position.
///
/// ```
/// use bracket_snake::solver::{BUDGET, Solution, solve};
/// use bracket_snake::{Direction, level::Level};
///
/// let level: Level = "ooO()".parse().unwrap();
/// assert_eq!(solve(&level.game().view(), BUDGET), Solution::Found(vec![Direction::Right; 2]));
/// ```
pub fn solve(view: &View, budget: usize) -> Solution {
    search(view, budget, 0)
}

/// Any way to solve the puzzle. It is found far sooner than a shortest one.
pub(super) fn solve_somehow(view: &View, budget: usize) -> Solution {
    match search(view, budget, HASTE) {
        Solution::Found(moves) => Solution::FoundSome(moves),
        other => other,
    }
}

/// With no `haste` this is A*. With some, it favours positions that are further on, and may miss
/// the shortest way.
fn search(view: &View, budget: usize, haste: usize) -> Solution {
    if view.end() == Some(End::Solved) {
        return Solution::Found(Vec::new());
    }
    if hopeless(view).is_some() {
        return Solution::Unsolvable;
    }
    let mut estimator = Estimator::new(view.board());
    let mut tree = Tree::new(Game::clone(view));
    let mut fewest_moves: HashMap<u64, u32> = HashMap::new();
    // The lowest bound first. Among equals the newest, which is deepest and nearest in the tree.
    let mut open = BinaryHeap::from([(Reverse(0), ROOT)]);
    let mut children = Vec::new();
    let mut cells = Vec::new();
    let position_cost = ITEMS_PER_POSITION + view.snake().size() + view.board().food_count();
    let mut spent = 0;

    while let Some((_, node)) = open.pop() {
        spent += tree.visit(node);
        if tree.game().end() == Some(End::Solved) {
            return Solution::Found(tree.path(node));
        }
        if spent / ITEMS_PER_POSITION > budget {
            return Solution::GaveUp;
        }
        let moves = tree.depth(node) as u32 + 1;
        tree.try_moves(|direction, game, _| {
            spent += position_cost;
            if game.end() == Some(End::Solved) {
                children.push((moves, direction));
                return;
            }
            let Some(estimate) = estimator.estimate(game) else {
                return;
            };
            match fewest_moves.entry(hash(game, &estimator.left, &mut cells)) {
                Entry::Occupied(known) if *known.get() <= moves => {}
                entry => {
                    entry.insert_entry(moves);
                    let unfinished =
                        estimate + MOVES_PER_FOOD * estimator.left.len() + game.stomach().len();
                    children.push((moves + (estimate + haste * unfinished) as u32, direction));
                }
            }
        });
        for (bound, direction) in children.drain(..) {
            open.push((Reverse(bound), tree.add(node, direction)));
        }
    }
    Solution::Unsolvable
}

/// Identifies a position by its snake, stomach and foods. Only this hash is stored, to save memory.
/// `cells` is a reusable buffer.
fn hash(game: &Game, foods_left: &[u16], cells: &mut Vec<u16>) -> u64 {
    let size = game.board().size();
    cells.clear();
    cells.extend(game.snake().positions().map(|pos| size.index(pos) as u16));
    cells.extend(
        game.stomach()
            .slots()
            .map(|slot| slot.map_or(u16::MAX, |food| food as u16)),
    );
    let mut hasher = DefaultHasher::new();
    (cells, foods_left, game.stomach().is_escaping()).hash(&mut hasher);
    hasher.finish()
}
