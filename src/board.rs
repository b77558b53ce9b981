//! The board: an array of cells, with counts of what is on them.

mod spots;

use crate::food::Food;
use crate::grid::{Grid, Pos, Size};
use crate::stomach::Stomach;
use spots::Spots;

/// What is on one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing.
    Free,
    /// A wall.
    Wall,
    /// A segment of the snake, the head included.
    Snake,
    /// A food.
    Food(Food),
}

/// The cells, row after row. Looking one up takes constant time, so a collision check does too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    cells: Vec<Cell>,
    spots: Spots,
    free_count: usize,
    /// The number of the gate on each cell, if it has one. With no gates, this is empty.
    gates: Vec<Option<u8>>,
    food_counts: [u32; Food::KINDS],
}

impl Board {
    pub(crate) fn empty(grid: Grid) -> Self {
        let area = grid.size.area();
        Self {
            grid,
            gates: Vec::new(),
            cells: vec![Cell::Free; area],
            spots: Spots::all(area),
            free_count: area,
            food_counts: [0; Food::KINDS],
        }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// Which cells touch which.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// What is at `pos`. Everything past the edge is wall.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        if self.grid.size.contains(pos) {
            self.cells[self.grid.size.index(pos)]
        } else {
            Cell::Wall
        }
    }

    /// How many foods the stomach must hold for the head to enter `pos`, if a gate is there.
    #[inline]
    pub fn gate(&self, pos: Pos) -> Option<u8> {
        if self.gates.is_empty() || !self.grid.size.contains(pos) {
            None
        } else {
            self.gates[self.grid.size.index(pos)]
        }
    }

    /// Whether there is a gate on `pos` that `stomach` does not open.
    #[inline]
    pub fn is_shut(&self, pos: Pos, stomach: &Stomach) -> bool {
        self.gate(pos)
            .is_some_and(|depth| usize::from(depth) != stomach.len())
    }

    /// Every gate and its depth, in reading order.
    pub fn gates(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.gates
            .iter()
            .enumerate()
            .filter_map(|(index, &depth)| Some((self.grid.size.pos(index), depth?)))
    }

    pub(crate) fn add_gate(&mut self, pos: Pos, depth: u8) {
        self.gates.resize(self.cells.len(), None);
        self.gates[self.grid.size.index(pos)] = Some(depth);
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every food and its place, in reading order.
    pub fn foods(&self) -> impl Iterator<Item = (Pos, Food)> {
        self.cells
            .iter()
            .enumerate()
            .filter_map(|(index, cell)| match cell {
                Cell::Food(food) => Some((self.grid.size.pos(index), *food)),
                _ => None,
            })
    }

    /// How many cells hold nothing.
    pub fn free_count(&self) -> usize {
        self.free_count
    }

    /// How many cells hold `food`.
    pub fn count(&self, food: Food) -> usize {
        self.food_counts[food.index()] as usize
    }

    /// How many cells hold food of any kind.
    pub fn food_count(&self) -> usize {
        self.food_counts.iter().sum::<u32>() as usize
    }

    /// Writes a cell, and updates the counts and the spots for new food.
    #[inline]
    pub(crate) fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.grid.size.index(pos);
        match std::mem::replace(&mut self.cells[index], cell) {
            Cell::Free => {
                self.spots.flip(index, false);
                self.free_count -= 1;
            }
            Cell::Food(food) => self.food_counts[food.index()] -= 1,
            Cell::Wall | Cell::Snake => {}
        }
        match cell {
            Cell::Free => {
                self.spots.flip(index, true);
                self.free_count += 1;
            }
            Cell::Food(food) => self.food_counts[food.index()] += 1,
            Cell::Wall | Cell::Snake => {}
        }
    }

    /// Keeps new food off `pos`.
    pub(crate) fn make_barren(&mut self, pos: Pos) {
        self.spots.make_barren(self.grid.size.index(pos));
    }

    pub(crate) fn is_barren(&self, pos: Pos) -> bool {
        self.spots.is_barren(self.grid.size.index(pos))
    }

    /// The cells on which a new food could appear.
    pub(crate) fn spots(&self) -> &Spots {
        &self.spots
    }
}
