//! The saved games, each to continue or discard.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Size};
use ratatui::text::Line;
use ratatui::widgets::{Row, Widget};

use crate::effect::Request;
use crate::id::Id;
use crate::records::SavedGame;
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, cycle, dialog_commands, draw_rows, moving, rows_moved};
use crate::ui::{Command, Context, Outbox, Screen};
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};

const WIDTH: u16 = 66;

/// The list, newest first.
#[derive(Default)]
pub struct SavedGames {
    row: usize,
    /// The game that one more key would discard.
    doomed: Option<Id>,
}

impl Screen for SavedGames {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let own = [
            Command::new(Action::Confirm, "continue", "continue this game")
                .also(&[Action::Continue]),
            Command::new(Action::Discard, "discard", "discard it, if pressed twice"),
        ];
        dialog_commands(
            own.into_iter()
                .chain(moving())
                .map(|command| command.when(!context.saved.is_empty())),
        )
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let (doomed, row) = (self.doomed.take(), self.row(context));
        match (
            action,
            context.saved.get(row).map(|game| game.id),
            rows_moved(action),
        ) {
            (Action::Confirm, Some(id), _) => outbox.store(Request::Continue(id)),
            (Action::Discard, Some(id), _) if doomed == Some(id) => {
                outbox.store(Request::Discard(id))
            }
            (Action::Discard, id, _) => self.doomed = id,
            (_, _, Some(rows)) => self.row = cycle(row, rows, context.saved.len()),
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl SavedGames {
    /// The list may have shrunk since the selection last moved.
    fn row(&self, context: &Context) -> usize {
        self.row.min(context.saved.len().saturating_sub(1))
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, selected) = (&context.theme, self.row(context));
        let area = layout::dialog(
            context.window,
            Size::new(WIDTH, context.saved.len().clamp(1, 100) as u16 + 4),
        );
        let inner = panel::dialog(area, "Saved games", theme, buffer);
        let [list_area, foot] = panel::split_top(inner, inner.height.saturating_sub(1));
        if context.saved.is_empty() {
            return "Each game that you leave is listed here.".render(list_area, buffer);
        }
        let row = |(index, game): (usize, &SavedGame)| {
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
                Line::raw(game.progress.clone()).right_aligned(),
                Line::styled(date, theme.dim).right_aligned(),
            ])
        };
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(11),
            Constraint::Length(if area.width >= WIDTH { 17 } else { 0 }),
        ];
        draw_rows(
            context.saved.iter().enumerate().map(row).collect(),
            &widths,
            selected,
            list_area,
            context,
            buffer,
        );
        if self.doomed.is_some() {
            Line::styled("Press Del again to discard it.", theme.warn).render(foot, buffer);
        }
    }
}
