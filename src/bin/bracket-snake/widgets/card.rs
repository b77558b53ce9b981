//! The box under the gauge, which says what is going on without hiding the board.

use bracket_snake::{Bite, Food};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::line::THICK_HORIZONTAL;
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Paragraph, Widget};

use super::panel;
use super::tile::FoodStyle;
use crate::settings::theme::{Theme, Tile};

/// A card that would end this close to the foot of the board is stretched to line up with it.
const STRETCH: u16 = 8;

/// A title, and a few things to say under it.
pub struct Card {
    pub title: Span<'static>,
    /// What the board's frame says, so that it is seen from the board and behind the X-ray.
    pub badge: Option<Badge>,
    /// The most important first: those that do not fit are left out.
    parts: Vec<Part>,
}

/// A word or two, set into the board's frame.
#[derive(Clone, Copy)]
pub struct Badge {
    pub text: &'static str,
    pub tile: Tile,
}

enum Part {
    Text(String, Style),
    Legend { marks_digests: bool },
    Progress { done: usize, all: usize },
}

impl Card {
    pub fn new(title: impl Into<String>, style: Style) -> Self {
        Self { title: Span::styled(title.into(), style), badge: None, parts: Vec::new() }
    }

    /// A card whose title is also set into the board's frame.
    pub fn headline(title: &'static str, style: Style, tile: Tile) -> Self {
        Self { badge: Some(Badge { text: title, tile }), ..Self::new(title, style) }
    }

    pub fn say(&mut self, text: impl Into<String>, style: Style) {
        self.parts.push(Part::Text(text.into(), style));
    }

    pub fn add_legend(&mut self, marks_digests: bool) {
        self.parts.push(Part::Legend { marks_digests });
    }

    pub fn add_progress(&mut self, done: usize, all: usize) {
        self.parts.push(Part::Progress { done, all });
    }

    pub fn render(self, area: Rect, board_bottom: u16, theme: &Theme, slim: bool, buffer: &mut Buffer) {
        let (width, frame_rows) = if slim { (area.width, 1) } else { (area.width.saturating_sub(4), 2) };
        let room = usize::from(area.height.saturating_sub(frame_rows));
        let (mut lines, mut progress) = (Vec::new(), None);
        for part in self.parts {
            let more = match part {
                Part::Text(text, style) => panel::wrapped(&text, width, style),
                Part::Legend { marks_digests } => legend(theme, marks_digests, slim),
                Part::Progress { done, all } => {
                    progress = Some((lines.len() as u16, done as f64 / all.max(1) as f64));
                    vec![Line::default()]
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
        let block = panel::titled(self.title, theme.border, slim);
        let inner = block.inner(area);
        Paragraph::new(lines).block(block).render(area, buffer);
        if let Some((row, share)) = progress.filter(|&(row, _)| row < inner.height) {
            // A gauge leaves a column after its label, even an empty one.
            let row = Rect::new(inner.x - 1, inner.y + row, inner.width + 1, 1);
            let gauge = LineGauge::default().label("").ratio(share).filled_symbol(THICK_HORIZONTAL);
            gauge.filled_style(theme.accent).unfilled_style(theme.border).render(row, buffer);
        }
    }
}

fn legend(theme: &Theme, marks_digests: bool, slim: bool) -> Vec<Line<'static>> {
    let line = |food, style: FoodStyle, meaning: &str| {
        let style = if marks_digests { style.marked() } else { style };
        style.chip(food, theme).into_iter().chain([Span::styled(format!(" {meaning}"), theme.dim)]).collect()
    };
    let entry = |food, bite, short, long| {
        line(food, FoodStyle::of(food, bite, theme), if slim { short } else { long })
    };
    let last_slot = FoodStyle::of(Food::OpenCurly, Bite::Pushes, theme).filling(theme);
    vec![
        entry(Food::CloseRound, Bite::Digests, "digests", "digests the top"),
        entry(Food::OpenSquare, Bite::Pushes, "safe", "is safe to push"),
        line(Food::OpenCurly, last_slot, if slim { "last slot" } else { "takes the last slot" }),
        entry(Food::CloseCurly, Bite::Clogs, "clogs", "clogs the stomach"),
        entry(Food::OpenRound, Bite::Kills, "kills", "kills, when full"),
    ]
}
