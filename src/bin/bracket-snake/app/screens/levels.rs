//! The level picker: a row of levels for each chapter.

use bracket_snake::Direction;
use bracket_snake::level::{self, CHAPTER_LENGTH, CHAPTERS};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use super::{Screen, close_dialog, cycle, dialog_commands, start};
use crate::app::command::Command;
use crate::app::context::{Change, Context};
use crate::records::progress::PUZZLES;
use crate::settings::keys::Action;
use crate::widgets::{layout, panel};

const WIDE: u16 = 58;
const NARROW: u16 = 40;

/// The built-in levels, with their stars.
pub struct Levels {
    /// `None` stands for the first unsolved level, which is not known until the scores are read.
    selected: Option<usize>,
    /// The level in play behind it, which picking goes back to.
    in_play: Option<usize>,
}

impl Screen for Levels {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let arrows = [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(Action::Steer);
        dialog_commands([
            Command::new(Action::Confirm, "play", "play this level"),
            Command::group(arrows, "move", "move"),
        ])
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let selected = self.selected(context);
        match action {
            Action::Confirm if self.in_play == Some(selected) => context.change(Change::CloseAll),
            Action::Confirm => start::built_in_level(selected, context),
            Action::Steer(way) => {
                let (across, down) = way.offset();
                self.selected = Some(cycle(selected, across + down * CHAPTER_LENGTH as i32, PUZZLES));
            }
            _ => close_dialog(action, context),
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, levels, is_wide) = (&context.theme, level::built_in(), context.window.width >= WIDE);
        let selected = self.selected(context);
        let stars = |index: usize| context.records.stars(index);
        let entry = |index: usize| {
            let (mark, style) = match (index == selected, stars(index)) {
                (true, _) => ("►", theme.accent.add_modifier(Modifier::REVERSED)),
                (false, 0) => (" ", theme.dim),
                (false, _) => (" ", theme.warn),
            };
            let pad = if is_wide { " " } else { "" };
            Span::styled(
                format!("{mark}{:>2}{pad}{}{pad}{pad}", index + 1, panel::stars(stars(index))),
                style,
            )
        };
        let chapters = CHAPTERS.into_iter().enumerate().map(|(chapter, name)| {
            vec![Line::raw(name), (chapter * CHAPTER_LENGTH..).take(CHAPTER_LENGTH).map(entry).collect()]
        });

        let area = layout::dialog(
            context.window,
            Size::new(if is_wide { WIDE } else { NARROW }, 2 * CHAPTERS.len() as u16 + 4),
        );
        let title =
            format!("Puzzles: {} of {} stars", (0..levels.len()).map(stars).sum::<usize>(), 3 * levels.len());
        let inner = panel::dialog(area, &title, theme, buffer);
        let [list_area, about_area] = panel::split_top(inner, inner.height.saturating_sub(1));
        let mut state = ListState::default().with_selected(Some(selected / CHAPTER_LENGTH));
        StatefulWidget::render(List::new(chapters), list_area, buffer, &mut state);

        let level = &levels[selected];
        let best =
            context.records.fewest_moves(selected).map(|moves| format!(", best {moves}")).unwrap_or_default();
        let name = Span::styled(level.name.as_deref().unwrap_or_default(), theme.accent);
        let par = Span::styled(format!(": par {}{best}", level.par.unwrap_or_default()), theme.text);
        Line::from(vec![name, par]).render(about_area, buffer);
    }
}

impl Levels {
    pub fn new(selected: Option<usize>) -> Self {
        Self { selected, in_play: None }
    }

    /// It opens on the level in play, if there is one.
    pub fn returning_to(in_play: Option<usize>) -> Self {
        Self { in_play, ..Self::new(in_play) }
    }

    fn selected(&self, context: &Context) -> usize {
        self.selected.or_else(|| context.records.first_unsolved()).unwrap_or(0)
    }
}
