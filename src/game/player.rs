//! What belongs to one player: the list, the stack and the counts.

use super::{Outcome, Points};
use crate::food::Food;
use crate::rules::Scoring;
use crate::snake::Snake;
use crate::stomach::{Bite, Stomach};

/// One snake, with its stomach and its score.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub(super) snake: Snake,
    pub(super) stomach: Stomach,
    pub(super) tally: Tally,
}

/// A player's running counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) score: u64,
    pub(super) pairs: u32,
    pub(super) fruits: u32,
    pub(super) chain: u32,
    pub(super) idle: u32,
}

impl Player {
    pub(super) fn new(snake: Snake, stomach: Stomach, score: u64) -> Self {
        Self {
            snake,
            stomach,
            tally: Tally {
                score,
                ..Tally::default()
            },
        }
    }

    /// The snake.
    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// The stomach. It stays empty in Fruit.
    pub fn stomach(&self) -> &Stomach {
        &self.stomach
    }

    /// The score.
    pub fn score(&self) -> u64 {
        self.tally.score
    }

    /// The number of pairs digested since the last push or `;`.
    pub fn chain(&self) -> u32 {
        self.tally.chain
    }

    /// What a move would score that digests a pair by eating `food`.
    pub fn points_for_pair(&self, food: Food, scoring: Scoring) -> Points {
        Points {
            step: scoring.step,
            bite: scoring.bite,
            pair: if food.is_quote() {
                scoring.quotes
            } else {
                scoring.brackets
            },
            times: if scoring.chain {
                self.tally.chain + 1
            } else {
                1
            },
        }
    }

    /// Applies a bite to the stomach and the counts, and says what it scores.
    pub(super) fn swallow(&mut self, food: Food, scoring: Scoring) -> (Outcome, Points) {
        let bite_points = Points {
            step: scoring.step,
            bite: scoring.bite,
            ..Points::default()
        };
        match (self.stomach.top(), self.stomach.swallow(food)) {
            (_, Bite::Grows) => {
                self.tally.fruits += 1;
                (Outcome::Grew, bite_points)
            }
            (Some(top), Bite::Digests) => {
                let points = self.points_for_pair(food, scoring);
                self.tally.pairs += 1;
                self.tally.chain += 1;
                (Outcome::Digested { top, bite: food }, points)
            }
            (_, Bite::Escapes | Bite::Passes) => (Outcome::Passed(food), bite_points),
            (_, Bite::Flushes) => {
                self.tally.chain = 0;
                (
                    Outcome::Flushed,
                    Points {
                        bite: 0,
                        ..bite_points
                    },
                )
            }
            _ => {
                self.tally.chain = 0;
                (Outcome::Pushed(food), bite_points)
            }
        }
    }
}
