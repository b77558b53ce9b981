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
        let mut person = Person::new(self, depth, seed);
        while game.end().is_none() && run.seconds < 1800.0 {
            let interval = 1.0 / game.rules().pace(speed, game.pairs());
            let was_stuck = game.stomach().is_stuck();
            let outcome = game.step(person.next_move(&game, interval)).outcome;
            person.notice(outcome, interval);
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

/// A player in the middle of a game.
pub struct Person {
    player: Player,
    depth: usize,
    random: Xoshiro256PlusPlus,
    /// The seconds until the next plan.
    thinking: f64,
}

impl Person {
    pub fn new(player: Player, depth: usize, seed: u64) -> Self {
        Self {
            player,
            depth,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            thinking: player.reaction,
        }
    }

    /// The first snake's move, on a beat of `interval` seconds.
    pub fn next_move(&mut self, game: &Game, interval: f64) -> Direction {
        // The sum of twelve uniform numbers is as good as normal.
        let normal = (0..12).map(|_| self.random.random::<f64>()).sum::<f64>() - 6.0;
        choose(
            game,
            self.depth,
            self.thinking > interval,
            self.player.jitter * normal / interval,
        )
    }

    /// Time passes, and a bite starts the search for the next food.
    pub fn notice(&mut self, outcome: Outcome, interval: f64) {
        let only_moved = matches!(outcome, Outcome::Moved { .. });
        self.thinking = if only_moved {
            self.thinking - interval
        } else {
            self.player.reaction
        };
    }
}

/// Whether a move crashes, or enters a cell where a head that is no shorter could meet it.
fn looks_deadly(game: &Game, direction: Direction) -> bool {
    let grid = game.board().grid();
    let meets_head = game.rival().is_some_and(|rival| {
        let to = grid.neighbour(game.snake().head(), direction);
        rival.snake().size() >= game.snake().size()
            && grid
                .neighbours(rival.snake().head())
                .any(|pos| Some(pos) == to)
    });
    game.is_fatal(direction) || meets_head
}

/// The autopilot's plan, or a dodge if that leads up to the other snake's head.
fn plan(game: &Game, depth: usize) -> Vec<Direction> {
    let plan = nest(&game.view(), depth);
    if looks_deadly(game, plan[0])
        && let Some(dodge) = Direction::ALL
            .into_iter()
            .find(|&direction| !looks_deadly(game, direction))
    {
        return vec![dodge];
    }
    plan
}

/// The move that is really made, when the key comes `error` intervals after the ideal moment.
fn choose(game: &Game, depth: usize, is_thinking: bool, error: f64) -> Direction {
    let (plan, heading) = (plan(game, depth), game.snake().heading());
    let danger_ahead = looks_deadly(game, heading);
    // Grace gives a turn away from death half an interval more.
    let is_late = error > if danger_ahead { 1.0 } else { 0.5 };
    let early_turn = plan
        .get(1)
        .copied()
        .filter(|&next| error < -0.5 && plan[0] == heading && !looks_deadly(game, next));
    if is_late || (is_thinking && !danger_ahead) {
        heading
    } else {
        early_turn.unwrap_or(plan[0])
    }
}
