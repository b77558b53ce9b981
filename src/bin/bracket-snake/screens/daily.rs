//! The daily screen: a calendar of every day's game and puzzle, and the streak.

use bracket_snake::Direction;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::days;
use crate::effect::Request;
use crate::levels::Generated;
use crate::live_game::{GamePlan, Kind};
use crate::records::Record;
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, dialog_commands};
use crate::ui::{Change, Command, Context, Outbox, Purpose, Screen};
use crate::widgets::calendar::{self, Calendar};
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};
use crate::words::counted;

const SIZE: Size = Size::new(66, 21);

/// The chosen day, and which of its two things is chosen.
pub struct Daily {
    /// `None` until an arrow is pressed. It stands for today, even after midnight.
    chosen: Option<Date>,
    /// Whether the cursor is on the puzzle. Otherwise it is on the game.
    is_on_the_puzzle: bool,
}

impl Screen for Daily {
    fn commands(&self, context: &Context) -> Vec<Command> {
        let is_done = self.result(context).is_some();
        let enter = match is_done {
            true => "show",
            false if !self.is_on_the_puzzle && context.is_under_way(self.date(context)) => {
                "continue"
            }
            false => "play",
        };
        let other = if self.is_on_the_puzzle {
            "game"
        } else {
            "puzzle"
        };
        let arrows = [
            Direction::Left,
            Direction::Up,
            Direction::Down,
            Direction::Right,
        ];
        dialog_commands([
            Command::new(Action::Confirm, enter, "play it, or show its result"),
            Command::new(Action::Next, other, "the game or the puzzle").also(&[Action::Previous]),
            Command::group(arrows.map(Action::Steer), "day", "choose a day"),
            Command::copy().when(is_done),
            Command::new(Action::Restart, "practise", "practise, once it is done").when(is_done),
            Command::new(Action::View, "replay", "view its replay").when(is_done),
            Command::group([Action::Back, Action::Forward], "month", "choose a month"),
            Command::new(Action::Last, "today", "go to today").when(self.chosen.is_some()),
        ])
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let stored = self.result(context).map(|result| result.id);
        match (action, stored) {
            (Action::Next, _) => self.is_on_the_puzzle = !self.is_on_the_puzzle,
            (Action::Steer(direction), _) => {
                let (across, down) = direction.offset();
                self.move_by((across + 7 * down).days(), context);
            }
            (Action::Back, _) => self.move_by((-1).month(), context),
            (Action::Forward, _) => self.move_by(1.month(), context),
            (Action::Last, _) => self.chosen = None,
            (Action::Confirm, Some(id)) => outbox.change(Change::Fetch(id, Purpose::ShowText)),
            (Action::Copy, Some(id)) => outbox.change(Change::Fetch(id, Purpose::CopyText)),
            (Action::View, Some(id)) => outbox.change(Change::Fetch(id, Purpose::Watch)),
            (Action::Confirm | Action::Restart, _) => self.play(context, outbox),
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl Daily {
    pub fn new(outbox: &mut Outbox) -> Self {
        outbox.store(Request::Refresh);
        Self {
            chosen: None,
            is_on_the_puzzle: false,
        }
    }

    fn date(&self, context: &Context) -> Date {
        self.chosen.unwrap_or(context.today.date())
    }

    /// The stored result of what is chosen, if it has been played.
    fn result<'a>(&self, context: &'a Context) -> Option<&'a Record> {
        let (days, date) = (&context.records.days, self.date(context));
        if self.is_on_the_puzzle {
            days.puzzle(date)
        } else {
            days.game(date)
        }
    }

    fn move_by(&mut self, span: jiff::Span, context: &Context) {
        let (first, last) = days::playable(context.today.date()).into_inner();
        self.chosen = Some(self.date(context).saturating_add(span).clamp(first, last));
    }

    fn play(&self, context: &Context, outbox: &mut Outbox) {
        let date = self.date(context);
        if self.is_on_the_puzzle {
            outbox.change(Change::Generate(Generated::Daily(date)));
        } else {
            outbox.play(GamePlan::daily(date).at_chosen_speed(&context.settings));
        }
    }

    fn title(&self, context: &Context) -> String {
        let (date, today) = (self.date(context), context.today.date());
        let when = if date == today {
            ", today"
        } else if date > today {
            ", tomorrow"
        } else {
            ""
        };
        format!("Daily {date}{when}")
    }

    fn game_line(&self, context: &Context) -> Line<'static> {
        let (theme, date) = (&context.theme, self.date(context));
        let mut line = labelled("Game", !self.is_on_the_puzzle, context);
        match context.records.days.game(date) {
            Some(game) => {
                line.push_span(format!(
                    "{}{} ",
                    counted(game.score, "point"),
                    lateness(game)
                ));
                line.extend(calendar::medal(game).map(|medal| panel::medal(medal, theme)));
            }
            None if context.is_under_way(date) => {
                line.push_span(Span::styled("begun, and saved", theme.warn))
            }
            None => line.push_span(self.invitation("not played yet".into(), context)),
        }
        line
    }

