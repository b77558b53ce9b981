//! The game-state crate, through its public API.

mod allocation;
mod arcade;
mod level;
mod model;
mod replay;
mod rules;
mod setup;
mod support;
