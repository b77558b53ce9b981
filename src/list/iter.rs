//! Iteration from either end, built on the safe API alone.

use std::iter::FusedIterator;

use super::{Cursor, List, OwnedNode};

/// The values of a [`List`], from head to tail or back.
///
/// Like `&T`, it can go to another thread if the values can be shared:
///
/// ```
/// fn send(_: impl Send) {}
/// send(bracket_snake::list::List::<std::sync::Mutex<u8>>::new().iter());
/// ```
///
/// A `Cell` can be sent but not shared, so this does not compile:
///
/// ```compile_fail,E0277
/// fn send(_: impl Send) {}
/// send(bracket_snake::list::List::<std::cell::Cell<u8>>::new().iter());
/// ```
pub struct Iter<'a, T> {
    front: Option<Cursor<'a, T>>,
    back: Option<Cursor<'a, T>>,
    /// Counting what is left stops the two ends from passing each other.
    remaining: usize,
}

impl<T> List<T> {
    /// The values from head to tail.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter {
            front: self.head(),
            back: self.tail(),
            remaining: self.len(),
        }
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

// A derived `Clone` would ask for `T: Clone`, though no value is cloned.
impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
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

impl<T> FusedIterator for Iter<'_, T> {}

/// The values of a [`List`], moved out from either end. Dropping it frees the nodes that are left.
#[derive(Debug, Clone)]
pub struct IntoIter<T>(List<T>);

impl<T> IntoIterator for List<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        IntoIter(self)
    }
}

impl<T> Iterator for IntoIter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.unlink_head().map(OwnedNode::into_value)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<T> {
        self.0.unlink_tail().map(OwnedNode::into_value)
    }
}

impl<T> ExactSizeIterator for IntoIter<T> {}

impl<T> FusedIterator for IntoIter<T> {}
