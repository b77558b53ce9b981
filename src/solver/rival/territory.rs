//! A snake's territory: the cells that it can get to before the other snake.

use super::outlook::replies;
use crate::game::{Game, Side};
use crate::grid::Direction;
use crate::solver::routes::Routes;

/// Cells further off than this many moves are not counted, which keeps large boards quick.
const HORIZON: u32 = 12;

/// The size of each territory after a move, if the other snake makes the reply that is worst for
/// it.
pub(super) struct Territory {
    /// The least that the first snake keeps.
    pub(super) own: usize,
    /// The most that the other snake keeps.
    pub(super) other: usize,
}

impl Territory {
    /// The territories after the first snake goes in `direction`. The game is left as it was.
    pub(super) fn after(game: &mut Game, direction: Direction) -> Self {
        let mut worst = Self {
            own: usize::MAX,
            other: 0,
        };
        for reply in replies(game) {
            let step = game.step_both(direction, reply);
            let [own, other] = sizes(game);
            worst = Self {
                own: worst.own.min(own),
                other: worst.other.max(other),
            };
            game.undo(step.undo);
        }
        worst
    }
}

/// How many cells each side gets to first.
fn sizes(game: &Game) -> [usize; 2] {
    let routes = [
        Routes::within(game, HORIZON),
        Routes::within(&game.view_of(Side::Second), HORIZON),
    ];
    Side::BOTH.map(|side| {
        let others_moves = routes[side.other().index()].distances();
        let reached = routes[side.index()].reached.iter();
        reached
            .filter(|&&(pos, moves)| moves < others_moves[game.board().size().index(pos)])
            .count()
    })
}
