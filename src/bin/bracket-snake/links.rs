//! What an operation did to a list's pointers, found by reading them before and after.

use std::iter::successors;

use bracket_snake::list::{Cursor, List};

/// A node as it was seen. Its address tells it from every other, however it is relinked.
#[derive(Debug, Clone, Copy)]
struct Seen<T> {
    address: usize,
    value: T,
}

/// One of a list's pointers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer<T> {
    Head,
    Tail,
    Prev(T),
    Next(T),
}

/// A pointer that changed, and the node that it now points to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Write<T> {
    pub pointer: Pointer<T>,
    pub target: Option<T>,
}

/// The difference between two snapshots.
#[derive(Debug, PartialEq, Eq)]
pub struct Changes<T> {
    /// The nodes' pointers from head to tail, and then the list's own two.
    pub writes: Vec<Write<T>>,
    pub joined: Vec<T>,
    pub left: Vec<T>,
}

/// A snapshot of a list's pointers.
#[derive(Debug)]
pub struct Links<T> {
    head: Option<Seen<T>>,
    tail: Option<Seen<T>>,
    nodes: Vec<NodeLinks<T>>,
}

/// A node, and where its two pointers led.
#[derive(Debug)]
struct NodeLinks<T> {
    node: Seen<T>,
    prev: Option<Seen<T>>,
    next: Option<Seen<T>>,
}

impl<T: Copy> Seen<T> {
    fn at(node: Cursor<'_, T>) -> Self {
        Self {
            address: std::ptr::from_ref(node.value()).addr(),
            value: *node.value(),
        }
    }
}

impl<T> PartialEq for Seen<T> {
    fn eq(&self, other: &Self) -> bool {
        self.address == other.address
    }
}

impl<T: Copy> Write<T> {
    /// As an assignment, such as `B.prev = N`.
    pub fn spelled(self, name: impl Fn(T) -> String) -> String {
        let target = self.target.map_or("null".into(), &name);
        match self.pointer {
            Pointer::Head => format!("head = {target}"),
            Pointer::Tail => format!("tail = {target}"),
            Pointer::Prev(node) => format!("{}.prev = {target}", name(node)),
            Pointer::Next(node) => format!("{}.next = {target}", name(node)),
        }
    }
}

impl<T: Copy> Links<T> {
    /// A move rewrites the two nodes at each end, and shifts the rest by one place.
    const REACH_OF_A_MOVE: usize = 3;

    /// Every pointer of a short list.
    pub fn of(list: &List<T>) -> Self {
        Self::within(list.len(), list)
    }

    /// The pointers that one move of a snake can change, in the same time at any length.
    pub fn near_the_ends(list: &List<T>) -> Self {
        Self::within(Self::REACH_OF_A_MOVE, list)
    }

    /// The pointers of the first and the last `reach` nodes.
    fn within(reach: usize, list: &List<T>) -> Self {
        let read = |node: Cursor<'_, T>| NodeLinks {
            node: Seen::at(node),
            prev: node.prev().map(Seen::at),
            next: node.next().map(Seen::at),
        };
        let mut nodes: Vec<_> = successors(list.head(), |node| node.next())
            .take(reach)
            .map(read)
            .collect();
        let front = nodes.len();
        nodes.extend(
            successors(list.tail(), |node| node.prev())
                .take(reach.min(list.len() - front))
                .map(read),
        );
        nodes[front..].reverse();
        Self {
            head: list.head().map(Seen::at),
            tail: list.tail().map(Seen::at),
            nodes,
        }
    }

    /// Whether `node` was in the list. One just out of reach is known by the pointer to it.
    fn knows(&self, node: Seen<T>) -> bool {
        self.nodes
            .iter()
            .any(|links| [Some(links.node), links.prev, links.next].contains(&Some(node)))
    }

    fn unknown_to(&self, other: &Self) -> Vec<T> {
        self.nodes
            .iter()
            .filter(|links| !other.knows(links.node))
            .map(|links| links.node.value)
            .collect()
    }

    /// What differs from `before`. An operation that freed one node and made another might reuse
    /// its address.
    pub fn changes_since(&self, before: &Self) -> Changes<T> {
        let mut writes = Vec::new();
        let mut compare = |pointer, old: Option<Seen<T>>, new: Option<Seen<T>>| {
            if old != new {
                writes.push(Write {
                    pointer,
                    target: new.map(|node| node.value),
                });
            }
        };
        for new in &self.nodes {
            let (prev, next) = match before.nodes.iter().find(|old| old.node == new.node) {
                Some(old) => (old.prev, old.next),
                None if before.knows(new.node) => continue,
                // A node outside a list has null links.
                None => (None, None),
            };
            compare(Pointer::Prev(new.node.value), prev, new.prev);
            compare(Pointer::Next(new.node.value), next, new.next);
        }
        compare(Pointer::Head, before.head, self.head);
        compare(Pointer::Tail, before.tail, self.tail);
        Changes {
            writes,
            joined: self.unknown_to(before),
            left: before.unknown_to(self),
        }
    }
}
