//! A round of a duel, and the match around it.

use crate::game::opponent::{Opponent, Rival};
use crate::game::{End, Game, Side};
use crate::grid::Direction;

/// The first to win this many rounds wins the match.
pub const ROUNDS_TO_WIN: u8 = 3;

/// What a duel's replay holds beyond that of one snake.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    /// Who steers the second snake.
    pub against: Opponent,
    /// The rounds that each side had won before this one.
    pub won: [u8; 2],
    /// The second snake's moves.
    pub moves: Vec<Direction>,
}

/// The first round against the usual rival.
impl Default for Round {
    fn default() -> Self {
        Self::first(Opponent::Computer(Rival::Normal))
    }
}

impl Round {
    /// The first round of a match.
    pub fn first(against: Opponent) -> Self {
        Self {
            against,
            won: [0, 0],
            moves: Vec::new(),
        }
    }

    /// The rounds that each side has won, with this one if `game` has decided it.
    pub fn won_after(&self, game: &Game) -> [u8; 2] {
        let winner = game.end().and_then(End::round_winner);
        Side::BOTH.map(|side| self.won[side.index()] + u8::from(winner == Some(side)))
    }

    /// The side that has won the match with `game`, if one has.
    pub fn match_winner(&self, game: &Game) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.won_after(game)[side.index()] >= ROUNDS_TO_WIN)
    }

    /// The round after `game`. Once the match is won, it is the first of a rematch.
    pub fn next(&self, game: &Game) -> Self {
        let won = if self.match_winner(game).is_some() {
            [0, 0]
        } else {
            self.won_after(game)
        };
        Self {
            won,
            ..Self::first(self.against)
        }
    }
}
