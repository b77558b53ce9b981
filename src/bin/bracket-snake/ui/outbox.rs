//! How a screen asks for anything beyond itself. The app does it once the screen has returned.

use std::path::PathBuf;

use super::context::Context;
use super::destination::Destination;
use crate::effect::Request;
use crate::id::{Dice, Id};
use crate::levels::{Collection, Generated, KnownLevel, lessons};
use crate::live_game::{Beginning, GamePlan, Kind, LiveGame};
use crate::records::share::SharedText;
use crate::settings::Setting;
use crate::settings::keys::Action;

/// What was asked for, oldest first.
pub struct Outbox {
    changes: Vec<Change>,
    dice: Dice,
}

/// One thing that a screen asks of the app.
#[derive(Debug)]
pub enum Change {
    Go(Destination),
    /// Close the front screen.
    Close,
    /// Close every screen but the first.
    CloseAll,
    /// Act as if the player had asked for this.
    Act(Action),
    Store(Request),
    /// Have a puzzle made, and then play it, unless the player has gone elsewhere.
    Generate(Generated),
    /// Read a level's file, and then play it, unless the player has gone elsewhere.
    OpenFile(PathBuf),
    /// Read the replay of a stored game, and then use it, unless the player has gone elsewhere.
    Fetch(Id, Purpose),
    /// Move a setting on to its next value, or with -1 back. The choice is remembered.
    Choose(Setting, i32),
    ToggleXray,
    Copy(SharedText),
}

/// What a stored game's replay is wanted for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    ShowText,
    CopyText,
}

impl Outbox {
    pub fn new(dice: Dice) -> Self {
        Self {
            changes: Vec::new(),
            dice,
        }
    }

    pub fn take(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    pub fn change(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub fn go(&mut self, destination: Destination) {
        self.change(Change::Go(destination));
    }

    pub fn store(&mut self, request: Request) {
        self.change(Change::Store(request));
    }

    /// Copies `text`, if there is one.
    pub fn copy(&mut self, text: Option<SharedText>) {
        self.changes.extend(text.map(Change::Copy));
    }

    pub fn new_seed(&mut self) -> u64 {
        self.dice.new_seed()
    }

    /// Dice for a new game to draw its ids with.
    pub fn new_dice(&mut self) -> Dice {
        self.dice.split()
    }

    /// Starts a game. A day's game goes through the store, which knows of any earlier attempt.
    pub fn play(&mut self, plan: GamePlan) {
        if let Kind::Daily(_) = plan.kind {
            let id = self.dice.new_id();
            self.store(Request::Daily(id, Box::new(plan.to_replay())));
        } else {
            self.go(Destination::game(Beginning::New(plan)));
        }
    }

    /// Starts a game like `game`.
    pub fn restart(&mut self, game: &LiveGame, context: &Context) {
        let seed = self.new_seed();
        self.play(game.plan_to_restart(seed, context.today.date(), &context.settings));
    }

    /// Starts a puzzle or a maze.
    pub fn play_level(&mut self, level: impl Into<KnownLevel>, context: &Context) {
        let plan = GamePlan::level(level.into(), self.new_seed());
        self.play(plan.at_chosen_speed(&context.settings));
    }

    /// Starts the first lesson of Learn that is not done, or else the first again.
    pub fn learn(&mut self, context: &Context) {
        let undone = lessons().find(|&lesson| context.records.levels.stars(lesson) == 0);
        self.play_lesson(undone.unwrap_or(Collection::Puzzles.first()));
    }

    /// A lesson goes at its own speed, whatever the settings say.
    pub fn play_lesson(&mut self, lesson: impl Into<KnownLevel>) {
        let plan = GamePlan::level(lesson.into(), self.new_seed());
        self.play(plan);
    }

    /// Has the level of `game` read again, if it is from a file.
    pub fn reread(&mut self, game: &LiveGame) {
        if let Some(path) = game.kind().file() {
            self.store(Request::Reread(path.to_owned(), game.kind().mode()));
        }
    }
}
