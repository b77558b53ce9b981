//! Putting a level's `o` cells in order, from the head to the tail.

use super::error::Mistake;
use crate::grid::{Direction, Grid, Pos};

/// How many cells the search for a path may visit. A body that needs more is in doubt.
const SEARCH_BUDGET: usize = 200_000;

/// The head, and which cells hold an `o`.
pub(super) struct Body {
    grid: Grid,
    pub(super) head: Pos,
    marked: Vec<bool>,
    count: usize,
}

impl Body {
    pub(super) fn new(grid: Grid, head: Pos, cells: &[Pos]) -> Self {
        let size = grid.size;
        let mut marked = vec![false; size.area()];
        for &pos in cells {
            marked[size.index(pos)] = true;
        }
        Self {
            grid,
            head,
            marked,
            count: cells.len(),
        }
    }

    /// The path that `letters` spell, or the place in them of the letter at fault.
    pub(super) fn follow(&self, letters: &str) -> Result<Vec<Pos>, (usize, Mistake)> {
        let mut open = self.marked.clone();
        let mut path = vec![self.head];
        for (at, letter) in letters.chars().enumerate() {
            if letter.is_whitespace() {
                continue;
            }
            let direction = Direction::from_letter(letter).ok_or((at, Mistake::BadBodyLetter))?;
            let next = self.claim(&mut open, path[path.len() - 1], direction);
            path.push(next.ok_or((at, Mistake::BodyStrays))?);
        }
        Ok(path)
    }

    /// Hands `path` back if it covers every `o`.
    pub(super) fn check_covered(&self, path: Vec<Pos>) -> Result<Vec<Pos>, (Pos, Mistake)> {
        let mut open = self.marked.clone();
        for &pos in &path {
            open[self.grid.size.index(pos)] = false;
        }
        match self.first_open(&open) {
            Some(missed) => Err((missed, Mistake::BodyFallsShort)),
            None => Ok(path),
        }
    }

    /// The only path from the head through every `o`, found by backtracking.
    pub(super) fn trace(&self) -> Result<Vec<Pos>, (Pos, Mistake)> {
        if let Some(loose) = self.first_loose() {
            return Err((loose, Mistake::LooseBody));
        }
        let mut open = self.marked.clone();
        let mut path = vec![self.head];
        let mut untried = vec![Direction::ALL.into_iter()];
        let mut found = None;
        let mut first_fork = None;
        let mut visits = 0;
        while let (Some(&pos), Some(directions)) = (path.last(), untried.last_mut()) {
            let Some(next) = directions.find_map(|direction| self.claim(&mut open, pos, direction))
            else {
                // A dead end: step back, and leave the cell open to other paths.
                open[self.grid.size.index(pos)] = pos != self.head;
                path.pop();
                untried.pop();
                continue;
            };
            let is_fork = self
                .grid
                .neighbours(pos)
                .any(|other| open[self.grid.size.index(other)]);
            if is_fork {
                first_fork.get_or_insert(pos);
            }
            path.push(next);
            untried.push(Direction::ALL.into_iter());
            visits += 1;
            let is_complete = path.len() > self.count;
            if (is_complete && found.is_some()) || visits > SEARCH_BUDGET {
                return Err((first_fork.unwrap_or(self.head), Mistake::AmbiguousBody));
            }
            if is_complete {
                found = Some(path.clone());
            }
        }
        match first_fork {
            Some(fork) => found.ok_or((fork, Mistake::BranchingBody)),
            None => Ok(found.unwrap_or(vec![self.head])),
        }
    }

    /// The first `o` that is not joined to the head, found by flood fill.
    fn first_loose(&self) -> Option<Pos> {
        let mut open = self.marked.clone();
        let mut frontier = vec![self.head];
        while let Some(pos) = frontier.pop() {
            for direction in Direction::ALL {
                if let Some(next) = self.claim(&mut open, pos, direction) {
                    frontier.push(next);
                }
            }
        }
        self.first_open(&open)
    }

    /// The neighbour of `pos`, if it is open. It then is open no longer.
    fn claim(&self, open: &mut [bool], pos: Pos, direction: Direction) -> Option<Pos> {
        let next = self.grid.neighbour(pos, direction)?;
        let was_open = std::mem::replace(&mut open[self.grid.size.index(next)], false);
        was_open.then_some(next)
    }

    /// The first open cell in reading order.
    fn first_open(&self, open: &[bool]) -> Option<Pos> {
        open.iter()
            .position(|&is_open| is_open)
            .map(|index| self.grid.size.pos(index))
    }
}
