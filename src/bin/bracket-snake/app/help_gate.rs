//! Holding help back until the store has marked it, so that no way of leaving can unsee it.

use bracket_snake::replay::{Aid, Replay, fingerprint};

use super::context::Context;
use super::event::Request;
use crate::settings::keys::Action;

/// What decides the food to come: the fingerprint of the start, and the seed.
type Deal = (u64, u64);

/// While a mark is being written, every action waits its turn here.
#[derive(Default)]
pub struct HelpGate {
    /// The game in which help may be given at once.
    marked: Option<Deal>,
    /// The game that is being marked, and the actions that wait for that, in order.
    waiting: Option<(Deal, Vec<Action>)>,
}

impl HelpGate {
    /// Whether `action` has to wait for a mark that is being written. A second try at quitting does
    /// not.
    pub fn holds(&mut self, action: Action) -> bool {
        let Some((_, actions)) = &mut self.waiting else {
            return false;
        };
        let insists = action == Action::Quit && actions.contains(&Action::Quit);
        actions.push(action);
        !insists
    }

    /// Whether `action`, which gives `aid` in `game`, may go ahead. If not, it waits for
    /// [`Self::open`].
    pub fn admits(
        &mut self,
        action: Action,
        aid: Aid,
        game: &Replay,
        context: &mut Context,
    ) -> bool {
        let deal = (fingerprint(&game.start), game.seed);
        if self.marked == Some(deal) {
            return true;
        }
        self.waiting = Some((deal, vec![action]));
        context.store(Request::MarkHelp(
            Box::new(Replay::new(game.mode, game.start.clone(), game.seed)),
            aid,
        ));
        false
    }

    /// The actions that waited, without the help if it could not be marked.
    pub fn open(&mut self, is_marked: bool) -> Vec<Action> {
        let Some((deal, mut actions)) = self.waiting.take() else {
            return Vec::new();
        };
        if is_marked {
            self.marked = Some(deal);
        } else {
            actions.remove(0);
        }
        actions
    }
}
