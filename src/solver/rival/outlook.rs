//! Looking a few ticks ahead, on the assumption that the other snake always guesses our move.

use crate::game::{End, Game, Side, Verdict};
use crate::grid::Direction;

/// The worst that can come of a move. The variants go from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outlook {
    /// The move crashes, whatever the other snake does.
    Crashes,
    /// The other snake can force a loss or a draw. Later is better, since it may not see how.
    InDanger { after: u32, is_draw: bool },
    /// Nothing is forced.
    Open,
    /// The round is won. Sooner is better, or the snake could put it off for ever.
    Wins { beats_to_spare: u32 },
}

/// The outlook of the first snake's move, over `ticks` ticks. The game is left as it was.
pub(super) fn outlook(game: &mut Game, direction: Direction, ticks: u32) -> Outlook {
    search(game, direction, 1, ticks, Outlook::Crashes)
}

/// The other snake's moves that do not crash. If all do, one stands for them.
pub(super) fn replies(game: &Game) -> Vec<Direction> {
    let mut replies = Direction::ALL.to_vec();
    replies.retain(|&reply| !game.would_crash(Side::Second, reply));
    if replies.is_empty() {
        vec![Direction::Up]
    } else {
        replies
    }
}

/// Minimax from tick number `tick`. It stops once the move is no better than `to_beat`.
fn search(
    game: &mut Game,
    direction: Direction,
    tick: u32,
    ticks: u32,
    to_beat: Outlook,
) -> Outlook {
    if game.would_crash(Side::First, direction) {
        return Outlook::Crashes;
    }
    let mut worst = Outlook::Wins {
        beats_to_spare: ticks,
    };
    for reply in replies(game) {
        let step = game.step_both(direction, reply);
        let outlook = match step.end {
            Some(end) => of_end(end, tick, ticks),
            None if tick == ticks => Outlook::Open,
            None => best_move(game, tick + 1, ticks, worst),
        };
        game.undo(step.undo);
        worst = worst.min(outlook);
        if worst <= to_beat {
            break;
        }
    }
    worst
}

/// The outlook of the best move on tick number `tick`. It stops at one that is `good_enough`.
fn best_move(game: &mut Game, tick: u32, ticks: u32, good_enough: Outlook) -> Outlook {
    let mut best = Outlook::InDanger {
        after: tick,
        is_draw: false,
    };
    for direction in Direction::ALL {
        best = best.max(search(game, direction, tick, ticks, best));
        if best >= good_enough {
            break;
        }
    }
    best
}

/// What it is worth that the round ends on tick number `tick`.
fn of_end(end: End, tick: u32, ticks: u32) -> Outlook {
    let End::Round(verdict) = end else {
        return Outlook::Open;
    };
    match (verdict, verdict.winner()) {
        (_, Some(Side::First)) => Outlook::Wins {
            beats_to_spare: ticks - tick,
        },
        // A lost race must not look like a crash, or the snake would stop caring about those.
        (Verdict::Outscored(_), _) => Outlook::Open,
        (_, winner) => Outlook::InDanger {
            after: tick,
            is_draw: winner.is_none(),
        },
    }
}
