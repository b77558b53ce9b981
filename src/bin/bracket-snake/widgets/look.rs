//! The three answers that a player in a hurry needs about a food.

use bracket_snake::{Bite, Board, Food, Game, Rules, Stomach, Supply};

/// What eating a food would mean now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// It digests the top of the stomach, or it is a `;` that is needed.
    Eat,
    MayEat,
    /// It clogs the stomach, takes its last slot, or kills.
    Avoid,
}

impl Look {
    /// The look of `food` to the snake in `game` that has this `stomach`.
    ///
    /// In a puzzle that [`has_tricks`], a clog may be the way to win. So only death is avoided
    /// there.
    pub fn of(food: Food, stomach: &Stomach, game: &Game, has_tricks: bool) -> Self {
        let takes_the_last_slot = stomach.len() + 1 == Stomach::CAPACITY;
        match stomach.bite(food) {
            Bite::Digests => Self::Eat,
            Bite::Flushes if needs_emptying(stomach, game.board(), game.rules()) => Self::Eat,
            Bite::Kills => Self::Avoid,
            Bite::Clogs if !has_tricks => Self::Avoid,
            Bite::Pushes if takes_the_last_slot && !has_tricks => Self::Avoid,
            Bite::Pushes
            | Bite::Clogs
            | Bite::Flushes
            | Bite::Grows
            | Bite::Escapes
            | Bite::Passes => Self::MayEat,
        }
    }
}

/// Whether only a `;` can help this stomach. In a puzzle no new food comes, so a top with no match
/// left needs one too.
pub fn needs_emptying(stomach: &Stomach, board: &Board, rules: &Rules) -> bool {
    let has_no_match = stomach
        .wanted()
        .is_some_and(|wanted| board.count(wanted) == 0);
    stomach.is_stuck() || (rules.supply == Supply::Fixed && has_no_match)
}

/// Whether `start` is a puzzle that begins with a `;`, a `\` or a gate.
pub fn has_tricks(start: &Game) -> bool {
    let board = start.board();
    start.rules().supply == Supply::Fixed
        && (board.count(Food::Semicolon) + board.count(Food::Escape) > 0
            || board.gates().next().is_some())
}
