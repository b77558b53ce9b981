//! The help: the rules, and the keys of the screen that it was opened from.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Screen, close_dialog, dialog_commands};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::settings::keys::Action;
use crate::widgets::footer::KeyHint;
use crate::widgets::{layout, panel};

const WIDTH: u16 = 78;
const KEY_COLUMN: u16 = 36;

const RULES: [&str; 2] = [
    "What you eat is pushed on a stack of five. A bite that matches the top pops it: brackets score 8, \
     and quotes 5. A closer that matches nothing clogs its slot and all below. With five in the \
     stomach any bite kills, as do the walls and your own body.",
    "Classic also scores 1 a move and 3 a bite. Once its board is full, as many moves without a bite as you \
     are long are a stalemate. Arcade multiplies pairs in a row, and ; empties the stomach. Fruit is plain \
     Snake. In a puzzle, digest everything.",
];

/// A page that scrolls.
pub struct Help {
    keys: Vec<KeyHint>,
    scroll: usize,
}

/// The text as it fits the window.
struct Page {
    area: Rect,
    lines: Vec<Line<'static>>,
    /// How far it can scroll.
    overflow: usize,
}

impl Screen for Help {
    fn commands(&self, context: &Context) -> Vec<Command> {
        dialog_commands([
            Command::up_and_down("scroll").when(self.page(context).overflow > 0),
            Command::new(Action::Help, "close", "").also(&[Action::Confirm]).shown(false),
        ])
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Action::Steer(way) = action else { return close_dialog(action, context) };
        let overflow = self.page(context).overflow;
        self.scroll = self.scroll.min(overflow).saturating_add_signed(way.offset().1 as isize).min(overflow);
    }

    fn draw_over(&self, behind: &dyn Screen, context: &Context, buffer: &mut Buffer) {
        let page = self.page(context);
        let title = if self.scroll < page.overflow { "Help (more ↓)" } else { "Help" };
        let inner = panel::dialog(page.area, title, &behind.status(), &context.theme, buffer);
        Paragraph::new(page.lines).scroll((self.scroll.min(page.overflow) as u16, 0)).render(inner, buffer);
    }
}

impl Help {
    pub fn new(commands: impl Iterator<Item = Command>, context: &Context) -> Self {
        let mut keys: Vec<KeyHint> = Vec::new();
        for command in commands.filter(|command| !command.explanation.is_empty()) {
            if keys.iter().all(|listed| listed.1 != command.explanation) {
                keys.push((command.keys(&context.settings.keys).replace("arrows/", ""), command.explanation));
            }
        }
        Self { keys, scroll: 0 }
    }

    fn page(&self, context: &Context) -> Page {
        let theme = &context.theme;
        let width = layout::dialog(context.window, Size::new(WIDTH, 0)).width.saturating_sub(4);
        let mut lines = vec![Line::styled("Rules", theme.accent)];
        for paragraph in RULES {
            lines.extend(panel::wrapped(paragraph, width, theme.text));
            lines.push(Line::default());
        }
        lines.push(Line::styled("Keys", theme.accent));
        let entry = |(keys, meaning): &KeyHint| {
            [Span::styled(format!("{keys:<5} "), theme.accent), format!("{meaning:<31}").into()]
        };
        lines.extend(
            self.keys
                .chunks((width / KEY_COLUMN).max(1).into())
                .map(|row| row.iter().flat_map(entry).collect::<Line>()),
        );
        let area = layout::dialog(context.window, Size::new(WIDTH, lines.len() as u16 + 2));
        Page { overflow: lines.len().saturating_sub(area.height.saturating_sub(2).into()), area, lines }
    }
}
