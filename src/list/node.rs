//! A node, in a list and out of one.

use std::ptr::NonNull;

/// A raw pointer to a node. `None` is stored as the null pointer.
pub(super) type Link<T> = Option<NonNull<Node<T>>>;

/// A value, and the links to its two neighbours. `prev` leads towards the head.
#[derive(Debug)]
pub(super) struct Node<T> {
    pub(super) value: T,
    pub(super) prev: Link<T>,
    pub(super) next: Link<T>,
}

/// A node that is in no list. It can be linked into any list, and dropping it frees it.
///
/// Like a list, it is `Send` only if its value is:
///
/// ```
/// let node = bracket_snake::list::OwnedNode::new(std::sync::Arc::new(1));
/// std::thread::spawn(move || drop(node));
/// ```
///
/// ```compile_fail,E0277
/// let node = bracket_snake::list::OwnedNode::new(std::rc::Rc::new(1));
/// std::thread::spawn(move || drop(node));
/// ```
#[derive(Debug)]
pub struct OwnedNode<T>(pub(super) Box<Node<T>>);

// SAFETY: its links are null (2), so it is just a boxed `T`.
unsafe impl<T: Send> Send for OwnedNode<T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Sync> Sync for OwnedNode<T> {}

impl<T> OwnedNode<T> {
    /// Allocates a node. Nothing else in the list allocates.
    pub fn new(value: T) -> Self {
        Self(Box::new(Node {
            value,
            prev: None,
            next: None,
        }))
    }

    /// The node's value.
    pub fn value(&self) -> &T {
        &self.0.value
    }

    /// The node's value, to change.
    pub fn value_mut(&mut self) -> &mut T {
        &mut self.0.value
    }

    /// Frees the node, and returns its value.
    pub fn into_value(self) -> T {
        self.0.value
    }

    /// Whether `prev` and `next` are both null, as unlinking always leaves them.
    pub fn has_null_links(&self) -> bool {
        self.0.prev.is_none() && self.0.next.is_none()
    }
}
