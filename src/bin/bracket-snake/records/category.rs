//! Which table a game is ranked in.

use bracket_snake::{Mode, Opponent, Size, Supply};

use crate::id::Id;
use crate::levels::Origin;
use crate::live_game::{GamePlan, Kind};
use crate::words::counted;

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

    /// What a list calls a game of this category and this `kind`, as in `Fruit 30x20, speed 8`.
    pub fn title(self, kind: &Kind) -> String {
        let name = match (kind, kind.origin()) {
            // An earlier version stored no name. The fingerprint tells two mazes of one size apart.
            (Kind::Maze(_), Some(Origin::Unknown)) => {
                format!("Maze {:04x} of {}", self.rules.0 >> 48, self.board)
            }
            (_, Some(Origin::Unknown)) => format!("Puzzle of {}", self.board),
            (_, Some(_)) => kind.full_name(),
            (_, None) => kind.name() + &self.unusual_board(),
        };
        if kind.is_puzzle() {
            name
        } else {
            name + &self.speed_in_words()
        }
    }

    /// The same for a whole table. The daily games of all dates share one.
    pub fn table_title(self, kind: &Kind) -> String {
        if self.daily {
            format!("Daily{}", self.speed_in_words())
        } else {
            self.title(kind)
        }
    }

    fn speed_in_words(self) -> String {
        self.speed
            .map_or(", turn-based".into(), |speed| format!(", speed {speed}"))
    }

    /// Whatever is not as the mode usually has it.
    fn unusual_board(self) -> String {
        let mut words = String::new();
        if let Some(opponent) = self.against {
            words += &format!(" against {opponent}");
        }
        if self.board != self.mode.size() {
            words += &format!(" {}", self.board);
        }
        if let Some(count) = self
            .fruits
            .filter(|&count| self.mode.rules().supply != Supply::Fruit(count))
        {
            words += &format!(", {}", counted(count.into(), "fruit"));
        }
        if self.wrap {
            words += ", wrap";
        }
        words
    }
}
