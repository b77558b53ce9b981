//! One month, with how each day's game and puzzle went.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::panel;
use crate::days;
use crate::records::{Days, Medal, Medals, Record};
use crate::settings::theme::Theme;

pub const LEGEND: &str = "● game  ★ puzzle  ○ ☆ played late";
pub const LONG_LEGEND: &str = "● game  ★ puzzle  ○ ☆ played late, so not part of a streak";

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// The month of the chosen day, with a week in each row.
pub struct Calendar<'a> {
    pub chosen: Date,
    pub today: Date,
    pub days: &'a Days,
    pub theme: &'a Theme,
    /// Whether there is room for the month's name, and for a score under each day's number.
    pub is_roomy: bool,
}

/// The medal that a daily game has won.
pub fn medal(game: &Record) -> Option<Medal> {
    Medals::of(game.category())?.won(game.score)
}

impl Calendar<'_> {
    fn column_width(&self) -> usize {
        if self.is_roomy { 8 } else { 4 }
    }

    /// The lines of one day. A day of another month has none.
    fn day(&self, date: Date) -> Vec<Line<'static>> {
        if date.month() != self.chosen.month() {
            return Vec::new();
        }
        let (theme, width) = (self.theme, self.column_width());
        let (game, puzzle) = (self.days.game(date), self.days.puzzle(date));
        let mark = |result: Option<&Record>, on_time: char, late: char| {
            result.map_or(' ', |result| if result.late { late } else { on_time })
        };
        let (game_mark, puzzle_mark) = (mark(game, '●', '○'), mark(puzzle, '★', '☆'));
        let result_style = match game.and_then(medal) {
            _ if !self.days.has_played_on(date) => theme.text,
            Some(medal) => panel::medal_tile(medal, theme).style(),
            None => theme.accent,
        };
        let number_style = if date == self.chosen {
            theme.accent.add_modifier(Modifier::REVERSED)
        } else if date == self.today {
            theme.accent.add_modifier(Modifier::UNDERLINED)
        } else if !days::playable(self.today).contains(&date) {
            theme.dim
        } else if self.is_roomy {
            theme.text
        } else {
            result_style
        };
        if !self.is_roomy {
            return vec![Line::styled(
                format!("{:>2}{game_mark}{puzzle_mark}", date.day()),
                number_style,
            )];
        }
        let score = game.map(|game| game.score.to_string()).unwrap_or_default();
        let results = format!("{game_mark}{score} {puzzle_mark}");
        vec![
            Line::styled(format!("{:^width$}", date.day()), number_style),
            Line::styled(format!("{:^width$}", results.trim()), result_style),
        ]
    }
}

impl Widget for Calendar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [name_area, area] = panel::split_top(area, u16::from(self.is_roomy));
        Line::styled(self.chosen.strftime("%B %Y").to_string(), self.theme.accent)
            .centered()
            .render(name_area, buffer);
        let first = self.chosen.first_of_month();
        let monday =
            first.saturating_sub(i32::from(first.weekday().to_monday_zero_offset()).days());
        let week = |week: i32| {
            let days =
                (0..7).map(|weekday| self.day(monday.saturating_add((7 * week + weekday).days())));
            Row::new(days).height(1 + u16::from(self.is_roomy))
        };
        let width = self.column_width();
        let names = Row::new(WEEKDAYS.map(|name| format!("{name:^width$}")));
        Table::new((0..6).map(week), [width as u16; 7])
            .header(names)
            .render(area, buffer);
    }
}
