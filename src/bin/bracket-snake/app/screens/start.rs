//! Every way in which a game begins.

use std::path::PathBuf;

use bracket_snake::Mode;
use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use bracket_snake::text::printable;

use super::duel::Duel;
use super::levels::Levels;
use super::play::Play;
use super::puzzle::Puzzle;
use super::title::Title;
use super::watch::Watch;
use crate::app::context::{Change, Context};
use crate::app::event::Request;
use crate::app::saver::Saver;
use crate::records::own_level::{Source, SourcedLevel};
use crate::records::progress::{BuiltIn, Collection, lessons};
use crate::records::{Id, daily};
use crate::settings::keys::Action;

/// What the program was started to do.
pub enum Opening {
    /// The title, over this game of Classic.
    Title(Replay),
    Play(Replay),
    Resume(Id, Replay),
    /// The autopilot plays this game, in this maze if it is one.
    Autopilot(Option<SourcedLevel>, Replay),
    /// This attempt at a puzzle or a maze.
    Level(SourcedLevel, Replay),
    Levels(Collection),
    Watch(Replay),
}

impl Opening {
    pub fn puzzle(level: impl Into<SourcedLevel>) -> Self {
        let level = level.into();
        let attempt = level.attempt(0);
        Self::Level(level, attempt)
    }

    pub(in crate::app) fn begin(self, context: &mut Context) {
        match self {
            Self::Title(game) => context.change(Change::Start(Box::new(Title::new(game)))),
            Self::Play(game) => play(game, context),
            Self::Resume(id, game) => resume(id, game, context),
            Self::Autopilot(maze, game) => {
                context.opened_levels.extend(maze);
                play(game, context);
                context.change(Change::Act(Action::Bot));
            }
            Self::Level(level, game) => {
                context.opened_levels.push(level);
                play(game, context);
            }
            Self::Levels(collection) => {
                self::level(collection.first().level(), context);
                Levels::open(collection, None, context);
            }
            Self::Watch(game) => {
                context.change(Change::Start(Box::new(Watch::new(game, false, context))))
            }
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
    start(
        if is_new {
            Saver::new(id)
        } else {
            Saver::resumed(id, &game)
        },
        game,
        context,
    );
}

/// Asks the store for today's game, since it knows the date and what was played.
pub fn daily_game(context: &mut Context) {
    let (id, paced) = (
        context.new_id(),
        context.settings.paced(daily::game(context.today.date())),
    );
    context.store(Request::Daily(id, Box::new(paced)));
}

/// The first lesson of Learn that is not done, or else the first again.
pub fn learn(context: &mut Context) {
    lesson(
        lessons()
            .find(|&lesson| context.records.stars(lesson) == 0)
            .unwrap_or(Collection::Puzzles.first()),
        context,
    );
}

/// A lesson goes at its own pace, whatever the settings say.
pub fn lesson(lesson: BuiltIn, context: &mut Context) {
    let seed = context.new_seed();
    play(lesson.level().replay(seed), context);
}

pub fn level(level: &Level, context: &mut Context) {
    let seed = context.new_seed();
    attempt(level.replay(seed), context);
}

/// Plays a level that is not built in, and remembers where it came from.
pub fn own_level(level: SourcedLevel, context: &mut Context) {
    let game = level.attempt(context.new_seed());
    context.opened_levels.push(level);
    attempt(game, context);
}

/// Plays what is now in the file of the level `in_play`, if that has changed. A mistake leaves the
/// game as it is.
pub fn take_reread(
    path: PathBuf,
    read: Result<Box<Level>, String>,
    in_play: &Replay,
    context: &mut Context,
) {
    if context.file_of(in_play).as_ref() != Some(&path) {
        return;
    }
    match read {
        Ok(level) if *level == context.level_of(in_play).level => {}
        Ok(level) => own_level(
            SourcedLevel {
                level: *level,
                source: Some(Source::File(path)),
            },
            context,
        ),
        Err(mistake) => context.notices.tip = Some(printable(&mistake)),
    }
}

fn attempt(game: Replay, context: &mut Context) {
    play(
        if game.mode == Mode::Maze {
            context.settings.paced(game)
        } else {
            game
        },
        context,
    );
}

/// Watches `game`, over whatever is in play.
pub fn watch(game: Replay, context: &mut Context) {
    context.open(Watch::new(game, true, context));
}

fn start(saver: Saver, game: Replay, context: &mut Context) {
    let screen: Box<dyn super::Screen> = if game.mode == Mode::Puzzle {
        Box::new(Puzzle::new(saver, game, context))
    } else if game.round.is_some() {
        Box::new(Duel::new(saver, game, context))
    } else {
        Box::new(Play::new(saver, game, context))
    };
    context.change(Change::Start(screen));
}
