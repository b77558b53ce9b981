//! What the game's side of the exchange with a program costs. This benchmark is itself the program.

use std::io::{BufRead, Write};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use crate::home::{GAME, Home};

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
        "--mode arcade --size 20x16 --games 20",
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
    league(&home, &format!("'{}' {AS_BOT}", program.display()));
}

/// The time of a league on one core and on two, and of one move of two programs.
fn league(home: &Home, instant_bot: &str) {
    let timed = |cores: &str, args: &[&str]| {
        let mut command = Command::new("taskset");
        command
            .args(["--cpu-list", cores, GAME, "arena", "--json", "--games"])
            .args(args);
        let began = Instant::now();
        let output = command.current_dir(home.path("")).output().unwrap();
        let seconds = began.elapsed().as_secs_f64();
        let rounds: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
        let moves = rounds
            .iter()
            .map(|round| round["moves"][0].as_str().unwrap().len());
        (seconds, moves.sum::<usize>())
    };
    let built_in = ["60", "easy", "normal", "hard"];
    let (one, two) = (timed("0", &built_in).0, timed("0,1", &built_in).0);
    println!("\nA league of easy, normal and hard: {one:.2} s on one core, {two:.2} s on two");
    let (seconds, moves) = timed("0,1", &["20", instant_bot, instant_bot]);
    println!(
        "Two programs that answer at once: {moves} moves, {:.1} µs for one of both",
        seconds * 1e6 / moves as f64
    );
}
