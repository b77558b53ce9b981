//! The screens. Each has its commands and its drawing in one place, and none knows another.

pub mod celebration;
pub mod daily;
pub mod duel;
pub mod help;
pub mod levels;
pub mod menu;
pub mod opponents;
pub mod play;
pub mod preparing;
pub mod puzzle;
pub mod saved_games;
pub mod scores;
pub mod settings;
pub mod watch;
