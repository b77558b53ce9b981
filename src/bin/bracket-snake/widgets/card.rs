//! The box under the gauge, which says what is going on without hiding the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::line::THICK_HORIZONTAL;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Paragraph, Widget};

use super::layout::GameLayout;
use super::panel;
use super::picture::Picture;
use crate::settings::theme::{Theme, Tile};

/// A card is stretched to the foot of the board, unless that would make it taller than this.
const LONGEST_STRETCH: u16 = 24;

/// A title, and a few things to say under it.
#[derive(PartialEq)]
pub struct Card {
    title: Span<'static>,
    /// What the board's frame says, so that it is seen from the board and behind the X-ray.
    pub badge: Option<Badge>,
    /// The most important first: those that do not fit are left out.
    parts: Vec<Part>,
}

/// A word or two, set into the board's frame.
#[derive(Clone, PartialEq)]
pub struct Badge {
    pub text: String,
    pub tile: Tile,
}

#[derive(PartialEq)]
enum Part {
    Text(String, Style),
    Lines(Vec<Line<'static>>),
    /// A bar, filled to this share.
    Progress(f64),
    /// A blank line, if there is room for it after all the rest.
    Gap,
}

impl Card {
    pub fn new(title: impl Into<String>, style: Style) -> Self {
        Self {
            title: Span::styled(title.into(), style),
            badge: None,
            parts: Vec::new(),
        }
    }

    /// A card whose title is also set into the board's frame.
    pub fn headline(title: impl Into<String>, style: Style, tile: Tile) -> Self {
        let text = title.into();
        Self {
            badge: Some(Badge {
                text: text.clone(),
                tile,
            }),
            ..Self::new(text, style)
        }
    }

    /// Adds text, to be wrapped.
    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.parts.push(Part::Text(text.into(), style));
    }

    /// Adds lines that are shown all together, as they are, or not at all.
    pub fn add_lines(&mut self, lines: impl IntoIterator<Item = Line<'static>>) {
        self.parts.push(Part::Lines(lines.into_iter().collect()));
    }

    pub fn add_progress(&mut self, done: u64, all: u64) {
        self.parts
            .push(Part::Progress((done as f64 / all.max(1) as f64).min(1.0)));
    }

    pub fn add_gap(&mut self) {
        self.parts.push(Part::Gap);
    }

    pub fn show(self, area: Rect, layout: GameLayout, theme: &Theme, picture: &mut Picture) {
        // A bar begins in the column before the text, which in a slim card is outside it.
        let margin = u16::from(layout.slim);
        let reach = Rect {
            x: area.x - margin,
            width: area.width + margin,
            ..area
        };
        picture.show(reach, (self, layout), |(card, layout), buffer| {
            card.render(area, *layout, theme, buffer)
        });
    }

    fn render(&self, area: Rect, layout: GameLayout, theme: &Theme, buffer: &mut Buffer) {
        let block = panel::titled(self.title.clone(), theme.border, layout.slim);
        let inner = block.inner(area);
        let mut room = usize::from(inner.height);
        let mut fitted = Vec::new();
        for part in &self.parts {
            let lines = match part {
                Part::Text(text, style) => panel::wrapped(text, inner.width, *style),
                Part::Lines(lines) => lines.clone(),
                Part::Progress(_) => vec![Line::default()],
                Part::Gap => Vec::new(),
            };
            if fitted.is_empty() || lines.len() <= room {
                room = room.saturating_sub(lines.len());
                fitted.push((part, lines));
            }
        }

        let frame_rows = area.height - inner.height;
        let used = usize::from(inner.height) - room;
        let to_the_foot = layout.foot.saturating_sub(area.y).min(area.height);
        let lined_up = if to_the_foot > LONGEST_STRETCH {
            (used as u16 + 8).max(12).min(to_the_foot)
        } else {
            to_the_foot
        };
        let mut spare = usize::from(lined_up.saturating_sub(frame_rows)).saturating_sub(used);
        let (mut lines, mut bars) = (Vec::new(), Vec::new());
        for (part, more) in fitted {
            match *part {
                Part::Progress(share) => bars.push((inner.y + lines.len() as u16, share)),
                Part::Gap if spare > 0 && !lines.is_empty() => {
                    lines.push(Line::default());
                    spare -= 1;
                }
                _ => {}
            }
            lines.extend(more);
        }
        let height = lined_up.max(used as u16 + frame_rows);
        block.render(Rect { height, ..area }, buffer);
        // A paragraph goes over every cell that it is given, and most of a card is blank.
        let written = Rect {
            height: inner.height.min(lines.len() as u16),
            ..inner
        };
        Paragraph::new(lines).render(written, buffer);
        for (y, share) in bars.into_iter().filter(|&(y, _)| y < inner.bottom()) {
            // A gauge leaves a column after its label, even an empty one.
            let gauge = LineGauge::default()
                .label("")
                .ratio(share)
                .filled_symbol(THICK_HORIZONTAL);
            gauge
                .filled_style(theme.accent)
                .unfilled_style(theme.border)
                .render(Rect::new(inner.x - 1, y, inner.width + 1, 1), buffer);
        }
    }
}
