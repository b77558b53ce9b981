//! The game state of bracket-snake: a snake on a doubly linked list, a stomach that is a stack of
//! five, and a board that is an array. It touches no terminal, clock or file.
//!
//! Rules, a starting position, a seed and a list of moves decide a game completely.
//!
//! ```
//! use bracket_snake::{Direction, Game, Mode, Start};
//!
//! let mut game = Game::new(&Start::standard(Mode::Classic), 42);
//! let step = game.step(Direction::Down);
//! assert_eq!((game.score(), game.steps(), step.end), (1, 1, None));
//! ```

pub mod list;

mod board;
mod food;
mod game;
mod grid;
mod random;
mod rules;
mod snake;
mod spawn;
mod start;
mod stomach;

pub mod level;
pub mod replay;

pub use board::{Board, Cell};
pub use food::Food;
pub use game::{End, Game, Outcome, Points, Step, Undo, View};
pub use grid::{Direction, ParseSizeError, Pos, Size, letters};
pub use rules::{Fair, Mode, Phase, Rules, Scoring, Supply};
pub use snake::{Segment, Snake};
pub use start::{Setup, SetupError, Start};
pub use stomach::{Bite, Overflow, Stomach};
