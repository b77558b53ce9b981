//! A board in motion: its moves past and future, their pace, and their animation.

mod animation;
mod live_board;
pub mod pace;
pub mod timeline;

pub use live_board::{Hint, KEYSTROKE, LiveBoard};
