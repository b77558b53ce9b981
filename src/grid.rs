//! Positions, directions and board sizes, and the [`Grid`] that says which cells touch.

use std::fmt;
use std::str::FromStr;

/// A cell's column and row, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The number of moves to `other` on an empty board with closed edges.
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.x.abs_diff(other.x)) + usize::from(self.y.abs_diff(other.y))
    }

    /// The direction of `other`, if it is one move away without crossing an edge.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let offset = (
            i32::from(other.x) - i32::from(self.x),
            i32::from(other.y) - i32::from(self.y),
        );
        Direction::ALL
            .into_iter()
            .find(|direction| direction.offset() == offset)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// One of the four ways to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `w`
    Up,
    /// `a`
    Left,
    /// `s`
    Down,
    /// `d`
    Right,
}

impl Direction {
    /// All four, in `wasd` order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The direction that `w`, `a`, `s` or `d` stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }

    /// This direction's `wasd` letter.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'w',
            Self::Left => 'a',
            Self::Down => 's',
            Self::Right => 'd',
        }
    }

    /// The word for it, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Down => "down",
            Self::Right => "right",
        }
    }

    /// The direction with this name or this `wasd` letter, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let named = Self::ALL
            .into_iter()
            .find(|direction| direction.name().eq_ignore_ascii_case(name));
        named.or_else(|| Self::from_letter(name.parse().ok()?))
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
        }
    }

    /// The change in column and row.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }
}

/// Spells moves as `wasd` letters.
pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// A board's width and height, in cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: u16 = 256;

    /// A board `width` cells across and `height` cells down.
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `pos` is on the board.
    pub fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    /// The cell one move from `pos`, unless that move leaves the board.
    #[inline]
    pub fn neighbour(self, pos: Pos, direction: Direction) -> Option<Pos> {
        let (dx, dy) = direction.offset();
        let next = Pos::new(
            pos.x.wrapping_add_signed(dx as i16),
            pos.y.wrapping_add_signed(dy as i16),
        );
        self.contains(next).then_some(next)
    }

    /// The cells passed on making `moves` from `from`, as far as they stay on a board with closed
    /// edges.
    pub fn walk(
        self,
        from: Pos,
        moves: impl IntoIterator<Item = Direction>,
    ) -> impl Iterator<Item = Pos> {
        Grid {
            size: self,
            wraps: false,
        }
        .walk(from, moves)
    }

    /// The place of `pos` in reading order.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    /// The cell at place `index` in reading order.
    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        let width = usize::from(self.width);
        Pos::new((index % width) as u16, (index / width) as u16)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The text was not a size such as `20x16`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write a size as WIDTHxHEIGHT, such as 20x16")]
pub struct ParseSizeError;

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        let side = |text: &str| text.trim().parse().map_err(|_| ParseSizeError);
        Ok(Self::new(side(width)?, side(height)?))
    }
}

/// A board's geometry: its size, and whether leaving by one edge enters by the opposite one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The width and height.
    pub size: Size,
    /// Whether the edges are open.
    pub wraps: bool,
}

impl Grid {
    /// On a shorter side, a cell would be its neighbour's neighbour both ways round.
    pub const MIN_WRAPPED_SIDE: u16 = 3;

    /// The cell one move from `pos`, unless a closed edge is in the way.
    #[inline]
    pub fn neighbour(self, pos: Pos, direction: Direction) -> Option<Pos> {
        let inside = self.size.neighbour(pos, direction);
        if inside.is_some() || !self.wraps {
            return inside;
        }
        Some(match direction {
            Direction::Up => Pos::new(pos.x, self.size.height.saturating_sub(1)),
            Direction::Left => Pos::new(self.size.width.saturating_sub(1), pos.y),
            Direction::Down => Pos::new(pos.x, 0),
            Direction::Right => Pos::new(0, pos.y),
        })
    }

    /// The cells that are one move from `pos`, in `wasd` order.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.neighbour(pos, direction))
    }

    /// The direction of `to`, if it is one move from `from`.
    pub fn direction(self, from: Pos, to: Pos) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    /// The number of moves between two cells, if nothing is in the way.
    pub fn distance(self, from: Pos, to: Pos) -> usize {
        let along = |a: u16, b: u16, side: u16| {
            let straight = a.abs_diff(b);
            usize::from(if self.wraps {
                straight.min(side.abs_diff(straight))
            } else {
                straight
            })
        };
        along(from.x, to.x, self.size.width) + along(from.y, to.y, self.size.height)
    }

    /// The cells passed on making `moves` from `from`, as far as they stay on the board.
    pub fn walk(
        self,
        from: Pos,
        moves: impl IntoIterator<Item = Direction>,
    ) -> impl Iterator<Item = Pos> {
        moves.into_iter().scan(from, move |pos, direction| {
            *pos = self.neighbour(*pos, direction)?;
            Some(*pos)
        })
    }
}
