//! A board as one-way streets, on which a snake cannot be trapped.
//!
//! The rows and columns alternate in direction. Every cell then touches two *posts* at opposite
//! corners: the centre of its 2×2 block, on one side of the snake, and a corner between blocks, on
//! the other. The board's edge counts as a single post.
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
//! side. Its body then lies on a cycle through every cell, so it can never be trapped.
//! The argument needs an edge, so the streets never cross one, even where they could.
//!
//! An odd side leaves a *spare* row or column, which joins the blocks beside it. The one move that
//! a block has along the edge becomes a detour through its two spare cells. That adds no choice and
//! no post, so the argument still holds.
//!
//! ```text
//!   ·───·─────·
//!   │→ ↓│→ → ↓│
//!   │↑ ↓│↑ a ?│    ?  leads to `a` or to `b`
//!   │↑ ←│↑ ← b│
//!   ·───·─────·
//! ```
//!
//! With two odd sides no cycle passes every cell, and each lap takes either `a` or `b`. That is
//! enough to fill the board, since the last bite needs no way out.

use crate::grid::{Direction, Pos, Size};
use crate::snake::Snake;

/// The post that stands for the whole edge of the board.
const EDGE: u32 = 0;

/// The one-way directions of a board's rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Streets {
    pub(super) size: Size,
    /// The board without its spare row and column.
    even: Size,
    /// Whether the snake goes clockwise round the inside of a block.
    clockwise: bool,
}

impl Streets {
    /// The streets that run the way `snake` is heading. `None` if the board is too thin for a
    /// block.
    pub(super) fn new(size: Size, snake: &Snake) -> Option<Self> {
        let even = Size::new(size.width & !1, size.height & !1);
        if even.area() == 0 {
            return None;
        }
        let streets = Self {
            size,
            even,
            clockwise: true,
        };
        Some(Self {
            clockwise: streets.ways(snake.head()).contains(&snake.heading()),
            ..streets
        })
    }

    /// The cell whose directions and posts `pos` has: itself, or for a spare cell the one beside
    /// it.
    fn host(self, pos: Pos) -> Pos {
        Pos::new(
            pos.x.min(self.even.width - 1),
            pos.y.min(self.even.height - 1),
        )
    }

    /// The directions of a cell's row and of its column.
    pub(super) fn ways(self, pos: Pos) -> [Direction; 2] {
        let pos = self.host(pos);
        [
            if pos.y.is_multiple_of(2) == self.clockwise {
                Direction::Right
            } else {
                Direction::Left
            },
            if pos.x.is_multiple_of(2) == self.clockwise {
                Direction::Up
            } else {
                Direction::Down
            },
        ]
    }

    /// Where one of a cell's [`Self::ways`] leads, unless the edge or a detour closes it.
    pub(super) fn follow(self, from: Pos, way: Direction) -> Option<Pos> {
        let to = self.size.neighbour(from, way)?;
        if self.size == self.even || self.host(from) == self.host(to) {
            return Some(to);
        }
        let (lane, lanes) = if from.y == to.y {
            (from.y, self.size.height)
        } else {
            (from.x, self.size.width)
        };
        let has_detour = lanes % 2 == 1 && lane + 2 >= lanes;
        let is_spare = lane + 1 == lanes;
        let stays_in_block = self.centre(from) == self.centre(to);
        // The spare lane takes the moves inside a block, and the lane beside it those between
        // blocks.
        (!has_detour || is_spare == stays_in_block).then_some(to)
    }

    /// The post in the middle of a cell's block.
    fn centre(self, pos: Pos) -> u32 {
        let pos = self.host(pos);
        self.size.index(Pos::new(pos.x | 1, pos.y | 1)) as u32
    }

    /// The centre post and the corner post. A post has the number of the cell below and right of
    /// it.
    pub(super) fn posts(self, pos: Pos) -> [u32; 2] {
        let corner = Pos::new((pos.x + 1) & !1, (pos.y + 1) & !1);
        let inside = corner.x > 0 && corner.y > 0 && self.even.contains(corner);
        [
            self.centre(pos),
            if inside {
                self.size.index(corner) as u32
            } else {
                EDGE
            },
        ]
    }

    /// The other cell that leads to the same two cells as `pos`.
    pub(super) fn oncoming(self, pos: Pos) -> Option<Pos> {
        if !self.even.contains(pos) {
            return None;
        }
        let [across, down] = self.ways(pos);
        self.even.neighbour(self.even.neighbour(pos, across)?, down)
    }

    /// Whether `snake` keeps to the streets and to the rule of the posts, and so lies on a cycle.
    pub(super) fn are_kept_by(self, snake: &Snake) -> bool {
        let size = self.size;
        let (mut covered, mut touched) = (vec![false; size.area()], vec![false; size.area()]);
        let cells = || snake.positions().rev();
        for (from, to) in cells().zip(cells().skip(1)) {
            covered[size.index(from)] = true;
            let posts = self.posts(from);
            for post in posts {
                touched[post as usize] = true;
            }
            let follows_street = from.direction_to(to).is_some_and(|way| {
                self.ways(from).contains(&way) && self.follow(from, way).is_some()
            });
            let new_post = self
                .posts(to)
                .into_iter()
                .find(|post| !posts.contains(post));
            let touches_again = new_post.is_some_and(|post| touched[post as usize]);
            let retraces = || {
                self.oncoming(from)
                    .is_some_and(|cell| covered[size.index(cell)])
            };
            if !follows_street || (touches_again && !retraces()) {
                return false;
            }
        }
        true
    }
}
