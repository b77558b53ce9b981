//! The box under the gauge, which says what is going on without hiding the board.

use bracket_snake::{Bite, Food};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::frame;
use super::tile::Look;
use crate::theme::Theme;

/// A card that would end this close to the foot of the board is stretched to line up with it.
const STRETCH: u16 = 8;

pub struct Card {
    pub title: Span<'static>,
    /// What the board's frame says, so that it is seen from the board and behind the X-ray.
    pub plaque: Option<&'static str>,
    /// The most important first: those that do not fit are left out.
    parts: Vec<Part>,
}

enum Part {
    Text(String, Style),
    Legend,
    Progress { done: usize, all: usize },
}

impl Card {
    pub fn new(title: impl Into<String>, style: Style) -> Self {
        Self { title: Span::styled(title.into(), style), plaque: None, parts: Vec::new() }
    }

    /// A card whose title is also set into the board's frame.
    pub fn headline(title: &'static str, style: Style) -> Self {
        Self { plaque: Some(title), ..Self::new(title, style) }
    }

    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.parts.push(Part::Text(text.into(), style));
    }

    pub fn add_legend(&mut self) {
        self.parts.push(Part::Legend);
    }

    pub fn add_progress(&mut self, done: usize, all: usize) {
        self.parts.push(Part::Progress { done, all });
    }

    pub fn render(self, area: Rect, board_bottom: u16, theme: &Theme, slim: bool, buffer: &mut Buffer) {
        let (width, frame_rows) = if slim { (area.width, 1) } else { (area.width.saturating_sub(4), 2) };
        let room = usize::from(area.height.saturating_sub(frame_rows));
        let mut lines = Vec::new();
        for part in self.parts {
            let more = match part {
                Part::Text(text, style) => frame::wrapped(&text, width, style),
                Part::Legend => legend(theme, slim),
                Part::Progress { done, all } => {
                    let filled = usize::from(width) * done / all.max(1);
                    let rest = Span::styled("─".repeat(usize::from(width) - filled), theme.border);
                    vec![Line::from(vec![Span::styled("━".repeat(filled), theme.accent), rest])]
                }
            };
            if lines.is_empty() || lines.len() + more.len() <= room {
                lines.extend(more);
            }
        }
        let needed = lines.len().min(room) as u16 + frame_rows;
        let lined_up = board_bottom.saturating_sub(area.y);
        let height = if (needed..=needed + STRETCH).contains(&lined_up) { lined_up } else { needed };
        let area = Rect { height: height.min(area.height), ..area };
        frame::rows(frame::panel(area, self.title, theme.border, slim, buffer), lines, buffer);
    }
}

fn legend(theme: &Theme, slim: bool) -> Vec<Line<'static>> {
    let entries = [
        (Food::CloseRound, Bite::Digests, "digests", "digests the top"),
        (Food::OpenSquare, Bite::Pushes, "safe", "is safe to push"),
        (Food::CloseCurly, Bite::Clogs, "clogs", "clogs the stomach"),
        (Food::OpenRound, Bite::Kills, "kills", "kills, when full"),
    ];
    let line = |(food, bite, short, long)| {
        let meaning = Span::styled(format!(" {}", if slim { short } else { long }), theme.dim);
        Look::of(food, bite, theme).chip(food, theme).into_iter().chain([meaning]).collect()
    };
    entries.map(line).into()
}
