//! Fruit's autopilot, which fills any board without walls.
//!
//! It finds the quickest route to a fruit that keeps to the [`Streets`] and to their rule of the
//! posts, allowing for the posts that the tail lets go of.

use super::streets::Streets;
use crate::board::Cell;
use crate::game::View;
use crate::grid::{Direction, Pos};
use crate::solver::greedy::leaves_a_way_out;
use crate::solver::routes::clear_after;

/// The most routes of one length that are kept. It matters only on large boards.
const WIDTH: usize = 256;

/// A node of the search: the end of a route, linked to the node before it.
#[derive(Clone, Copy)]
struct Node {
    pos: Pos,
    posts: [u32; 2],
    previous: u32,
    moves: u32,
    /// How many posts the route takes. The fewer, the more ways stay open to the next fruit.
    posts_taken: u32,
}

/// A breadth-first search along the streets for the nearest fruit.
struct Search<'a> {
    view: &'a View,
    streets: Streets,
    cell_clear_after: Vec<u32>,
    post_clear_after: Vec<u32>,
    nodes: Vec<Node>,
}

/// The route to the next fruit. `None` if the board has walls, or if the body lies across the
/// streets, as a person leaves it, and no safe route leads out.
pub(super) fn plan(view: &View) -> Option<Vec<Direction>> {
    if view.board().cells().contains(&Cell::Wall) {
        return None;
    }
    let streets = Streets::new(view.board().size(), view.snake())?;
    let moves = Search::new(view, streets).run()?;
    (streets.are_kept_by(view.snake()) || leaves_a_way_out(view, &moves)).then_some(moves)
}

impl<'a> Search<'a> {
    fn new(view: &'a View, streets: Streets) -> Self {
        let cell_clear_after = clear_after(view);
        let mut post_clear_after = vec![0; streets.size.area()];
        for pos in view.snake().positions().rev() {
            for post in streets.posts(pos) {
                post_clear_after[post as usize] = cell_clear_after[streets.size.index(pos)];
            }
        }
        let head = view.snake().head();
        let nodes = vec![Node {
            pos: head,
            posts: streets.posts(head),
            previous: 0,
            moves: 0,
            posts_taken: 0,
        }];
        Self {
            view,
            streets,
            cell_clear_after,
            post_clear_after,
            nodes,
        }
    }

    /// Lengthens all routes by one move at a time, and keeps the best that ends on each cell.
    fn run(mut self) -> Option<Vec<Direction>> {
        let size = self.streets.size;
        let fruits: Vec<Pos> = self.view.board().foods().map(|(pos, _)| pos).collect();
        let mut place_of = vec![usize::MAX; size.area()];
        let mut first = 0;
        for _ in 0..2 * size.area() {
            let mut longer: Vec<Node> = Vec::new();
            for from in first..self.nodes.len() {
                let Node {
                    pos: start,
                    posts_taken,
                    ..
                } = self.nodes[from];
                for way in self.streets.ways(start) {
                    let Some(pos) = self.streets.follow(start, way) else {
                        continue;
                    };
                    let place = &mut place_of[size.index(pos)];
                    let rival = longer.get_mut(*place).filter(|rival| rival.pos == pos);
                    // Checking a move is the slow part, so skip a route that has already lost.
                    if rival
                        .as_ref()
                        .is_some_and(|rival| rival.posts_taken <= posts_taken)
                    {
                        continue;
                    }
                    let Some(node) = self.extend(from, pos) else {
                        continue;
                    };
                    match rival {
                        Some(rival) if node.posts_taken < rival.posts_taken => *rival = node,
                        Some(_) => {}
                        None => {
                            *place = longer.len();
                            longer.push(node);
                        }
                    }
                }
            }
            let arrivals = longer.iter().filter(|node| self.is_fruit(node.pos));
            if let Some(&end) = arrivals.min_by_key(|node| node.posts_taken) {
                let cells: Vec<Pos> = self.back_from(end).map(|node| node.pos).collect();
                return cells
                    .windows(2)
                    .rev()
                    .map(|pair| pair[1].direction_to(pair[0]))
                    .collect();
            }
            if longer.len() > WIDTH {
                longer.sort_by_cached_key(|node| {
                    fruits.iter().map(|&fruit| fruit.distance(node.pos)).min()
                });
                longer.truncate(WIDTH);
            }
            first = self.nodes.len();
            self.nodes.extend(longer);
        }
        None
    }

    fn is_fruit(&self, pos: Pos) -> bool {
        matches!(self.view.board().cell(pos), Cell::Food(_))
    }

    /// The nodes of a route, from its end back to the head.
    fn back_from(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |node| {
            (node.moves > 0).then(|| self.nodes[node.previous as usize])
        })
    }

    /// The route made longer by a move to `pos`, if that move keeps to the rule of the posts.
    fn extend(&self, previous: usize, pos: Pos) -> Option<Node> {
        let (size, from) = (self.streets.size, self.nodes[previous]);
        let bite = self.is_fruit(pos);
        let tail_moves = from.moves + u32::from(!bite);
        let covered = |cell: Pos| self.cell_clear_after[size.index(cell)] > tail_moves;
        if covered(pos) {
            return None;
        }

        let posts = self.streets.posts(pos);
        let new_post = posts.into_iter().find(|post| !from.posts.contains(post));
        let oncoming = self.streets.oncoming(from.pos);
        let mut retraces = oncoming.is_some_and(covered);
        let mut touched =
            new_post.is_some_and(|post| self.post_clear_after[post as usize] > tail_moves);
        for node in self
            .back_from(from)
            .take(self.view.snake().size() - usize::from(!bite))
        {
            if node.pos == pos {
                return None;
            }
            retraces |= Some(node.pos) == oncoming;
            touched |= new_post.is_some_and(|post| node.posts.contains(&post));
        }
        let posts_taken = from.posts_taken + u32::from(new_post.is_some() && !retraces);
        let node = Node {
            pos,
            posts,
            previous: previous as u32,
            moves: from.moves + 1,
            posts_taken,
        };
        (retraces || !touched).then_some(node)
    }
}
