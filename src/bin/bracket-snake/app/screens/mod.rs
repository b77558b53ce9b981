//! The screens. Each has its state, its commands and its drawing in one place.

mod celebration;
mod daily;
pub mod duel;
mod game_view;
pub mod help;
mod kept;
mod levels;
pub mod menu;
pub mod play;
mod puzzle;
mod scores;
mod settings;
mod start;
mod title;
mod watch;
mod ways;

use std::any::Any;
use std::time::Instant;

use bracket_snake::Direction;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState};

pub use start::{Opening, own_level, resume, take_reread};

use super::command::Command;
use super::context::{Change, Context};
use super::event::Event;
use super::timing::LiveBoard;
use crate::records::Id;
use crate::settings::keys::Action;

/// One screen. A dialog needs only the first three methods.
pub trait Screen: Any + Send {
    /// All that can be done here, the most useful first.
    fn commands(&self, context: &Context) -> Vec<Command>;

    /// Carries out an action of one of the commands that work.
    fn act(&mut self, action: Action, context: &mut Context);

    /// Draws the whole window but its footer.
    fn draw(&self, context: &Context, buffer: &mut Buffer);

    /// A screen with no board is a dialog.
    fn board(&self) -> Option<&LiveBoard> {
        None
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

/// How far a game or a round has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    Running,
    Paused,
    /// The game has ended, but Game Over waits until it is on disk.
    Storing,
    Over,
}

/// What every dialog can do: close, or close and go on with the game.
fn dialog_commands(own: impl IntoIterator<Item = Command>) -> Vec<Command> {
    let closing = [
        Command::new(Action::Close, "back", "go back"),
        Command::new(Action::Pause, "resume", "back to the game").shown(false),
    ];
    closing.into_iter().chain(own).collect()
}

/// Carries out one of [`dialog_commands`].
fn close_dialog(action: Action, context: &mut Context) {
    if action == Action::Pause {
        context.change(Change::CloseAll);
        context.change(Change::Act(Action::Resume));
    } else {
        context.change(Change::Close);
    }
}

/// The index `by` places on from `index`, going round at both ends.
fn cycle(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}

/// Moving a selection, by the arrows or by Tab.
fn moving() -> [Command; 2] {
    [
        Command::up_and_down("move"),
        Command::group([Action::Next, Action::Previous], "move", "").shown(false),
    ]
}

/// How many rows down one of the actions of [`moving`] goes.
fn rows_moved(action: Action) -> Option<i32> {
    match action {
        Action::Steer(Direction::Down) | Action::Next => Some(1),
        Action::Steer(Direction::Up) | Action::Previous => Some(-1),
        _ => None,
    }
}

/// Draws `rows` as a table that scrolls to the selected one, and marks it.
fn draw_rows(
    rows: Vec<Row<'_>>,
    widths: &[Constraint],
    selected: usize,
    area: Rect,
    context: &Context,
    buffer: &mut Buffer,
) {
    let table = Table::new(rows, widths).highlight_symbol(Span::styled("► ", context.theme.accent));
    StatefulWidget::render(
        table,
        area,
        buffer,
        &mut TableState::new().with_selected(selected),
    );
}
