//! What the screens without a board have in common: closing, and moving through a list.

use bracket_snake::Direction;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState};

use super::command::Command;
use super::context::Context;
use super::outbox::{Change, Outbox};
use crate::settings::keys::Action;

/// What every dialog can do: close, or close and go on with the game.
pub fn dialog_commands(own: impl IntoIterator<Item = Command>) -> Vec<Command> {
    let closing = [
        Command::new(Action::Close, "back", "go back"),
        Command::new(Action::Pause, "resume", "").shown(false),
    ];
    closing.into_iter().chain(own).collect()
}

/// Carries out one of [`dialog_commands`].
pub fn close_dialog(action: Action, outbox: &mut Outbox) {
    if action == Action::Pause {
        outbox.change(Change::CloseAll);
        outbox.change(Change::Act(Action::Resume));
    } else {
        outbox.change(Change::Close);
    }
}

/// The index `by` places on from `index`, going round at both ends.
pub fn cycle(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}

/// Moving a selection, by the arrows or by Tab.
pub fn moving() -> [Command; 2] {
    [
        Command::up_and_down("choose"),
        Command::group([Action::Next, Action::Previous], "choose", "").shown(false),
    ]
}

/// How many rows down one of the actions of [`moving`] goes.
pub fn rows_moved(action: Action) -> Option<i32> {
    match action {
        Action::Steer(Direction::Down) | Action::Next => Some(1),
        Action::Steer(Direction::Up) | Action::Previous => Some(-1),
        _ => None,
    }
}

/// Draws `rows` as a table that scrolls to the selected one, and marks it.
pub fn draw_rows(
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
