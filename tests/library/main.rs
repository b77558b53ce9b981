//! The game-state crate, through its public API.

mod allocation;
mod arcade;
mod autopilot;
mod duel;
mod golden;
mod greedy;
mod level;
mod mazes;
mod model;
mod replay;
mod rivals;
mod rules;
mod setup;
mod solver;
mod support;
mod wrap;
