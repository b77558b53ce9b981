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
//! A bot is a function from a [`View`] to a [`Direction`]. This one is complete: it looks six moves
//! ahead with [`Game::step`] and [`Game::undo`], and goes where the score is highest.
//!
//! ```
//! use bracket_snake::{Direction, Game, Mode, Start, View};
//!
//! fn best_score(game: &mut Game, direction: Direction, depth: u32) -> u64 {
//!     let step = game.step(direction);
//!     let score = match (step.end, depth) {
//!         (Some(_), _) => 0,
//!         (None, 0) => game.score() + 20 - 4 * game.stomach().len() as u64,
//!         _ => Direction::ALL.map(|next| best_score(game, next, depth - 1)).into_iter().max().unwrap(),
//!     };
//!     game.undo(step.undo);
//!     score
//! }
//!
//! fn bot(view: &View) -> Direction {
//!     let mut copy = Game::clone(view);
//!     Direction::ALL.into_iter().max_by_key(|&way| best_score(&mut copy, way, 5)).unwrap()
//! }
//!
//! let mut game = Game::new(&Start::standard(Mode::Classic), 1);
//! while game.step(bot(&game.view())).end.is_none() {}
//! assert!(game.pairs() >= 5);
//! ```

pub mod list;

mod board;
mod food;
mod game;
mod grid;
mod opponent;
mod random;
mod reach;
mod rules;
mod snake;
mod spawn;
mod start;
mod stomach;

pub mod generator;
pub mod level;
pub mod replay;
pub mod solver;
pub mod text;

pub use board::{Board, Cell};
pub use food::Food;
pub use game::{Crash, End, Game, Outcome, Player, Points, Side, Step, Undo, Verdict, View};
pub use grid::{Direction, Grid, ParseSizeError, Pos, Size, letters};
pub use opponent::{Opponent, Rival};
pub use rules::{Cadence, Fair, Mode, Rules, Scoring, Supply};
pub use snake::{Segment, Snake};
pub use start::{Setup, SetupError, Start};
pub use stomach::{Bite, Overflow, Stomach};
