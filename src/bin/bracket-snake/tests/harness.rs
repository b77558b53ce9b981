use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use bracket_snake::{Direction, Food, Game, Mode, Pos, Setup, Size, Start, View};
use jiff::ZonedDateTime;
use proptest::test_runner::{Config, RngSeed};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use crate::app::App;
use crate::effect::{Effect, Request};
use crate::event::{Copied, Event};
use crate::id::Id;
use crate::levels::{Collection, KnownLevel, Par};
use crate::live_game::{Beginning, GamePlan, LiveGame};
use crate::records::Record;
use crate::runtime::planner;
use crate::runtime::store_worker::StoreWorker;
use crate::screens::menu::Menu;
use crate::settings::Settings;
use crate::settings::keys::Key;
use crate::settings::theme::{Depth, Theme, ThemeName};
use crate::store::Store;
use crate::ui::Destination;
use crate::widgets::picture::Picture;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A second before midnight in Los Angeles, when it is already the 5th in UTC.
pub fn today() -> ZonedDateTime {
    "2026-03-04T23:59:59[-08:00]".parse().unwrap()
}

/// What a test starts the app on. A replay with no moves describes a new game.
pub enum Opening {
    Menu,
    Play(Replay),
    /// That game, in this level.
    Level(Box<Level>, Replay),
    Levels(Collection),
    Watch(Replay),
    To(Destination),
}

impl Opening {
    pub fn puzzle(level: Level) -> Self {
        let replay = level.replay(0);
        Self::level(level, replay)
    }

    pub fn level(level: Level, replay: Replay) -> Self {
        Self::Level(Box::new(level), replay)
    }

    pub fn plan(plan: GamePlan) -> Self {
        Self::To(Destination::game(Beginning::New(plan)))
    }

    fn destination(self) -> Destination {
        match self {
            Self::Menu => Destination::Menu,
            Self::Play(replay) => Self::plan(GamePlan::of(&replay)).destination(),
            Self::Level(level, replay) => Self::plan(GamePlan {
                level: Some(level),
                ..GamePlan::of(&replay)
            })
            .destination(),
            Self::Levels(collection) => Destination::Levels(collection),
            Self::Watch(replay) => Destination::watch(replay),
            Self::To(destination) => destination,
        }
    }
}

type Program = Box<dyn FnMut(&View) -> Direction>;

/// The app, with a clock that the test moves and a store in a folder of its own.
pub struct Harness {
    pub app: App,
    pub now: Instant,
    /// Effects that have not been carried out yet.
    pub effects: VecDeque<Effect>,
    /// Whether effects wait for [`Self::serve`], as they would for a slow disk or a long search.
    pub is_slow: bool,
    pub date: ZonedDateTime,
    pub folder: Rc<TempDir>,
    /// How many have started in the folder. Each draws its seeds and ids from its own number.
    processes: Rc<Cell<u64>>,
    worker: StoreWorker,
    /// What stands for the player's own program.
    pub program: Option<Program>,
    pub has_quit: bool,
    pub clipboard: String,
}

/// The theme without colour shows the whole snake in plain text.
pub fn mono() -> Settings {
    let mut settings = Settings::default();
    settings.theme = ThemeName::Mono;
    settings
}

pub fn game(mode: Mode) -> Replay {
    Replay::new(mode, Start::standard(mode), 3)
}

pub fn turns(replay: Replay) -> Replay {
    Replay {
        turn_based: true,
        ..replay
    }
}

/// A turn-based game in which `ahead` lies in front of the snake.
pub fn corridor(mode: Mode, stomach: &str, ahead: &str, score: u64) -> Replay {
    let foods = |text: &str| {
        text.chars()
            .map(|symbol| Food::from_symbol(symbol).unwrap())
            .collect::<Vec<_>>()
    };
    let setup = Setup {
        stomach: foods(stomach),
        foods: (3..).map(|x| Pos::new(x, 4)).zip(foods(ahead)).collect(),
        score,
        ..Setup::new(
            Size::new(10, 10),
            [2, 1, 0].map(|x| Pos::new(x, 4)).to_vec(),
        )
    };
    turns(Replay::new(mode, setup.validate(mode.rules()).unwrap(), 3))
}

