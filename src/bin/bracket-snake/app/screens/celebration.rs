//! The end of a whole collection of levels.

use bracket_snake::Food;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::levels::Levels;
use super::{Screen, close_dialog, dialog_commands};
use crate::app::command::Command;
use crate::app::context::{Change, Context};
use crate::records::progress::BuiltIn;
use crate::settings::keys::Action;
use crate::widgets::logo::Logo;
use crate::widgets::tile::chips;
use crate::widgets::{layout, panel};

/// It follows the level that was just won.
pub struct Celebration(pub BuiltIn);

impl Screen for Celebration {
    fn commands(&self, _: &Context) -> Vec<Command> {
        dialog_commands([Command::new(Action::Confirm, "go on", "go on")])
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if action != Action::Confirm {
            return close_dialog(action, context);
        }
        context.change(Change::Close);
        context.open(Levels::new(self.0.collection, None));
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, collection) = (&context.theme, self.0.collection);
        let area = layout::dialog(context.window, Size::new(48, Logo::SIZE.height + 12));
        let mut inner = panel::dialog(area, "The end", theme, buffer);
        if inner.height >= Logo::SIZE.height + 10
            && inner.width >= Logo::SIZE.width
            && !context.settings.ascii
        {
            let [top, rest] = panel::split_top(inner, Logo::SIZE.height + 2);
            buffer.set_style(top, theme.hint.on(theme.floor));
            Logo { theme, zoom: 1 }.render(
                top.centered(Constraint::Length(Logo::SIZE.width), Constraint::Length(Logo::SIZE.height)),
                buffer,
            );
            inner = rest;
        }

        let ((won, all), name) = (context.records.star_count(collection), collection.mode().name());
        let left = collection.all().filter(|&level| context.records.stars(level) == 0).count();
        let verdict = match (left, won == all) {
            (0, true) => "Every star. Perfectly balanced.".into(),
            (0, false) => format!("Every {name} is behind you."),
            _ => format!("The last {name} is won! Still to win: {left}."),
        };
        let nest = Food::OPENERS[..4].iter().copied();
        let tiles = chips(nest.clone().chain(nest.rev().filter_map(Food::matched_by)), theme);
        let mut lines = vec![Line::default(), tiles.into(), Line::default()];
        lines.extend(panel::wrapped(&verdict, inner.width, theme.accent));
        lines.extend([Line::default(), Line::styled(format!("★ {won} of {all} stars"), theme.warn)]);
        Paragraph::new(lines).centered().render(inner, buffer);
    }
}
