//! The row of keys at the foot of the window.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::settings::theme::Theme;

const GAP: &str = "  ";

/// Some keys, and a word for what they do.
pub type KeyHint = (String, &'static str);

pub struct Footer {
    /// The most useful first: those that do not fit are left out.
    pub own: Vec<KeyHint>,
    /// These come last, and always stay.
    pub general: Vec<KeyHint>,
}

impl Footer {
    pub fn draw(self, theme: &Theme, buffer: &mut Buffer) {
        let (area, mut own) = (buffer.area, self.own);
        let width = |(keys, label): &KeyHint| keys.chars().count() + 1 + label.len() + GAP.len();
        let room = usize::from(area.width) + GAP.len();
        while !own.is_empty() && own.iter().chain(&self.general).map(width).sum::<usize>() > room {
            own.pop();
        }
        let spans = own
            .into_iter()
            .chain(self.general)
            .flat_map(|(keys, label)| {
                [
                    Span::raw(GAP),
                    Span::styled(keys, theme.accent),
                    Span::styled(format!(" {label}"), theme.dim),
                ]
            });
        spans
            .skip(1)
            .collect::<Line>()
            .centered()
            .render(area, buffer);
    }
}
