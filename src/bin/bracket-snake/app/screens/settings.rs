//! The settings, beside a small board that shows what they do.

use bracket_snake::level::Level;
use bracket_snake::{Direction, Game, Mode, Size as BoardSize};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Row, Widget};

use super::{Screen, close_dialog, cycle, dialog_commands, draw_rows, moving, rows_moved};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::settings::keys::Action;
use crate::settings::theme::ThemeName;
use crate::settings::{Setting, Settings};
use crate::widgets::board::{BoardView, Pose};
use crate::widgets::{layout, panel};

const LIST_WIDTH: u16 = 32;
const SAMPLE: &str = "......{.\nooO[(...\n......).\n.\"..]..'\n##....}#";
const SAMPLE_SPAN: u16 = 4;

const SIZES: [(u16, u16); 9] = [
    (8, 8),
    (10, 10),
    (14, 10),
    (16, 14),
    (20, 16),
    (20, 20),
    (30, 20),
    (40, 26),
    (60, 40),
];

/// Every change takes effect at once, and is remembered.
pub struct SettingsScreen {
    rows: Vec<Item>,
    selected: usize,
}

/// One row.
#[derive(Clone, Copy)]
enum Item {
    Theme,
    Pacing,
    Speed(Mode),
    Size(Mode),
    Wrap,
    Motion,
    Ascii,
}

impl Screen for SettingsScreen {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let own = [
            Command::left_and_right("change", "change it"),
            Command::new(Action::Confirm, "change", "").shown(false),
        ];
        dialog_commands(own.into_iter().chain(moving()))
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let item = self.rows[self.selected];
        match (action, rows_moved(action)) {
            (_, Some(rows)) => self.selected = cycle(self.selected, rows, self.rows.len()),
            (Action::Steer(way), _) => {
                context.choose(item.changed(way.offset().0, &context.settings))
            }
            (Action::Confirm, _) => context.choose(item.changed(1, &context.settings)),
            _ => close_dialog(action, context),
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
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
            &self.rows[self.selected].about(context),
            inner.width,
            theme.dim,
        );
        let [top, about_area] =
            panel::split_top(inner, inner.height.saturating_sub(about.len() as u16));
        let [list_area, sample_area] = top.layout(
            &Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).spacing(2),
        );

        let row = |(index, item): (usize, &Item)| {
            let (name, value) = item.spelled(&context.settings);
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

impl SettingsScreen {
    /// The mode in play comes first among the speeds and the boards.
    pub fn new(in_play: Mode) -> Self {
        let mut modes = Mode::OPEN;
        modes.sort_by_key(|&mode| mode != in_play);
        let rows = [
            [Item::Theme, Item::Pacing].as_slice(),
            &modes.map(Item::Speed),
            &modes.map(Item::Size),
            &[Item::Wrap, Item::Motion, Item::Ascii],
        ]
        .concat();
        Self { rows, selected: 0 }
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

impl Item {
    /// The row's name and value.
    fn spelled(self, settings: &Settings) -> (String, String) {
        let switch = |is_on| if is_on { "on" } else { "off" }.to_owned();
        match self {
            Self::Theme => ("Theme".into(), settings.theme.name().into()),
            Self::Pacing => (
                "Pacing".into(),
                if settings.turn_based {
                    "turn-based"
                } else {
                    "real-time"
                }
                .into(),
            ),
            Self::Speed(mode) => (format!("{mode} speed"), settings.speed(mode).to_string()),
            Self::Size(mode) => (format!("{mode} board"), settings.size(mode).to_string()),
            Self::Wrap => ("Wrap".into(), switch(settings.wrap)),
            Self::Motion => ("Motion".into(), switch(settings.motion)),
            Self::Ascii => ("ASCII".into(), switch(settings.ascii)),
        }
    }

    fn about(self, context: &Context) -> String {
        match self {
            Self::Theme => format!("{}.", context.theme.about),
            Self::Pacing if context.settings.turn_based => {
                "From the next game: one move a key, with undo and hints.".into()
            }
            Self::Pacing => "From the next game: the snake moves by itself.".into(),
            Self::Speed(mode) => {
                format!(
                    "Moves a second, from the next game. The usual is {}.",
                    mode.speed()
                )
            }
            Self::Size(mode) => {
                let (needed, window) =
                    (layout::needed(context.settings.size(mode)), context.window);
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
            Self::Wrap => "From the next game: leave by one edge, and enter by the other.".into(),
            Self::Motion => "Gliding, and the effects of a bite and a crash.".into(),
            Self::Ascii => "Plain characters. Turn it on if the board looks torn.".into(),
        }
    }

    /// The setting, `by` steps on from what it is.
    fn changed(self, by: i32, settings: &Settings) -> Setting {
        match self {
            Self::Theme => {
                let index = ThemeName::ALL
                    .iter()
                    .position(|&theme| theme == settings.theme)
                    .unwrap_or(0);
                Setting::Theme(ThemeName::ALL[cycle(index, by, ThemeName::ALL.len())])
            }
            Self::Pacing => Setting::TurnBased(!settings.turn_based),
            Self::Speed(mode) => {
                let speed = settings.speed(mode).saturating_add_signed(by as i8);
                Setting::Speed(
                    mode,
                    speed.clamp(*Mode::SPEEDS.start(), *Mode::SPEEDS.end()),
                )
            }
            Self::Size(mode) => {
                let (now, mut sizes) = (
                    settings.size(mode),
                    SIZES
                        .into_iter()
                        .map(|(width, height)| BoardSize::new(width, height)),
                );
                let next = if by > 0 {
                    sizes.find(|&size| size > now)
                } else {
                    sizes.rfind(|&size| size < now)
                };
                Setting::Size(mode, next.unwrap_or(now))
            }
            Self::Wrap => Setting::Wrap(!settings.wrap),
            Self::Motion => Setting::Motion(!settings.motion),
            Self::Ascii => Setting::Ascii(!settings.ascii),
        }
    }
}
