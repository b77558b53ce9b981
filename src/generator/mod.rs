//! New puzzles from a seed.
//!
//! The generator builds symmetric walls, walks a snake through them, and lays a balanced expression
//! along its way. The solver grades that draft, and small changes are kept until it has the traps
//! that the difficulty asks for. Work is counted and never timed, so every machine makes the same
//! level.

mod change;
mod difficulty;
mod draft;
mod expression;
mod grade;
mod name;
mod reserve;
mod search;
mod walls;

pub use difficulty::Difficulty;

use crate::game::random::Random;
use reserve::reserve;
use search::search;

/// The text of a level file, with a name and a proven par. The same arguments give the same text.
///
/// ```
/// use bracket_snake::generator::{Difficulty, generate};
/// use bracket_snake::level::Level;
///
/// let level: Level = generate(7, Difficulty::Easy).parse().unwrap();
/// assert!(level.par.unwrap() <= 40);
/// ```
pub fn generate(seed: u64, difficulty: Difficulty) -> String {
    let recipe = difficulty.recipe();
    // Otherwise a seed would have the same name at every difficulty.
    let mut random = Random::new(seed ^ ((difficulty as u64) << 56));
    let name = name::name(&mut random);
    let (grid, par) = match search(&recipe, &mut random) {
        Some((draft, grade)) => (draft.grid(), grade.route.len()),
        None => reserve(difficulty),
    };
    format!("name: {name}\npar: {par}\n\n{grid}")
}
