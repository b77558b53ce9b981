//! The commands that need no screen, from start to exit.

use std::fmt::Write;
use std::time::Instant;

use crate::home::{Home, hard_level};
use crate::measure::{millis, quantile};

pub const RECORDS: usize = 100_000;
const RUNS: usize = 7;

/// Fills the score file with copies of real games, each with an id and a score of its own.
pub fn store_games(home: &Home, count: usize) {
    let games = include_str!("../../tests/golden/scores.jsonl")
        .lines()
        .take(3);
    let mut games: Vec<serde_json::Value> = games
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let mut text = String::new();
    for number in 0..count {
        let game = &mut games[number % 3];
        game["id"] = format!("{number:016x}").into();
        game["score"] = (number * 7919 % 1000).into();
        writeln!(text, "{game}").unwrap();
    }
    home.write("data/bracket-snake/scores.jsonl", text);
}

/// A maze of 128×128, with a pillar in every fourth row and column.
pub fn large_maze() -> String {
    let row = |y: usize| if y % 4 == 2 { "..#." } else { "...." }.repeat(32) + "\n";
    "goal: 20\nooO".to_owned() + &(0..128).map(row).collect::<String>()[3..]
}

/// The median time, with standard input from a file and the output read through a pipe.
fn time(home: &Home, args: &str, input: &str) -> f64 {
    let once = |_| {
        let began = Instant::now();
        home.pipe(args, input).ok();
        millis(began.elapsed())
    };
    quantile(&(0..RUNS).map(once).collect::<Vec<_>>(), 0.5)
}

pub fn run() {
    let home = Home::new();
    println!("| command | median ms |\n|---|---|");
    for count in [RECORDS / 10, RECORDS] {
        store_games(&home, count);
        for args in ["scores", "scores --all --json"] {
            println!("| `{args}`, {count} games | {:.0} |", time(&home, args, ""));
        }
    }
    for moves in [10_000, 100_000] {
        let input = "sdwa".repeat(moves / 4);
        println!(
            "| `--plain`, {moves} moves of Fruit | {:.0} |",
            time(&home, "--plain --mode fruit --seed 9", &input)
        );
    }
    let levels = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels"))
        .unwrap()
        .flatten();
    let solve = |level: std::fs::DirEntry| {
        home.write("level", std::fs::read(level.path()).unwrap());
        time(&home, "solve level", "")
    };
    println!(
        "| `solve`, the slowest built-in level | {:.0} |",
        levels.map(solve).fold(0.0, f64::max)
    );
    home.write("level", hard_level());
    let began = Instant::now();
    home.run("solve level").fails(1, "gave up");
    println!(
        "| `solve`, until it gives up (one run) | {:.0} |",
        millis(began.elapsed())
    );
    for difficulty in ["easy", "normal", "hard"] {
        let generate = |seed| {
            time(
                &home,
                &format!("generate --difficulty {difficulty} --seed {seed}"),
                "",
            )
        };
        println!(
            "| `generate --difficulty {difficulty}`, the slowest of 20 seeds | {:.0} |",
            (200_000..200_020).map(generate).fold(0.0, f64::max)
        );
    }
    home.write("large", large_maze());
    for args in [
        "list-demo",
        "bot --maze 20 --games 10",
        "bot --maze large --games 10",
        "bot --mode fruit --size 21x21 --games 10",
    ] {
        println!("| `{args}` | {:.0} |", time(&home, args, ""));
    }
    println!(
        "| `maze large --plain`, 1000 moves | {:.0} |",
        time(&home, "maze large --plain --seed 1", &"sawd".repeat(250))
    );
    println!(
        "| `bot --rival normal --games 10` | {:.0} |",
        time(&home, "bot --rival normal --games 10", "")
    );
    for mode in ["classic", "fruit", "arcade"] {
        let args = format!("bot --mode {mode} --seed 9000 --games 10");
        println!("| `{args}` | {:.0} |", time(&home, &args, ""));
    }
}
