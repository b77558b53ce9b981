//! The screens, as a state machine: events and the time go in, and effects come out. No I/O.

mod context;
mod event;
mod farewell;
mod help_gate;
mod keeper;
mod motion;
mod notices;
mod overlay;
mod play;
mod puzzle;
mod scenes;
mod stage;
mod timeline;
mod watch;

use std::time::{Duration, Instant};

use bracket_snake::replay::Aid;
use jiff::ZonedDateTime;
use ratatui::layout::Size;

pub use event::{Effect, Event, Question, Request, Search};
pub use overlay::{Item, Overlay};
pub use play::{Phase, Play};
pub use puzzle::Puzzle;
pub use scenes::{Opening, Scene};
pub use stage::{Hint, Stage};
pub use timeline::Timeline;
pub use watch::Watch;

use crate::layout::Layout;
use crate::records::{Id, KeptGame, Records};
use crate::settings::Settings;
use crate::settings::keys::{Action, Key};
use crate::settings::theme::Theme;
use context::Context;
use farewell::Farewell;
use help_gate::HelpGate;
use notices::Notices;

const OTHER_SCRIPT: &str = "The arrows work in any layout, and letters can be bound in settings.toml.";

/// With [`Settings::autosave`], a move is on disk this soon.
const AUTOSAVE_DELAY: Duration = Duration::from_millis(500);

pub struct App {
    pub settings: Settings,
    pub theme: Theme,
    pub window: Size,
    pub records: Records,
    pub kept: Vec<KeptGame>,
    pub today: ZonedDateTime,
    pub notices: Notices,
    pub xray: bool,
    /// From back to front: the game, a replay over it, and an overlay over that.
    pub scene: Scene,
    pub watch: Option<Watch>,
    pub overlay: Option<Overlay>,
    context: Context,
    farewell: Farewell,
    gate: HelpGate,
    autosave_due: Option<Instant>,
}

impl App {
    pub fn new(opening: Opening, settings: Settings, window: Size, now: Instant, entropy: u64) -> Self {
        let mut context = Context::new(now, entropy);
        let mut app = Self {
            theme: Theme::load(settings.theme, settings.depth),
            settings,
            window,
            records: Records::default(),
            kept: Vec::new(),
            today: ZonedDateTime::default(),
            notices: Notices::default(),
            xray: false,
            scene: Scene::classic(&mut context),
            watch: None,
            overlay: None,
            context,
            farewell: Farewell::default(),
            gate: HelpGate::default(),
            autosave_due: None,
        };
        app.refresh_unstarted_game();
        app.begin(opening);
        app
    }

    /// The board that is on screen.
    pub fn stage(&self) -> &Stage {
        self.watch.as_ref().map_or(self.scene.stage(), |watch| &watch.stage)
    }

    /// The game of Classic, Fruit or Arcade that is on screen.
    pub fn play(&self) -> Option<&Play> {
        if let (None, Scene::Play(play)) = (&self.watch, &self.scene) { Some(play) } else { None }
    }

    /// The kept game to offer: in a puzzle an attempt at the same level, and elsewhere the newest.
    pub fn offer(&self) -> Option<&KeptGame> {
        match &self.scene {
            Scene::Puzzle(puzzle) if self.overlay.is_none() => {
                self.kept.iter().find(|kept| kept.category == puzzle.category)
            }
            _ => self.kept.first(),
        }
    }

    /// Whether an arrow would move the snake now.
    pub fn is_steered(&self) -> bool {
        let takes_arrows = match &self.scene {
            Scene::Play(play) => !play.has_ended() && (play.phase != Phase::Paused || play.waits_for_keys()),
            Scene::Puzzle(puzzle) => puzzle.stage.game().end().is_none(),
        };
        takes_arrows && self.watch.is_none() && self.overlay.is_none()
    }

    /// `None` if the window is too small.
    pub fn layout(&self) -> Option<Layout> {
        Layout::new(self.window, self.stage().game().board().size(), self.settings.ascii)
    }

    /// When the app next needs an [`Event::Tick`]. `None` means that it is idle.
    pub fn deadline(&self) -> Option<Instant> {
        let next_move = self.watch.as_ref().map_or_else(|| self.play()?.deadline(), Watch::deadline);
        next_move.into_iter().chain(self.stage().motion.deadline()).chain(self.autosave_due).min()
    }

