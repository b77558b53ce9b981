//! The real binary: through pipes, and in a real pty.
#![cfg(all(unix, feature = "terminal"))]

mod bots;
mod commands;
mod evidence;
mod golden;
mod home;
mod keeping;
mod line_mode;
mod playing;
mod pty;
mod ranking;
mod recording;
mod terminal;
