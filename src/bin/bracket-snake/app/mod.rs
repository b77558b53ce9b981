//! The app: a stack of screens.
//!
//! [`App::update`] takes an event, such as a key, and the time. It returns effects, such as "save
//! this game", for the runtime to carry out. The app itself touches no terminal, clock or file.

mod answers;
mod draw;
mod keys;
mod notices;
mod open;
mod shell_lines;

use std::time::Instant;

use bracket_snake::Mode;
use ratatui::layout::Size;

use crate::effect::{Effect, Request};
use crate::event::Event;
use crate::id::Dice;
use crate::live_game::{GamePlan, LiveBoard, LiveGame, Phase};
use crate::records::share;
use crate::settings::keys::Action;
use crate::settings::theme::Theme;
use crate::settings::{Setting, Settings};
use crate::ui::{Change, Context, Destination, Outbox, Screen};
use crate::widgets::layout::GameLayout;
use answers::Awaited;
use notices::Notices;
use shell_lines::ShellLines;

/// The whole full-screen game.
pub struct App {
    pub context: Context,
    pub notices: Notices,
    pub shell_lines: ShellLines,
    /// From back to front. Only the last screen takes keys.
    screens: Vec<Box<dyn Screen>>,
    outbox: Outbox,
    effects: Vec<Effect>,
    /// The action that is waiting for a second press of its key, because it has a warning.
    warned: Option<Action>,
    /// The phase of the game before the last key, if that key was Esc. See `take_esc_back`.
    before_esc: Option<Phase>,
    /// What the player is waiting for. It is forgotten when they go to another screen.
    awaited: Option<Awaited>,
    /// Whether the solver is looking for a par. It looks for one at a time.
    is_proving: bool,
}

impl App {
    pub fn new(
        opening: Destination,
        settings: Settings,
        window: Size,
        now: Instant,
        entropy: u64,
    ) -> Self {
        let mut app = Self {
            context: Context::new(settings, window, now),
            notices: Notices::default(),
            shell_lines: ShellLines::default(),
            screens: Vec::new(),
            outbox: Outbox::new(Dice::new(entropy)),
            effects: Vec::new(),
            warned: None,
            before_esc: None,
            awaited: None,
            is_proving: false,
        };
        app.open_first(opening);
        app.apply_changes();
        app
    }

    /// The screen that takes keys.
    pub fn front(&self) -> &dyn Screen {
        self.screens
            .last()
            .expect("there is always a screen")
            .as_ref()
    }

    /// The board nearest the front, and which game that is.
    pub fn board(&self) -> Option<(&GamePlan, &LiveBoard)> {
        self.screens.iter().rev().find_map(|screen| screen.board())
    }

    /// The game in play. Only the first screen can have one.
    pub fn game(&self) -> Option<&LiveGame> {
        self.screens.first()?.game()
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        self.screens.first_mut()?.game_mut()
    }

    /// When the app next needs an [`Event::Tick`]. `None` means that it is idle.
    pub fn deadline(&self) -> Option<Instant> {
        let of_the_game = self.game().and_then(LiveGame::deadline);
        let of_the_screens = self.screens.iter().filter_map(|screen| screen.deadline());
        of_the_screens.chain(of_the_game).min()
    }

    /// Gives `event` to the app, the game and each screen, and returns what they ask for.
    pub fn update(&mut self, mut event: Event, now: Instant) -> Vec<Effect> {
        self.context.now = now;
        if matches!(event, Event::Resize(window) if window == self.context.window) {
            return std::mem::take(&mut self.effects);
        }
        self.take_in(&mut event);
        self.tell_the_game(&event);
        for screen in &mut self.screens {
            screen.hear(&event, &self.context, &mut self.outbox);
        }
        self.apply_changes();
        // The store may find that a daily game was only practice, which changes its shared text.
        let is_storing = self.game().map(LiveGame::phase) == Some(Phase::Storing);
        if is_storing || matches!(event, Event::Stored { .. }) {
            self.note_the_game();
        }
        // A warning about help means nothing once the game has ended, so remove it.
        if self.warned.is_some() && self.game().is_some_and(LiveGame::has_ended) {
            self.warned = None;
            self.notices.tip = None;
        }
        self.prove_a_par();
        std::mem::take(&mut self.effects)
    }

    /// Handles the events that are for the app itself. Large values, such as the list of scores,
    /// are moved out of `event`, so that they need not be copied.
    fn take_in(&mut self, event: &mut Event) {
        let context = &mut self.context;
        match event {
            Event::Key(key) => self.press(*key),
            Event::EscWasAnArrow => self.take_esc_back(),
            Event::Quit => self.quit(),
            Event::Resize(window) => {
                context.window = *window;
                self.lay_out();
            }
            Event::Today(today) => context.today = today.clone(),
            Event::Records(records) => context.records = std::mem::take(records),
            Event::Scores(games) => {
                for game in games {
                    context.records.add(game);
                }
            }
            Event::SavedGames(games) => context.saved = std::mem::take(games),
            Event::LevelFiles(files) => context.level_files = std::mem::take(files),
            Event::Proven(fingerprint, par) => {
                context.pars.insert(*fingerprint, *par);
                self.is_proving = false;
            }
            Event::Notice(text) => {
                self.notices.add(text, context.now);
                self.stop_reading();
            }
            Event::Claimed(claim) => self.take_claim(claim),
            Event::Prepared(ticket, timeline) => {
                self.take_prepared(*ticket, timeline.take().map(|boxed| *boxed))
            }
            Event::Generated(known) => self.take_generated(known),
            Event::Reread(path, read) => self.take_reread(path, read),
            Event::Loaded(id, replay) => self.take_replay(*id, replay),
            Event::LoadedResult(id, replay, timeline) => self.take_result(*id, replay, timeline),
            Event::Copied(copied) => self.take_copied(*copied),
            Event::Tick
            | Event::FocusLost
            | Event::Interrupted
            | Event::Stored { .. }
            | Event::Hint(..)
            | Event::Moves(..) => {}
        }
    }

