//! The X-ray: the real list and the real stack as they are now, and what the last move did to them.

mod nodes;
mod stack;
mod story;

use bracket_snake::{Game, Outcome, Segment, Stomach};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::panel::{self, split_top};
use crate::links::{Changes, Links};
use crate::live_game::timeline::LastMove;
use crate::settings::theme::Theme;
use nodes::NodeTable;

/// The nodes whose names are a single letter.
const LETTERS: usize = 26;

/// Two nodes at each end and the gap between them, which shows every link that a move changes.
const FEWEST_NODE_ROWS: usize = 5;

/// A bite changes seven pointers, and two go on a row.
const WRITE_ROWS: usize = 4;

/// It takes the place of the gauge and the card.
#[derive(Clone, Copy)]
pub struct Xray<'a> {
    pub game: &'a Game,
    pub last_move: Option<&'a LastMove>,
    /// The latest bite that reached the stomach, however long ago.
    pub last_bite: Option<Outcome>,
    pub theme: &'a Theme,
    pub slim: bool,
}

/// A node's name: A to Z, then Aa, Ab and so on. The capital shows where it begins when names
/// touch.
pub fn label(segment: Segment) -> String {
    let base = LETTERS as u32;
    let places =
        std::iter::successors(Some(segment.label), |number| (number / base).checked_sub(1));
    let mut letters: Vec<u8> = places.map(|number| b'a' + (number % base) as u8).collect();
    letters.reverse();
    letters[0].make_ascii_uppercase();
    letters.into_iter().map(char::from).collect()
}

/// The rows that are left for what the X-ray can do without.
struct SpareRows(usize);

impl SpareRows {
    /// Takes all of `rows`, or none.
    fn take(&mut self, rows: usize) -> bool {
        let fits = rows <= self.0;
        if fits {
            self.0 -= rows;
        }
        fits
    }
}

impl Xray<'_> {
    fn changes(self) -> Changes<Segment> {
        let now = Links::near_the_ends(self.game.snake().segments());
        now.changes_since(self.last_move.map_or(&now, |last| &last.before))
    }

    /// Draws the summary if there are rows to spare for it, and returns the room below.
    fn draw_summary(self, spare: &mut SpareRows, area: Rect, buffer: &mut Buffer) -> Rect {
        let margin = Margin::new(u16::from(!self.slim), 0);
        let style = if self.game.end().is_some_and(|end| !end.is_win()) {
            self.theme.bad
        } else {
            self.theme.text
        };
        let summary = panel::wrapped(&self.summary(), area.inner(margin).width, style);
        if !spare.take(summary.len()) {
            return area;
        }
        let [summary_area, rest] = split_top(area, summary.len() as u16);
        Paragraph::new(summary).render(summary_area.inner(margin), buffer);
        rest
    }

    /// The changed pointers as assignments, in two columns.
    fn writes(self, changes: &Changes<Segment>, width: u16) -> Vec<Line<'static>> {
        let writes: Vec<_> = changes
            .writes
            .iter()
            .map(|write| write.spelled(label))
            .collect();
        let column = usize::from(width / 2);
        let row = |pair: &[String]| {
            pair.iter()
                .map(|write| format!("{write:<column$}"))
                .collect::<String>()
        };
        writes
            .chunks(2)
            .map(|pair| Line::styled(row(pair), self.theme.text))
            .collect()
    }

    /// The list in a box, above the stack in another. No row depends on the kind of move, so
    /// nothing jumps.
    fn draw_full(self, area: Rect, buffer: &mut Buffer) {
        let (theme, size, changes) = (self.theme, self.game.snake().size(), self.changes());
        let (frame_rows, width) = (2, area.width.saturating_sub(4));
        let stack_rows = if self.game.rules().has_stomach() {
            Stomach::CAPACITY + frame_rows
        } else {
            0
        };
        let node_rows = size.min(FEWEST_NODE_ROWS);
        let mut spare = SpareRows(
            usize::from(area.height).saturating_sub(stack_rows + frame_rows + node_rows + 1),
        );
        let area = self.draw_summary(&mut spare, area, buffer);
        let (has_sentences, has_heading) = (spare.take(1), spare.take(1));
        let longest_write = "A.prev = null ".len() + longest_name(self.game) - 1;
        let has_writes = 2 * longest_write <= usize::from(width) && spare.take(WRITE_ROWS);

        let table = NodeTable::new(self, &changes, node_rows + spare.0, width);
        let mut lines = Vec::from_iter(has_heading.then_some(table.heading));
        lines.extend(table.rows);
        let story = self.list_story(&changes);
        if has_sentences {
            lines.extend(
                story
                    .sentences
                    .map(|sentence| Line::styled(sentence, theme.warn)),
            );
        } else {
            lines.push(Line::styled(story.brief, theme.warn));
        }
        if has_writes {
            let rows = lines.len() + WRITE_ROWS;
            lines.extend(self.writes(&changes, width));
            lines.resize(rows, Line::default());
        }

        let title = Span::styled(format!("Linked list: {size} nodes"), theme.accent);
        let [list_area, rest] = split_top(area, (lines.len() + frame_rows) as u16);
        Paragraph::new(lines)
            .block(panel::titled(title, theme.border, false))
            .render(list_area, buffer);
        self.draw_stack_box(split_top(rest, stack_rows as u16)[0], buffer);
    }

    /// The list beside the stack, with a line about each.
    fn draw_slim(self, area: Rect, buffer: &mut Buffer) {
        let (has_stack, changes) = (self.game.rules().has_stomach(), self.changes());
        let story = panel::wrapped(
            &self.list_story(&changes).brief,
            area.width,
            self.theme.warn,
        );
        let needed = story.len() + FEWEST_NODE_ROWS + usize::from(has_stack);
        let mut spare = SpareRows(usize::from(area.height).saturating_sub(needed));
        let area = self.draw_summary(&mut spare, area, buffer);
        let [story_area, area] = split_top(area, story.len() as u16);
        Paragraph::new(story).render(story_area, buffer);

        let rows = self
            .game
            .snake()
            .size()
            .clamp(FEWEST_NODE_ROWS, FEWEST_NODE_ROWS + spare.0);
        let [area, below] = split_top(area, rows as u16);
        let stack_width = if has_stack { stack::SLIM_WIDTH } else { 0 };
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(stack_width)]);
        let [list_area, stack_area] = area.layout(&columns);
        Paragraph::new(NodeTable::new(self, &changes, rows, list_area.width).rows)
            .render(list_area, buffer);
        if has_stack {
            self.draw_slim_stack(stack_area, below, buffer);
        }
    }
}

/// The letters in the name of the newest node.
fn longest_name(game: &Game) -> usize {
    label(Segment {
        label: game.snake().size() as u32 - 1,
        pos: game.snake().tail(),
    })
    .len()
}

impl Widget for Xray<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.slim {
            self.draw_slim(area, buffer)
        } else {
            self.draw_full(area, buffer)
        }
    }
}
