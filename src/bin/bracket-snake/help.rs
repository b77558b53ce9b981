//! The text of the help screen.

use ratatui::layout::{Rect, Size};

use crate::layout;
use crate::settings::keys::{Action, Keymap};

const SIZE: Size = Size::new(78, 23);
const KEY_COLUMN: usize = 36;

const RULES: [&str; 2] = [
    "What you eat is pushed on a stack of five. A bite that matches the top pops it: brackets score 8, \
     and quotes 5. A closer that matches nothing clogs its slot and all below. With five in the \
     stomach any bite kills, as do the walls and your own body.",
    "Classic also scores 1 a move and 3 a bite. Once its board is full, as many moves without a bite as you \
     are long are a stalemate. Arcade multiplies pairs in a row, and ; empties the stomach. Fruit is plain \
     Snake. In a puzzle, digest everything.",
];

pub enum HelpLine {
    Heading(&'static str),
    Text(String),
    /// Keys and what they do, side by side.
    Keys(Vec<(String, &'static str)>),
}

pub struct Help {
    pub area: Rect,
    pub lines: Vec<HelpLine>,
}

impl Help {
    pub fn new(keymap: &Keymap, window: Size) -> Self {
        let width = usize::from(layout::overlay(window, SIZE).width.saturating_sub(4)).max(1);
        let mut lines = vec![HelpLine::Heading("Rules")];
        for paragraph in RULES {
            lines
                .extend(textwrap::wrap(paragraph, width).into_iter().map(|line| HelpLine::Text(line.into())));
            lines.push(HelpLine::Text(String::new()));
        }
        lines.push(HelpLine::Heading("Keys"));
        let both = |first, second| format!("{} {}", keymap.label(first), keymap.label(second));
        let keys = [
            (keymap.steering(), "steer, as do the arrows"),
            (keymap.label(Action::Pause), "pause and resume"),
            (keymap.label(Action::Menu), "modes, puzzles, scores"),
            (keymap.label(Action::Xray), "X-ray: the list and the stack"),
            (keymap.label(Action::Restart), "play again"),
            (keymap.label(Action::Quit), "quit, and keep the game"),
            (both(Action::Undo, Action::Redo), "undo, redo (turn-based)"),
            (keymap.label(Action::Hint), "hint (turn-based)"),
            (keymap.label(Action::Bot), "autopilot; take over a replay"),
            (keymap.label(Action::Continue), "continue the kept game"),
            (keymap.label(Action::View), "view the replay"),
            (both(Action::Back, Action::Forward), "step through a replay"),
            (both(Action::Slower, Action::Faster), "slower and faster replay"),
            (keymap.label(Action::Close), "close this"),
        ];
        lines.extend(keys.chunks((width / KEY_COLUMN).max(1)).map(|row| HelpLine::Keys(row.to_vec())));
        Self { area: layout::overlay(window, Size::new(SIZE.width, lines.len() as u16 + 2)), lines }
    }

    /// How far the text can scroll.
    pub fn overflow(&self) -> usize {
        self.lines.len().saturating_sub(self.area.height.saturating_sub(2).into())
    }
}
