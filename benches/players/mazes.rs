//! How hard each built-in maze is, for the simulated people and for the autopilot.

use std::ops::Range;

use bracket_snake::Game;
use bracket_snake::level::{Level, maze_stars, mazes};
use bracket_snake::solver::autopilot;

use crate::median;
use crate::player::Player;

/// The mazes and the autopilot were tuned on seeds below 1000.
const SEEDS: Range<u64> = 100_000..100_200;

pub fn print([casual, practised]: [Player; 2]) {
    println!(
        "| maze | name | casual clears | practised clears | casual, median seconds \
         | practised, median seconds | autopilot clears | autopilot, three stars |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let chosen: Vec<usize> = std::env::args()
        .filter_map(|argument| argument.parse().ok())
        .collect();
    for (maze, number) in mazes().iter().zip(1..) {
        if !chosen.is_empty() && !chosen.contains(&number) {
            continue;
        }
        let [casual, practised] = [casual, practised].map(|player| seconds_to_clear(player, maze));
        let stars: Vec<usize> = SEEDS.map(|seed| autopilot_stars(maze, seed)).collect();
        let with_stars = |least| share(stars.iter().filter(|&&stars| stars >= least).count());
        println!(
            "| {number} | {} | {} | {} | {} | {} | {} | {} |",
            maze.name.as_deref().unwrap_or_default(),
            share(casual.len()),
            share(practised.len()),
            usual_time(casual),
            usual_time(practised),
            with_stars(1),
            with_stars(3),
        );
    }
}

/// The length of each game that `player` clears, nesting four deep.
fn seconds_to_clear(player: Player, maze: &Level) -> Vec<f64> {
    let runs = SEEDS.map(|seed| player.play_from(&maze.start, maze.replay(seed).speed, 4, seed));
    runs.filter(|run| run.cleared)
        .map(|run| run.seconds)
        .collect()
}

fn autopilot_stars(maze: &Level, seed: u64) -> usize {
    let mut game = Game::new(&maze.start, seed);
    autopilot::play(&mut game);
    maze_stars(&game)
}

fn share(games: usize) -> String {
    format!("{:.1}%", 100.0 * games as f64 / SEEDS.count() as f64)
}

fn usual_time(seconds: Vec<f64>) -> String {
    if seconds.is_empty() {
        "none".into()
    } else {
        format!("{:.0}", median(seconds))
    }
}
