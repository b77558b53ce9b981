//! The help screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame;
use crate::app::App;
use crate::help::{Help, HelpLine};

pub struct HelpView<'a> {
    pub app: &'a App,
    pub scroll: usize,
}

impl Widget for HelpView<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let theme = &self.app.theme;
        let help = Help::new(&self.app.settings.keys, window.as_size());
        let scroll = self.scroll.min(help.overflow());
        let title = if scroll < help.overflow() { "Help (more ↓)" } else { "Help" };
        let inner = frame::overlay(help.area, title, self.app, buffer);
        let lines = help.lines.into_iter().skip(scroll).map(|line| match line {
            HelpLine::Heading(text) => Line::styled(text, theme.accent),
            HelpLine::Text(text) => Line::raw(text),
            HelpLine::Keys(keys) => (keys.into_iter())
                .flat_map(|(key, meaning)| {
                    [Span::styled(format!("{key:<5} "), theme.accent), format!("{meaning:<31}").into()]
                })
                .collect(),
        });
        frame::rows(inner, lines, buffer);
    }
}
