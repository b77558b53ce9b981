//! Where things go in a window of a given size.

use bracket_snake::Size as BoardSize;
use ratatui::layout::{Rect, Size};

/// The side panels with their borders, and without.
const FULL_PANEL: Size = Size::new(36, 21);
const NARROWEST_FULL_PANEL: u16 = 31;
const SLIM_PANEL: Size = Size::new(17, 13);

/// From this width on, the board gives way to full panels.
pub const ROOMY: u16 = 74;

/// Where a board and its side panels go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameLayout {
    /// The rows in one cell. A cell has twice as many columns, which makes it square.
    pub scale: u16,
    /// The board, with its frame.
    pub board: Rect,
    pub panel: Rect,
    /// Whether the panels go without borders and long sentences.
    pub slim: bool,
}

/// Whether the grid sits half a row down, which puts a line of text in the middle of each cell.
pub fn is_shifted(scale: u16, ascii: bool) -> bool {
    scale.is_multiple_of(2) && !ascii
}

fn framed(board: BoardSize, scale: u16, ascii: bool) -> Size {
    let frame_rows = if is_shifted(scale, ascii) { 1 } else { 2 };
    Size::new(2 * scale * board.width + 2, scale * board.height + frame_rows)
}

/// The smallest window that shows `board`.
pub fn needed(board: BoardSize) -> Size {
    let framed = framed(board, 1, false);
    Size::new(framed.width + 1 + SLIM_PANEL.width, framed.height.max(SLIM_PANEL.height) + 1)
}

/// The room for a dialog: up to `wanted`, centred above the footer.
pub fn dialog(window: Size, wanted: Size) -> Rect {
    let room = window.height.saturating_sub(1);
    // A sliver of what lies behind would only style like a mistake.
    let fitted = |wanted: u16, room: u16| if wanted + 2 >= room { room } else { wanted };
    let (width, height) = (fitted(wanted.width, window.width), fitted(wanted.height, room));
    Rect::new((window.width - width) / 2, (room - height) / 2, width, height)
}

impl GameLayout {
    /// The largest square cells that fit, or `None` if the window is too small.
    pub fn new(window: Size, board: BoardSize, ascii: bool) -> Option<Self> {
        let rows = window.height.checked_sub(1).filter(|&rows| rows >= SLIM_PANEL.height)?;
        let largest = |panel_width: u16| {
            let fits = |&scale: &u16| {
                let framed = framed(board, scale, ascii);
                framed.width + 1 + panel_width <= window.width && framed.height <= rows
            };
            (1..=64).take_while(fits).last()
        };
        let scale =
            largest(NARROWEST_FULL_PANEL).filter(|_| window.width >= ROOMY).or(largest(SLIM_PANEL.width))?;

        let framed = framed(board, scale, ascii);
        let panel_width = (window.width - framed.width - 1).min(FULL_PANEL.width);
        let slim = panel_width < NARROWEST_FULL_PANEL || rows < FULL_PANEL.height;
        let left = (window.width - framed.width - 1 - panel_width) / 2;
        let top = rows.saturating_sub(framed.height.max(FULL_PANEL.height)) / 2;
        Some(Self {
            scale,
            board: Rect::new(left, (rows - framed.height) / 2, framed.width, framed.height),
            panel: Rect::new(left + framed.width + 1, top, panel_width, rows - top),
            slim,
        })
    }
}
