//! One frame: the front screen, and what goes around every screen.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::widgets::{Paragraph, Widget};

use super::App;
use crate::settings::theme::Paint;
use crate::ui::Command;
use crate::widgets::footer::{Footer, KeyHint};
use crate::widgets::{ascii, layout, palette, panel};

/// In a smaller window a dialog would be all border.
const SMALLEST_DIALOG: Size = Size::new(24, 8);

/// The footer has room in this many columns for every key of any screen.
const WHOLE_FOOTER: u16 = 130;

impl App {
    /// The part of the window that is drawn in. A frame costs by its cells, so a board's bare
    /// margins are left out.
    pub fn extent(&self) -> Rect {
        let window = Rect::from((Position::ORIGIN, self.context.window));
        let has_bare_margins =
            self.front().board().is_some() && self.context.theme.screen == Paint::Paper;
        let Some(layout) = self.context.layout.filter(|_| has_bare_margins) else {
            return window;
        };
        let margin = layout
            .board
            .x
            .min(window.width.saturating_sub(WHOLE_FOOTER) / 2);
        window.inner(Margin::new(margin, 0))
    }

    /// Draws a frame that covers [`Self::extent`].
    pub fn draw(&self, frame: &mut Frame<'_>) {
        let (context, window, buffer) = (&self.context, frame.area(), frame.buffer_mut());
        if context.theme.screen != Paint::Paper {
            buffer.set_style(window, context.theme.text);
        }
        let has_room =
            window.width >= SMALLEST_DIALOG.width && window.height >= SMALLEST_DIALOG.height;
        if has_room && (context.layout.is_some() || self.front().board().is_none()) {
            self.front().draw(context, buffer);
        } else {
            self.draw_too_small(buffer);
        }
        if has_room {
            let (own, general) = (
                self.key_hints(self.own_commands()),
                self.key_hints(self.general_commands()),
            );
            Footer {
                own,
                general,
                theme: &context.theme,
            }
            .render(
                Rect {
                    y: window.height - 1,
                    height: 1,
                    ..window
                },
                buffer,
            );
            self.draw_notices(buffer);
        }
        if context.settings.ascii {
            ascii::flatten(buffer);
        }
        palette::fit(buffer, context.settings.depth);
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
            buffer.area,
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

    fn draw_notices(&self, buffer: &mut Buffer) {
        let (window, notices, theme) = (buffer.area, &self.notices, &self.context.theme);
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
        panel::clear(area, theme, buffer);
        Paragraph::new(lines).render(area.inner(Margin::new(1, 0)), buffer);
    }
}
