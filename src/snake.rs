//! The snake's body, which lives in the linked list.

use crate::grid::{Direction, Grid, Pos};
use crate::list::{Cursor, List, OwnedNode};

const NEVER_SHORT: &str = "a snake has at least three segments";

/// The value in one node of the snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Segment {
    /// The cell that it lies on.
    pub pos: Pos,
    /// The node's number: 0 for the first node that was made, 1 for the next, and so on. It never
    /// changes. The X-ray shows it as a letter.
    pub label: u32,
}

/// A path of at least three cells, head first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snake {
    segments: List<Segment>,
    /// The shape of the board. `heading` needs it when the head has just crossed an open edge.
    grid: Grid,
}

impl Snake {
    /// The fewest segments that a snake may have.
    pub const MIN_SIZE: usize = 3;

    pub(crate) fn new(path: &[Pos], grid: Grid) -> Self {
        let mut segments = List::new();
        for &pos in path {
            let label = segments.len() as u32;
            segments.link_tail(OwnedNode::new(Segment { pos, label }));
        }
        Self { segments, grid }
    }

    /// The list itself.
    pub fn segments(&self) -> &List<Segment> {
        &self.segments
    }

    /// The cells covered, from head to tail.
    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator {
        self.segments.iter().map(|segment| segment.pos)
    }

    /// The index of the segment on `pos`, where the head is 0. This walks the list.
    pub fn index_of(&self, pos: Pos) -> Option<usize> {
        self.positions().position(|covered| covered == pos)
    }

    /// The number of segments.
    pub fn size(&self) -> usize {
        self.segments.len()
    }

    /// Where the head is.
    #[inline]
    pub fn head(&self) -> Pos {
        self.head_node().value().pos
    }

    /// Where the tail is.
    #[inline]
    pub fn tail(&self) -> Pos {
        self.segments.tail().expect(NEVER_SHORT).value().pos
    }

    /// The direction from the neck to the head.
    pub fn heading(&self) -> Direction {
        let neck = self.head_node().nth_next(1).value().pos;
        self.grid
            .direction(neck, self.head())
            .expect("segments are adjacent")
    }

    fn head_node(&self) -> Cursor<'_, Segment> {
        self.segments.head().expect(NEVER_SHORT)
    }

    /// A plain move: the tail node becomes the head. Returns the cell that the tail left.
    pub(crate) fn advance(&mut self, to: Pos) -> Pos {
        let mut node = self.segments.unlink_tail().expect(NEVER_SHORT);
        let vacated = node.value().pos;
        node.value_mut().pos = to;
        self.segments.link_head(node);
        vacated
    }

    /// Undoes [`Self::advance`]: the head node goes back to the tail.
    pub(crate) fn retreat(&mut self, vacated: Pos) {
        let mut node = self.segments.unlink_head().expect(NEVER_SHORT);
        node.value_mut().pos = vacated;
        self.segments.link_tail(node);
    }

    /// A bite: the snake moves, and then a new tail node fills the cell that the old tail left.
    pub(crate) fn grow(&mut self, to: Pos) {
        let vacated = self.advance(to);
        let label = self.size() as u32;
        let segment = Segment {
            pos: vacated,
            label,
        };
        self.segments.link_tail(OwnedNode::new(segment));
    }

    /// Undoes [`Self::grow`]: the tail node is freed, and the head node goes back to its cell.
    pub(crate) fn shrink(&mut self) {
        let newest = self.segments.unlink_tail().expect(NEVER_SHORT).into_value();
        self.retreat(newest.pos);
    }
}
