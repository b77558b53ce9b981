//! The end of a chapter, or of a whole collection of levels.

use bracket_snake::Food;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Size};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::levels::BuiltIn;
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, dialog_commands};
use crate::ui::{Change, Command, Context, Destination, Outbox, Screen};
use crate::widgets::logo::Logo;
use crate::widgets::picture::Picture;
use crate::widgets::tile::chips;
use crate::widgets::{layout, panel};

/// It follows the level that was just won.
pub struct Celebration(pub BuiltIn);

impl Screen for Celebration {
    fn commands(&self, _: &Context) -> Vec<Command> {
        dialog_commands([Command::new(Action::Confirm, "go on", "go on")])
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        if action != Action::Confirm {
            return close_dialog(action, outbox);
        }
        match self.next(context) {
            Some(next) => outbox.play_level(next, context),
            None => {
                outbox.change(Change::Close);
                outbox.go(Destination::Levels(self.0.collection));
            }
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }
}

impl Celebration {
    /// The first level of the next chapter, unless this is the end.
    fn next(&self, context: &Context) -> Option<BuiltIn> {
        context.records.levels.first_unsolved(self.0.collection)?;
        self.0.chapter().1.last()?.next()
    }

    /// What to say, the stars that are won, and all that there are.
    fn verdict(&self, context: &Context) -> (String, usize, usize) {
        let (records, collection) = (&context.records, self.0.collection);
        if let Some(next) = self.next(context) {
            let (name, levels) = self.0.chapter();
            let stars: Vec<usize> = levels.map(|level| records.levels.stars(level)).collect();
            return (
                format!("{name}: all solved!\nNext: {}", next.chapter().0),
                stars.iter().sum(),
                3 * stars.len(),
            );
        }
        let ((won, all), name) = (
            records.levels.star_count(collection),
            collection.mode().name(),
        );
        let left = collection
            .all()
            .filter(|&level| records.levels.stars(level) == 0)
            .count();
        let verdict = match (left, won == all) {
            (0, true) => "You have won every star.".into(),
            (0, false) => format!("You have finished every {name}."),
            _ => format!("You have finished the last {name}! Earlier ones still to do: {left}."),
        };
        (verdict, won, all)
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let theme = &context.theme;
        let area = layout::dialog(context.window, Size::new(48, Logo::SIZE.height + 12));
        let mut inner = panel::dialog(
            area,
            if self.next(context).is_some() {
                "Chapter complete"
            } else {
                "The end"
            },
            theme,
            buffer,
        );
        if inner.height >= Logo::SIZE.height + 10
            && inner.width >= Logo::SIZE.width
            && !context.settings.ascii
        {
            let [top, rest] = panel::split_top(inner, Logo::SIZE.height + 2);
            buffer.set_style(top, theme.hint.on(theme.floor));
            Logo { theme, zoom: 1 }.render(
                top.centered(
                    Constraint::Length(Logo::SIZE.width),
                    Constraint::Length(Logo::SIZE.height),
                ),
                buffer,
            );
            inner = rest;
        }

        let (verdict, won, all) = self.verdict(context);
        let nest = Food::OPENERS[..4].iter().copied();
        let tiles = chips(
            nest.clone().chain(nest.rev().filter_map(Food::matched_by)),
            theme,
        );
        let mut lines = vec![Line::default(), tiles.into(), Line::default()];
        lines.extend(panel::wrapped(&verdict, inner.width, theme.accent));
        lines.extend([
            Line::default(),
            Line::styled(format!("★ {won} of {all} stars"), theme.warn),
        ]);
        Paragraph::new(lines).centered().render(inner, buffer);
    }
}
