//! One frame: the front screen, and what goes around every screen.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::{Paragraph, Widget};

use super::App;
use super::command::Command;
use super::screens::ScreenKind;
use crate::settings::theme::Paint;
use crate::widgets::footer::{Footer, KeyHint};
use crate::widgets::{ascii, layout, palette, panel};

/// In a smaller window a dialog would be all border.
const SMALLEST_DIALOG: Size = Size::new(24, 8);

impl App {
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let (context, window, buffer) = (&self.context, frame.area(), frame.buffer_mut());
        if context.theme.screen != Paint::Paper {
            buffer.set_style(window, context.theme.text);
        }
        let has_room = window.width >= SMALLEST_DIALOG.width && window.height >= SMALLEST_DIALOG.height;
        if has_room && (context.layout.is_some() || self.front().kind() == ScreenKind::Dialog) {
            let behind = self
                .screens
                .iter()
                .rfind(|screen| screen.board().is_some())
                .expect("the first screen has a board");
            self.front().draw_over(behind.as_ref(), context, buffer);
        } else {
            self.draw_too_small(buffer);
        }
        if has_room {
            let (own, general) =
                (self.key_hints(self.own_commands()), self.key_hints(self.general_commands()));
            Footer { own, general, theme: &context.theme }
                .render(Rect { y: window.height - 1, height: 1, ..window }, buffer);
            self.draw_notices(buffer);
        }
        if context.settings.ascii {
            ascii::flatten(buffer);
        }
        palette::fit(buffer, context.settings.depth);
    }

    fn key_hints(&self, commands: Vec<Command>) -> Vec<KeyHint> {
        let shown = commands.into_iter().filter(|command| command.works && command.in_footer);
        shown.map(|command| (command.keys(&self.context.settings.keys), command.label)).collect()
    }

    fn draw_too_small(&self, buffer: &mut Buffer) {
        let (window, needed) = (buffer.area, layout::needed(self.board().game().board().size()));
        let text = format!(
            "Needs {}x{}\nPaused: the window is {}x{}.",
            needed.width, needed.height, window.width, window.height
        );
        let lines = panel::wrapped(&text, window.width, self.context.theme.warn);
        let [_, area] = panel::split_top(window, window.height.saturating_sub(lines.len() as u16) / 2);
        lines.into_iter().zip(area.rows()).for_each(|(line, row)| line.centered().render(row, buffer));
    }

    fn draw_notices(&self, buffer: &mut Buffer) {
        let (window, notices, theme) = (buffer.area, &self.context.notices.lines, &self.context.theme);
        let lines: Vec<_> =
            notices.iter().flat_map(|notice| panel::wrapped(notice, window.width - 2, theme.warn)).collect();
        let rows = (lines.len() as u16).min(window.height / 2);
        let area = Rect { y: window.height - 1 - rows, height: rows, ..window };
        panel::clear(area, theme, buffer);
        Paragraph::new(lines).render(area.inner(Margin::new(1, 0)), buffer);
    }
}
