//! The modes as played by simulated people, to tune Arcade and set the medals: `cargo bench --bench players`.
//!
//! A player plans like the autopilot, but needs time to find the next food after each bite, and
//! times each turn with some error, so that it may come a move early or late.

use bracket_snake::solver::autopilot::nest;
use bracket_snake::{Direction, End, Game, Mode, Outcome, Start};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const GAMES: u64 = 300;

#[derive(Clone, Copy)]
struct Player {
    name: &'static str,
    /// The seconds from a bite until the next plan.
    reaction: f64,
    /// The standard deviation of the timing of a turn, in seconds.
    jitter: f64,
}

#[derive(Default)]
struct Run {
    seconds: f64,
    score: f64,
    pairs: f64,
    /// How often the stomach became clogged or full.
    mishaps: f64,
    died_full: bool,
}

impl Player {
    fn play(self, mode: Mode, depth: usize, seed: u64) -> Run {
        let (mut game, mut run) = (Game::new(&Start::standard(mode), seed), Run::default());
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut thinking = self.reaction;
        while game.end().is_none() && run.seconds < 1800.0 {
            let interval = 1.0 / game.rules().pace(mode.speed(), game.pairs());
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

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

fn median(values: Vec<f64>) -> f64 {
    percentile(values, 50)
}

/// Silver is a usual game of the casual player's, bronze a third of that, and gold a good game of
/// the practised player's.
fn print_medals([casual, practised]: [Player; 2]) {
    println!(
        "\n| mode | a third of the next | casual, median | practised, 75th percentile |\n|---|---|---|---|"
    );
    for (mode, depth) in [(Mode::Classic, 2), (Mode::Fruit, 1), (Mode::Arcade, 4)] {
        let results = |player: Player| -> Vec<f64> {
            let runs = (0..GAMES).map(|seed| player.play(mode, depth, seed));
            runs.map(|run| if mode == Mode::Classic { run.pairs } else { run.score }).collect()
        };
        let usual = median(results(casual));
        println!("| {mode} | {:.0} | {usual} | {} |", usual / 3.0, percentile(results(practised), 75));
    }
}

fn main() {
    let players = [
        Player { name: "casual", reaction: 0.6, jitter: 0.055 },
        Player { name: "practised", reaction: 0.4, jitter: 0.04 },
    ];
    println!("| player | nests | median seconds | median score | clogged or full, a minute | died full |");
    println!("|---|---|---|---|---|---|");
    for (player, depth) in players.into_iter().flat_map(|player| [1, 2, 4].map(|depth| (player, depth))) {
        let runs: Vec<Run> = (0..GAMES).map(|seed| player.play(Mode::Arcade, depth, seed)).collect();
        let all = |figure: fn(&Run) -> f64| runs.iter().map(figure).collect::<Vec<_>>();
        let sum = |figure| all(figure).into_iter().sum::<f64>();
        println!(
            "| {} | {depth} | {:.0} | {:.0} | {:.1} | {:.0}% |",
            player.name,
            median(all(|run| run.seconds)),
            median(all(|run| run.score)),
            60.0 * sum(|run| run.mishaps) / sum(|run| run.seconds),
            100.0 * sum(|run| run.died_full.into()) / GAMES as f64,
        );
    }
    print_medals(players);
}
