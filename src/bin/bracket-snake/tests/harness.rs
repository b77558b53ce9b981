use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bracket_snake::replay::Replay;
use bracket_snake::solver::{self, Solution, autopilot};
use bracket_snake::{Direction, Food, Game, Mode, Pos, Setup, Size, Start};
use jiff::Timestamp;
use proptest::test_runner::{Config, RngSeed};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::{App, Effect, Errand, Event, Offer, Opening, Question};
use crate::keys::Key;
use crate::records::{Id, Record, Records};
use crate::settings::Settings;
use crate::theme::ThemeName;
use crate::{daily, ui};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn today() -> Timestamp {
    "2026-03-04T23:59:59Z".parse().unwrap()
}

/// The app, with a clock that the test moves and a store that lives in memory.
pub struct Harness {
    pub app: App,
    pub now: Instant,
    /// Effects that have not been carried out yet.
    pub effects: VecDeque<Effect>,
    /// Whether effects wait for [`Self::serve`], as they would for a slow disk or a long search.
    pub is_slow: bool,
    pub finished: Vec<(Record, Replay)>,
    pub kept: Vec<(Id, Replay)>,
    pub has_quit: bool,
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
    Replay { turn_based: true, ..replay }
}

/// A turn-based game in which `ahead` lies in front of the snake.
pub fn corridor(mode: Mode, stomach: &str, ahead: &str, score: u64) -> Replay {
    let foods =
        |text: &str| text.chars().map(|symbol| Food::from_symbol(symbol).unwrap()).collect::<Vec<_>>();
    let setup = Setup {
        stomach: foods(stomach),
        foods: (3..).map(|x| Pos::new(x, 4)).zip(foods(ahead)).collect(),
        score,
        ..Setup::new(Size::new(10, 10), [2, 1, 0].map(|x| Pos::new(x, 4)).to_vec())
    };
    turns(Replay::new(mode, setup.validate(mode.rules()).unwrap(), 3))
}

impl Harness {
    pub fn with(opening: Opening, settings: Settings) -> Self {
        let now = Instant::now();
        let app = App::new(opening, settings, (80, 24).into(), now, 1);
        let (effects, finished, kept) = Default::default();
        let mut harness = Self { app, now, effects, is_slow: false, finished, kept, has_quit: false };
        harness.send(Event::Tick);
        harness
    }

    pub fn new(opening: Opening) -> Self {
        Self::with(opening, mono())
    }

    pub fn playing(replay: Replay) -> Self {
        let mut settings = mono();
        settings.turn_based = replay.turn_based;
        Self::with(Opening::Play(replay), settings)
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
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

    fn carry_out(&mut self, effect: Effect) -> Vec<Event> {
        let offer = |kept: &[(Id, Replay)]| {
            Event::Offer(
                kept.last().map(|(_, replay)| Offer { mode: replay.mode, score: replay.game().score() }),
            )
        };
        match effect {
            Effect::Store(Errand::Finish(id, replay)) => {
                assert!(self.finished.iter().all(|(record, _)| record.id != id), "a game was finished twice");
                self.finished.push((Record::new(id, today(), &replay, &replay.game()), *replay));
                let games: Vec<_> = self.finished.iter().map(|(record, _)| *record).collect();
                vec![Event::Records(Records::new(&games)), Event::Stored(id)]
            }
            Effect::Store(Errand::Keep(id, replay)) => {
                assert_eq!(replay.game().end(), None, "a finished game was kept");
                self.kept.push((id, *replay));
                vec![offer(&self.kept)]
            }
            Effect::Store(Errand::Resume) => {
                let resumed = self.kept.pop().map(|(id, replay)| Event::Resumed(id, Box::new(replay)));
                resumed.into_iter().chain([offer(&self.kept)]).collect()
            }
            Effect::Store(Errand::Open(id)) => {
                let found = self.finished.iter().filter(|(record, _)| record.id == id);
                found.map(|(_, replay)| Event::Opened(Box::new(replay.clone()))).collect()
            }
            Effect::Store(Errand::Remember(_) | Errand::Record(_)) => Vec::new(),
            Effect::Ask(ticket, Question::Hint, view) => vec![Event::Answer(ticket, solver::hint(&view))],
            Effect::Ask(ticket, Question::Autopilot, view) => {
                vec![Event::Answer(ticket, Solution::Found(autopilot::plan(&view)))]
            }
            Effect::Daily => vec![Event::Daily(Box::new(daily::game(today())))],
            Effect::Quit => {
                self.has_quit = true;
                Vec::new()
            }
        }
    }

    /// Types `keys`, where arrows stand for themselves, `\n` for Enter and `\x1b` for Esc.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            let key = match ("↑←↓→".chars().position(|arrow| arrow == symbol), symbol) {
                (Some(index), _) => Key::Arrow(Direction::ALL[index]),
                (_, '\n') => Key::Enter,
                (_, '\x1b') => Key::Esc,
                _ => Key::Char(symbol),
            };
            self.send(Event::Key(key)).send(Event::Tick);
        }
        self
    }

    /// Lets time pass, waking the app at each of its deadlines.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let until = self.now + Duration::from_millis(millis);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= until) {
            self.now = self.now.max(deadline);
            self.effects.extend(self.app.update(Event::Tick, self.now));
            assert_ne!(self.app.deadline(), Some(deadline), "the event loop would spin");
            if !self.is_slow {
                self.serve();
            }
        }
        self.now = until;
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize((width, height).into()))
    }

    pub fn game(&self) -> &Game {
        self.app.stage().game()
    }

    pub fn moves(&self) -> String {
        bracket_snake::letters(&self.app.stage().timeline.past().moves)
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.app.window.width, self.app.window.height));
        ui::draw(&self.app, &mut buffer);
        buffer
    }

    pub fn text(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(usize::from(buffer.area.width).max(1));
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    }

    #[track_caller]
    pub fn shows(&mut self, expected: &str) -> &mut Self {
        assert!(self.text().contains(expected), "{expected:?} is not on screen:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, unexpected: &str) -> &mut Self {
        assert!(!self.text().contains(unexpected), "{unexpected:?} is on screen:\n{}", self.text());
        self
    }
}
