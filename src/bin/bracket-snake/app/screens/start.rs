//! Every way in which a game begins.

use bracket_snake::level::{self, CHAPTER_LENGTH, Level};
use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Size, Start};

use super::levels::Levels;
use super::play::Play;
use super::puzzle::Puzzle;
use super::title::Title;
use super::watch::Watch;
use crate::app::context::{Change, Context};
use crate::app::event::Request;
use crate::app::saver::Saver;
use crate::records::{Category, Id, daily};
use crate::settings::keys::Action;

/// What the program was started to do.
pub enum Opening {
    /// The title, over this game of Classic.
    Title(Replay),
    Play(Replay),
    Resume(Id, Replay),
    Autopilot(Replay),
    Puzzle(Level),
    Levels,
    Watch(Replay),
}

impl Opening {
    pub(in crate::app) fn begin(self, context: &mut Context) {
        match self {
            Self::Title(game) => context.change(Change::Start(Box::new(Title::new(game)))),
            Self::Play(game) => play(game, context),
            Self::Resume(id, game) => resume(id, game, context),
            Self::Autopilot(game) => {
                play(game, context);
                context.change(Change::Act(Action::Bot));
            }
            Self::Puzzle(level) => puzzle(level, context),
            Self::Levels => {
                built_in_level(0, context);
                context.open(Levels::new(None));
            }
            Self::Watch(game) => context.change(Change::Start(Box::new(Watch::new(game, false, context)))),
        }
    }
}

/// Plays on from the end of `game`, under a new name.
pub fn play(game: Replay, context: &mut Context) {
    start(Saver::new(context.new_id()), game, context);
}

/// Plays a game with a fresh seed, as the settings say.
pub fn new_game(mode: Mode, context: &mut Context) {
    let seed = context.new_seed();
    play(context.settings.game(mode, seed), context);
}

/// Plays a game that the store has claimed: a kept one, or a new daily one.
pub fn resume(id: Id, game: Replay, context: &mut Context) {
    let is_new = game.daily && game.moves.is_empty();
    start(if is_new { Saver::new(id) } else { Saver::resumed(id, &game) }, game, context);
}

/// Asks the store for today's game, since it knows the date and what was played.
pub fn daily_game(context: &mut Context) {
    let (id, paced) = (context.new_id(), context.settings.paced(daily::game(context.today.date())));
    context.store(Request::Daily(id, Box::new(paced)));
}

/// The next step of Learn: the first unsolved level of the tutorial, and after those a slow round.
pub fn learn(context: &mut Context) {
    match context.records.first_unsolved().filter(|&index| index < CHAPTER_LENGTH) {
        Some(index) => built_in_level(index, context),
        None if context.records.table(Category::of(&learning_round(0))).is_none() => slow_round(context),
        None => built_in_level(0, context),
    }
}

pub fn slow_round(context: &mut Context) {
    play(learning_round(context.new_seed()), context);
}

pub fn learning_round(seed: u64) -> Replay {
    let start = Start::custom(Mode::Arcade, Some(Size::new(10, 10)), None).expect("it holds the snake");
    Replay { speed: 2, ..Replay::new(Mode::Arcade, start, seed) }
}

pub fn built_in_level(index: usize, context: &mut Context) {
    puzzle(level::built_in()[index].clone(), context);
}

fn puzzle(level: Level, context: &mut Context) {
    let puzzle = Puzzle::new(level, Saver::new(context.new_id()), Vec::new(), context);
    context.change(Change::Start(Box::new(puzzle)));
}

/// Watches `game`, over whatever is in play.
pub fn watch(game: Replay, context: &mut Context) {
    context.open(Watch::new(game, true, context));
}

fn start(saver: Saver, game: Replay, context: &mut Context) {
    let screen: Box<dyn super::Screen> = if game.mode == Mode::Puzzle {
        let level = Level { name: None, author: None, note: None, par: None, start: game.start };
        Box::new(Puzzle::new(level, saver, game.moves, context))
    } else {
        Box::new(Play::new(saver, game, context))
    };
    context.change(Change::Start(screen));
}
