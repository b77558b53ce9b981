//! Choosing whom to duel, and by which rules.

use bracket_snake::{Mode, Opponent, Rival, Start};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Row, Widget};

use crate::live_game::GamePlan;
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, cycle, dialog_commands, draw_rows, moving, rows_moved};
use crate::ui::duel_view::title;
use crate::ui::{Command, Context, Outbox, Screen};
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};

const SIZE: Size = Size::new(58, 10);

/// The list of opponents.
pub struct Opponents {
    selected: usize,
    rules: Mode,
}

impl Screen for Opponents {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let own = [
            Command::new(Action::Confirm, "play", "start the match"),
            Command::left_and_right("rules", "Arcade's rules or Fruit's"),
        ];
        dialog_commands(own.into_iter().chain(moving()))
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        match (action, rows_moved(action)) {
            (_, Some(rows)) => self.selected = cycle(self.selected, rows, Opponent::ALL.len()),
            (Action::Steer(_), _) => {
                self.rules = if self.rules == Mode::Arcade {
                    Mode::Fruit
                } else {
                    Mode::Arcade
                }
            }
            (Action::Confirm, _) => {
                let start =
                    Start::duel(self.rules, None).expect("the usual board holds two snakes");
                let (seed, speed) = (outbox.new_seed(), context.settings.speed(self.rules));
                outbox.play(GamePlan::duel(
                    Opponent::ALL[self.selected],
                    start,
                    seed,
                    speed,
                ));
            }
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl Opponents {
    /// It opens on the usual rival, or on the hard one once that is beaten.
    pub fn new(context: &Context) -> Self {
        let rival = if context.records.strongest_beaten() >= Some(Rival::Normal) {
            Rival::Hard
        } else {
            Rival::Normal
        };
        let selected = Opponent::ALL
            .iter()
            .position(|&opponent| opponent == Opponent::Computer(rival));
        Self {
            selected: selected.unwrap_or(0),
            rules: Mode::Arcade,
        }
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let inner = panel::dialog(layout::dialog(context.window, SIZE), "Duel", theme, buffer);
        let [list_area, rest] = panel::split_top(inner, Opponent::ALL.len() as u16 + 1);
        let selected = Opponent::ALL[self.selected];
        let row = |opponent: Opponent| {
            let beaten = &context.records.beaten;
            let is_beaten =
                matches!(opponent, Opponent::Computer(rival) if beaten.contains(&rival));
            Row::new([
                Line::styled(
                    title(opponent),
                    if opponent == selected {
                        theme.accent
                    } else {
                        theme.text
                    },
                ),
                Line::styled(if is_beaten { "★ beaten" } else { "" }, theme.warn),
            ])
        };
        draw_rows(
            Opponent::ALL.map(row).into(),
            &[Constraint::Length(12), Constraint::Fill(1)],
            self.selected,
            list_area,
            context,
            buffer,
        );
        let mut lines = vec![
            Line::styled(format!("◄ {}'s rules ►", self.rules), theme.text),
            Line::default(),
        ];
        lines.extend(panel::wrapped(about(selected), inner.width, theme.dim));
        Paragraph::new(lines).render(rest, buffer);
    }
}

fn about(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(Rival::Easy) => "Slow. A good first match.",
        Opponent::Computer(Rival::Normal) => "Good, but it makes mistakes.",
        Opponent::Computer(Rival::Hard) => "It takes your food and blocks you.",
        Opponent::Human => "Two people share this keyboard.",
        Opponent::Program => "A program of your own.",
    }
}
