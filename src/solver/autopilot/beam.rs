//! Classic's autopilot: a beam search for the route that digests the most pairs.
//!
//! The food that is on the board is certain, but a free cell may be filled before the snake gets
//! there. So each route carries a confidence, which falls at every such cell and scales all that
//! follows. The tail's cell is never in doubt, so as the board fills, the snake learns to circle
//! after its tail and to step out for pairs. The weights were tuned by self-play.

use std::collections::HashSet;

use crate::game::random::GOLDEN_RATIO;
use crate::game::{Game, Outcome, View};
use crate::grid::{Direction, Pos};
use crate::solver::routes::clear_after;
use crate::solver::tree::{NodeId, ROOT, Tree};
use crate::stomach::Stomach;

/// The number of routes kept at each depth.
const WIDTH: usize = 100;
/// The number of moves looked ahead.
const DEPTH: u32 = 36;

/// The pairs still to come from an open position, by the number of foods held.
const PROSPECTS: [f32; Stomach::CAPACITY + 1] = [8.0, 8.45, 8.45, 7.75, 5.5, 0.0];
/// The share of them that is left, by the number of slots lost.
const UNCLOGGED: [f32; Stomach::CAPACITY + 1] = [1.0, 0.5, 0.2, 0.06, 0.0, 0.0];
/// The chance that food on its path spoils a route.
const SPOILING: f32 = 0.66;
/// The share of its prospects that a route keeps for the confidence that time wears away.
const WAITING: f32 = 0.7;
/// The number of free cells at which the board counts as half crowded.
const CROWDED_AT: f32 = 25.0;

/// A weight on an empty board, and on a full one.
type Weight = (f32, f32);
/// The confidence that outlasts one move.
const DISCOUNT: Weight = (0.957, 0.99);
/// The share of its prospects that a spoiled route keeps by changing its plan.
const RECOVERY: Weight = (0.89, 0.31);
/// The share of its prospects that a snake loses by being far from its tail.
const STRAYING: Weight = (0.0, 0.7);

/// One sequence of moves in the beam, and how good it looks.
#[derive(Clone, Copy)]
struct Route {
    /// The route's own node once it is kept, and its parent's until then.
    node: NodeId,
    last_move: Direction,
    confidence: f32,
    /// The pairs digested, each weighed by the confidence at the time.
    gain: f32,
    /// The gain, and the prospects from here.
    worth: f32,
    /// Routes that made the same bites and end on the same cell count as one.
    bites: u64,
    head: Pos,
}

/// What the snake can expect of the food that it cannot see yet.
struct Outlook {
    free_now: f32,
    foods_per_move: f32,
    size_now: usize,
    clear_after: Vec<u32>,
}

/// The best route found, or `None` if every move is fatal.
pub(super) fn plan(view: &View) -> Option<Vec<Direction>> {
    let outlook = Outlook {
        free_now: view.board().free_count() as f32,
        foods_per_move: ((view.steps() + 10) as f32 / 60.0).min(1.0),
        size_now: view.snake().size(),
        clear_after: clear_after(view),
    };
    let mut tree = Tree::new(Game::clone(view));
    let (last_move, head) = (view.snake().heading(), view.snake().head());
    let mut beam = vec![Route {
        node: ROOT,
        last_move,
        confidence: 1.0,
        gain: 0.0,
        worth: 0.0,
        bites: 0,
        head,
    }];
    // If every route ends in death, the one that gained the most on the way is the best.
    let mut best_ending = None;

    for depth in 0..DEPTH {
        let mut longer = Vec::with_capacity(3 * beam.len());
        for route in &beam {
            tree.visit(route.node);
            let tail = tree.game().snake().tail();
            tree.try_moves(|last_move, game, outcome| {
                longer.push(outlook.extend(
                    Route {
                        last_move,
                        ..*route
                    },
                    depth,
                    game,
                    outcome,
                    tail,
                ));
            });
        }
        beam.clear();
        for index in best_distinct(&longer) {
            let route = longer[index];
            beam.push(Route {
                node: tree.add(route.node, route.last_move),
                ..route
            });
        }
        let endings = beam.iter().map(|route| Route {
            worth: route.gain,
            ..*route
        });
        best_ending = best(endings.chain(best_ending));
    }
    let route = best(beam.into_iter().chain(best_ending))?;
    Some(tree.path(route.node))
}

fn best(routes: impl Iterator<Item = Route>) -> Option<Route> {
    routes.max_by(|a, b| a.worth.total_cmp(&b.worth))
}

/// The indices of the routes to keep. They stay in tree order, where each is near the one before.
fn best_distinct(routes: &[Route]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..routes.len()).collect();
    indices.sort_by(|&a, &b| routes[b].worth.total_cmp(&routes[a].worth));
    let mut seen = HashSet::with_capacity(WIDTH);
    indices.retain(|&index| {
        seen.len() < WIDTH && seen.insert((routes[index].bites, routes[index].head))
    });
    indices.sort_unstable();
    indices
}

impl Outlook {
    /// The number of cells expected to be free after `moves` more moves.
    fn free_after(&self, moves: u32) -> f32 {
        (self.free_now - self.foods_per_move * moves as f32).max(0.0)
    }

    /// Scores the move after `depth` others, which led to `game` from a snake that ended at `tail`.
    fn extend(
        &self,
        mut route: Route,
        depth: u32,
        game: &Game,
        outcome: Outcome,
        tail: Pos,
    ) -> Route {
        let crowding = 1.0 / (1.0 + (self.free_after(depth) / CROWDED_AT).powi(2));
        let weigh = |(empty, full): Weight| empty + (full - empty) * crowding;
        let (snake, stomach) = (game.snake(), game.stomach());
        route.head = snake.head();
        let cell = game.board().size().index(route.head);
        let gap = game.board().grid().distance(route.head, snake.tail()) as f32;
        let nearness = 1.0 - weigh(STRAYING) * (gap - 1.0) / (gap + 4.0);
        let prospects = PROSPECTS[stomach.len()] * UNCLOGGED[stomach.clogged()] * nearness;

        route.apply_risk(1.0 - weigh(DISCOUNT), prospects * WAITING);
        match outcome {
            Outcome::Moved { .. } if depth == 0 || route.head == tail => {}
            Outcome::Moved { .. } => {
                let bites = (snake.size() - self.size_now) as u32;
                let free_since = if self.clear_after[cell] == 0 {
                    0
                } else {
                    self.clear_after[cell] + bites
                };
                let stays_free =
                    self.free_after(depth) / (self.free_after(free_since.min(depth)) + 0.5);
                route.apply_risk(SPOILING * (1.0 - stays_free), prospects * weigh(RECOVERY));
            }
            _ => route.bites = route.bites.wrapping_add(hash_cell(cell)),
        }
        if matches!(outcome, Outcome::Digested { .. }) {
            route.gain += route.confidence;
        }
        route.worth = route.gain + route.confidence * prospects;
        route
    }
}

impl Route {
    /// With this `chance` the route goes no further, and gains `instead`.
    fn apply_risk(&mut self, chance: f32, instead: f32) {
        self.gain += self.confidence * chance * instead;
        self.confidence *= 1.0 - chance;
    }
}

/// Spreads a cell's number over 64 bits, so that a sum of them stands for a set of cells.
fn hash_cell(cell: usize) -> u64 {
    (cell as u64 + 1)
        .wrapping_mul(GOLDEN_RATIO)
        .rotate_left(23)
        .wrapping_mul(GOLDEN_RATIO)
}
