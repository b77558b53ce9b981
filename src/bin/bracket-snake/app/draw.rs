//! One frame: the front screen, and what goes around every screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::widgets::{Paragraph, Widget};

use super::App;
use crate::ui::Command;
use crate::widgets::footer::{Footer, KeyHint};
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};

/// In a smaller window a dialog would be all border.
const SMALLEST_DIALOG: Size = Size::new(24, 8);

impl App {
    /// Hands `picture` every part of a frame.
    pub fn draw(&self, picture: &mut Picture) {
        let (context, window) = (&self.context, picture.window());
        let (theme, settings) = (&context.theme, &context.settings);
        picture.begin(theme, settings.depth, settings.ascii);
        if window.width < SMALLEST_DIALOG.width || window.height < SMALLEST_DIALOG.height {
            return picture.show_afresh(window, |buffer| self.draw_too_small(buffer));
        }
        if context.layout.is_some() || self.front().board().is_none() {
            self.front().draw(context, picture);
        } else {
            picture.show_dialog(|buffer| self.draw_too_small(buffer));
        }
        let footer = Footer {
            own: self.key_hints(self.own_commands()),
            general: self.key_hints(self.general_commands()),
        };
        let last_row = Rect {
            y: window.height - 1,
            height: 1,
            ..window
        };
        picture.show(last_row, footer, |footer, buffer| {
            footer.draw(theme, buffer)
        });
        self.draw_notices(picture);
    }

    fn key_hints(&self, commands: Vec<Command>) -> Vec<KeyHint> {
        let shown = commands
            .into_iter()
            .filter(|command| command.works && command.in_footer);
        shown
            .map(|command| (command.keys(&self.context.settings.keys), command.label))
            .collect()
    }

    fn draw_too_small(&self, buffer: &mut Buffer) {
        let (window, needed) = (
            Rect::from((Position::ORIGIN, self.context.window)),
            match self.front().board() {
                Some((plan, _)) => layout::needed(plan.start.setup().size),
                None => SMALLEST_DIALOG,
            },
        );
        let text = format!(
            "Needs {}x{}\nThe window is only {}x{}. Please make it larger.",
            needed.width, needed.height, window.width, window.height
        );
        let lines = panel::wrapped(&text, window.width, self.context.theme.warn);
        let [_, area] =
            panel::split_top(window, window.height.saturating_sub(lines.len() as u16) / 2);
        lines
            .into_iter()
            .zip(area.rows())
            .for_each(|(line, row)| line.centered().render(row, buffer));
    }

    fn draw_notices(&self, picture: &mut Picture) {
        let (window, notices, theme) = (picture.window(), &self.notices, &self.context.theme);
        let warnings = notices.warnings.iter().map(|text| (text, theme.warn));
        let texts = warnings.chain(notices.tip.iter().map(|text| (text, theme.text)));
        let lines: Vec<_> = texts
            .flat_map(|(text, style)| panel::wrapped(text, window.width - 2, style))
            .collect();
        let rows = (lines.len() as u16).min(window.height / 2);
        let area = Rect {
            y: window.height - 1 - rows,
            height: rows,
            ..window
        };
        if rows > 0 {
            picture.show(area, lines, |lines, buffer| {
                panel::clear(area, theme, buffer);
                Paragraph::new(lines.clone()).render(area.inner(Margin::new(1, 0)), buffer);
            });
        }
    }
}
