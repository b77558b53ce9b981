//! The daily screen: today's state, the streak, and the last weeks at a glance.

use bracket_snake::Direction;
use bracket_snake::replay::Replay;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row, Table, Widget};

use crate::effect::Request;
use crate::event::Event;
use crate::id::Id;
use crate::levels::Generated;
use crate::live_game::GamePlan;
use crate::records::{Medal, Medals, Record, share};
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, dialog_commands};
use crate::ui::{Change, Command, Context, Destination, Outbox, Screen};
use crate::widgets::{layout, panel};
use crate::words::counted;

const SIZE: Size = Size::new(60, 20);
const WEEKS: i32 = 5;

/// It reads today's result back from the store, so that its text can be had all day.
pub struct Daily {
    result: Option<(Id, Replay)>,
    /// Whether the cursor is on the puzzle. Otherwise it is on the game.
    is_on_the_puzzle: bool,
}

impl Screen for Daily {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let label = match (
            context.records.days.game(context.today.date()),
            context.is_under_way(context.today.date()),
        ) {
            _ if self.is_on_the_puzzle => "play",
            (Some(_), _) => "practise",
            (None, true) => "continue",
            (None, false) => "play",
        };
        dialog_commands([
            Command::new(Action::Confirm, label, "play it"),
            Command::new(
                Action::Next,
                if self.is_on_the_puzzle {
                    "game"
                } else {
                    "puzzle"
                },
                "choose the game or the puzzle",
            )
            .also(&[
                Action::Previous,
                Action::Steer(Direction::Up),
                Action::Steer(Direction::Down),
            ]),
            Command::copy().when(self.result(context).is_some()),
            Command::new(Action::View, "replay", "view today's replay")
                .when(self.result(context).is_some()),
        ])
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let today = context.today.date();
        match (action, self.result(context)) {
            (Action::Next, _) => self.is_on_the_puzzle = !self.is_on_the_puzzle,
            (Action::Confirm, _) if self.is_on_the_puzzle => {
                outbox.change(Change::Generate(Generated::Daily(today)))
            }
            (Action::Confirm, _) => {
                outbox.play(GamePlan::daily(today).at_chosen_speed(&context.settings))
            }
            (Action::Copy, Some(replay)) => outbox.copy(share::of_replay(replay, context.streak())),
            (Action::View, Some(replay)) => outbox.go(Destination::watch(replay.clone())),
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, today) = (&context.theme, context.today.date());
        let area = layout::dialog(context.window, SIZE);
        let inner = panel::dialog(area, &format!("Daily {today}"), theme, buffer);
        let is_roomy = area.width >= SIZE.width && area.height >= SIZE.height;

        let state: Line = match context.records.days.game(today) {
            Some(game) => {
                let result = format!(
                    "{}, {} ",
                    counted(game.score, "point"),
                    counted(game.pairs.into(), "pair")
                );
                std::iter::once(result.into())
                    .chain(medal(game).map(|medal| panel::medal(medal, theme)))
                    .collect()
            }
            None if context.is_under_way(context.today.date()) => {
                Line::styled("under way", theme.warn)
            }
            None => Line::styled("not played today", theme.warn),
        };
        let streak = match (context.streak(), context.records.days.has_played_on(today)) {
            (0, _) => match context.records.days.longest_streak() {
                0 => "play today to start one".into(),
                longest => format!("0; your longest was {}", counted(longest.into(), "day")),
            },
            (days, false) => format!("{}: play to keep it", counted(days.into(), "day")),
            (days, true) => counted(days.into(), "day"),
        };
        let puzzle = match context.records.days.puzzle(today) {
            Some(game) => format!("solved in {}", counted(game.steps, "move")).into(),
            None => Line::styled(
                format!(
                    "{}, not solved yet",
                    Generated::Daily(today).difficulty().name()
                ),
                theme.warn,
            ),
        };
        let labelled = |label: &'static str, line: Line<'static>| -> Line {
            std::iter::once(Span::styled(label, theme.dim))
                .chain(
                    line.spans
                        .into_iter()
                        .map(|span| span.patch_style(line.style)),
                )
                .collect()
        };
        let lines = vec![
            labelled(
                if self.is_on_the_puzzle {
                    "  Game    "
                } else {
                    "► Game    "
                },
                state,
            ),
            labelled(
                if self.is_on_the_puzzle {
                    "► Puzzle  "
                } else {
                    "  Puzzle  "
                },
                puzzle,
            ),
            labelled("  Streak  ", streak.into()),
        ];

