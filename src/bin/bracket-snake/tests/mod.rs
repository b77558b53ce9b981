//! The app and its widgets, driven with a made-up clock and no terminal.

mod archive;
mod colour_vision;
mod daily;
mod duel;
mod evidence;
mod first_minute;
mod frames;
mod games;
mod golden;
mod harness;
mod honest_words;
mod looks;
mod mazes;
mod monkey;
mod names;
mod own_levels;
#[cfg(unix)]
mod panic;
mod programs;
mod puzzles;
mod real_time;
mod saving;
mod score_file;
mod screens;
mod settings;
mod standing;
mod standing_model;
mod xray;
