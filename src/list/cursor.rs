//! A cursor points to one node of a list, like a node pointer in C. Unlike that pointer, it cannot
//! outlive its node.

use std::ptr::NonNull;

use super::{List, Node, OwnedNode};

/// A cursor that only reads. It borrows the list, so it must be used before the list changes:
///
/// ```
/// let mut list: bracket_snake::list::List<char> = "AB".chars().collect();
/// let head = list.head().unwrap();
/// head.value();
/// list.unlink_head();
/// ```
///
/// With the last two lines swapped, it does not compile:
///
/// ```compile_fail,E0502
/// let mut list: bracket_snake::list::List<char> = "AB".chars().collect();
/// let head = list.head().unwrap();
/// list.unlink_head();
/// head.value();
/// ```
pub struct Cursor<'a, T> {
    list: &'a List<T>,
    node: NonNull<Node<T>>,
}

/// A cursor that can change the list. While it exists, nothing else can use the list.
///
/// A [`Cursor`] only reads. So a cursor on long-lived values can be used as a cursor on short-lived
/// values:
///
/// ```
/// use bracket_snake::list::Cursor as Place;
/// fn shorten<'a>(place: Place<'a, &'static str>) -> Place<'a, &'a str> { place }
/// ```
///
/// A `CursorMut` cannot. It could then write a short-lived value into a list that lives longer:
///
/// ```compile_fail
/// use bracket_snake::list::CursorMut as Place;
/// fn shorten<'a>(place: Place<'a, &'static str>) -> Place<'a, &'a str> { place }
/// ```
///
/// Like `&mut T`, it can go to another thread if the values can:
///
/// ```
/// fn send(_: impl Send) {}
/// send(bracket_snake::list::List::<std::cell::Cell<u8>>::new().head_mut());
/// ```
///
/// ```compile_fail,E0277
/// fn send(_: impl Send) {}
/// send(bracket_snake::list::List::<std::sync::MutexGuard<u8>>::new().head_mut());
/// ```
pub struct CursorMut<'a, T> {
    list: &'a mut List<T>,
    node: NonNull<Node<T>>,
}

// SAFETY: a cursor is a `&List` with a place in it, and gives out nothing but `&T` (3).
unsafe impl<T: Sync> Send for Cursor<'_, T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Sync> Sync for Cursor<'_, T> {}
// SAFETY: an editing cursor holds a `&mut List`, so no other thread can see a node (3).
unsafe impl<T: Send> Send for CursorMut<'_, T> {}
// SAFETY: `&CursorMut` gives out nothing but a `Cursor`.
unsafe impl<T: Sync> Sync for CursorMut<'_, T> {}

impl<T> List<T> {
    /// A cursor on the first node.
    #[doc(alias = "get_head")]
    pub fn head(&self) -> Option<Cursor<'_, T>> {
        self.head.map(|node| Cursor { list: self, node })
    }

    /// A cursor on the last node.
    #[doc(alias = "get_tail")]
    pub fn tail(&self) -> Option<Cursor<'_, T>> {
        self.tail.map(|node| Cursor { list: self, node })
    }

    /// An editing cursor on the first node.
    pub fn head_mut(&mut self) -> Option<CursorMut<'_, T>> {
        self.head.map(|node| CursorMut { list: self, node })
    }

    /// An editing cursor on the last node.
    pub fn tail_mut(&mut self) -> Option<CursorMut<'_, T>> {
        self.tail.map(|node| CursorMut { list: self, node })
    }
}

impl<T> Clone for Cursor<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Cursor<'_, T> {}

impl<'a, T> Cursor<'a, T> {
    fn node(self) -> &'a Node<T> {
        // SAFETY: the node is in the list (2), which stays unchanged for `'a` (3).
        unsafe { self.node.as_ref() }
    }

    /// The value in this node.
    pub fn value(self) -> &'a T {
        &self.node().value
    }

    /// The node that `next` points to.
    pub fn next(self) -> Option<Self> {
        self.node().next.map(|node| Self { node, ..self })
    }

    /// The node that `prev` points to.
    pub fn prev(self) -> Option<Self> {
        self.node().prev.map(|node| Self { node, ..self })
    }

    /// The head of this node's list.
    #[doc(alias = "get_head")]
    pub fn head(self) -> Self {
        self.list.head().unwrap_or(self)
    }

    /// The tail of this node's list.
    #[doc(alias = "get_tail")]
    pub fn tail(self) -> Self {
        self.list.tail().unwrap_or(self)
    }

    /// The node `n` links further on, or the tail if the list ends first.
    #[doc(alias = "get_next_body")]
    pub fn nth_next(mut self, n: usize) -> Self {
        for _ in 0..n {
            match self.next() {
                Some(next) => self = next,
                None => break,
            }
        }
        self
    }
}

impl<T> CursorMut<'_, T> {
    /// A read-only cursor on the same node.
    pub fn as_cursor(&self) -> Cursor<'_, T> {
        Cursor {
            list: self.list,
            node: self.node,
        }
    }

    /// The value in this node, to change.
    pub fn value_mut(&mut self) -> &mut T {
        // SAFETY: the node is alive (1), and this borrow of the cursor is the only way to it (3).
        unsafe { &mut (*self.node.as_ptr()).value }
    }

    /// Moves to the node that `next` points to. At the tail, it returns `None`.
    pub fn next(self) -> Option<Self> {
        let node = self.as_cursor().next()?.node;
        Some(Self { node, ..self })
    }

    /// Moves to the node that `prev` points to. At the head, it returns `None`.
    pub fn prev(self) -> Option<Self> {
        let node = self.as_cursor().prev()?.node;
        Some(Self { node, ..self })
    }

    /// Moves to the head.
    pub fn head(self) -> Self {
        Self {
            node: self.as_cursor().head().node,
            ..self
        }
    }

    /// Moves to the tail.
    pub fn tail(self) -> Self {
        Self {
            node: self.as_cursor().tail().node,
            ..self
        }
    }

    /// Moves `n` links on, or to the tail if the list ends first.
    pub fn nth_next(self, n: usize) -> Self {
        Self {
            node: self.as_cursor().nth_next(n).node,
            ..self
        }
    }

    /// Links `node` in before this one. The cursor stays where it is.
    #[doc(alias = "insert_into_previous")]
    pub fn insert_before(&mut self, node: OwnedNode<T>) {
        let prev = self.as_cursor().node().prev;
        // SAFETY: a node and its `prev` are adjacent (2).
        unsafe { self.list.link(node, prev, Some(self.node)) }
    }

    /// Links `node` in after this one. The cursor stays where it is.
    #[doc(alias = "insert_into_next")]
    pub fn insert_after(&mut self, node: OwnedNode<T>) {
        let next = self.as_cursor().node().next;
        // SAFETY: a node and its `next` are adjacent (2).
        unsafe { self.list.link(node, Some(self.node), next) }
    }

    /// Takes this node out of the list without freeing it.
    #[doc(alias = "remove_self")]
    pub fn unlink(self) -> OwnedNode<T> {
        // SAFETY: the node is in this list (2), and this call consumes the cursor and its pointer.
        unsafe { self.list.unlink(self.node) }
    }
}
