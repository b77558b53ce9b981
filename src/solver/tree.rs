//! A search tree that holds one game, and reaches any node by undoing and stepping.
//!
//! A node is a parent and a move, so it costs twelve bytes however large the board is.

use crate::game::{Game, Outcome, Undo};
use crate::grid::Direction;

/// A node's index in its tree.
pub(super) type NodeId = u32;

pub(super) const ROOT: NodeId = 0;

/// A position, stored as the move that leads to it from its parent.
struct Node {
    parent: NodeId,
    depth: u32,
    direction: Direction,
}

/// The positions found so far, and one game that moves between them.
pub(super) struct Tree {
    game: Game,
    nodes: Vec<Node>,
    /// The nodes from below the root down to where the game stands.
    trail: Vec<(NodeId, Undo)>,
    /// The nodes that `visit` has yet to step down to. It is kept to save allocations.
    descent: Vec<NodeId>,
}

impl Tree {
    pub(super) fn new(game: Game) -> Self {
        let root = Node {
            parent: ROOT,
            depth: 0,
            direction: Direction::Up,
        };
        Self {
            game,
            nodes: vec![root],
            trail: Vec::new(),
            descent: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn depth(&self, node: NodeId) -> usize {
        self.nodes[node as usize].depth as usize
    }

    /// Adds the child that `direction` leads to.
    pub(super) fn add(&mut self, parent: NodeId, direction: Direction) -> NodeId {
        self.nodes.push(Node {
            parent,
            depth: self.nodes[parent as usize].depth + 1,
            direction,
        });
        (self.nodes.len() - 1) as NodeId
    }

    /// Brings the game to `node`, and returns the number of moves made on the way.
    pub(super) fn visit(&mut self, mut node: NodeId) -> usize {
        while !self.is_on_trail(node) {
            self.descent.push(node);
            node = self.nodes[node as usize].parent;
        }
        for (_, undo) in self.trail.drain(self.depth(node)..).rev() {
            self.game.undo(undo);
        }
        let made = self.descent.len();
        while let Some(node) = self.descent.pop() {
            let step = self.game.step(self.nodes[node as usize].direction);
            self.trail.push((node, step.undo));
        }
        made
    }

    /// Whether the game stands at `node` or below it.
    fn is_on_trail(&self, node: NodeId) -> bool {
        node == ROOT
            || self
                .trail
                .get(self.depth(node) - 1)
                .is_some_and(|(id, _)| *id == node)
    }

    /// Shows `inspect` the game after each move that is not fatal.
    pub(super) fn try_moves(&mut self, mut inspect: impl FnMut(Direction, &Game, Outcome)) {
        for direction in Direction::ALL {
            if !self.game.is_fatal(direction) {
                let step = self.game.step(direction);
                inspect(direction, &self.game, step.outcome);
                self.game.undo(step.undo);
            }
        }
    }

    /// The moves from the root to `node`.
    pub(super) fn path(&self, mut node: NodeId) -> Vec<Direction> {
        let mut moves = Vec::new();
        while node != ROOT {
            moves.push(self.nodes[node as usize].direction);
            node = self.nodes[node as usize].parent;
        }
        moves.reverse();
        moves
    }
}
