//! What the game's side of the exchange with a program costs. This benchmark is itself the program.

use std::io::{BufRead, Write};
use std::time::Instant;

use serde_json::Value;

use crate::home::Home;

/// The argument that makes this benchmark a bot.
pub const AS_BOT: &str = "--as-bot";

/// Circles at once, without reading the position.
pub fn be_the_bot() {
    let mut circle = ["down\n", "left\n", "up\n", "right\n"].into_iter().cycle();
    for line in std::io::stdin().lock().lines().map_while(Result::ok) {
        if line.contains("\"step\":0,") {
            circle.find(|&answer| answer == "right\n");
        }
        std::io::stdout()
            .write_all(circle.next().unwrap().as_bytes())
            .unwrap();
    }
}

pub fn run() {
    let (home, program) = (Home::new(), std::env::current_exe().unwrap());
    println!(
        "| a program that answers at once | moves | µs a move, both sides and the pipes \
         |\n|---|---|---|"
    );
    for game in [
        "--games 2000",
        "--maze 20 --games 10",
        "--mode fruit --size 100x100 --games 1",
    ] {
        let began = Instant::now();
        let output = home
            .process(&format!("bot {game} --json --"))
            .arg(&program)
            .arg(AS_BOT)
            .output()
            .unwrap();
        let micros = began.elapsed().as_secs_f64() * 1e6;
        let games: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
        let moves: usize = games
            .iter()
            .map(|game| game["moves"].as_str().unwrap().len())
            .sum();
        println!("| `bot {game}` | {moves} | {:.1} |", micros / moves as f64);
    }
}
