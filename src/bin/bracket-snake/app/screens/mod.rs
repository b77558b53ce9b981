//! The screens. Each has its state, its commands and its drawing in one place.

mod game_view;
pub mod help;
pub mod levels;
pub mod menu;
pub mod play;
pub mod puzzle;
pub mod scores;
mod start;
pub mod watch;

use std::any::Any;
use std::time::Instant;

use ratatui::buffer::Buffer;

pub use start::{Opening, resume, watch};

use super::command::Command;
use super::context::{Change, Context};
use super::event::Event;
use super::timing::LiveBoard;
use crate::records::Id;
use crate::settings::keys::Action;

/// How a screen sits in the stack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScreenKind {
    /// A board that is being played.
    Game,
    /// A board that is being watched.
    Replay,
    /// A box over a board. Opening another screen closes it.
    Dialog,
}

/// One screen. A dialog needs only the first three methods.
pub trait Screen: Any + Send {
    /// All that can be done here, the most useful first.
    fn commands(&self, context: &Context) -> Vec<Command>;

    /// Carries out an action of one of the commands that work.
    fn act(&mut self, action: Action, context: &mut Context);

    /// Draws the whole window but its footer. `behind` is the nearest screen with a board.
    fn draw_over(&self, behind: &dyn Screen, context: &Context, buffer: &mut Buffer);

    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn board(&self) -> Option<&LiveBoard> {
        None
    }

    /// Draws the board and its score alone, to go behind the menu.
    fn draw_backdrop(&self, _context: &Context, _buffer: &mut Buffer) {}

    /// The figures of a game in play, for the foot of a dialog that hides it.
    fn status(&self) -> String {
        String::new()
    }

    /// The store's name for the game in play.
    fn game_id(&self) -> Option<Id> {
        None
    }

    /// When it next needs [`Self::tick`].
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Does whatever is due.
    fn tick(&mut self, _context: &mut Context) {}

    /// Takes in an answer, or news of the window, whether or not it is in front.
    fn hear(&mut self, _event: &Event, _context: &mut Context) {}

    /// The player can no longer see it.
    fn pause(&mut self, _context: &mut Context) {}

    /// The player is quitting, or going on to another game.
    fn leave(&mut self, _context: &mut Context) {}
}

/// What every dialog can do: close, or close and go on with the game.
fn dialog_commands(own: impl IntoIterator<Item = Command>) -> Vec<Command> {
    let closing = [
        Command::new(Action::Close, "close", "close this"),
        Command::new(Action::Pause, "resume", "back to the game").shown(false),
    ];
    closing.into_iter().chain(own).collect()
}

/// Carries out one of [`dialog_commands`].
fn close_dialog(action: Action, context: &mut Context) {
    context.change(Change::Close);
    if action == Action::Pause {
        context.change(Change::Act(Action::Resume));
    }
}

/// The index `by` places on from `index`, going round at both ends.
fn cycle(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
