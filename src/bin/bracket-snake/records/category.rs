//! Which table a game is ranked in.

use std::fmt;

use bracket_snake::{Mode, Opponent, Size, Supply};

use crate::id::Id;
use crate::levels::BuiltIn;
use crate::live_game::{GamePlan, Kind};

/// What games must have in common to be ranked against each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub daily: bool,
    pub mode: Mode,
    pub(super) board: Size,
    pub fruits: Option<u16>,
    pub(super) wrap: bool,
    pub(super) against: Option<Opponent>,
    /// `None` in turn-based play, where speed makes no difference.
    pub(super) speed: Option<u8>,
    pub rules: Id,
}

impl Category {
    pub fn of(plan: &GamePlan) -> Self {
        let rules = plan.start.rules();
        Self {
            daily: matches!(plan.kind, Kind::Daily(_)),
            mode: plan.kind.mode(),
            board: plan.start.setup().size,
            fruits: if let Supply::Fruit(count) = rules.supply {
                Some(count)
            } else {
                None
            },
            wrap: rules.wrap,
            against: plan.kind.opponent(),
            speed: (!plan.turn_based).then_some(plan.speed),
            rules: plan.fingerprint(),
        }
    }

    fn built_in(self) -> Option<BuiltIn> {
        BuiltIn::find(self.mode, self.rules)
    }

    /// The mode, and whatever is unusual about its board.
    fn write_board(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.daily {
            f.write_str("Daily")
        } else {
            write!(f, "{}", self.mode)
        }?;
        if let Some(opponent) = self.against {
            write!(f, " against {opponent}")?;
        }
        if self.board != self.mode.size() {
            write!(f, " {}", self.board)?;
        }
        match self
            .fruits
            .filter(|&count| self.mode.rules().supply != Supply::Fruit(count))
        {
            Some(1) => f.write_str(", 1 fruit")?,
            Some(count) => write!(f, ", {count} fruits")?,
            None => {}
        }
        f.write_str(if self.wrap { ", wrap" } else { "" })
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.built_in(), self.mode) {
            (Some(level), _) => f.write_str(&level.full_name())?,
            (None, Mode::Puzzle) => write!(f, "Puzzle of {}", self.board)?,
            // A score holds no name, so the fingerprint tells two mazes of one size apart.
            (None, Mode::Maze) => write!(f, "Maze {:04x} of {}", self.rules.0 >> 48, self.board)?,
            (None, _) => self.write_board(f)?,
        }
        if self.mode == Mode::Puzzle {
            return Ok(());
        }
        match self.speed {
            Some(speed) => write!(f, ", speed {speed}"),
            None => f.write_str(", turn-based"),
        }
    }
}
