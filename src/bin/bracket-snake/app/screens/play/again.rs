//! Setting the next game up: after this one, or in its place when the settings change.

use bracket_snake::replay::{Aid, Replay};

use super::Play;
use crate::app::context::{Change, Context};
use crate::app::saver::Saver;
use crate::app::screens::start;
use crate::settings::keys::Action;

impl Play {
    /// The same board again. A chosen seed stays, and so does the autopilot.
    pub(super) fn play_again(&mut self, context: &mut Context) {
        let last = Replay {
            moves: Vec::new(),
            ..self.board.replay().clone()
        };
        // Practice would show the food of an unfinished attempt, so that gives way to plain Arcade.
        if last.daily && (self.has_ended() || !self.is_daily_attempt()) {
            return start::daily_game(context);
        }
        let (seed, aid) = if self.has_a_chosen_seed {
            (last.seed, Some(Aid::Seed))
        } else {
            (context.new_seed(), None)
        };
        let next = self.as_now_set_up(
            Replay {
                seed,
                aid,
                daily: false,
                ..last
            },
            context,
        );
        start::play(next, context);
        if self.autopilot.is_some() {
            context.change(Change::Act(Action::Bot));
        }
    }

    /// `game`, changed by whichever settings this one followed.
    fn as_now_set_up(&self, mut game: Replay, context: &Context) -> Replay {
        if self.has_the_chosen_board {
            game.start = context.settings.start(game.mode);
        }
        if game.beat.is_none() {
            context.settings.paced(game)
        } else {
            game
        }
    }

    /// A change of the settings applies to the next game, and one with no moves is that game.
    pub(super) fn take_new_settings(&mut self, context: &mut Context) {
        if self.is_unstarted() && self.autopilot.is_none() && !self.saver.is_kept() {
            *self = Self::new(
                Saver::new(self.saver.id),
                self.as_now_set_up(self.board.replay().clone(), context),
                context,
            );
        }
    }
}
