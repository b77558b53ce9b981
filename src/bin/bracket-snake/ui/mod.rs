//! What every screen is made of.
//!
//! A screen reads the [`Context`], and asks for any change through the [`Outbox`]. It names the
//! next screen as a [`Destination`], so no screen needs to know another.

mod command;
mod context;
mod destination;
pub mod dialog;
pub mod duel_view;
pub mod game_view;
mod outbox;
pub mod rule_words;
mod screen;

pub use command::Command;
pub use context::Context;
pub use destination::Destination;
pub use outbox::{Change, Outbox, Purpose};
pub use screen::Screen;
