//! The game-state crate, through its public API.

mod allocation;
mod arcade;
mod autopilot;
mod bots;
mod cells;
mod chapters;
mod duel;
mod generator;
mod golden;
mod hints;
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
