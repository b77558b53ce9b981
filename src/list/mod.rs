//! A doubly linked list. Each node is allocated with `Box`, and linked with raw pointers.
//!
//! ```
//! use bracket_snake::list::{List, OwnedNode};
//!
//! let mut list: List<char> = "ABC".chars().collect();
//! let tail = list.unlink_tail().unwrap();
//! list.link_head(tail);
//! list.head_mut().unwrap().insert_after(OwnedNode::new('N'));
//! assert_eq!(list.iter().collect::<String>(), "CNAB");
//! ```
//!
//! # Why it is safe
//!
//! This module holds the crate's only `unsafe` code. Three invariants are always true. Each
//! `SAFETY` comment names the ones that it relies on by their numbers, such as (2).
//!
//! 1. **Owned.** Each linked node came from `Box::leak`, and belongs to exactly one list. It stays
//!    allocated until `List::unlink` turns it back into a `Box`.
//! 2. **Chained.** Each of `head`, `tail`, `prev` and `next` is null, or points to a node of the
//!    same list. If `a.next` is `b`, then `b.prev` is `a`, and the other way round. An
//!    [`OwnedNode`] has null links.
//! 3. **Borrowed.** Only the list, its cursors and its iterators hold pointers to its nodes.
//!    Cursors and iterators borrow the list. So while a `&List` exists, no node changes or is
//!    freed. While a `&mut List` exists, nobody else can see a node.
//!
//! Only `List::link` and `List::unlink` write links, and neither can panic half-way.
#![allow(unsafe_code)]

mod cursor;
mod iter;
mod node;

use std::fmt;
use std::marker::PhantomData;
use std::ptr::NonNull;

pub use cursor::{Cursor, CursorMut};
pub use iter::{IntoIter, Iter};
pub use node::OwnedNode;
use node::{Link, Node};

/// A doubly linked list whose nodes can be unlinked and linked in again without being freed.
///
/// It can go to another thread if its values can:
///
/// ```
/// let list: bracket_snake::list::List<std::sync::Arc<u8>> = Default::default();
/// std::thread::spawn(move || drop(list));
/// ```
///
/// With `Rc` for `Arc`, the same lines do not compile:
///
/// ```compile_fail,E0277
/// let list: bracket_snake::list::List<std::rc::Rc<u8>> = Default::default();
/// std::thread::spawn(move || drop(list));
/// ```
pub struct List<T> {
    head: Link<T>,
    tail: Link<T>,
    len: usize,
    /// It takes no room. It tells the compiler that the list owns its nodes, as a `Box` would.
    owns: PhantomData<Box<Node<T>>>,
}

// SAFETY: the list alone owns its nodes (1), so sending it sends only its values.
unsafe impl<T: Send> Send for List<T> {}
// SAFETY: `&List` gives out nothing but `&T` (3).
unsafe impl<T: Sync> Sync for List<T> {}

impl<T> List<T> {
    /// An empty list.
    pub const fn new() -> Self {
        Self {
            head: None,
            tail: None,
            len: 0,
            owns: PhantomData,
        }
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no nodes.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Links `node` in as the new head.
    pub fn link_head(&mut self, node: OwnedNode<T>) {
        // SAFETY: nothing comes before the head (2).
        unsafe { self.link(node, None, self.head) }
    }

    /// Links `node` in as the new tail.
    pub fn link_tail(&mut self, node: OwnedNode<T>) {
        // SAFETY: nothing comes after the tail (2).
        unsafe { self.link(node, self.tail, None) }
    }

    /// Unlinks the head without freeing it.
    pub fn unlink_head(&mut self) -> Option<OwnedNode<T>> {
        let head = self.head_mut()?;
        Some(head.unlink())
    }

    /// Unlinks the tail without freeing it.
    pub fn unlink_tail(&mut self) -> Option<OwnedNode<T>> {
        let tail = self.tail_mut()?;
        Some(tail.unlink())
    }

    /// Links `node` in between two neighbours.
    ///
    /// # Safety
    /// `prev` and `next` must be neighbours in this list. `prev` is null if the node is to be the
    /// head, and `next` is null if it is to be the tail.
    unsafe fn link(&mut self, node: OwnedNode<T>, prev: Link<T>, next: Link<T>) {
        let node = NonNull::from(Box::leak(node.0));
        // SAFETY: all three nodes are allocated (1), and nobody else can see them (3).
        unsafe {
            (*node.as_ptr()).prev = prev;
            (*node.as_ptr()).next = next;
            match prev {
                Some(prev) => (*prev.as_ptr()).next = Some(node),
                None => self.head = Some(node),
            }
            match next {
                Some(next) => (*next.as_ptr()).prev = Some(node),
                None => self.tail = Some(node),
            }
        }
        self.len += 1;
    }

    /// Joins the neighbours of `node` to each other, and hands `node` back as an owned value.
    ///
    /// # Safety
    /// `node` must be in this list, and the caller must not use the pointer again.
    unsafe fn unlink(&mut self, node: NonNull<Node<T>>) -> OwnedNode<T> {
        self.len -= 1;
        // SAFETY: the node and its neighbours are allocated (1), and nobody else can see them (3).
        // The `Box` is made last, when no link points to the node any more.
        unsafe {
            let prev = (*node.as_ptr()).prev.take();
            let next = (*node.as_ptr()).next.take();
            match prev {
                Some(prev) => (*prev.as_ptr()).next = next,
                None => self.head = next,
            }
            match next {
                Some(next) => (*next.as_ptr()).prev = prev,
                None => self.tail = prev,
            }
            OwnedNode(Box::from_raw(node.as_ptr()))
        }
    }
}

impl<T> Drop for List<T> {
    fn drop(&mut self) {
        /// If dropping a value panics, this frees the nodes after it as the stack unwinds.
        struct FreeTheRest<'a, T>(&'a mut List<T>);

        impl<T> Drop for FreeTheRest<'_, T> {
            fn drop(&mut self) {
                while self.0.unlink_head().is_some() {}
            }
        }

        // This must be a loop. If each node dropped the next one, a long list would overflow the
        // call stack.
        let guard = FreeTheRest(self);
        while guard.0.unlink_head().is_some() {}
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut list = Self::new();
        for value in values {
            list.link_tail(OwnedNode::new(value));
        }
        list
    }
}

impl<T: Clone> Clone for List<T> {
    fn clone(&self) -> Self {
        self.iter().cloned().collect()
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other)
    }
}

impl<T: Eq> Eq for List<T> {}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}