    pub fn notices(&self) -> &[String] {
        &self.notices.lines
    }

    /// The lines to leave in the shell.
    pub fn farewell(&self) -> Vec<String> {
        self.farewell.lines(self.watch.is_none().then_some(&self.scene))
    }

    pub fn update(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        self.context.now = now;
        self.context.animation_scale =
            self.layout().filter(|_| self.settings.motion).map(|layout| layout.scale);
        let before = self.play().map(|play| (play.keeper.id, play.stage.game().score()));
        let steps_before = self.scene.stage().game().steps();
        self.handle(event);
        if self.settings.autosave && self.scene.stage().game().steps() != steps_before {
            self.autosave_due.get_or_insert(now + AUTOSAVE_DELAY);
        }
        self.celebrate_new_best(before);
        if self.layout().is_none() {
            self.pause();
        }
        std::mem::take(&mut self.context.effects)
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => {
                self.notices.clear_if_read(self.context.now);
                if let Some(action) = self.settings.keys.action(key) {
                    self.act(action);
                } else if matches!(key, Key::Char(letter) if !letter.is_ascii()) {
                    self.notices.add(OTHER_SCRIPT, self.context.now);
                }
            }
            Event::Tick => self.tick(),
            Event::Resize(window) => {
                let needs_hands =
                    self.play().is_some_and(|play| !play.waits_for_keys() && !play.has_autopilot());
                if std::mem::replace(&mut self.window, window) != window && needs_hands {
                    self.pause();
                }
                self.stage_mut().motion.settle();
            }
            // The autopilot is there to be watched from another window.
            Event::FocusLost if self.play().is_some_and(Play::has_autopilot) => {}
            Event::FocusLost => self.pause(),
            Event::Interrupted => {
                self.pause();
                if let Scene::Play(play) = &mut self.scene
                    && play.phase == Phase::Running
                {
                    play.pause(&mut self.context);
                }
            }
            Event::Quit => self.perform(Action::Quit),
            Event::Today(now) => self.today = now,
            Event::Scores(games) => games.iter().for_each(|game| self.records.add(game)),
            Event::Marked(is_marked) => {
                self.gate.open(is_marked).into_iter().for_each(|action| self.act(action))
            }
            Event::Records(records) => self.take_records(records),
            Event::Stored(id, aid) => {
                if let Scene::Play(play) = &mut self.scene
                    && play.keeper.id == id
                {
                    play.phase = Phase::Over;
                    play.stage.timeline.replay.aid = aid;
                    self.farewell.note(&self.scene);
                }
            }
            Event::Kept(games) => {
                self.kept = games;
                if self.kept.is_empty() && self.overlay == Some(Overlay::Menu(Item::Continue)) {
                    self.open_menu();
                }
            }
            Event::Claimed(id, replay) => self.resume(id, *replay),
            Event::Opened(replay) => self.watch(*replay, true),
            Event::Answer(ticket, solution) => match &mut self.scene {
                Scene::Play(play) => play.take_answer(ticket, solution),
                Scene::Puzzle(puzzle) => puzzle.take_answer(ticket, solution),
            },
            Event::Notice(text) => self.notices.add(&text, self.context.now),
        }
    }

    fn act(&mut self, action: Action) {
        let aid = self.help_in(action);
        let replay = self.watch.as_ref().map_or(self.scene.stage(), |watch| &watch.stage).replay();
        if self.gate.admits(action, aid, replay, &mut self.context) {
            self.perform(action);
        }
    }

    /// The help that `action` would give, or that the game it plays on has had.
    fn help_in(&self, action: Action) -> Option<Aid> {
        match (self.overlay, self.play()) {
            (Some(_), _) => None,
            (None, Some(play)) => play.help_in(action),
            (None, None) => (self.watch.is_some() && action == Action::Bot).then_some(Aid::Takeover),
        }
    }

    fn continue_kept_game(&mut self) {
        if let Some(id) = self.offer().map(|kept| kept.id) {
            self.context.store(Request::Resume(id));
        }
    }

    fn perform(&mut self, action: Action) {
        match (action, self.overlay) {
            (Action::Quit, _) => {
                self.leave();
                self.context.effects.push(Effect::Quit);
            }
            (Action::Menu, Some(Overlay::Menu(_)))
            | (Action::Help, Some(Overlay::Help { .. }))
            | (Action::Close, Some(_)) => self.overlay = None,
            (Action::Menu, _) => self.open_menu(),
            (Action::Help, _) => self.open(Overlay::Help { scroll: 0 }),
            (_, Some(overlay)) => self.act_in_overlay(overlay, action),
            (Action::Close, None) => drop(self.watch.take_if(|watch| watch.closable)),
            _ if self.layout().is_none() => {}
            (Action::Xray, None) => self.xray = !self.xray,
            (_, None) => self.act_on_board(action),
        }
    }

    fn act_on_board(&mut self, action: Action) {
        match (&mut self.watch, &mut self.scene, action) {
            (Some(_), _, Action::Bot) => self.take_over(),
            (Some(watch), _, _) => watch.act(action, &self.context),
            (_, Scene::Play(play), Action::Restart | Action::Confirm) if play.has_ended() => {
                self.play_again()
            }
            (_, Scene::Play(play), Action::Restart) if play.phase == Phase::Paused => self.play_again(),
            (_, Scene::Puzzle(puzzle), Action::Continue) if puzzle.stage.replay().moves.is_empty() => {
                self.continue_kept_game()
            }
            (_, Scene::Play(play), Action::View) if play.has_ended() => {
                let replay = play.stage.timeline.past();
                self.watch(replay, true);
            }
            (_, Scene::Play(play), Action::Continue) if play.is_unstarted() => self.continue_kept_game(),
            (_, Scene::Play(play), _) => play.act(action, &mut self.context),
            (_, Scene::Puzzle(puzzle), Action::Confirm) if puzzle.is_solved() => match puzzle.next_index() {
                Some(next) => self.start_level(next),
                None => self.open_levels(),
            },
            (_, Scene::Puzzle(puzzle), _) => puzzle.act(action, &mut self.context),
        }
    }

    fn tick(&mut self) {
        let now = self.context.now;
        self.stage_mut().motion.tick(now);
        if self.autosave_due.take_if(|due| *due <= now).is_some() {
            match &mut self.scene {
                Scene::Play(play) => play.keep(&mut self.context),
                Scene::Puzzle(puzzle) => puzzle.keep(&mut self.context),
            }
        }
        match (&mut self.watch, &mut self.scene) {
            (Some(watch), _) => watch.tick(&self.context),
            (None, Scene::Play(play)) => play.tick(&mut self.context),
            (None, Scene::Puzzle(_)) => {}
        }
    }

    fn stage_mut(&mut self) -> &mut Stage {
        self.watch.as_mut().map_or(self.scene.stage_mut(), |watch| &mut watch.stage)
    }

    /// Stops whatever moves by itself, and keeps the game.
    fn pause(&mut self) {
        self.watch.iter_mut().for_each(Watch::pause);
        match &mut self.scene {
            Scene::Play(play) => play.interrupt(&mut self.context),
            Scene::Puzzle(puzzle) => puzzle.keep(&mut self.context),
        }
    }

    fn take_records(&mut self, records: Records) {
        let is_first = std::mem::replace(&mut self.records, records).is_empty();
        // The picker may have opened before the progress was known.
        if is_first
            && self.overlay == Some(Overlay::Levels { selected: 0 })
            && self.stage().timeline.at() == 0
        {
            self.overlay = Some(Overlay::Levels { selected: self.first_unsolved() });
        }
    }

    fn celebrate_new_best(&mut self, before: Option<(Id, u64)>) {
        if let (Scene::Play(play), Some((id, score)), Some(_)) =
            (&mut self.scene, before, self.context.animation_scale)
            && play.keeper.id == id
            && play.stage.replay().aid.is_none()
            && self
                .records
                .best(play.category)
                .is_some_and(|best| (score..play.stage.game().score()).contains(&best))
        {
            play.stage.motion.celebrate(self.context.now);
        }
    }
}
