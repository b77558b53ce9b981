//! A game of Classic, Fruit or Arcade, or in a maze, in real time or turn by turn.

mod cards;
mod maze;
mod results;

use bracket_snake::Side;

use crate::effect::Request;
use crate::event::Event;
use crate::live_game::{LiveGame, Phase};
use crate::records::{Category, SavedGame, share};
use crate::settings::keys::Action;
use crate::ui::{Change, Command, Context, Destination, Outbox, Screen, game_view};
use crate::widgets::picture::Picture;

/// One game, from its first key to its results.
pub struct Play {
    game: LiveGame,
    /// The table that it is ranked in. Every frame needs it, and it takes a while to work out.
    category: Category,
    /// Whether the score was above the player's best at the last look.
    had_the_best: bool,
}

impl Screen for Play {
    fn commands(&self, context: &Context) -> Vec<Command> {
        use Phase::{Over, Paused, Ready, Running};
        let game = &self.game;
        let (phase, ended) = (game.phase(), game.has_ended());
        let (turns, by_hand) = (game.waits_for_keys(), game.bot().is_none());
        let is_live = matches!(phase, Ready | Running);
        let mut commands = vec![
            Command::new(Action::Continue, "continue", "continue (before any move)")
                .when(game.is_unstarted() && self.offered(context).is_some()),
            Command::steer(context.is_wide() && !turns)
                .when(by_hand && !ended && (turns || phase != Paused))
                .shown(phase == Ready || (context.is_wide() && phase == Running)),
            Command::new(Action::Confirm, "start", "")
                .when(phase == Ready)
                .shown(false),
            Command::new(Action::Confirm, self.onward_label(), "").when(self.is_cleared()),
            Command::new(Action::Restart, "restart", "restart")
                .also(&[Action::Confirm])
                .when(ended),
            Command::new(Action::Next, "learn", "")
                .when(phase == Over && self.offers_learn(context)),
            Command::copy().when(phase == Over),
            Command::new(Action::View, "replay", "view the replay").when(ended),
            Command::new(Action::Pause, "resume", "")
                .also(&[Action::Confirm, Action::Resume])
                .when(phase == Paused),
            Command::new(Action::Restart, "restart", "").when(phase == Paused),
            Command::new(Action::Restart, "reload", "")
                .when(is_live && game.kind().file().is_some()),
            Command::new(Action::Pause, "pause", "pause, as does Esc; resume")
                .also(if phase == Running {
                    &[Action::Close]
                } else {
                    &[]
                })
                .when(is_live)
                .shown(!turns),
        ];
        if turns {
            commands.extend([
                Command::new(Action::Undo, "undo", "undo")
                    .when(game.board().timeline.at() > 0)
                    .shown(phase != Paused)
                    .with_warning(self.warning(Action::Undo, "to undo", context)),
                Command::new(Action::Redo, "redo", "redo").when(game.move_to_redo().is_some()),
                Command::new(Action::Hint, "hint", "hint")
                    .when(!ended)
                    .shown(phase != Paused)
                    .with_warning(self.warning(Action::Hint, "for a hint", context)),
            ]);
        }
        commands.extend([
            Command::new(Action::Bot, "take over", "let a bot play, or take over")
                .when(!by_hand && !ended),
            game_view::xray_command(),
            Command::new(Action::Bot, "bot", "let a bot play, or take over")
                .when(by_hand && !ended)
                .with_warning(self.warning(Action::Bot, "to let a bot play", context)),
        ]);
        commands
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        match action {
            Action::Steer(direction) => self.game.steer(Side::First, direction, context.moment()),
            Action::Confirm if self.is_cleared() => self.go_on(context, outbox),
            Action::Confirm => self.game.go(context.now),
            Action::Pause => self.game.toggle_pause(context.now),
            Action::Bot => self.game.toggle_bot(context.now),
            Action::Undo => self.game.undo(),
            Action::Redo => self.game.redo(context.moment()),
            Action::Hint => self.game.ask_for_hint(),
            Action::Restart => {
                outbox.reread(&self.game);
                outbox.restart(&self.game, context);
            }
            Action::View => outbox.go(Destination::watch(self.game.to_replay())),
            Action::Next => outbox.learn(context),
            Action::Copy => outbox.copy(share::of_game(&self.game, &context.records.days)),
            Action::Continue => {
                if let Some(saved) = self.offered(context) {
                    outbox.store(Request::Continue(saved.id));
                }
            }
            Action::Xray => outbox.change(Change::ToggleXray),
            _ => {}
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        self.view(context).draw(context, picture);
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.game)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.game)
    }

    fn hear(&mut self, event: &Event, context: &Context, _: &mut Outbox) {
        // The settings may have given a game with no moves another board or speed.
        if self.game.is_unstarted() {
            self.category = Category::of(self.game.plan());
        }
        let has_the_best = self.has_the_best(context);
        let has_moved = matches!(event, Event::Key(_) | Event::Tick);
        if has_moved && has_the_best && !self.had_the_best && context.settings.motion {
            self.game.celebrate(context.now);
        }
        self.had_the_best = has_the_best;
    }
}

impl Play {
    pub fn new(game: LiveGame) -> Self {
        Self {
            category: Category::of(game.plan()),
            game,
            had_the_best: false,
        }
    }

    /// What the first press of a key for help says, where a slip would spend the day.
    fn warning(&self, action: Action, purpose: &str, context: &Context) -> Option<String> {
        self.game.would_help_spend_the_day().then(|| {
            format!(
                "Press {} again {purpose}. This daily game will then be unranked.",
                context.key(action)
            )
        })
    }

    /// The newest saved game of the same kind. In a maze, it must be the same maze.
    fn offered<'a>(&self, context: &'a Context) -> Option<&'a SavedGame> {
        context
            .saved
            .iter()
            .find(|saved| saved.is_an_attempt_at(self.game.plan()))
    }

    /// Whether this game is ranked, and has beaten every earlier one.
    fn has_the_best(&self, context: &Context) -> bool {
        let best = context.records.best(self.category);
        self.game.standing().is_ranked() && best.is_some_and(|best| self.game.game().score() > best)
    }
}