        let rows = [
            Constraint::Length(lines.len() as u16),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [state_area, calendar_area, foot] =
            inner.layout(&Layout::vertical(rows).spacing(u16::from(is_roomy)));
        Paragraph::new(lines).render(state_area, buffer);
        draw_calendar(is_roomy, calendar_area, context, buffer);
        Span::styled("A day's first game is what counts.", theme.dim).render(foot, buffer);
    }

    fn hear(&mut self, event: &Event, context: &Context, outbox: &mut Outbox) {
        let todays = context
            .records
            .days
            .game(context.today.date())
            .map(|game| game.id);
        match (event, todays) {
            (Event::Scores(_), Some(id)) if self.result(context).is_none() => {
                outbox.store(Request::Load(id))
            }
            (Event::Loaded(id, replay), _) if Some(*id) == todays => {
                self.result = Some((*id, *replay.clone()))
            }
            _ => {}
        }
    }
}

impl Daily {
    pub fn new(outbox: &mut Outbox) -> Self {
        outbox.store(Request::Refresh);
        Self {
            result: None,
            is_on_the_puzzle: false,
        }
    }

    /// The replay of today's attempt, once it is read.
    fn result(&self, context: &Context) -> Option<&Replay> {
        let todays = context.records.days.game(context.today.date())?;
        self.result
            .as_ref()
            .filter(|(id, _)| *id == todays.id)
            .map(|(_, replay)| replay)
    }
}

fn medal(game: &Record) -> Option<Medal> {
    Medals::of(game.category())?.won(game.score)
}

/// A week to a row. A day that was played is lit in its medal's colour, and with room shows its
/// score.
fn draw_calendar(is_roomy: bool, area: Rect, context: &Context, buffer: &mut Buffer) {
    let (theme, today) = (&context.theme, context.today.date());
    let width = if is_roomy { 7 } else { 4 };
    let day = |date: Date| -> Vec<Line<'static>> {
        let number = |style| Line::styled(format!("{:^width$}", date.day()), style);
        let date_style = if date == today {
            theme.accent.add_modifier(Modifier::UNDERLINED)
        } else {
            theme.dim
        };
        let played = context.records.days.game(date).map(|game| {
            let tile = medal(game).map_or(theme.head, |medal| panel::medal_tile(medal, theme));
            let shown = if is_roomy {
                game.score
            } else {
                date.day() as u64
            };
            Line::styled(format!("{shown:^width$}"), tile.style())
        });
        let puzzle_only = context.records.days.puzzle(date).map(|_| {
            let shown = if is_roomy {
                "★".into()
            } else {
                date.day().to_string()
            };
            Line::styled(format!("{shown:^width$}"), theme.head.style())
        });
        match (date > today, is_roomy, played.or(puzzle_only)) {
            (true, ..) => Vec::new(),
            (false, true, played) => vec![
                number(date_style),
                played.unwrap_or_else(|| Line::styled(format!("{:^width$}", "·"), theme.dim)),
            ],
            (false, false, Some(lit)) => vec![lit],
            (false, false, None) => vec![number(date_style)],
        }
    };
    let first = today.saturating_sub(
        (i32::from(today.weekday().to_monday_zero_offset()) + 7 * (WEEKS - 1)).days(),
    );
    let week = |week: i32| {
        Row::new((0..7).map(|weekday| day(first.saturating_add((7 * week + weekday).days()))))
            .height(1 + u16::from(is_roomy))
    };
    let names =
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map(|name| format!("{name:^width$}"));
    Table::new((0..WEEKS).map(week), [width as u16; 7])
        .header(Row::new(names))
        .render(area, buffer);
}
