//! A player who ignores the food, and only hunts the other snake's head.

use std::collections::VecDeque;

use bracket_snake::{Cell, Direction, Game};

/// The first snake's move: the safe one on a shortest path to the other head.
/// A wary hunter also keeps out of the reach of a longer snake.
pub fn hunt(game: &Game, is_wary: bool) -> Direction {
    let (board, grid) = (game.board(), game.board().grid());
    let prey = game.rival().expect("a duel has two snakes").snake();
    let keeps_clear = is_wary && prey.size() > game.snake().size();
    let mut distances = vec![u32::MAX; grid.size.area()];
    let mut queue = VecDeque::from([(prey.head(), 0)]);
    while let Some((pos, distance)) = queue.pop_front() {
        for next in grid.neighbours(pos) {
            let index = grid.size.index(next);
            if board.cell(next) == Cell::Free && distances[index] == u32::MAX {
                distances[index] = distance + 1;
                queue.push_back((next, distance + 1));
            }
        }
    }
    let cost = |&direction: &Direction| {
        let distance = grid
            .neighbour(game.snake().head(), direction)
            .map(|pos| distances[grid.size.index(pos)]);
        (keeps_clear && distance == Some(1), distance)
    };
    let safe = Direction::ALL
        .into_iter()
        .filter(|&direction| !game.is_fatal(direction));
    safe.min_by_key(cost).unwrap_or(game.snake().heading())
}
