//! What the app needs from a screen.

use std::any::Any;
use std::time::Instant;

use bracket_snake::Start;

use super::command::Command;
use super::context::Context;
use super::outbox::Outbox;
use crate::event::Event;
use crate::id::Id;
use crate::live_game::{GamePlan, LiveBoard, LiveGame};
use crate::settings::keys::Action;
use crate::widgets::picture::Picture;

/// One screen. A dialog needs only the first three methods.
pub trait Screen: Any + Send {
    /// All that can be done here, the most useful first.
    fn commands(&self, context: &Context) -> Vec<Command>;

    /// Carries out an action of one of the commands that work.
    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox);

    /// Draws the whole window but its footer.
    fn draw(&self, context: &Context, picture: &mut Picture);

    /// The game that is played on it. The app itself ticks, pauses and saves that game.
    fn game(&self) -> Option<&LiveGame> {
        None
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        None
    }

    /// The board that it shows, and which game that is. A screen with no board is a dialog.
    fn board(&self) -> Option<(&GamePlan, &LiveBoard)> {
        self.game().map(|game| (game.plan(), game.board()))
    }

    /// When it next needs an [`Event::Tick`], apart from its game.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Hears of an event, whether or not it is in front. The context has taken the event in.
    fn hear(&mut self, _event: &Event, _context: &Context, _outbox: &mut Outbox) {}

    /// Another screen now covers it.
    fn cover(&mut self) {}

    /// A puzzle whose par it would like the solver to find: its fingerprint and its start.
    fn wanted_par(&self, _context: &Context) -> Option<(Id, Start)> {
        None
    }
}
