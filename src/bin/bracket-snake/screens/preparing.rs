//! The screen that shows while a very long game is being opened.

use ratatui::layout::Size;
use ratatui::widgets::Widget;

use crate::effect::Ticket;
use crate::settings::keys::Action;
use crate::ui::dialog::close_dialog;
use crate::ui::{Command, Context, Destination, Outbox, Screen};
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};

/// The app replaces it with `destination`, once the timeline with this ticket is ready.
pub struct Preparing {
    pub ticket: Ticket,
    pub destination: Destination,
    /// Whether anything is behind it.
    pub closable: bool,
}

impl Screen for Preparing {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![Command::new(Action::Close, "back", "go back").when(self.closable)]
    }

    fn act(&mut self, action: Action, _: &Context, outbox: &mut Outbox) {
        close_dialog(action, outbox);
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| {
            let area = layout::dialog(context.window, Size::new(24, 3));
            let inner = panel::dialog(area, "One moment", &context.theme, buffer);
            "Opening a long game…".render(inner, buffer);
        });
    }
}
