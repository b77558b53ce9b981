//! Which cells a snake can get to, and get out of again.

use crate::board::{Board, Cell};
use crate::grid::Pos;

/// The floor that is no use to a snake with its head at `head`: sealed pockets, and dead ends one
/// cell wide.
pub(crate) fn out_of_reach(board: &Board, head: Pos) -> Vec<Pos> {
    let (grid, size) = (board.grid(), board.size());
    let is_floor = |pos: Pos| board.cell(pos) != Cell::Wall;

    let mut in_reach = vec![false; size.area()];
    let mut frontier = vec![head];
    while let Some(pos) = frontier.pop() {
        if is_floor(pos) && !std::mem::replace(&mut in_reach[size.index(pos)], true) {
            frontier.extend(grid.neighbours(pos));
        }
    }

    // A cell with one way out is the end of a dead end. Without it, the cell before it is.
    let mut to_check: Vec<Pos> = size.positions().collect();
    while let Some(pos) = to_check.pop() {
        if in_reach[size.index(pos)]
            && grid
                .neighbours(pos)
                .filter(|&next| in_reach[size.index(next)])
                .count()
                < 2
        {
            in_reach[size.index(pos)] = false;
            to_check.extend(grid.neighbours(pos));
        }
    }
    size.positions()
        .filter(|&pos| is_floor(pos) && !in_reach[size.index(pos)])
        .collect()
}