    /// Passes an event on to the game in play. So no screen has to tick or pause its own game.
    fn tell_the_game(&mut self, event: &Event) {
        let moment = self.context.moment();
        let Some(game) = self.game_mut() else { return };
        match event {
            Event::Tick => game.tick(moment),
            Event::Resize(_) | Event::FocusLost => game.disturb(),
            Event::Interrupted => game.suspend(),
            Event::Stored { id, is_practice } => game.take_stored(*id, *is_practice),
            Event::Hint(ticket, solution) => game.take_hint(*ticket, solution.clone()),
            Event::Moves(ticket, moves) => game.take_moves(*ticket, moves),
            _ => {}
        }
    }

    /// Carries out what the screens have put in the outbox. One change may lead to more.
    fn apply_changes(&mut self) {
        loop {
            self.take_the_games_effects();
            let changes = self.outbox.take();
            if changes.is_empty() {
                return;
            }
            for change in changes {
                self.apply(change);
            }
        }
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Go(destination) => self.open(destination),
            Change::Close => self.close_all_but(self.screens.len() - 1),
            Change::CloseAll => self.close_all_but(1),
            Change::Act(action) => self.act(action),
            Change::Store(request) => self.effects.push(Effect::Store(request)),
            Change::Generate(puzzle) => {
                self.awaited = Some(Awaited::Puzzle(puzzle));
                self.effects.push(Effect::Generate(puzzle));
            }
            Change::OpenFile(path) => {
                self.awaited = Some(Awaited::File(path.clone()));
                self.effects
                    .push(Effect::Store(Request::Reread(path, Mode::Puzzle)));
            }
            Change::Fetch(id, purpose) => self.fetch(id, purpose),
            Change::Choose(setting, by) => self.choose(setting, by),
            Change::ToggleXray => self.context.xray = !self.context.xray,
            Change::Copy(shared) => self.copy(shared.text),
        }
    }

    /// Moves a setting `by` places through its values, and asks the store to remember the new one.
    fn choose(&mut self, setting: Setting, by: i32) {
        let settings = &mut self.context.settings;
        setting.turn(settings, by);
        self.context.theme = Theme::load(settings.theme, settings.depth);
        self.effects.push(Effect::Store(Request::Remember(
            setting.name(),
            setting.value(settings),
        )));
        if let Some(game) = self.screens[0].game_mut() {
            game.follow_settings(settings);
        }
        self.lay_out();
    }

    fn take_the_games_effects(&mut self) {
        if let Some(game) = self.game_mut() {
            let effects = game.take_effects();
            self.effects.extend(effects);
        }
    }

    /// Remembers the result of the game in play, to be printed after quitting.
    fn note_the_game(&mut self) {
        let Some(game) = self.screens.first().and_then(|screen| screen.game()) else {
            return;
        };
        self.shell_lines.note(game);
        if let Some(text) = share::of_game(game, &self.context.records.days) {
            self.shell_lines.share(text);
        }
    }

    fn leave_the_game(&mut self) {
        self.note_the_game();
        if let Some(game) = self.game_mut() {
            game.leave();
        }
        self.take_the_games_effects();
    }

    fn quit(&mut self) {
        self.leave_the_game();
        self.effects.push(Effect::Quit);
    }

    /// Asks the solver for the par of a puzzle that a screen is showing, unless it is busy.
    fn prove_a_par(&mut self) {
        if self.is_proving {
            return;
        }
        let wanted = self
            .screens
            .iter()
            .rev()
            .find_map(|screen| screen.wanted_par(&self.context));
        if let Some((fingerprint, start)) = wanted {
            self.is_proving = true;
            self.effects
                .push(Effect::Prove(fingerprint, Box::new(start)));
        }
    }

    /// Works out where the board and the panels go. It runs only when the window, the board or the
    /// settings change.
    pub fn lay_out(&mut self) {
        let Some((plan, _)) = self.board() else {
            self.context.layout = None;
            return;
        };
        let size = plan.start.setup().size;
        self.context.layout =
            GameLayout::new(self.context.window, size, self.context.settings.ascii);
        if self.context.layout.is_none() {
            self.cover_the_screens();
        }
    }

    /// Pauses the game and every screen, because the player can no longer see them.
    fn cover_the_screens(&mut self) {
        if let Some(game) = self.game_mut() {
            game.interrupt();
        }
        for screen in &mut self.screens {
            screen.cover();
        }
    }
}
