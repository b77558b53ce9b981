//! Symmetric walls, with loops to run round and no dead ends.

use crate::game::random::Random;
use crate::grid::{Direction, Grid, Pos, Size};

/// The shapes that walls are built from. Long ones make rooms and lanes, and short ones pillars.
const BLOCKS: [Size; 9] = [
    Size::new(1, 1),
    Size::new(2, 1),
    Size::new(2, 1),
    Size::new(3, 1),
    Size::new(3, 1),
    Size::new(1, 2),
    Size::new(1, 2),
    Size::new(1, 3),
    Size::new(2, 2),
];

/// How many blocks are tried on one board.
const TRIES: usize = 40;

/// The least share of a board that is wall, and the most, in percent.
const LEAST_WALL: usize = 18;
const MOST_WALL: usize = 36;

/// A board needs this many cells with a choice of ways, and may have this many open squares of two
/// by two.
const LEAST_FORKS: usize = 8;
const MOST_SQUARES: usize = 6;

/// The way in which one part of a board repeats another.
#[derive(Clone, Copy)]
enum Symmetry {
    Mirror,
    HalfTurn,
    TwoMirrors,
}

impl Symmetry {
    const ALL: [Self; 3] = [Self::Mirror, Self::HalfTurn, Self::TwoMirrors];

    /// `pos`, and the cells that must look the same.
    fn images(self, pos: Pos, size: Size) -> Vec<Pos> {
        let opposite = Pos::new(size.width - 1 - pos.x, size.height - 1 - pos.y);
        match self {
            Self::Mirror => vec![pos, Pos::new(opposite.x, pos.y)],
            Self::HalfTurn => vec![pos, opposite],
            Self::TwoMirrors => vec![
                pos,
                opposite,
                Pos::new(opposite.x, pos.y),
                Pos::new(pos.x, opposite.y),
            ],
        }
    }
}

/// A board with nothing on it but walls.
#[derive(Clone)]
pub(super) struct Walls {
    pub(super) size: Size,
    is_wall: Vec<bool>,
}

impl Walls {
    /// Adds blocks to an empty board until it is a maze of lanes. `None` if the board comes out
    /// badly.
    pub(super) fn build(size: Size, random: &mut Random) -> Option<Self> {
        let symmetry = random.pick(&Symmetry::ALL);
        let mut walls = Self {
            size,
            is_wall: vec![false; size.area()],
        };
        for _ in 0..TRIES {
            let more = walls.with_block(symmetry, random);
            if more.share() > MOST_WALL || !more.is_tidy() {
                continue;
            }
            walls = more;
            if walls.is_finished() {
                return Some(walls);
            }
        }
        None
    }

    pub(super) fn is_floor(&self, pos: Pos) -> bool {
        self.size.contains(pos) && !self.is_wall[self.size.index(pos)]
    }

    /// Every cell that is no wall, in reading order.
    pub(super) fn floor(&self) -> Vec<Pos> {
        self.size
            .positions()
            .filter(|&pos| self.is_floor(pos))
            .collect()
    }

    /// The floor that is one move from `pos`.
    pub(super) fn exits(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        Grid {
            size: self.size,
            wraps: false,
        }
        .neighbours(pos)
        .filter(|&next| self.is_floor(next))
    }

    /// The floor that is one move from `pos` in `direction`.
    pub(super) fn exit(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        self.size
            .neighbour(pos, direction)
            .filter(|&next| self.is_floor(next))
    }

    /// Whether `pos` is a straight piece of corridor, one cell wide.
    pub(super) fn is_passage(&self, pos: Pos) -> bool {
        let [up, left, down, right] =
            Direction::ALL.map(|direction| self.exit(pos, direction).is_some());
        up == down && left == right && up != left
    }

    /// A copy with one more block, and its images.
    fn with_block(&self, symmetry: Symmetry, random: &mut Random) -> Self {
        let block = random.pick(&BLOCKS);
        let left = random.below(usize::from(self.size.width - block.width) + 1) as u16;
        let top = random.below(usize::from(self.size.height - block.height) + 1) as u16;
        let mut walls = self.clone();
        for cell in block.positions() {
            for image in symmetry.images(Pos::new(left + cell.x, top + cell.y), self.size) {
                walls.is_wall[self.size.index(image)] = true;
            }
        }
        walls
    }

    /// How much of the board is wall, in percent.
    fn share(&self) -> usize {
        100 * self.is_wall.iter().filter(|&&is_wall| is_wall).count() / self.size.area()
    }

    /// Whether the floor is all one piece, reaches every row and column, and has no dead end.
    fn is_tidy(&self) -> bool {
        let floor = self.floor();
        floor.iter().all(|&pos| self.exits(pos).count() >= 2)
            && (0..self.size.width).all(|x| floor.iter().any(|pos| pos.x == x))
            && (0..self.size.height).all(|y| floor.iter().any(|pos| pos.y == y))
            && !self.has_touching_corners()
            && self.count_reachable(floor[0]) == floor.len()
    }

    /// Two walls that meet only at a corner look like noise.
    fn has_touching_corners(&self) -> bool {
        Size::new(self.size.width - 1, self.size.height - 1)
            .positions()
            .any(|pos| {
                let at = |right, down| self.is_floor(Pos::new(pos.x + right, pos.y + down));
                at(0, 0) == at(1, 1) && at(1, 0) == at(0, 1) && at(0, 0) != at(1, 0)
            })
    }

    /// Whether there are choices to make, and little open ground, where no choice would matter.
    fn is_finished(&self) -> bool {
        let forks = self
            .floor()
            .into_iter()
            .filter(|&pos| self.exits(pos).count() > 2)
            .count();
        self.share() >= LEAST_WALL
            && forks >= LEAST_FORKS
            && self.count_open_squares(2) <= MOST_SQUARES
            && self.count_open_squares(3) == 0
    }

    fn count_open_squares(&self, side: u16) -> usize {
        let is_open = |corner: &Pos| {
            Size::new(side, side)
                .positions()
                .all(|pos| self.is_floor(Pos::new(corner.x + pos.x, corner.y + pos.y)))
        };
        self.size.positions().filter(is_open).count()
    }

    /// A flood fill.
    fn count_reachable(&self, from: Pos) -> usize {
        let mut seen = vec![false; self.size.area()];
        let mut frontier = vec![from];
        let mut count = 0;
        while let Some(pos) = frontier.pop() {
            if !std::mem::replace(&mut seen[self.size.index(pos)], true) {
                count += 1;
                frontier.extend(self.exits(pos));
            }
        }
        count
    }
}
