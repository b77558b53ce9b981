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
//!
//! # Writing a bot
//!
//! A [`bot`] is a function from a [`View`] to a [`Direction`]. This one, `examples/starter.rs`,
//! looks five moves ahead with [`Game::step`] and [`Game::undo`]. For a deeper search,
//! [`Game::position`] can be printed and hashed, and [`View::with_seed`] makes up the food to come.
//!
//! ```
#![doc = include_str!("../examples/starter.rs")]
//! ```

// The data structures.
mod board;
mod food;
mod grid;
pub mod list;
mod snake;
mod stomach;

// The game that is made of them.
mod game;
mod rules;

// What is built on the game.
pub mod bot;
pub mod generator;
pub mod level;
pub mod replay;
pub mod solver;
pub mod text;

pub use board::{Board, Cell};
pub use food::Food;
pub use game::opponent::{Opponent, Rival};
pub use game::{
    Crash, End, Game, Outcome, Player, Points, Position, Side, Step, Undo, Verdict, View,
};
pub use grid::{Direction, Grid, ParseSizeError, Pos, Size, letters};
pub use rules::start::{Setup, SetupError, Start};
pub use rules::{Cadence, Fair, MedalMarks, Mode, Rules, Scoring, Supply};
pub use snake::{Segment, Snake};
pub use stomach::{Bite, Overflow, Stomach};