impl Harness {
    pub fn with(opening: Opening, settings: Settings) -> Self {
        Self::in_folder(
            Rc::new(tempfile::tempdir().unwrap()),
            Rc::default(),
            opening,
            settings,
        )
    }

    fn in_folder(
        folder: Rc<TempDir>,
        processes: Rc<Cell<u64>>,
        opening: Opening,
        settings: Settings,
    ) -> Self {
        processes.set(processes.get() + 1);
        let (now, date) = (Instant::now(), today());
        let app = App::new(
            opening.destination(),
            settings,
            (80, 24).into(),
            now,
            processes.get(),
        );
        let store = Store::new(folder.path(), folder.path());
        let file = store.settings().unwrap();
        let worker = StoreWorker::new(store, file, None);
        let mut harness = Self {
            app,
            now,
            effects: VecDeque::new(),
            is_slow: false,
            date,
            folder,
            processes,
            worker,
            program: None,
            has_quit: false,
            clipboard: String::new(),
        };
        for event in harness.worker.open(&today()) {
            harness.send(event);
        }
        harness
    }

    /// Another process in the same folder. This one goes on running.
    pub fn beside(&self, opening: Opening) -> Self {
        Self::in_folder(
            Rc::clone(&self.folder),
            Rc::clone(&self.processes),
            opening,
            self.app.context.settings.clone(),
        )
    }

    /// The next process in the same folder, after this one has been killed.
    pub fn killed_and_started_again(self) -> Self {
        let (folder, settings) = (Rc::clone(&self.folder), self.app.context.settings.clone());
        let processes = Rc::clone(&self.processes);
        drop(self);
        Self::in_folder(folder, processes, Opening::Menu, settings)
    }

    pub fn store(&self) -> Store {
        Store::new(self.folder.path(), self.folder.path())
    }

    /// The games on disk, each with its replay.
    pub fn finished(&self) -> Vec<(Record, Replay)> {
        let games = self.store().all_scores().unwrap();
        games
            .into_iter()
            .map(|game| (game.clone(), self.store().replay(game.id).unwrap()))
            .collect()
    }

    /// The moves of each saved game, in alphabetical order.
    pub fn saved(&self) -> Vec<String> {
        let files = std::fs::read_dir(self.store().folder().join("kept"))
            .into_iter()
            .flatten()
            .flatten();
        let replays = files.filter(|file| {
            file.path()
                .extension()
                .is_some_and(|extension| extension == "replay")
        });
        let mut moves: Vec<_> = replays
            .map(|file| {
                bracket_snake::letters(&crate::store::read_replay(&file.path()).unwrap().0.moves)
            })
            .collect();
        moves.sort();
        moves
    }

    pub fn new(opening: Opening) -> Self {
        Self::with(opening, mono())
    }

    pub fn menu() -> Self {
        Self::new(Opening::Menu)
    }

    pub fn playing(replay: Replay) -> Self {
        let mut settings = mono();
        settings.turn_based = replay.turn_based;
        Self::with(Opening::Play(replay), settings)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        if matches!(event, Event::Key(_)) {
            self.send(Event::Today(self.date.clone()));
        }
        self.effects.extend(self.app.update(event, self.now));
        if !self.is_slow {
            self.serve();
        }
        self
    }

    pub fn serve(&mut self) {
        while let Some(effect) = self.effects.pop_front() {
            for event in self.carry_out(effect) {
                self.effects.extend(self.app.update(event, self.now));
            }
        }
    }

    pub fn carry_out(&mut self, effect: Effect) -> Vec<Event> {
        match effect {
            Effect::Store(request) => self.worker.handle(request, &self.date),
            Effect::Search(search) => planner::answer(&search, self.program.as_mut())
                .into_iter()
                .collect(),
            Effect::Generate(puzzle) => {
                vec![Event::Generated(Box::new(KnownLevel::generate(puzzle)))]
            }
            Effect::Prove(fingerprint, start) => {
                vec![Event::Proven(fingerprint, Par::prove(&start))]
            }
            Effect::Prepare(ticket, replay) => vec![planner::prepare(ticket, &replay)],
            Effect::Copy(text) => {
                self.clipboard = text;
                vec![Event::Copied(Copied::ToTheDesktop)]
            }
            Effect::Quit => {
                self.has_quit = true;
                self.worker.close()
            }
        }
    }