    fn puzzle_line(&self, context: &Context) -> Line<'static> {
        let date = self.date(context);
        let mut line = labelled("Puzzle", self.is_on_the_puzzle, context);
        let is_begun = context
            .saved
            .iter()
            .any(|game| game.kind == Kind::daily_puzzle(date));
        let difficulty = Generated::Daily(date).difficulty().name();
        line.push_span(match context.records.days.puzzle(date) {
            Some(solution) => format!(
                "solved in {}{}",
                counted(solution.steps, "move"),
                lateness(solution)
            )
            .into(),
            None if is_begun => self.invitation(format!("{difficulty}, begun"), context),
            None => self.invitation(format!("{difficulty}, not solved yet"), context),
        });
        line
    }

    /// It stands out only while playing would still count for the streak.
    fn invitation(&self, words: String, context: &Context) -> Span<'static> {
        let is_late = days::is_late(self.date(context), context.today.date());
        Span::styled(
            words,
            if is_late {
                context.theme.text
            } else {
                context.theme.warn
            },
        )
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, date) = (&context.theme, self.date(context));
        let area = layout::dialog(context.window, SIZE);
        let is_roomy = area.width >= SIZE.width && area.height >= SIZE.height;
        let inner = panel::dialog(area, &self.title(context), theme, buffer);
        let calendar = Calendar {
            chosen: date,
            today: context.today.date(),
            days: &context.records.days,
            theme,
            is_roomy,
        };
        let gap = u16::from(is_roomy);
        let rows = [
            Constraint::Length(3 + gap),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [top, middle, foot] = inner.layout(&Layout::vertical(rows));
        Paragraph::new(vec![
            self.game_line(context),
            self.puzzle_line(context),
            streak_line(context),
        ])
        .render(top, buffer);
        calendar.render(middle, buffer);
        let legend = if is_roomy {
            calendar::LONG_LEGEND
        } else {
            calendar::LEGEND
        };
        Span::styled(legend, theme.dim).render(foot, buffer);
    }
}

fn labelled(label: &str, is_chosen: bool, context: &Context) -> Line<'static> {
    let (mark, style) = if is_chosen {
        ('►', context.theme.accent)
    } else {
        (' ', context.theme.dim)
    };
    Span::styled(format!("{mark} {label:<8}"), style).into()
}

fn lateness(result: &Record) -> &'static str {
    if result.late { ", late" } else { "" }
}

fn streak_line(context: &Context) -> Line<'static> {
    let (streak, longest) = (context.streak(), context.records.days.longest_streak());
    let mut line = labelled("Streak", false, context);
    line.push_span(match (streak, longest) {
        (_, 0) => "play today to start one".into(),
        (0, _) => format!("0; longest {}", counted(longest.into(), "day")),
        _ => format!("{}; longest {longest}", counted(streak.into(), "day")),
    });
    line
}
