//! Score, Step and Size, and whatever else a screen counts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::layout::GameLayout;
use super::panel;
use super::picture::{Patchable, Picture};
use crate::settings::theme::Theme;

/// One named number.
#[derive(PartialEq)]
pub struct Figure {
    pub name: &'static str,
    pub value: String,
    pub style: Style,
}

impl Figure {
    pub fn new(name: &'static str, value: impl ToString, style: Style) -> Self {
        Self {
            name,
            value: value.to_string(),
            style,
        }
    }

    /// It keeps the place of a number that there is nothing to say about.
    pub fn blank() -> Self {
        Self::new("", "", Style::new())
    }

    /// A number that may not be known.
    pub fn or_dash(name: &'static str, value: Option<impl ToString>, style: Style) -> Self {
        Self::new(
            name,
            value.map_or("-".into(), |value| value.to_string()),
            style,
        )
    }
}

/// Two figures to a row in a box, or when slim one to a row with no title.
pub struct ScorePanel {
    area: Rect,
    title: String,
    figures: Vec<Figure>,
    slim: bool,
}

impl ScorePanel {
    /// Shows the panel at the top of the side column, and returns the room under it.
    pub fn show(
        title: String,
        mut figures: Vec<Figure>,
        layout: GameLayout,
        theme: &Theme,
        picture: &mut Picture,
    ) -> Rect {
        let slim = layout.slim;
        // One under another, the figures have no columns to keep.
        figures.retain(|figure| !(slim && figure.name.is_empty()));
        let count = figures.len() as u16;
        let height = if slim { count } else { 2 + count.div_ceil(2) };
        let [area, rest] = panel::split_top(layout.panel, height);
        let panel = Self {
            area,
            title,
            figures,
            slim,
        };
        picture.show_in_patches(area, panel, |panel, buffer| panel.draw(theme, buffer));
        rest
    }

    /// Where the figure with this index stands.
    fn place(&self, index: usize) -> Rect {
        let (inner, columns) = if self.slim {
            (self.area, 1)
        } else {
            (self.area.inner(Margin::new(2, 1)), 2)
        };
        let (width, index) = (inner.width / columns, index as u16);
        let (column, row) = (index % columns, index / columns);
        Rect::new(inner.x + column * width, inner.y + row, width, 1).intersection(inner)
    }

    /// `buffer` covers either the whole panel or the place of one figure.
    fn draw(&self, theme: &Theme, buffer: &mut Buffer) {
        if !self.slim && buffer.area == self.area {
            let title = Span::styled(&self.title, theme.accent);
            panel::titled(title, theme.border, false).render(self.area, buffer);
        }
        for (index, figure) in self.figures.iter().enumerate() {
            let place = self.place(index);
            if place.intersects(buffer.area) {
                let name = Span::styled(format!("{:<6}", figure.name), theme.dim);
                let value = Span::styled(&figure.value, figure.style);
                Line::from(vec![name, value]).render(place, buffer);
            }
        }
    }
}

impl Patchable for ScorePanel {
    fn patches_since(&self, old: &Self) -> Option<Vec<Rect>> {
        let count = self.figures.len();
        if self.title != old.title || self.slim != old.slim || count != old.figures.len() {
            return None;
        }
        let changed = (0..count).filter(|&index| self.figures[index] != old.figures[index]);
        Some(changed.map(|index| self.place(index)).collect())
    }
}