    /// Types `keys`, where arrows stand for themselves, `\n` for Enter and `\x1b` for Esc.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            let key = match ("↑←↓→".chars().position(|arrow| arrow == symbol), symbol) {
                (Some(index), _) => Key::Arrow(Direction::ALL[index]),
                (_, '\n') => Key::Enter,
                (_, '\t') => Key::Tab,
                (_, '\x7f') => Key::Delete,
                (_, '\x1b') => Key::Esc,
                _ => Key::Char(symbol),
            };
            self.send(Event::Key(key)).send(Event::Tick);
        }
        self
    }

    /// Moves down the list that is showing to `row`.
    #[track_caller]
    pub fn select(&mut self, row: &str) -> &mut Self {
        let selected = format!(
            "{} {row}",
            if self.app.context.settings.ascii {
                '>'
            } else {
                '►'
            }
        );
        for _ in 0..20 {
            if !self.text().contains(&selected) {
                self.keys("↓");
            }
        }
        self.shows(&selected)
    }

    /// Continues a saved game, as choosing it from their list does.
    pub fn continue_game(&mut self, id: Id) -> &mut Self {
        self.effects.push_back(Effect::Store(Request::Continue(id)));
        self.serve();
        self
    }

    /// Opens the menu, and then `row`.
    #[track_caller]
    pub fn choose(&mut self, row: &str) -> &mut Self {
        if !(self.app.front() as &dyn Any).is::<Menu>() {
            self.keys("m");
        }
        self.select(row).keys("\n")
    }

    /// Changes a setting by `keys`, and goes back to the game.
    #[track_caller]
    pub fn set(&mut self, row: &str, keys: &str) -> &mut Self {
        self.choose("Settings")
            .select(row)
            .keys(keys)
            .keys("\x1b\x1b")
    }

    /// Lets time pass, waking the app at each of its deadlines.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let until = self.now + Duration::from_millis(millis);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= until) {
            self.now = self.now.max(deadline);
            self.effects.extend(self.app.update(Event::Tick, self.now));
            assert_ne!(
                self.app.deadline(),
                Some(deadline),
                "the event loop would spin"
            );
            if !self.is_slow {
                self.serve();
            }
        }
        self.now = until;
        self
    }

    pub fn dress(&mut self, theme: ThemeName, depth: Depth) -> &mut Self {
        (
            self.app.context.settings.theme,
            self.app.context.settings.depth,
        ) = (theme, depth);
        self.app.context.theme = Theme::load(theme, depth);
        self
    }

    pub fn in_ascii(&mut self, ascii: bool) -> &mut Self {
        self.app.context.settings.ascii = ascii;
        self.app.lay_out();
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize((width, height).into()))
    }

    pub fn game(&self) -> &Game {
        self.app.board().unwrap().1.game()
    }

    pub fn live(&self) -> &LiveGame {
        self.app.game().unwrap()
    }

    /// The game in play so far, as a file would hold it.
    pub fn replay(&self) -> Replay {
        self.live().to_replay()
    }

    pub fn moves(&self) -> String {
        bracket_snake::letters(self.app.board().unwrap().1.timeline.past_moves())
    }

    pub fn buffer(&self) -> Buffer {
        let window = self.app.context.window;
        let mut picture = Picture::new(Rect::new(0, 0, window.width, window.height));
        self.app.draw(&mut picture);
        picture.whole()
    }

    pub fn text(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
    }

    #[track_caller]
    pub fn shows(&mut self, expected: &str) -> &mut Self {
        assert!(
            self.text().contains(expected),
            "{expected:?} is not on screen:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn hides(&mut self, unexpected: &str) -> &mut Self {
        assert!(
            !self.text().contains(unexpected),
            "{unexpected:?} is on screen:\n{}",
            self.text()
        );
        self
    }
}
