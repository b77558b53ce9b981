//! The kept games, each to continue or discard.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Size};
use ratatui::text::Line;
use ratatui::widgets::{Row, Widget};

use super::{Screen, close_dialog, cycle, dialog_commands, draw_rows, moving, rows_moved};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::event::Request;
use crate::records::{Id, KeptGame};
use crate::settings::keys::Action;
use crate::widgets::{layout, panel};

const WIDTH: u16 = 66;

/// The list, newest first.
#[derive(Default)]
pub struct Kept {
    row: usize,
    /// The game that one more key would discard.
    doomed: Option<Id>,
}

impl Screen for Kept {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let own = [
            Command::new(Action::Confirm, "play", "continue this game").also(&[Action::Continue]),
            Command::new(
                Action::Discard,
                if context.is_wide() { "discard" } else { "drop" },
                "discard it, if pressed twice",
            ),
        ];
        dialog_commands(
            own.into_iter()
                .chain(moving())
                .map(|command| command.when(!context.kept.is_empty())),
        )
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (doomed, row) = (self.doomed.take(), self.row(context));
        match (
            action,
            context.kept.get(row).map(|game| game.id),
            rows_moved(action),
        ) {
            (Action::Confirm, Some(id), _) => context.store(Request::Resume(id)),
            (Action::Discard, Some(id), _) if doomed == Some(id) => {
                context.store(Request::Discard(id))
            }
            (Action::Discard, id, _) => self.doomed = id,
            (_, _, Some(rows)) => self.row = cycle(row, rows, context.kept.len()),
            _ => close_dialog(action, context),
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, selected) = (&context.theme, self.row(context));
        let area = layout::dialog(
            context.window,
            Size::new(WIDTH, context.kept.len().clamp(1, 100) as u16 + 4),
        );
        let inner = panel::dialog(area, "Kept games", theme, buffer);
        let [list_area, foot] = panel::split_top(inner, inner.height.saturating_sub(1));
        if context.kept.is_empty() {
            return "A game that you leave is kept here.".render(list_area, buffer);
        }
        let row = |(index, game): (usize, &KeptGame)| {
            let date = context
                .today
                .time_zone()
                .to_datetime(game.date)
                .strftime("%Y-%m-%d %H:%M")
                .to_string();
            let name = Line::styled(
                game.name(),
                if index == selected {
                    theme.accent
                } else {
                    theme.text
                },
            );
            Row::new([
                name,
                Line::raw(game.progress()).right_aligned(),
                Line::styled(date, theme.dim).right_aligned(),
            ])
        };
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(11),
            Constraint::Length(if area.width >= WIDTH { 17 } else { 0 }),
        ];
        draw_rows(
            context.kept.iter().enumerate().map(row).collect(),
            &widths,
            selected,
            list_area,
            context,
            buffer,
        );
        if self.doomed.is_some() {
            Line::styled("Del again discards it for good.", theme.warn).render(foot, buffer);
        }
    }
}

impl Kept {
    /// The list may have shrunk since the selection last moved.
    fn row(&self, context: &Context) -> usize {
        self.row.min(context.kept.len().saturating_sub(1))
    }
}
