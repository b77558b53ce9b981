//! The brackets and quotes that a snake has eaten, read as an expression.

use bracket_snake::{Food, Outcome};

use crate::live_game::timeline::Timeline;

/// Every bite in order, and the longest chain among them.
#[derive(Default)]
pub struct Expression {
    pub foods: Vec<Food>,
    /// The places in `foods` of that chain's openers and then of its closers. Of equals, the first.
    pub best_chain: Vec<usize>,
}

impl Expression {
    /// All that the first snake has eaten, up to where `timeline` stands.
    pub fn of(timeline: &Timeline) -> Self {
        let mut expression = Self::default();
        let (mut open, mut chain) = (Vec::new(), Vec::new());
        for &bite in timeline.bites() {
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

    /// The foods of the best chain, such as `{[("")]}`.
    pub fn best_foods(&self) -> impl Iterator<Item = Food> {
        self.best_chain.iter().map(|&place| self.foods[place])
    }
}
