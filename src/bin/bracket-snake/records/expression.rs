//! The brackets and quotes that a snake has eaten, read as an expression.

use bracket_snake::replay::Replay;
use bracket_snake::{Food, Outcome};

/// Every bite in order, and the longest chain among them.
#[derive(Debug, Clone, Default)]
pub struct Expression {
    pub foods: Vec<Food>,
    /// The places in `foods` of that chain's openers and then of its closers. Of equals, the first.
    pub best_chain: Vec<usize>,
}

impl Expression {
    pub fn new(bites: impl IntoIterator<Item = Outcome>) -> Self {
        let mut expression = Self::default();
        let (mut open, mut chain) = (Vec::new(), Vec::new());
        for bite in bites {
            let place = expression.foods.len();
            match bite {
                Outcome::Pushed(food) => {
                    expression.foods.push(food);
                    open.push(place);
                    chain.clear();
                }
                Outcome::Digested { bite, .. } => {
                    expression.foods.push(bite);
                    // A game may begin with food in the stomach, which was never eaten.
                    if let Some(opener) = open.pop() {
                        chain.insert(0, opener);
                        chain.push(place);
                    }
                }
                Outcome::Passed(food) => expression.foods.push(food),
                Outcome::Flushed => {
                    expression.foods.push(Food::Semicolon);
                    open.clear();
                    chain.clear();
                }
                Outcome::Moved { .. } | Outcome::Grew | Outcome::Stopped => {}
            }
            if chain.len() > expression.best_chain.len() {
                expression.best_chain.clone_from(&chain);
            }
        }
        expression
    }

    /// Plays `replay` to find out.
    pub fn of(replay: &Replay) -> Self {
        let mut game = replay.game_after(0);
        Self::new(
            replay
                .moves
                .iter()
                .map(|&direction| game.step(direction).outcome),
        )
    }

    /// The foods of the best chain, such as `{[("")]}`.
    pub fn best_foods(&self) -> impl Iterator<Item = Food> {
        self.best_chain.iter().map(|&place| self.foods[place])
    }
}
