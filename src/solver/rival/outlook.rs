//! Looking a few beats ahead, on the assumption that the other snake always guesses our move.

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

/// The outlook of the first snake's move, over `beats` beats. The game is left as it was.
pub(super) fn outlook(game: &mut Game, direction: Direction, beats: u32) -> Outlook {
    search(game, direction, 1, beats, Outlook::Crashes)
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

/// Minimax from beat number `beat`. It stops once the move is no better than `to_beat`.
fn search(
    game: &mut Game,
    direction: Direction,
    beat: u32,
    beats: u32,
    to_beat: Outlook,
) -> Outlook {
    if game.would_crash(Side::First, direction) {
        return Outlook::Crashes;
    }
    let mut worst = Outlook::Wins {
        beats_to_spare: beats,
    };
    for reply in replies(game) {
        let step = game.step_both(direction, reply);
        let outlook = match step.end {
            Some(end) => of_end(end, beat, beats),
            None if beat == beats => Outlook::Open,
            None => best_move(game, beat + 1, beats, worst),
        };
        game.undo(step.undo);
        worst = worst.min(outlook);
        if worst <= to_beat {
            break;
        }
    }
    worst
}

/// The outlook of the best move on beat number `beat`. It stops at one that is `good_enough`.
fn best_move(game: &mut Game, beat: u32, beats: u32, good_enough: Outlook) -> Outlook {
    let mut best = Outlook::InDanger {
        after: beat,
        is_draw: false,
    };
    for direction in Direction::ALL {
        best = best.max(search(game, direction, beat, beats, best));
        if best >= good_enough {
            break;
        }
    }
    best
}

/// What it is worth that the round ends on beat number `beat`.
fn of_end(end: End, beat: u32, beats: u32) -> Outlook {
    let End::Round(verdict) = end else {
        return Outlook::Open;
    };
    match (verdict, verdict.winner()) {
        (_, Some(Side::First)) => Outlook::Wins {
            beats_to_spare: beats - beat,
        },
        // A lost race must not look like a crash, or the snake would stop caring about those.
        (Verdict::Outscored(_), _) => Outlook::Open,
        (_, winner) => Outlook::InDanger {
            after: beat,
            is_draw: winner.is_none(),
        },
    }
}
