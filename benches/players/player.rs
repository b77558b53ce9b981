//! A simulated person.
//!
//! A player plans like the autopilot, but needs time to find the next food after each bite, and
//! times each turn with some error, so that it may come a move early or late.

use bracket_snake::solver::autopilot::nest;
use bracket_snake::{Direction, End, Game, Mode, Outcome, Start};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
    /// The seconds from a bite until the next plan.
    pub reaction: f64,
    /// The standard deviation of the timing of a turn, in seconds.
    pub jitter: f64,
}

#[derive(Default)]
pub struct Run {
    pub seconds: f64,
    pub score: f64,
    pub pairs: f64,
    /// How often the stomach became clogged or full.
    pub mishaps: f64,
    pub died_full: bool,
    pub cleared: bool,
}

impl Player {
    /// One game on a mode's usual board.
    pub fn play(self, mode: Mode, depth: usize, seed: u64) -> Run {
        self.play_from(&Start::standard(mode), mode.speed(), depth, seed)
    }

    /// One game that begins at `speed` moves a second.
    pub fn play_from(self, start: &Start, speed: u8, depth: usize, seed: u64) -> Run {
        let (mut game, mut run) = (Game::new(start, seed), Run::default());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut thinking = self.reaction;
        while game.end().is_none() && run.seconds < 1800.0 {
            let interval = 1.0 / game.rules().pace(speed, game.pairs());
            // The sum of twelve uniform numbers is as good as normal.
            let error = self.jitter * ((0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0) / interval;
            let was_stuck = game.stomach().is_stuck();
            let outcome = game.step(choose(&game, depth, thinking > interval, error)).outcome;
            thinking =
                if matches!(outcome, Outcome::Moved { .. }) { thinking - interval } else { self.reaction };
            run.seconds += interval;
            run.mishaps += f64::from(!was_stuck && game.stomach().is_stuck());
        }
        Run {
            score: game.score() as f64,
            pairs: game.pairs().into(),
            died_full: matches!(game.end(), Some(End::FullStomach(_))),
            cleared: game.end() == Some(End::Cleared),
            ..run
        }
    }
}

/// The move that is really made, when the key comes `error` intervals after the ideal moment.
fn choose(game: &Game, depth: usize, is_thinking: bool, error: f64) -> Direction {
    let (plan, heading) = (nest(&game.view(), depth), game.snake().heading());
    let danger_ahead = game.is_fatal(heading);
    // Grace gives a turn away from death half an interval more.
    let is_late = error > if danger_ahead { 1.0 } else { 0.5 };
    let early_turn =
        plan.get(1).copied().filter(|&next| error < -0.5 && plan[0] == heading && !game.is_fatal(next));
    if is_late || (is_thinking && !danger_ahead) { heading } else { early_turn.unwrap_or(plan[0]) }
}
