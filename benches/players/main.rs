//! The game as played by simulated people, to tune Arcade, set the medals, order the mazes and
//! grade the rivals: `cargo bench --bench players`. Add `-- arcade`, `-- medals`, `-- mazes` or
//! `-- duels` for one table, and numbers after `mazes` for only those.

mod duels;
mod hunter;
mod mazes;
mod player;

use bracket_snake::Mode;

use player::{Player, Run};

const GAMES: u64 = 300;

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
        "| mode | a third of the next | casual, median | practised, 75th percentile \
         |\n|---|---|---|---|"
    );
    for (mode, depth) in [(Mode::Classic, 2), (Mode::Fruit, 1), (Mode::Arcade, 4)] {
        let results = |player: Player| -> Vec<f64> {
            let runs = (0..GAMES).map(|seed| player.play(mode, depth, seed));
            runs.map(|run| {
                if mode == Mode::Classic {
                    run.pairs
                } else {
                    run.score
                }
            })
            .collect()
        };
        let usual = median(results(casual));
        println!(
            "| {mode} | {:.0} | {usual} | {} |",
            usual / 3.0,
            percentile(results(practised), 75)
        );
    }
}

fn print_arcade(players: [Player; 2]) {
    println!(
        "| player | nests | median seconds | median score | clogged or full, a minute | died full |"
    );
    println!("|---|---|---|---|---|---|");
    for (player, depth) in players
        .into_iter()
        .flat_map(|player| [1, 2, 4].map(|depth| (player, depth)))
    {
        let runs: Vec<Run> = (0..GAMES)
            .map(|seed| player.play(Mode::Arcade, depth, seed))
            .collect();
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
}

fn main() {
    let players = [
        Player {
            name: "casual",
            reaction: 0.6,
            jitter: 0.055,
        },
        Player {
            name: "practised",
            reaction: 0.4,
            jitter: 0.04,
        },
    ];
    // Cargo adds `--bench` to the arguments.
    let only = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let tables = [
        ("arcade", print_arcade as fn([Player; 2])),
        ("medals", print_medals),
        ("mazes", mazes::print),
        ("duels", duels::print),
    ];
    for (name, print) in tables {
        if only.as_deref().is_none_or(|only| only == name) {
            print(players);
            println!();
        }
    }
}
