//! The box under the gauge, which says what is going on without hiding the board.

use bracket_snake::{Bite, Food};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::frame;
use super::tile::Look;
use crate::settings::theme::{Theme, Tile};

/// A card that would end this close to the foot of the board is stretched to line up with it.
const STRETCH: u16 = 8;

pub struct Card {
    pub title: Span<'static>,
    /// What the board's frame says, so that it is seen from the board and behind the X-ray.
    pub plaque: Option<Plaque>,
    /// The most important first: those that do not fit are left out.
    parts: Vec<Part>,
}

#[derive(Clone, Copy)]
pub struct Plaque {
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
        Self { title: Span::styled(title.into(), style), plaque: None, parts: Vec::new() }
    }

    /// A card whose title is also set into the board's frame.
    pub fn headline(title: &'static str, style: Style, tile: Tile) -> Self {
        Self { plaque: Some(Plaque { text: title, tile }), ..Self::new(title, style) }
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
        let mut lines = Vec::new();
        for part in self.parts {
            let more = match part {
                Part::Text(text, style) => frame::wrapped(&text, width, style),
                Part::Legend { marks_digests } => legend(theme, marks_digests, slim),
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

fn legend(theme: &Theme, marks_digests: bool, slim: bool) -> Vec<Line<'static>> {
    let line = |food, look: Look, meaning: &str| {
        let look = if marks_digests { look.marked() } else { look };
        look.chip(food, theme).into_iter().chain([Span::styled(format!(" {meaning}"), theme.dim)]).collect()
    };
    let entry =
        |food, bite, short, long| line(food, Look::of(food, bite, theme), if slim { short } else { long });
    let last_slot = Look::of(Food::OpenCurly, Bite::Pushes, theme).filling(theme);
    vec![
        entry(Food::CloseRound, Bite::Digests, "digests", "digests the top"),
        entry(Food::OpenSquare, Bite::Pushes, "safe", "is safe to push"),
        line(Food::OpenCurly, last_slot, if slim { "last slot" } else { "takes the last slot" }),
        entry(Food::CloseCurly, Bite::Clogs, "clogs", "clogs the stomach"),
        entry(Food::OpenRound, Bite::Kills, "kills", "kills, when full"),
    ]
}
