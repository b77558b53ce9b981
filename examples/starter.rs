//! A bot to start from. Run it with `cargo run --release --example starter`.

use bracket_snake::{Bite, Direction, Game, Mode, Start, View, bot};

/// A guess at how good a position is: points, room in the stomach, and a useful bite close by.
fn value(game: &Game) -> i64 {
    let (board, stomach) = (game.board(), game.stomach());
    let useful = board.foods().filter(|&(_, food)| match stomach.bite(food) {
        Bite::Pushes => stomach.is_empty(),
        bite => matches!(bite, Bite::Digests | Bite::Grows | Bite::Flushes),
    });
    let nearest = useful
        .map(|(pos, _)| board.grid().distance(game.snake().head(), pos))
        .min();
    let burden = stomach.len() + 20 * stomach.clogged();
    1000 * (game.score() as i64 - 2 * burden as i64) - nearest.unwrap_or(0) as i64
}

/// The value of the best line that begins with `direction`. Each position on it counts, so sooner
/// is better.
fn best_line(game: &mut Game, direction: Direction, depth: i64) -> i64 {
    let step = game.step(direction);
    let total = match step.end {
        Some(end) if end.is_win() => 1_000_000_000_000 * depth,
        Some(_) => -1_000_000_000_000 * depth,
        None if depth == 1 => value(game),
        None => {
            value(game)
                + Direction::ALL
                    .map(|next| best_line(game, next, depth - 1))
                    .iter()
                    .max()
                    .unwrap()
        }
    };
    game.undo(step.undo);
    total
}

/// The bot itself.
pub fn choose(view: &View) -> Direction {
    let mut copy = Game::clone(view);
    Direction::ALL
        .into_iter()
        .max_by_key(|&direction| best_line(&mut copy, direction, 5))
        .unwrap()
}

/// Plays one game of each mode.
pub fn main() -> Result<(), bot::Failure> {
    for mode in Mode::OPEN {
        let mut game = Game::new(&Start::standard(mode), 1);
        let moves = bot::play(&mut game, &mut choose)?;
        println!(
            "{}\n{mode}: {} points in {} moves\n",
            game.position(),
            game.score(),
            moves.len()
        );
    }
    Ok(())
}
