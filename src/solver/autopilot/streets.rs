//! Fruit's autopilot, which fills any board with even sides.
//!
//! It treats the rows and columns as one-way streets that alternate in direction. Every cell then
//! touches two *posts* at opposite corners: the centre of its 2×2 block, on one side of the snake,
//! and a corner between blocks, on the other. The board's edge counts as a single post.
//!
//! ```text
//!   ·───·───·      ·  a corner post
//!   │→ ↓│→ ↓│
//!   │ + │ + │      +  a centre post
//!   │↑ ←│↑ ←│
//!   ·───·───·
//! ```
//!
//! Each move keeps one post and walks from the other to a new one. If the snake never walks to a
//! post that it already touches, except back along its own body, it encloses nothing on either
//! side. Its body then lies on a cycle through every cell, so it can never be trapped. The search
//! finds the quickest such route to a fruit, allowing for the posts that the tail lets go of.
//! The argument needs an edge, so the streets never cross one, even where they could.

use super::greedy::leaves_a_way_out;
use super::routes::clear_after;
use crate::board::Cell;
use crate::game::View;
use crate::grid::{Direction, Pos, Size};

/// The most routes of one length that are kept. It matters only on large boards.
const WIDTH: usize = 256;

/// The post that stands for the whole edge of the board.
const EDGE: u32 = 0;

/// The one-way directions of a board's rows and columns.
#[derive(Clone, Copy)]
struct Streets {
    size: Size,
    /// Whether the snake goes clockwise round the inside of a block.
    clockwise: bool,
}

impl Streets {
    /// The two ways out of a cell: along its row, and along its column.
    fn ways(self, pos: Pos) -> [Direction; 2] {
        [
            if pos.y.is_multiple_of(2) == self.clockwise { Direction::Right } else { Direction::Left },
            if pos.x.is_multiple_of(2) == self.clockwise { Direction::Up } else { Direction::Down },
        ]
    }

    /// The centre post and the corner post. A post has the number of the cell below and right of it.
    fn posts(self, pos: Pos) -> [u32; 2] {
        let corner = Pos::new((pos.x + 1) & !1, (pos.y + 1) & !1);
        let inside = corner.x > 0 && corner.y > 0 && self.size.contains(corner);
        let centre = self.size.index(Pos::new(pos.x | 1, pos.y | 1)) as u32;
        [centre, if inside { self.size.index(corner) as u32 } else { EDGE }]
    }

    /// The other cell that leads to the same two cells as `pos`.
    fn oncoming(self, pos: Pos) -> Option<Pos> {
        let [across, down] = self.ways(pos);
        self.size.neighbour(self.size.neighbour(pos, across)?, down)
    }
}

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

/// The route to the next fruit. `None` if the board has an odd side, or if the body lies across the
/// streets, as a person leaves it, and no safe route leads out.
pub(super) fn plan(view: &View) -> Option<Vec<Direction>> {
    let (size, snake) = (view.board().size(), view.snake());
    if size.width % 2 == 1 || size.height % 2 == 1 || view.board().cells().contains(&Cell::Wall) {
        return None;
    }
    let clockwise = Streets { size, clockwise: true }.ways(snake.head()).contains(&snake.heading());
    let streets = Streets { size, clockwise };
    let moves = Search::new(view, streets).run()?;
    (lies_on_a_cycle(view, streets) || leaves_a_way_out(view, &moves)).then_some(moves)
}

/// Whether the body keeps to the streets and to the rule of the posts.
fn lies_on_a_cycle(view: &View, streets: Streets) -> bool {
    let size = streets.size;
    let (mut covered, mut touched) = (vec![false; size.area()], vec![false; size.area()]);
    let cells = || view.snake().positions().rev();
    for (from, to) in cells().zip(cells().skip(1)) {
        covered[size.index(from)] = true;
        for post in streets.posts(from) {
            touched[post as usize] = true;
        }
        let follows_street = from.direction_to(to).is_some_and(|way| streets.ways(from).contains(&way));
        let new_post = streets.posts(to).into_iter().find(|post| !streets.posts(from).contains(post));
        let touches_again = new_post.is_some_and(|post| touched[post as usize]);
        let retraces = streets.oncoming(from).is_some_and(|cell| covered[size.index(cell)]);
        if !follows_street || (touches_again && !retraces) {
            return false;
        }
    }
    true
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
        let nodes =
            vec![Node { pos: head, posts: streets.posts(head), previous: 0, moves: 0, posts_taken: 0 }];
        Self { view, streets, cell_clear_after, post_clear_after, nodes }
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
                for way in self.streets.ways(self.nodes[from].pos) {
                    let Some(node) = self.extend(from, way) else { continue };
                    let place = &mut place_of[size.index(node.pos)];
                    match longer.get_mut(*place).filter(|rival| rival.pos == node.pos) {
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
                return cells.windows(2).rev().map(|pair| pair[1].direction_to(pair[0])).collect();
            }
            if longer.len() > WIDTH {
                longer.sort_by_cached_key(|node| fruits.iter().map(|&fruit| fruit.distance(node.pos)).min());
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
        std::iter::successors(Some(node), |node| (node.moves > 0).then(|| self.nodes[node.previous as usize]))
    }

    /// The route one move longer, if that move keeps to the rule of the posts.
    fn extend(&self, previous: usize, way: Direction) -> Option<Node> {
        let (size, from) = (self.streets.size, self.nodes[previous]);
        let pos = size.neighbour(from.pos, way)?;
        let posts = self.streets.posts(pos);
        let new_post = posts.into_iter().find(|post| !from.posts.contains(post));
        let oncoming = self.streets.oncoming(from.pos);

        let bite = self.is_fruit(pos);
        let tail_moves = from.moves + u32::from(!bite);
        let covered = |cell: Pos| self.cell_clear_after[size.index(cell)] > tail_moves;
        if covered(pos) {
            return None;
        }
        let mut retraces = oncoming.is_some_and(covered);
        let mut touched = new_post.is_some_and(|post| self.post_clear_after[post as usize] > tail_moves);
        for node in self.back_from(from).take(self.view.snake().size() - usize::from(!bite)) {
            if node.pos == pos {
                return None;
            }
            retraces |= Some(node.pos) == oncoming;
            touched |= new_post.is_some_and(|post| node.posts.contains(&post));
        }
        let posts_taken = from.posts_taken + u32::from(new_post.is_some() && !retraces);
        let node = Node { pos, posts, previous: previous as u32, moves: from.moves + 1, posts_taken };
        (retraces || !touched).then_some(node)
    }
}
