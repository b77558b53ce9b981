//! An unfinished game, as it is offered to the player.

use bracket_snake::Game;
use bracket_snake::replay::Replay;
use jiff::Timestamp;

use super::category::Category;
use crate::id::Id;
use crate::levels::Origin;
use crate::live_game::{GamePlan, Kind, Standing};
use crate::words::counted;

/// What is needed to list it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub id: Id,
    /// When it was left.
    pub date: Timestamp,
    pub kind: Kind,
    pub category: Category,
    /// Whether it is a daily game after the attempt that counted.
    pub practice: bool,
    pub hints: u32,
    /// How far it has got, as in `12 points`.
    pub progress: String,
}

impl SavedGame {
    pub fn new(id: Id, date: Timestamp, replay: &Replay, game: &Game) -> Self {
        let plan = GamePlan::of(replay);
        Self {
            id,
            date,
            category: Category::of(&plan),
            progress: progress(
                &plan.kind,
                game,
                replay.round.as_ref().map(|round| round.won),
            ),
            kind: plan.kind,
            practice: Standing::of(replay).is_practice(),
            hints: replay.hints,
        }
    }

    /// Whether it can be offered in the place of a new game of `plan`.
    ///
    /// Two levels may have one position, so they must have one name too. A game that an earlier
    /// version saved has no name, and goes by its position alone.
    pub fn is_an_attempt_at(&self, plan: &GamePlan) -> bool {
        if plan.kind.origin().is_none() {
            return self.kind == plan.kind;
        }
        let is_nameless = self.kind.origin() == Some(&Origin::Unknown) && plan.kind.day().is_none();
        self.category.rules == Category::of(plan).rules
            && (is_nameless || self.kind.name() == plan.kind.name())
    }

    /// As in `Classic, 12 points`.
    pub fn description(&self) -> String {
        format!("{}, {}", short_name(&self.kind), self.progress)
    }

    pub fn name(&self) -> String {
        format!(
            "{}{}",
            self.category.title(&self.kind),
            if self.practice { " (practice)" } else { "" }
        )
    }
}

/// A game that is under way in a few words, as in `Classic, 12 points`.
pub fn describe_progress(kind: &Kind, game: &Game, rounds: Option<[u8; 2]>) -> String {
    format!("{}, {}", short_name(kind), progress(kind, game, rounds))
}

fn short_name(kind: &Kind) -> String {
    match (kind, kind.built_in()) {
        (Kind::Daily(_), _) => "Daily".into(),
        (_, Some(level)) => level.number(),
        (_, None) => kind.mode().to_string(),
    }
}

/// How far a game has got: in points, in a puzzle in moves, or in a duel in rounds.
fn progress(kind: &Kind, game: &Game, rounds: Option<[u8; 2]>) -> String {
    match rounds {
        Some([first, second]) => format!("{first} to {second}"),
        None if kind.is_puzzle() => counted(game.steps(), "move"),
        None => counted(game.score(), "point"),
    }
}
