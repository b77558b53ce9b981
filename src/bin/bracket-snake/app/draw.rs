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
        let own = self.own_commands();
        picture.takes_the_mouse = self.is_steered(&own);
        if window.width < SMALLEST_DIALOG.width || window.height < SMALLEST_DIALOG.height {
            return picture.show_afresh(window, |buffer| self.draw_too_small(buffer));
        }
        if context.layout.is_some() || self.front().board().is_none() {
            self.front().draw(context, picture);
        } else {
            picture.show_dialog(|buffer| self.draw_too_small(buffer));
        }
        self.draw_footer(own, picture);
        self.draw_notices(picture);
    }

    fn draw_footer(&self, own: Vec<Command>, picture: &mut Picture) {
        let (window, keymap) = (picture.window(), &self.context.settings.keys);
        let last_row = Rect {
            y: window.height - 1,
            height: 1,
            ..window
        };
        let key_hints = |commands: &[Command]| -> Vec<KeyHint> {
            commands
                .iter()
                .map(|command| (command.keys(keymap), command.label))
                .collect()
        };
        // The keys are bound once, at the start, so only the commands can change.
        let general = self.general_commands(&own);
        let mut commands = [own, general];
        for list in &mut commands {
            list.retain(|command| command.works && command.in_footer);
        }
        picture.show(last_row, commands, |[own, general], buffer| {
            let footer = Footer {
                own: key_hints(own),
                general: key_hints(general),
            };
            footer.draw(&self.context.theme, buffer)
        });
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
