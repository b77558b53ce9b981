//! The real binary: through pipes, and on Unix in a real pty.
#![cfg(feature = "terminal")]

#[cfg(unix)]
mod arena;
mod bots;
mod commands;
#[cfg(unix)]
mod evidence;
#[cfg(unix)]
#[path = "../evidence_page/mod.rs"]
mod evidence_page;
mod golden;
mod home;
mod line_mode;
mod names;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod ranking;
#[cfg(unix)]
mod recording;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod sharing;
#[cfg(unix)]
mod terminal;
