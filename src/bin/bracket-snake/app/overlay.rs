//! The menu, the help, the scores and the level picker, which open over the board.

use bracket_snake::level::{self, CHAPTER_LENGTH};
use bracket_snake::replay::fingerprint;
use bracket_snake::{Mode, Start};

use super::event::Request;
use super::{App, Scene};
use crate::help::Help;
use crate::records::Id;
use crate::settings::Setting;
use crate::settings::keys::Action;
use crate::settings::theme::{Theme, ThemeName};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Menu(Item),
    Help { scroll: usize },
    Scores { table: usize, row: usize },
    Levels { selected: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Resume,
    Continue,
    Mode(Mode),
    Daily,
    Puzzles,
    Scores,
    Pacing,
    Theme,
    Ascii,
}

/// The index `by` places on from `index`, going round at both ends.
fn cycle(index: usize, by: i32, count: usize) -> usize {
    (index as i32 + by).rem_euclid(count.max(1) as i32) as usize
}

impl App {
    pub fn menu_items(&self) -> Vec<Item> {
        let rest = [Item::Daily, Item::Puzzles, Item::Scores, Item::Pacing, Item::Theme, Item::Ascii];
        let first = [self.is_under_way().then_some(Item::Resume), self.offer().map(|_| Item::Continue)];
        first.into_iter().flatten().chain(Mode::OPEN.map(Item::Mode)).chain(rest).collect()
    }

    fn is_under_way(&self) -> bool {
        self.play().is_some_and(|play| !play.is_unstarted() && !play.has_ended())
    }

    /// The fewest moves in which built-in level `index` was solved.
    pub fn progress(&self, index: usize) -> Option<u64> {
        self.records.fewest_moves(Id(fingerprint(&level::built_in()[index].start)))
    }

    pub(super) fn open_menu(&mut self) {
        self.open(Overlay::Menu(match &self.scene {
            _ if self.is_under_way() => Item::Resume,
            Scene::Play(play) if play.stage.replay().daily => Item::Daily,
            Scene::Play(play) => Item::Mode(play.stage.replay().mode),
            Scene::Puzzle(_) => Item::Puzzles,
        }));
    }

    /// Opens the picker on the level in play, or else on the first unsolved one.
    pub(super) fn open_levels(&mut self) {
        let current = if let Scene::Puzzle(puzzle) = &self.scene { puzzle.index } else { None };
        self.open(Overlay::Levels { selected: current.unwrap_or_else(|| self.first_unsolved()) });
    }

    pub(super) fn first_unsolved(&self) -> usize {
        (0..level::built_in().len()).find(|&index| self.progress(index).is_none()).unwrap_or(0)
    }

    pub(super) fn open(&mut self, overlay: Overlay) {
        self.pause();
        self.overlay = Some(overlay);
    }

    pub(super) fn act_in_overlay(&mut self, overlay: Overlay, action: Action) {
        let (across, down) = if let Action::Steer(direction) = action { direction.offset() } else { (0, 0) };
        let confirmed = action == Action::Confirm;
        match overlay {
            _ if action == Action::Pause => self.choose(Item::Resume),
            Overlay::Menu(item) if confirmed => self.choose(item),
            Overlay::Menu(item) if across != 0 => self.adjust(item, across),
            Overlay::Menu(item) => {
                let items = self.menu_items();
                let index = items.iter().position(|&other| other == item).unwrap_or(0);
                self.overlay = Some(Overlay::Menu(items[cycle(index, down, items.len())]));
            }
            Overlay::Help { .. } if confirmed => self.overlay = None,
            Overlay::Help { scroll } => {
                let overflow = Help::new(&self.settings.keys, self.window).overflow();
                let scroll = scroll.min(overflow).saturating_add_signed(down as isize).min(overflow);
                self.overlay = Some(Overlay::Help { scroll });
            }
            Overlay::Scores { table, row } => {
                let rows = self.records.tables.get(table).map(|table| table.rows()).unwrap_or_default();
                if let Some((_, game)) = rows.get(row).filter(|_| confirmed || action == Action::View) {
                    self.context.store(Request::Open(game.id));
                }
                let row = if across == 0 { cycle(row, down, rows.len()) } else { 0 };
                self.overlay =
                    Some(Overlay::Scores { table: cycle(table, across, self.records.tables.len()), row });
            }
            Overlay::Levels { selected } if confirmed => match (&self.watch, &self.scene) {
                (None, Scene::Puzzle(puzzle)) if puzzle.index == Some(selected) && !puzzle.is_solved() => {
                    self.overlay = None
                }
                _ => self.start_level(selected),
            },
            Overlay::Levels { selected } => {
                let selected =
                    cycle(selected, across + down * CHAPTER_LENGTH as i32, level::built_in().len());
                self.overlay = Some(Overlay::Levels { selected });
            }
        }
    }

    fn choose(&mut self, item: Item) {
        match item {
            Item::Continue => self.continue_kept_game(),
            Item::Resume => {
                self.overlay = None;
                if self.is_under_way() && self.play().is_some_and(|play| play.phase == super::Phase::Paused) {
                    self.act(Action::Pause);
                }
            }
            Item::Mode(mode) => {
                // A board from `--size` stays, unless it is too large to play on.
                let same = self.play().map(|play| play.stage.replay()).filter(|last| last.mode == mode);
                let start = same
                    .filter(|_| self.layout().is_some())
                    .map_or(Start::standard(mode), |last| last.start.clone());
                let replay = self.new_game(mode, start);
                self.start_game(replay);
            }
            Item::Daily => self.start_daily(),
            Item::Puzzles => self.open_levels(),
            Item::Scores => {
                let category = if let Scene::Play(play) = &self.scene { Some(play.category) } else { None };
                let table = self.records.tables.iter().position(|table| Some(table.category) == category);
                self.open(Overlay::Scores { table: table.unwrap_or(0), row: 0 });
            }
            Item::Pacing | Item::Theme | Item::Ascii => self.adjust(item, 1),
        }
    }

    fn adjust(&mut self, item: Item, by: i32) {
        let settings = &self.settings;
        let setting = match item {
            Item::Ascii => Setting::Ascii(!settings.ascii),
            Item::Mode(mode) => {
                let speed = settings.speed(mode).saturating_add_signed(by as i8);
                Setting::Speed(mode, speed.clamp(*Mode::SPEEDS.start(), *Mode::SPEEDS.end()))
            }
            Item::Pacing => Setting::TurnBased(!settings.turn_based),
            Item::Theme => {
                let themes = ThemeName::ALL;
                Setting::Theme(themes[cycle(settings.theme as usize, by, themes.len())])
            }
            _ => return,
        };
        self.settings.set(setting);
        self.context.store(Request::Remember(setting));
        if item == Item::Theme {
            self.theme = Theme::load(self.settings.theme, self.settings.depth);
        } else {
            self.refresh_unstarted_game();
        }
    }
}
