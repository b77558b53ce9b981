//! Going from one game to another. Whatever is under way is kept first.

use bracket_snake::level::{self, Level};
use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{Mode, Start};

use super::App;
use super::context::Context;
use super::event::Request;
use super::keeper::Keeper;
use super::play::Play;
use super::puzzle::Puzzle;
use super::stage::Stage;
use super::watch::Watch;
use crate::records::{Id, daily};
use crate::settings::keys::Action;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Scene {
    Play(Play),
    Puzzle(Puzzle),
}

/// What the program was started to do.
pub enum Opening {
    Play(Replay),
    Resume(Id, Replay),
    Autopilot(Replay),
    Puzzle(Level),
    Levels,
    Watch(Replay),
}

impl Scene {
    /// The board that is behind everything else at the start.
    pub(super) fn classic(context: &mut Context) -> Self {
        let replay = Replay::new(Mode::Classic, Start::standard(Mode::Classic), context.new_seed());
        Self::Play(Play::new(Keeper::new(context.new_id()), replay, context))
    }

    pub fn stage(&self) -> &Stage {
        match self {
            Self::Play(play) => &play.stage,
            Self::Puzzle(puzzle) => &puzzle.stage,
        }
    }

    pub(super) fn stage_mut(&mut self) -> &mut Stage {
        match self {
            Self::Play(play) => &mut play.stage,
            Self::Puzzle(puzzle) => &mut puzzle.stage,
        }
    }
}

impl App {
    pub(super) fn begin(&mut self, opening: Opening) {
        match opening {
            Opening::Play(replay) => self.start_game(replay),
            Opening::Resume(id, replay) => self.resume(id, replay),
            Opening::Autopilot(replay) => {
                self.start_game(replay);
                self.act(Action::Bot);
            }
            Opening::Puzzle(level) => self.start_puzzle(level),
            Opening::Levels => {
                self.start_level(0);
                self.open_levels();
            }
            Opening::Watch(replay) => self.watch(replay, false),
        }
    }

    /// A game with a fresh seed, paced as the settings say.
    pub(super) fn new_game(&mut self, mode: Mode, start: Start) -> Replay {
        self.settings.paced(Replay::new(mode, start, self.context.new_seed()))
    }

    pub(super) fn start_game(&mut self, replay: Replay) {
        let keeper = Keeper::new(self.context.new_id());
        self.start(keeper, replay);
    }

    /// Plays a game that the store has claimed: a kept one, or a new daily one.
    pub(super) fn resume(&mut self, id: Id, replay: Replay) {
        if matches!(&self.scene, Scene::Play(play) if play.keeper.id == id) {
            (self.watch, self.overlay) = (None, None);
        } else if replay.daily && replay.moves.is_empty() {
            self.start(Keeper::new(id), replay);
        } else {
            self.start(Keeper::resumed(id, &replay), replay);
        }
    }

    fn start(&mut self, keeper: Keeper, replay: Replay) {
        let scene = if replay.mode == Mode::Puzzle {
            let level = Level { name: None, author: None, note: None, par: None, start: replay.start };
            Scene::Puzzle(Puzzle::new(level, keeper, replay.moves, &mut self.context))
        } else {
            Scene::Play(Play::new(keeper, replay, &mut self.context))
        };
        self.enter(scene);
    }

    /// Asks the store for today's game, since it knows the date and what was played.
    pub(super) fn start_daily(&mut self) {
        let (id, paced) = (self.context.new_id(), self.settings.paced(daily::game(self.today.date())));
        self.context.store(Request::Daily(id, Box::new(paced)));
    }

    pub(super) fn start_level(&mut self, index: usize) {
        self.start_puzzle(level::built_in()[index].clone());
    }

    fn start_puzzle(&mut self, level: Level) {
        let puzzle = Puzzle::new(level, Keeper::new(self.context.new_id()), Vec::new(), &mut self.context);
        self.enter(Scene::Puzzle(puzzle));
    }

    /// The same board again. A chosen seed stays, and so does the autopilot.
    pub(super) fn play_again(&mut self) {
        let Scene::Play(play) = &self.scene else { return };
        let had_autopilot = play.has_autopilot();
        let last = Replay { moves: Vec::new(), ..play.stage.replay().clone() };
        // Practice would show the food of an unfinished attempt, so that gives way to plain Arcade.
        if last.daily && (play.has_ended() || !play.is_daily_attempt()) {
            return self.start_daily();
        }
        let replay = if last.aid == Some(Aid::Seed) && !last.daily {
            self.settings.paced(last)
        } else {
            self.new_game(last.mode, last.start)
        };
        self.start_game(replay);
        if had_autopilot {
            self.act(Action::Bot);
        }
    }

    /// A change of speed or pacing applies to the next game, and one with no moves is that game.
    pub(super) fn refresh_unstarted_game(&mut self) {
        if let Scene::Play(play) = &mut self.scene
            && play.is_unstarted()
            && !play.has_autopilot()
            && !play.keeper.is_kept()
        {
            let replay = self.settings.paced(play.stage.replay().clone());
            *play = Play::new(Keeper::new(play.keeper.id), replay, &mut self.context);
        }
    }

    pub(super) fn watch(&mut self, replay: Replay, closable: bool) {
        self.pause();
        self.overlay = None;
        self.watch = Some(Watch::new(replay, closable, &self.context));
    }

    /// Plays on from the replay's position, or from just before its end.
    pub(super) fn take_over(&mut self) {
        let Some(watch) = &self.watch else { return };
        let mut replay = watch.stage.timeline.past();
        if watch.stage.game().end().is_some() && replay.moves.pop().is_none() {
            return;
        }
        self.start_game(Replay { aid: Some(Aid::Takeover), daily: false, ..replay });
    }

    fn enter(&mut self, scene: Scene) {
        self.leave();
        self.scene = scene;
        self.watch = None;
        self.overlay = None;
    }

    /// Keeps the game in play, and notes its score for the shell.
    pub(super) fn leave(&mut self) {
        self.farewell.note(&self.scene);
        match &self.scene {
            Scene::Play(play) => play.leave(&mut self.context),
            Scene::Puzzle(puzzle) => puzzle.leave(&mut self.context),
        }
    }
}
