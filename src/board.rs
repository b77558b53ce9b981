//! The board: an array of cells, and a bitset of the free ones.

use crate::food::Food;
use crate::grid::{Grid, Pos, Size};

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

/// The cells in reading order. Looking one up takes constant time, so a collision check does too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    cells: Vec<Cell>,
    /// Bit `i` is set when cell `i` is free.
    free_bits: Vec<u64>,
    free_count: usize,
    /// Bit `i` is set when no food may appear on cell `i`. It is empty if food may appear anywhere.
    barren_bits: Vec<u64>,
    /// The depth of the gate on each cell, under whatever else is there. It is empty if there are none.
    gates: Vec<Option<u8>>,
    food_counts: [u32; Food::KINDS],
}

impl Board {
    pub(crate) fn empty(grid: Grid) -> Self {
        let area = grid.size.area();
        let word = |first: usize| u64::MAX >> (64 - (area - first).min(64));
        Self {
            grid,
            barren_bits: Vec::new(),
            gates: Vec::new(),
            cells: vec![Cell::Free; area],
            free_bits: (0..area).step_by(64).map(word).collect(),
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
        if self.grid.size.contains(pos) { self.cells[self.grid.size.index(pos)] } else { Cell::Wall }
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

    /// Every gate and its depth, in reading order.
    pub fn gates(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.gates.iter().enumerate().filter_map(|(index, &depth)| Some((self.grid.size.pos(index), depth?)))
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
        self.cells.iter().enumerate().filter_map(|(index, cell)| match cell {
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

    /// Writes a cell, and keeps the bitset and the counts in step with it.
    #[inline]
    pub(crate) fn set(&mut self, pos: Pos, cell: Cell) {
        let index = self.grid.size.index(pos);
        let (word, bit) = (index / 64, 1 << (index % 64));
        match std::mem::replace(&mut self.cells[index], cell) {
            Cell::Free => {
                self.free_bits[word] &= !bit;
                self.free_count -= 1;
            }
            Cell::Food(food) => self.food_counts[food.index()] -= 1,
            Cell::Wall | Cell::Snake => {}
        }
        match cell {
            Cell::Free => {
                self.free_bits[word] |= bit;
                self.free_count += 1;
            }
            Cell::Food(food) => self.food_counts[food.index()] += 1,
            Cell::Wall | Cell::Snake => {}
        }
    }

    /// Keeps new food off `pos`.
    pub(crate) fn make_barren(&mut self, pos: Pos) {
        let index = self.grid.size.index(pos);
        self.barren_bits.resize(self.free_bits.len(), 0);
        self.barren_bits[index / 64] |= 1 << (index % 64);
    }

    pub(crate) fn is_barren(&self, pos: Pos) -> bool {
        let index = self.grid.size.index(pos);
        self.barren_bits.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub(crate) fn has_barren_cells(&self) -> bool {
        !self.barren_bits.is_empty()
    }

    /// The *spots*, 64 to a word: the free cells on which food may appear.
    fn spot_bits(&self) -> impl Iterator<Item = u64> {
        let barren = self.barren_bits.iter().chain(std::iter::repeat(&0));
        self.free_bits.iter().zip(barren).map(|(free, barren)| free & !barren)
    }

    /// How many cells could take a new food.
    pub(crate) fn spot_count(&self) -> usize {
        if self.has_barren_cells() {
            self.spot_bits().map(|bits| bits.count_ones() as usize).sum()
        } else {
            self.free_count
        }
    }

    /// The spot that has `n` spots before it in reading order.
    pub(crate) fn nth_spot(&self, mut n: usize) -> Option<Pos> {
        for (word, bits) in self.spot_bits().enumerate() {
            let here = bits.count_ones() as usize;
            if n < here {
                let mut rest = bits;
                for _ in 0..n {
                    rest &= rest - 1; // Clears the lowest set bit.
                }
                return Some(self.grid.size.pos(word * 64 + rest.trailing_zeros() as usize));
            }
            n -= here;
        }
        None
    }
}
