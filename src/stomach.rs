//! The stomach: a stack of five.

use std::fmt;

use crate::food::Food;

/// What eating a food would do, given what the stomach holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bite {
    /// It matches the top, and pops it.
    Digests,
    /// It is pushed, and can be matched later.
    Pushes,
    /// It is pushed, and nothing will ever match it.
    Clogs,
    /// The stomach is full, so the game ends.
    Kills,
    /// It is a `;`, and empties the stomach.
    Flushes,
    /// It is a fruit, and only grows the snake.
    Grows,
    /// It is a `\`, so the next bite will not enter the stomach.
    Escapes,
    /// It comes after a `\`, so it does not enter the stomach.
    Passes,
}

/// A stack of up to five foods, in an array.
///
/// ```
/// use bracket_snake::{Bite, Food, Stomach};
///
/// let mut stomach = Stomach::default();
/// stomach.push(Food::OpenCurly).unwrap();
/// assert_eq!(stomach.bite(Food::CloseCurly), Bite::Digests);
/// assert_eq!(stomach.bite(Food::CloseRound), Bite::Clogs);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
// Every move copies the stomach for its undo. Aligned like this, a copy is one machine word.
#[repr(align(8))]
pub struct Stomach {
    /// Bottom first. The slots from `len` up are empty.
    slots: [Option<Food>; Self::CAPACITY],
    len: u8,
    /// Whether the last bite was a `\`. The next bite will then not enter the stomach.
    is_escaping: bool,
}

/// A push found all five slots taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the stomach holds at most five foods")]
pub struct Overflow;

impl Stomach {
    /// The number of slots.
    pub const CAPACITY: usize = 5;

    /// Puts `food` on top.
    pub fn push(&mut self, food: Food) -> Result<(), Overflow> {
        if self.is_full() {
            return Err(Overflow);
        }
        self.slots[self.len()] = Some(food);
        self.len += 1;
        Ok(())
    }

    /// Takes the top food off.
    pub fn pop(&mut self) -> Option<Food> {
        if self.is_empty() {
            return None;
        }
        self.len -= 1;
        self.slots[self.len()].take()
    }

    /// The food that was pushed last.
    pub fn top(&self) -> Option<Food> {
        if self.is_empty() {
            return None;
        }
        self.slots[self.len() - 1]
    }

    /// The number of foods held.
    pub fn len(&self) -> usize {
        usize::from(self.len)
    }

    /// Whether no slot is taken.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether every slot is taken.
    pub fn is_full(&self) -> bool {
        self.len() == Self::CAPACITY
    }

    /// The five slots, from bottom to top.
    pub fn slots(&self) -> [Option<Food>; Self::CAPACITY] {
        self.slots
    }

    /// The food that matches the top.
    pub fn wanted(&self) -> Option<Food> {
        self.top()?.matched_by()
    }

    /// How many slots are clogged. A closing bracket that was pushed can never be matched, so it
    /// clogs its own slot and every slot below it.
    pub fn clogged(&self) -> usize {
        for index in (0..self.len()).rev() {
            if self.slots[index].is_some_and(Food::is_closer) {
                return index + 1;
            }
        }
        0
    }

    /// Whether the last bite was a `\`, so that the next one will not enter the stomach.
    pub fn is_escaping(&self) -> bool {
        self.is_escaping
    }

    /// Whether it is full or clogged, so that digesting can no longer empty it.
    pub fn is_stuck(&self) -> bool {
        self.is_full() || self.clogged() > 0
    }

    /// What eating `food` would do now.
    pub fn bite(&self, food: Food) -> Bite {
        if self.is_escaping {
            Bite::Passes
        } else if food == Food::Fruit {
            Bite::Grows
        } else if food == Food::Semicolon {
            Bite::Flushes
        } else if self.is_full() {
            Bite::Kills
        } else if food == Food::Escape {
            Bite::Escapes
        } else if self.wanted() == Some(food) {
            Bite::Digests
        } else if food.is_closer() {
            Bite::Clogs
        } else {
            Bite::Pushes
        }
    }

    /// Eats `food`, and returns what that did. A bite that kills changes nothing.
    pub(crate) fn swallow(&mut self, food: Food) -> Bite {
        let bite = self.bite(food);
        match bite {
            Bite::Digests => {
                self.pop();
            }
            Bite::Pushes | Bite::Clogs => self.push(food).expect("only a full stomach overflows"),
            Bite::Flushes => *self = Self::default(),
            Bite::Escapes => self.is_escaping = true,
            Bite::Passes => self.is_escaping = false,
            Bite::Kills | Bite::Grows => {}
        }
        bite
    }
}

/// The foods from bottom to top, as in `[{"`.
impl fmt::Display for Stomach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for food in self.slots.iter().flatten() {
            write!(f, "{food}")?;
        }
        Ok(())
    }
}
