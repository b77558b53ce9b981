//! One table of scores: the top ten, the totals, and a chart of recent games.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};

use super::frame::{self, take_rows};
use crate::app::App;
use crate::layout;
use crate::records::{Table, counted};

const WIDTH: u16 = 56;
const CHART_ROWS: u16 = 4;

pub struct Scores<'a> {
    pub app: &'a App,
    pub table: usize,
    pub row: usize,
}

impl Scores<'_> {
    fn chart(&self, table: &Table, mut area: Rect, buffer: &mut Buffer) {
        let theme = &self.app.theme;
        let room = usize::from(area.width / 2);
        let scores = &table.recent_scores[table.recent_scores.len().saturating_sub(room)..];
        let highest = scores.iter().copied().max().unwrap_or(0);
        let caption = format!("Last {}, the highest at {highest}", counted(scores.len() as u64, "game"));
        frame::rows(take_rows(&mut area, 1), [Line::styled(caption, theme.dim)], buffer);
        // In eighths of a row, and never nothing, so that every game has a bar.
        let full = 8 * u64::from(area.height);
        let height = |score: u64| ((score as f64 / highest.max(1) as f64 * full as f64) as u64).max(1);
        let bars = scores.iter().flat_map(|&score| [height(score), 0]);
        Sparkline::default().data(bars).max(full).style(theme.accent).render(area, buffer);
    }
}

impl Widget for Scores<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (theme, tables) = (&self.app.theme, &self.app.records.tables);
        let Some(table) = tables.get(self.table) else {
            let inner = frame::overlay(
                layout::overlay(window.as_size(), Size::new(36, 3)),
                "Scores",
                self.app,
                buffer,
            );
            return frame::rows(inner, ["No finished game yet.".into()], buffer);
        };
        let games = table.rows();
        let area = layout::overlay(window.as_size(), Size::new(WIDTH, games.len() as u16 + CHART_ROWS + 7));
        let place = if tables.len() > 1 {
            format!(" ◄ {}/{} ►", self.table + 1, tables.len())
        } else {
            String::new()
        };
        let mut inner = frame::overlay(area, &format!("Scores: {}{place}", table.category), self.app, buffer);

        let is_wide = area.width >= WIDTH;
        let columns = |place: &str, score: &str, steps: &str, size: &str, date: &str| match is_wide {
            true => format!("{place:>4} {score:>9} {steps:>9} {size:>7}   {date}"),
            false => format!("{place:>4} {score:>8} {size:>6}  {date}"),
        };
        let heading = format!(" {}", columns("", "Score", "Steps", "Size", "Date"));
        frame::rows(take_rows(&mut inner, 1), [Line::styled(heading, theme.dim)], buffer);
        let lines = games.iter().enumerate().map(|(row, (place, game))| {
            let (mark, style) = frame::selection(row == self.row, theme);
            let [score, steps, size] =
                [game.score, game.steps, game.size as u64].map(|number| number.to_string());
            Line::styled(
                format!(
                    "{mark}{}",
                    columns(place, &score, &steps, &size, &game.day(self.app.today.time_zone()).to_string())
                ),
                style,
            )
        });
        let totals = frame::wrapped(&table.totals(), inner.width, theme.text);
        // In a short window the list scrolls, and leaves room for the totals and a flat chart.
        let list_rows = (games.len() as u16).min(inner.height.saturating_sub(totals.len() as u16 + 3).max(1));
        frame::scrolled(take_rows(&mut inner, list_rows), lines.collect(), self.row, buffer);
        let gap = u16::from(inner.height > CHART_ROWS + 2);
        take_rows(&mut inner, gap);
        frame::rows(take_rows(&mut inner, totals.len() as u16), totals, buffer);
        take_rows(&mut inner, gap);
        self.chart(table, inner, buffer);
    }
}
