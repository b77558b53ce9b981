//! The one place that turns a [`Destination`] into a screen.

use std::any::Any;

use bracket_snake::Mode;

use super::App;
use crate::effect::{Effect, Request, Ticket};
use crate::live_game::timeline::Timeline;
use crate::live_game::{Beginning, GamePlan, Kind, LiveGame};
use crate::records::Category;
use crate::screens::celebration::Celebration;
use crate::screens::daily::Daily;
use crate::screens::duel::Duel;
use crate::screens::help::HelpPage;
use crate::screens::levels::Levels;
use crate::screens::menu::Menu;
use crate::screens::opponents::Opponents;
use crate::screens::play::Play;
use crate::screens::preparing::Preparing;
use crate::screens::puzzle::Puzzle;
use crate::screens::saved_games::SavedGames;
use crate::screens::scores::Scores;
use crate::screens::settings::SettingsScreen;
use crate::screens::watch::Watch;
use crate::ui::{Destination, Screen};

/// This many moves are played through well within a frame.
const MOST_MOVES_AT_ONCE: usize = 50_000;

impl App {
    /// Opens what the command line asked for. A picker has the menu behind it, to go back to.
    pub(super) fn open_first(&mut self, destination: Destination) {
        if let Destination::Levels(_) = destination {
            self.open(Destination::Menu);
        }
        self.open(destination);
    }

    /// A very long game is played through on another thread first, so that no key has to wait.
    pub(super) fn open(&mut self, destination: Destination) {
        let long = destination
            .replay()
            .filter(|replay| replay.moves.len() > MOST_MOVES_AT_ONCE);
        let Some(replay) = long else {
            return self.open_now(destination, None);
        };
        let ticket = Ticket(
            destination
                .claimed_game()
                .unwrap_or_else(|| self.outbox.new_dice().new_id()),
        );
        self.effects
            .push(Effect::Prepare(ticket, Box::new(replay.clone())));
        let closable = !self.screens.is_empty();
        self.push(Box::new(Preparing {
            ticket,
            destination,
            closable,
        }));
    }

    /// Opens the long game, unless the player has stopped waiting for it.
    pub(super) fn take_prepared(&mut self, ticket: Ticket, timeline: Option<Timeline>) {
        let waiting = self.screens.iter().enumerate().find_map(|(index, screen)| {
            let screen = (screen.as_ref() as &dyn Any).downcast_ref::<Preparing>()?;
            (screen.ticket == ticket).then(|| (index, screen.destination.clone()))
        });
        if let Some((index, destination)) = waiting {
            self.screens.truncate(index);
            self.open_now(destination, timeline);
        } else if self.game().is_none_or(|game| game.id() != ticket.0) {
            // The ticket of a saved game is its id. Any terminal may now continue that game.
            self.effects.push(Effect::Store(Request::Release(ticket.0)));
        }
    }

    /// `timeline` is that of the destination's game, if it has been worked out already.
    fn open_now(&mut self, destination: Destination, timeline: Option<Timeline>) {
        let screen: Box<dyn Screen> = match destination {
            Destination::Game(beginning) => {
                let game = self.begin(*beginning, timeline);
                match game.kind() {
                    Kind::Open(_) | Kind::Daily(_) | Kind::Maze(_) => Box::new(Play::new(game)),
                    Kind::Puzzle(_) => Box::new(Puzzle::new(game, &self.context)),
                    Kind::Duel(_) => Box::new(Duel::new(game)),
                }
            }
            Destination::Watch(replay) => Box::new(Watch::new(
                *replay,
                timeline,
                !self.screens.is_empty(),
                &self.context,
            )),
            Destination::Menu => {
                let open_menu = self
                    .screens
                    .iter()
                    .position(|screen| (screen.as_ref() as &dyn Any).is::<Menu>());
                if let Some(index) = open_menu {
                    return self.close_all_but(index + 1);
                }
                // At the very start, the store is already reading all that the menu shows.
                let is_the_first_screen = self.screens.is_empty();
                if !is_the_first_screen {
                    let last_board = self
                        .screens
                        .iter()
                        .rposition(|screen| screen.board().is_some());
                    self.close_all_but(1 + last_board.unwrap_or(0));
                    self.outbox.store(Request::Refresh);
                }
                Box::new(Menu::new(self.game(), !is_the_first_screen))
            }
            Destination::Help => {
                let commands = self.front().commands(&self.context);
                let general = self.general_commands(&commands);
                Box::new(HelpPage::new(
                    &self.plan_in_view(),
                    commands.into_iter().chain(general),
                    &self.context,
                ))
            }
            Destination::Levels(collection) => {
                let unfinished = self.game().filter(|game| game.game().end().is_none());
                let in_play = unfinished.and_then(|game| game.kind().built_in());
                Box::new(Levels::new(collection, in_play, &mut self.outbox))
            }
            Destination::Daily => Box::new(Daily::new(&mut self.outbox)),
            Destination::Opponents => Box::new(Opponents::new(&self.context)),
            Destination::SavedGames => Box::new(SavedGames::default()),
            Destination::Scores => Box::new(Scores::new(
                Category::of(&self.plan_in_view()),
                &self.context,
            )),
            Destination::Settings => Box::new(SettingsScreen::new(self.plan_in_view().kind.mode())),
            Destination::Celebration(level) => Box::new(Celebration(level)),
        };
        self.push(screen);
    }

    /// The game that is played or watched. Where there is none, Classic stands in for it.
    fn plan_in_view(&self) -> GamePlan {
        match self.board() {
            Some((plan, _)) => plan.clone(),
            None => GamePlan::open(Mode::Classic, 0, &self.context.settings),
        }
    }

    /// Leaves the game in play and every screen, and opens another game.
    fn begin(&mut self, beginning: Beginning, timeline: Option<Timeline>) -> LiveGame {
        self.leave_the_game();
        self.screens.clear();
        let dice = self.outbox.new_dice();
        let game = LiveGame::open(
            beginning,
            timeline,
            &self.context.settings,
            dice,
            self.context.now,
        );
        if game.has_a_stand_in() {
            self.notices.tip = Some("Your bot is not running, so Normal stands in.".into());
        }
        game
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.cover_the_screens();
        self.screens.push(screen);
        self.stop_waiting();
        self.lay_out();
    }

    /// Closes screens from the front until `count` are left. The first one always stays.
    pub(super) fn close_all_but(&mut self, count: usize) {
        self.screens.truncate(count.max(1));
        self.stop_waiting();
        self.lay_out();
    }
}
