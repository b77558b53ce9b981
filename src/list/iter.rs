//! Iteration from either end, built on cursors alone.

use super::{Cursor, List};

/// The values of a [`List`], from head to tail or back.
pub struct Iter<'a, T> {
    front: Option<Cursor<'a, T>>,
    back: Option<Cursor<'a, T>>,
    /// Counting what is left stops the two ends from passing each other.
    remaining: usize,
}

impl<T> List<T> {
    /// The values from head to tail.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter { front: self.head(), back: self.tail(), remaining: self.len() }
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        self.remaining = self.remaining.checked_sub(1)?;
        let cursor = self.front?;
        self.front = cursor.next();
        Some(cursor.value())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl<'a, T> DoubleEndedIterator for Iter<'a, T> {
    fn next_back(&mut self) -> Option<&'a T> {
        self.remaining = self.remaining.checked_sub(1)?;
        let cursor = self.back?;
        self.back = cursor.prev();
        Some(cursor.value())
    }
}

impl<T> ExactSizeIterator for Iter<'_, T> {}
