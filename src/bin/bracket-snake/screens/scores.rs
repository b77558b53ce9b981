//! One table of scores: the top ten, the totals, and a chart of recent games.

use bracket_snake::Direction;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, Paragraph, Row, Sparkline, StatefulWidget, TableState, Widget};

use crate::records::{Category, Table};
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, cycle, dialog_commands};
use crate::ui::{Change, Command, Context, Outbox, Purpose, Screen};
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};
use crate::words::counted;

const WIDTH: u16 = 56;
const CHART_ROWS: u16 = 4;

/// Fewer games than this make no chart.
const FEWEST_BARS: usize = 3;

/// Which table is showing, and which of its games is selected.
pub struct Scores {
    table: usize,
    row: usize,
}

impl Screen for Scores {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let own = [
            Command::new(Action::View, "replay", "view its replay").also(&[Action::Confirm]),
            Command::copy(),
            Command::up_and_down("choose"),
            Command::left_and_right("table", "another table"),
        ];
        dialog_commands(own.map(|command| command.when(!context.records.tables.is_empty())))
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let tables = &context.records.tables;
        let rows = tables.get(self.table).map(Table::rows).unwrap_or_default();
        match action {
            Action::View | Action::Copy => {
                let id = rows[self.row.min(rows.len() - 1)].1.id;
                let purpose = if action == Action::View {
                    Purpose::Watch
                } else {
                    Purpose::CopyText
                };
                outbox.change(Change::Fetch(id, purpose));
            }
            Action::Steer(direction @ (Direction::Up | Direction::Down)) => {
                self.row = cycle(self.row, direction.offset().1, rows.len())
            }
            Action::Steer(direction) => {
                (self.table, self.row) = (cycle(self.table, direction.offset().0, tables.len()), 0)
            }
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl Scores {
    /// It opens on the table for `category`, if there is one.
    pub fn new(category: Category, context: &Context) -> Self {
        Self {
            table: context
                .records
                .tables
                .iter()
                .position(|table| table.category == category)
                .unwrap_or(0),
            row: 0,
        }
    }

    fn draw_games(
        &self,
        table: &Table,
        is_wide: bool,
        area: Rect,
        context: &Context,
        buffer: &mut Buffer,
    ) {
        let theme = &context.theme;
        let row = |numbers: [String; 4], date: String| {
            Row::new(
                numbers
                    .map(|number| Line::from(number).right_aligned())
                    .into_iter()
                    .chain([date.into()]),
            )
        };
        let games = table.rows().into_iter().map(|(place, game)| {
            let numbers = [
                place,
                game.score.to_string(),
                game.steps.to_string(),
                game.size.to_string(),
            ];
            row(
                numbers,
                format!(
                    "{}{}",
                    if is_wide { "   " } else { "  " },
                    game.day(context.today.time_zone())
                ),
            )
        });
        let widths = if is_wide {
            [4, 10, 10, 8, 13]
        } else {
            [4, 9, 0, 7, 12]
        };
        let heading = row(
            ["", "Score", "Moves", "Size"].map(String::from),
            if is_wide { "   Date" } else { "  Date" }.into(),
        );
        let games = widgets::Table::new(games, widths)
            .header(heading.style(theme.dim))
            .column_spacing(0)
            .highlight_symbol(Span::raw("►"))
            .row_highlight_style(theme.accent);
        StatefulWidget::render(
            games,
            area,
            buffer,
            &mut TableState::new().with_selected(self.row),
        );
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, tables) = (&context.theme, &context.records.tables);
        let Some(table) = tables.get(self.table) else {
            let inner = panel::dialog(
                layout::dialog(context.window, Size::new(36, 3)),
                "Scores",
                theme,
                buffer,
            );
            return "No score yet.".render(inner, buffer);
        };
        let (games, has_chart) = (
            table.rows().len() as u16,
            table.recent_scores.len() >= FEWEST_BARS,
        );
        let area = layout::dialog(
            context.window,
            Size::new(WIDTH, games + if has_chart { CHART_ROWS + 7 } else { 5 }),
        );
        let place = if tables.len() > 1 {
            format!(" ◄ {}/{} ►", self.table + 1, tables.len())
        } else {
            String::new()
        };
        let inner = panel::dialog(
            area,
            &format!("Scores: {}{place}", table.title()),
            theme,
            buffer,
        );

        let totals = panel::wrapped(&table.totals(), inner.width, theme.text);
        // In a short window the list scrolls, and leaves room for the totals and a flat chart.
        let list_rows = 1 + games.min(
            inner
                .height
                .saturating_sub(totals.len() as u16 + if has_chart { 4 } else { 1 })
                .max(1),
        );
        let gap = u16::from(
            inner.height.saturating_sub(list_rows)
                > if has_chart {
                    CHART_ROWS + 2
                } else {
                    totals.len() as u16
                },
        );
        let [list_area, rest] = panel::split_top(inner, list_rows + gap);
        let [totals_area, chart_area] = panel::split_top(rest, totals.len() as u16 + gap);
        self.draw_games(table, area.width >= WIDTH, list_area, context, buffer);
        Paragraph::new(totals).render(totals_area, buffer);
        if has_chart {
            draw_chart(table, chart_area, context, buffer);
        }
    }
}

fn draw_chart(table: &Table, area: Rect, context: &Context, buffer: &mut Buffer) {
    let room = usize::from(area.width / 2);
    let scores = &table.recent_scores[table.recent_scores.len().saturating_sub(room)..];
    let highest = scores.iter().copied().max().unwrap_or(0);
    let [caption_area, area] = panel::split_top(area, 1);
    let caption = format!(
        "Last {}, the highest at {highest}",
        counted(scores.len() as u64, "game")
    );
    Span::styled(caption, context.theme.dim).render(caption_area, buffer);
    // In eighths of a row, and never nothing, so that every game has a bar.
    let full = 8 * u64::from(area.height);
    let height = |score: u64| ((score as f64 / highest.max(1) as f64 * full as f64) as u64).max(1);
    let bars = scores.iter().flat_map(|&score| [height(score), 0]);
    Sparkline::default()
        .data(bars)
        .max(full)
        .style(context.theme.accent)
        .render(area, buffer);
}
