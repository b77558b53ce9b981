//! What every screen may read. Only the app changes it.

use std::collections::BTreeMap;
use std::time::Instant;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use ratatui::layout::Size;

use crate::id::Id;
use crate::levels::{LevelFile, Par};
use crate::live_game::{Kind, Moment};
use crate::records::{Records, SavedGame};
use crate::settings::Settings;
use crate::settings::keys::Action;
use crate::settings::theme::Theme;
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
    pub saved: Vec<SavedGame>,
    pub level_files: Vec<LevelFile>,
    /// What the solver has found of each puzzle that it was asked about, by its fingerprint.
    pub pars: BTreeMap<Id, Par>,
    pub xray: bool,
}

impl Context {
    pub fn new(settings: Settings, window: Size, now: Instant) -> Self {
        Self {
            theme: Theme::load(settings.theme, settings.depth),
            settings,
            window,
            layout: None,
            now,
            today: ZonedDateTime::default(),
            records: Records::default(),
            saved: Vec::new(),
            level_files: Vec::new(),
            pars: BTreeMap::new(),
            xray: false,
        }
    }

    /// The time of the event in hand, for a board that may be animated.
    pub fn moment(&self) -> Moment {
        let span = self
            .layout
            .filter(|_| self.settings.motion)
            .map(|layout| layout.span);
        Moment {
            now: self.now,
            today: self.today.date(),
            span,
        }
    }

    /// Whether the footer has room for more than the essentials.
    pub fn is_wide(&self) -> bool {
        self.window.width >= ROOMY
    }

    /// The key for `action`, to name in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.settings.keys.label(action)
    }

    /// The days in a row that the daily game or puzzle was played.
    pub fn streak(&self) -> u32 {
        self.records.days.current_streak(self.today.date())
    }

    /// What is known of the par of a puzzle that is neither built in nor generated.
    pub fn par_of(&self, fingerprint: Id) -> Par {
        self.pars.get(&fingerprint).copied().unwrap_or(Par::Unknown)
    }

    /// Whether the attempt at the game of `date` is saved, unfinished.
    pub fn is_under_way(&self, date: Date) -> bool {
        self.saved
            .iter()
            .any(|game| game.kind == Kind::Daily(date) && !game.practice)
    }

    /// The hints that the puzzle of `date` has taken so far, in saved attempts and in solved ones.
    pub fn hints_taken(&self, date: Date) -> u32 {
        let mut most = self
            .records
            .days
            .puzzle(date)
            .map_or(0, |solution| solution.hints);
        for game in self
            .saved
            .iter()
            .filter(|game| game.kind == Kind::daily_puzzle(date))
        {
            most = most.max(game.hints);
        }
        most
    }
}
