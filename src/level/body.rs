//! Putting a level's `o` cells in order, from the head to the tail.

use super::error::Mistake;
use crate::grid::{Direction, Pos, Size};

/// How many cells the search for a path may visit. A body that needs more is in doubt.
const SEARCH_BUDGET: usize = 200_000;

/// The head, and which cells hold an `o`.
pub(super) struct Body {
    size: Size,
    pub(super) head: Pos,
    marked: Vec<bool>,
    count: usize,
}

impl Body {
    pub(super) fn new(size: Size, head: Pos, cells: &[Pos]) -> Self {
        let mut marked = vec![false; size.area()];
        cells.iter().for_each(|&pos| marked[size.index(pos)] = true);
        Self { size, head, marked, count: cells.len() }
    }

    /// The path that `letters` spell, or the place in them of the letter at fault.
    pub(super) fn follow(&self, letters: &str) -> Result<Vec<Pos>, (usize, Mistake)> {
        let mut open = self.marked.clone();
        let mut path = vec![self.head];
        for (at, letter) in letters.chars().enumerate().filter(|(_, letter)| !letter.is_whitespace()) {
            let direction = Direction::from_letter(letter).ok_or((at, Mistake::BadBodyLetter))?;
            let next = self.claim(&mut open, path[path.len() - 1], direction);
            path.push(next.ok_or((at, Mistake::BodyStrays))?);
        }
        Ok(path)
    }

    pub(super) fn check_covered(&self, path: Vec<Pos>) -> Result<Vec<Pos>, (Pos, Mistake)> {
        let mut open = self.marked.clone();
        path.iter().for_each(|&pos| open[self.size.index(pos)] = false);
        self.first_of(&open).map_or(Ok(path), |missed| Err((missed, Mistake::BodyFallsShort)))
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
            let Some(next) = directions.find_map(|direction| self.claim(&mut open, pos, direction)) else {
                open[self.size.index(pos)] = pos != self.head;
                path.pop();
                untried.pop();
                continue;
            };
            let mut others = Direction::ALL.into_iter().filter_map(|way| self.size.neighbour(pos, way));
            if others.any(|other| open[self.size.index(other)]) {
                first_fork.get_or_insert(pos);
            }
            path.push(next);
            untried.push(Direction::ALL.into_iter());
            visits += 1;
            let second_path = path.len() > self.count && found.replace(path.clone()).is_some();
            if second_path || visits > SEARCH_BUDGET {
                return Err((first_fork.unwrap_or(self.head), Mistake::AmbiguousBody));
            }
        }
        match first_fork {
            Some(fork) => found.ok_or((fork, Mistake::BranchingBody)),
            None => Ok(found.unwrap_or(vec![self.head])),
        }
    }

    fn first_loose(&self) -> Option<Pos> {
        let mut open = self.marked.clone();
        let mut frontier = vec![self.head];
        while let Some(pos) = frontier.pop() {
            frontier.extend(Direction::ALL.into_iter().filter_map(|way| self.claim(&mut open, pos, way)));
        }
        self.first_of(&open)
    }

    /// The neighbour of `pos`, if it is open. It then is open no longer.
    fn claim(&self, open: &mut [bool], pos: Pos, direction: Direction) -> Option<Pos> {
        let next = self.size.neighbour(pos, direction)?;
        std::mem::take(&mut open[self.size.index(next)]).then_some(next)
    }

    fn first_of(&self, open: &[bool]) -> Option<Pos> {
        open.iter().position(|&is_open| is_open).map(|index| self.size.pos(index))
    }
}
