//! Where things go in a window of a given size.

use bracket_snake::Size as BoardSize;
use ratatui::layout::{Rect, Size};

/// The side panels with their borders, and without.
const FULL_PANEL: Size = Size::new(36, 21);
const NARROWEST_FULL_PANEL: u16 = 31;
const SLIM_PANEL: Size = Size::new(17, 13);

/// Beside a board of [`TALL`] rows or more, the panels are wider.
const WIDE_PANEL: u16 = 44;
const TALL: u16 = 25;
const VAST: u16 = 40;

/// From this width on, the board gives way to full panels.
pub const ROOMY: u16 = 74;

/// Where a board and its side panels go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameLayout {
    /// The side of a cell, in columns and in half rows, which makes it square.
    pub span: u16,
    /// The board, with its frame.
    pub board: Rect,
    pub panel: Rect,
    /// The row under the panels, unless they have more to say. A short board is centred beside
    /// them.
    pub foot: u16,
    /// Whether the panels go without borders and long sentences.
    pub slim: bool,
}

/// The half rows above the first cell. Where it is one, that puts a line of text in the middle of
/// each cell.
pub fn top_margin(span: u16, ascii: bool) -> u16 {
    if span % 4 != 2 && !ascii { 1 } else { 2 }
}

/// The size of a board with its frame.
pub fn framed(board: BoardSize, span: u16, ascii: bool) -> Size {
    Size::new(
        span * board.width + 2,
        (top_margin(span, ascii) + span * board.height + 1).div_ceil(2),
    )
}

/// The smallest window that shows `board`.
pub fn needed(board: BoardSize) -> Size {
    let framed = framed(board, 2, false);
    Size::new(
        framed.width + 1 + SLIM_PANEL.width,
        framed.height.max(SLIM_PANEL.height) + 1,
    )
}

/// The room for a dialog: up to `wanted`, centred above the footer.
pub fn dialog(window: Size, wanted: Size) -> Rect {
    let room = window.height.saturating_sub(1);
    // A sliver of what lies behind would only look like a mistake.
    let fitted = |wanted: u16, room: u16| if wanted + 2 >= room { room } else { wanted };
    let (width, height) = (
        fitted(wanted.width, window.width),
        fitted(wanted.height, room),
    );
    Rect::new(
        (window.width - width) / 2,
        (room - height) / 2,
        width,
        height,
    )
}

impl GameLayout {
    /// The largest square cells that fit, or `None` if the window is too small.
    pub fn new(window: Size, board: BoardSize, ascii: bool) -> Option<Self> {
        let rows = window
            .height
            .checked_sub(1)
            .filter(|&rows| rows >= SLIM_PANEL.height)?;
        let largest_odd = if rows >= TALL { 7 } else { 3 };
        let largest = |panel_width: u16| {
            let fits = |&span: &u16| {
                let framed = framed(board, span, ascii);
                framed.width + 1 + panel_width <= window.width && framed.height <= rows
            };
            // Text sits unevenly in a cell with an odd span, which is worth it only while cells are
            // small.
            (2..=128u16)
                .filter(|&span| span.is_multiple_of(2) || (span <= largest_odd && !ascii))
                .take_while(fits)
                .last()
        };
        let span = largest(NARROWEST_FULL_PANEL)
            .filter(|_| window.width >= ROOMY)
            .or(largest(SLIM_PANEL.width))?;

        let framed = framed(board, span, ascii);
        let widest = if framed.height >= TALL {
            WIDE_PANEL
        } else {
            FULL_PANEL.width
        };
        let panel_width = (window.width - framed.width - 1).min(widest);
        let slim = panel_width < NARROWEST_FULL_PANEL || rows < FULL_PANEL.height;
        let left = (window.width - framed.width - 1 - panel_width) / 2;
        let tallest = framed.height.max(FULL_PANEL.height - 2).min(rows);
        let top = (rows - tallest) / 2;
        // A board that is nearly as tall as the panels is lined up with them.
        let height = if framed.height + 2 < tallest {
            tallest
        } else {
            framed.height
        };
        Some(Self {
            span,
            board: Rect::new(
                left,
                top + (height - framed.height) / 2,
                framed.width,
                framed.height,
            ),
            foot: top + height,
            panel: Rect::new(left + framed.width + 1, top, panel_width, rows - top),
            slim,
        })
    }

    /// Whether there is room in the panels for foods drawn in pixels.
    pub fn is_vast(self) -> bool {
        self.panel.width == WIDE_PANEL && self.board.height >= VAST
    }

    /// The columns that a panel has for its text.
    pub fn text_width(self) -> u16 {
        self.panel.width - if self.slim { 0 } else { 4 }
    }
}
