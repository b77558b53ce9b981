//! Score, Step and Size, and whatever else a screen counts.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Row, Table, Widget};

use super::panel;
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
#[derive(PartialEq)]
pub struct ScorePanel {
    pub title: String,
    pub figures: Vec<Figure>,
    pub slim: bool,
}

impl ScorePanel {
    pub fn height(&self) -> u16 {
        let count = self.figures.len() as u16;
        if self.slim {
            count
        } else {
            2 + count.div_ceil(2)
        }
    }

    pub fn draw(&self, theme: &Theme, buffer: &mut Buffer) {
        let (area, columns) = (buffer.area, if self.slim { 1 } else { 2 });
        let cell = |figure: &Figure| {
            Line::from(vec![
                Span::styled(format!("{:<6}", figure.name), theme.dim),
                Span::styled(figure.value.clone(), figure.style),
            ])
        };
        let rows = self
            .figures
            .chunks(columns)
            .map(|row| Row::new(row.iter().map(cell)));
        let block = if self.slim {
            Block::new()
        } else {
            panel::titled(Span::styled(&self.title, theme.accent), theme.border, false)
        };
        let widths = vec![block.inner(area).width / columns as u16; columns];
        Table::new(rows, widths)
            .column_spacing(0)
            .block(block)
            .render(area, buffer);
    }
}
