//! The settings, beside a small board that shows what they do.

use std::mem::discriminant;

use bracket_snake::level::Level;
use bracket_snake::{Direction, Game, Mode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Row, Widget};

use crate::live_game::Pose;
use crate::settings::Setting;
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, cycle, dialog_commands, draw_rows, moving, rows_moved};
use crate::ui::{Change, Command, Context, Outbox, Screen};
use crate::widgets::board::BoardView;
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};

const LIST_WIDTH: u16 = 32;
const SAMPLE: &str = "......{.\nooO[(...\n......).\n.\"..]..'\n##....}#";
const SAMPLE_SPAN: u16 = 4;

/// Every change takes effect at once, and is remembered.
pub struct SettingsScreen {
    rows: Vec<Setting>,
    selected: usize,
}

impl Screen for SettingsScreen {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let own = [
            Command::left_and_right("change", "change it"),
            Command::new(Action::Confirm, "change", "").shown(false),
        ];
        dialog_commands(own.into_iter().chain(moving()))
    }

    fn act(&mut self, action: Action, _: &Context, outbox: &mut Outbox) {
        let item = self.rows[self.selected];
        match (action, rows_moved(action)) {
            (_, Some(rows)) => self.selected = cycle(self.selected, rows, self.rows.len()),
            (Action::Steer(direction), _) => {
                outbox.change(Change::Choose(item, direction.offset().0))
            }
            (Action::Confirm, _) => outbox.change(Change::Choose(item, 1)),
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl SettingsScreen {
    /// The mode in play comes first among the speeds, and among the boards.
    pub fn new(in_play: Mode) -> Self {
        let mut rows = Setting::all();
        let is_same_kind = |a: &Setting, b: &Setting| discriminant(a) == discriminant(b);
        for group in rows.chunk_by_mut(is_same_kind) {
            group.sort_by_key(|&row| {
                !matches!(row, Setting::Speed(mode) | Setting::Size(mode) if mode == in_play)
            });
        }
        Self { rows, selected: 0 }
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let game = sample(context.settings.wrap);
        let sample = layout::framed(game.board().size(), SAMPLE_SPAN, context.settings.ascii);
        let wide = Size::new(
            LIST_WIDTH + sample.width + 6,
            (self.rows.len() as u16).max(sample.height) + 4,
        );
        let has_sample = context.window.width >= wide.width && context.window.height > wide.height;
        let area = layout::dialog(
            context.window,
            if has_sample {
                wide
            } else {
                Size { width: 40, ..wide }
            },
        );
        let has_more =
            usize::from(area.height) < self.rows.len() + 4 && self.selected + 1 < self.rows.len();
        let title = if has_more {
            "Settings (more ↓)"
        } else {
            "Settings"
        };
        let inner = panel::dialog(area, title, theme, buffer);
        let about = panel::wrapped(
            &about(self.rows[self.selected], context),
            inner.width,
            theme.dim,
        );
        let [top, about_area] =
            panel::split_top(inner, inner.height.saturating_sub(about.len() as u16));
        let [list_area, sample_area] = top.layout(
            &Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).spacing(2),
        );

        let row = |(index, item): (usize, &Setting)| {
            let (name, value) = (item.label(), item.shown_value(&context.settings));
            match index == self.selected {
                true => Row::new([name, format!("◄ {value} ►")]).style(theme.accent),
                false => Row::new([
                    Line::raw(name),
                    Line::styled(format!("  {value}"), theme.dim),
                ]),
            }
        };
        draw_rows(
            self.rows.iter().enumerate().map(row).collect(),
            &[Constraint::Length(14), Constraint::Fill(1)],
            self.selected,
            list_area,
            context,
            buffer,
        );
        Paragraph::new(about).render(about_area, buffer);
        if has_sample {
            let (game, ascii) = (&game, context.settings.ascii);
            let view = BoardView {
                game,
                pose: Pose::still(game),
                duel: None,
                hint: &[],
                badge: None,
                labelled: false,
                has_tricks: false,
                theme,
                span: SAMPLE_SPAN,
                ascii,
            };
            view.render(
                Rect {
                    width: sample.width,
                    height: sample.height,
                    ..sample_area
                },
                buffer,
            );
        }
    }
}

fn sample(wrap: bool) -> Game {
    let mut game = format!("wrap: {wrap}\n{SAMPLE}")
        .parse::<Level>()
        .expect("the sample is a level")
        .game();
    for _ in 0..3 {
        game.step(Direction::Right);
    }
    game
}

/// One sentence about `setting`.
fn about(setting: Setting, context: &Context) -> String {
    match setting {
        Setting::Theme => format!("{}.", context.theme.about),
        Setting::Speed(mode) => {
            format!(
                "Moves a second, from the next game. The usual is {}.",
                mode.speed()
            )
        }
        Setting::Size(mode) => {
            let (needed, window) = (layout::needed(context.settings.size(mode)), context.window);
            if needed.width > window.width || needed.height > window.height {
                format!(
                    "This board needs a window of {}x{}.",
                    needed.width, needed.height
                )
            } else {
                format!(
                    "From the next game. Medals are won on the usual {}.",
                    mode.size()
                )
            }
        }
        Setting::Switch(switch) => switch.about.into(),
    }
}
