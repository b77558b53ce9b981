//! The menu.

use bracket_snake::Mode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame;
use crate::app::{App, Item};
use crate::layout;

/// At this width each row has its explanation beside it. In less, the selected one has it below.
const WIDTH: u16 = 76;

pub struct Menu<'a> {
    pub app: &'a App,
    pub selected: Item,
}

impl Menu<'_> {
    /// The name, and the explanation.
    fn describe(&self, item: Item) -> (String, String) {
        let (app, settings) = (self.app, &self.app.settings);
        let plain = |name: &str, about: &str| (name.to_owned(), about.to_owned());
        let setting =
            |name: &str, value: &str, about: &str| (format!("{name:<8}◄ {value} ►"), about.to_owned());
        match item {
            Item::Resume => plain("Resume", "Back to this game"),
            Item::Continue => plain(
                "Continue",
                &app.offer().map(|kept| format!("Your kept {}", kept.description())).unwrap_or_default(),
            ),
            Item::Mode(mode) => {
                let about = match mode {
                    Mode::Fruit => "Traditional Snake: eat, grow, fill the board",
                    Mode::Arcade => "A longer run: nest deep, and pairs multiply",
                    Mode::Classic | Mode::Puzzle => "A half-minute sprint as the board fills up",
                };
                (format!("{mode:<8}◄ speed {} ►", settings.speed(mode)), about.to_owned())
            }
            Item::Daily => plain("Daily game", "Today's Arcade, the same for everyone"),
            Item::Puzzles => plain("Puzzles", "The tutorial, then levels with a par"),
            Item::Scores => plain("Scores", "Your top tens, with their replays"),
            Item::Ascii => setting(
                "ASCII",
                if settings.ascii { "on" } else { "off" },
                "Turn it on if the board looks torn",
            ),
            Item::Pacing if settings.turn_based => {
                setting("Pacing", "turn-based", "Next game: one move a key, with undo and hints")
            }
            Item::Pacing => setting("Pacing", "real-time", "Next game: the snake moves by itself"),
            Item::Theme => setting("Theme", settings.theme.name(), &app.theme.about),
        }
    }
}

impl Widget for Menu<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (theme, is_wide) = (&self.app.theme, window.width >= WIDTH);
        let (mut lines, mut focus) = (Vec::new(), 0);
        for item in self.app.menu_items() {
            if is_wide && matches!(item, Item::Puzzles | Item::Pacing) {
                lines.push(Line::default());
            }
            if item == self.selected {
                focus = lines.len();
            }
            let (name, about) = self.describe(item);
            let (mark, style) = frame::selection(item == self.selected, theme);
            let about_style = if item == self.selected { theme.text } else { theme.dim };
            let about = Span::styled(if is_wide { about } else { String::new() }, about_style);
            lines.push(Line::from(vec![Span::styled(format!("{mark} {name:<23}"), style), about]));
        }

        let (width, about_rows) = if is_wide { (WIDTH, 0) } else { (40, 2) };
        let area = layout::overlay(window.as_size(), Size::new(width, lines.len() as u16 + about_rows + 2));
        let has_more = area.height < lines.len() as u16 + about_rows + 2 && focus + 1 < lines.len();
        let mut inner =
            frame::overlay(area, if has_more { "Menu (more ↓)" } else { "Menu" }, self.app, buffer);
        let list_rows = inner.height.saturating_sub(about_rows);
        frame::scrolled(frame::take_rows(&mut inner, list_rows), lines, focus, buffer);
        frame::rows(inner, frame::wrapped(&self.describe(self.selected).1, inner.width, theme.dim), buffer);
    }
}
