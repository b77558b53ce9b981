//! What every screen may read, and how it asks for anything beyond itself.

use std::path::PathBuf;
use std::time::Instant;

use bracket_snake::Game;
use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use jiff::ZonedDateTime;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use ratatui::layout::Size;

use super::event::{Effect, Question, Request, Search, Ticket};
use super::farewell::Farewell;
use super::notices::Notices;
use super::screens::Screen;
use crate::records::own_level::{LevelFile, Order, Source, SourcedLevel};
use crate::records::{Category, Id, KeptGame, Records};
use crate::settings::keys::Action;
use crate::settings::theme::Theme;
use crate::settings::{Setting, Settings};
use crate::widgets::layout::{GameLayout, ROOMY};

/// The state that outlasts any one screen.
pub struct Context {
    pub settings: Settings,
    pub theme: Theme,
    pub window: Size,
    /// Of the board nearest the front. `None` if the window is too small for it.
    pub layout: Option<GameLayout>,
    /// The time of the event in hand.
    pub now: Instant,
    pub today: ZonedDateTime,
    pub records: Records,
    /// Newest first.
    pub kept: Vec<KeptGame>,
    /// The levels that were opened and are not built in, oldest first.
    pub opened_levels: Vec<SourcedLevel>,
    pub level_files: Vec<LevelFile>,
    /// The puzzle that is being generated, to be played as soon as it is.
    pub(super) awaited: Option<Order>,
    pub xray: bool,
    pub notices: Notices,
    pub farewell: Farewell,
    pub(super) effects: Vec<Effect>,
    pub(super) changes: Vec<Change>,
    random: Xoshiro256PlusPlus,
}

/// Something that a screen asks of the stack of screens. It is done once the screen has returned.
pub enum Change {
    /// Leave every screen, and show this one.
    Start(Box<dyn Screen>),
    /// Put this screen in front of the others.
    Open(Box<dyn Screen>),
    /// Close the front screen.
    Close,
    /// Close every screen but the first.
    CloseAll,
    /// Act as if the player had asked for this.
    Act(Action),
    /// Tell every screen that the settings are different.
    Settings,
}

impl Context {
    pub fn new(settings: Settings, window: Size, now: Instant, entropy: u64) -> Self {
        Self {
            theme: Theme::load(settings.theme, settings.depth),
            settings,
            window,
            layout: None,
            now,
            today: ZonedDateTime::default(),
            records: Records::default(),
            kept: Vec::new(),
            opened_levels: Vec::new(),
            level_files: Vec::new(),
            awaited: None,
            xray: false,
            notices: Notices::default(),
            farewell: Farewell::default(),
            effects: Vec::new(),
            changes: Vec::new(),
            random: Xoshiro256PlusPlus::seed_from_u64(entropy),
        }
    }

    /// The span of the board's cells, or `None` if nothing is to be animated.
    pub fn animation_span(&self) -> Option<u16> {
        self.layout
            .filter(|_| self.settings.motion)
            .map(|layout| layout.span)
    }

    /// Whether the footer has room for more than the essentials.
    pub fn is_wide(&self) -> bool {
        self.window.width >= ROOMY
    }

    /// The key for `action`, to name in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.settings.keys.label(action)
    }

    pub fn new_id(&mut self) -> Id {
        Id(self.random.next_u64())
    }

    /// Short enough to read out and type.
    pub fn new_seed(&mut self) -> u64 {
        self.random.next_u32().into()
    }

    pub fn change(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.change(Change::Open(Box::new(screen)));
    }

    /// Copies `text`, and shows it too, since not every terminal has a clipboard.
    pub fn copy(&mut self, text: String) {
        self.notices.tip = Some(format!(
            "Copied, and left in the shell when you quit:\n{text}"
        ));
        self.effects.push(Effect::Copy(text));
    }

    /// The level that `game` is played in. A replay holds only the position, not the words around
    /// it.
    pub fn level_of(&self, game: &Replay) -> SourcedLevel {
        let opened = self.opened_level(game).cloned();
        let built_in = || {
            Category::of(game)
                .built_in()
                .map(|built_in| built_in.level().clone())
        };
        opened.unwrap_or_else(|| {
            built_in()
                .unwrap_or_else(|| Level::unnamed(game.start.clone()))
                .into()
        })
    }

    /// The file that the level of `game` was read from.
    pub fn file_of(&self, game: &Replay) -> Option<PathBuf> {
        if let Some(Source::File(path)) = &self.opened_level(game)?.source {
            Some(path.clone())
        } else {
            None
        }
    }

    /// The newest of the opened levels that `game` is played in.
    fn opened_level(&self, game: &Replay) -> Option<&SourcedLevel> {
        self.opened_levels
            .iter()
            .rfind(|known| known.level.start == game.start)
    }

    /// Reads the level of `game` again, if it is from a file.
    pub fn reread(&mut self, game: &Replay) {
        if let Some(path) = self.file_of(game) {
            self.store(Request::Reread(path, game.mode));
        }
    }

    /// Has a puzzle generated, and then plays it, unless the player has gone elsewhere.
    pub fn order(&mut self, order: Order) {
        self.awaited = Some(order);
        self.effects.push(Effect::Generate(order));
    }

    /// The days in a row that the daily game or puzzle was played.
    pub fn streak(&self) -> u32 {
        self.records.streak(self.today.date())
    }

    /// Changes a setting, for good.
    pub fn choose(&mut self, setting: Setting, by: i32) {
        setting.turn(&mut self.settings, by);
        self.theme = Theme::load(self.settings.theme, self.settings.depth);
        self.store(Request::Remember(
            setting.name(),
            setting.value(&self.settings),
        ));
        self.change(Change::Settings);
    }

    pub fn store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    /// Starts a search from what a player can see of `game`.
    pub fn ask(&mut self, question: Question, game: &Game) -> Ticket {
        let ticket = Ticket(self.random.next_u64());
        self.effects.push(Effect::Search(Box::new(Search {
            ticket,
            question,
            view: game.view(),
        })));
        ticket
    }
}
