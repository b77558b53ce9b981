//! A player who always heads for the nearest safe bite.

use std::collections::HashSet;

use bracket_snake::{Direction, End, Game, Outcome, Pos};

/// Whether that player can win, with the luckiest choice among equally near bites and equally short
/// ways. `most_held` is how full the stomach may get for a bite still to count as safe.
pub fn can_win(game: &Game, most_held: usize) -> bool {
    let mut seen: HashSet<Vec<Pos>> = HashSet::new();
    let mut layer = vec![game.clone()];
    while !layer.is_empty() {
        let (mut moved, mut bitten) = (Vec::new(), Vec::new());
        for (game, direction) in
            layer.iter().flat_map(|game| Direction::ALL.map(|direction| (game, direction)))
        {
            let mut next = game.clone();
            let outcome = next.step(direction).outcome;
            let is_safe = next.stomach().clogged() == 0 && next.stomach().len() <= most_held;
            if outcome != Outcome::Stopped && is_safe && seen.insert(next.snake().positions().collect()) {
                if matches!(outcome, Outcome::Moved { .. }) { &mut moved } else { &mut bitten }.push(next);
            }
        }
        if !bitten.is_empty() {
            return bitten.iter().any(|game| game.end() == Some(End::Solved) || can_win(game, most_held));
        }
        layer = moved;
    }
    false
}
