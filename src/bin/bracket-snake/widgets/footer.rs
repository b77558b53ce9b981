//! The row of keys at the foot of the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::settings::theme::Theme;

const GAP: &str = "  ";

/// Some keys, and a word for what they do.
pub type KeyHint = (String, &'static str);

pub struct Footer<'a> {
    /// The most useful first: those that do not fit are left out.
    pub own: Vec<KeyHint>,
    /// These come last, and always stay.
    pub general: Vec<KeyHint>,
    pub theme: &'a Theme,
}

impl Widget for Footer<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        let width = |(keys, label): &KeyHint| keys.chars().count() + 1 + label.len() + GAP.len();
        let room = usize::from(area.width) + GAP.len();
        while !self.own.is_empty()
            && self
                .own
                .iter()
                .chain(&self.general)
                .map(width)
                .sum::<usize>()
                > room
        {
            self.own.pop();
        }
        let spans = self
            .own
            .into_iter()
            .chain(self.general)
            .flat_map(|(keys, label)| {
                [
                    Span::raw(GAP),
                    Span::styled(keys, self.theme.accent),
                    Span::styled(format!(" {label}"), self.theme.dim),
                ]
            });
        spans
            .skip(1)
            .collect::<Line>()
            .centered()
            .render(area, buffer);
    }
}
