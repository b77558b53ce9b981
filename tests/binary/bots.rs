//! `bot --games`, with the autopilot and with programs that every platform has.

use std::process::Command;

use serde_json::Value;

use crate::home::{GAME, Home};

#[test]
fn the_bots_games_come_in_order_and_play_out_the_same_in_line_mode() {
    let home = Home::new();
    let games: Vec<Value> = serde_json::from_str(
        &home
            .run("bot --mode fruit --size 8x6 --seed 7 --games 3 --json")
            .ok(),
    )
    .unwrap();
    for (game, seed) in games.iter().zip(7..) {
        assert_eq!((&game["seed"], &game["pairs"]), (&seed.into(), &0.into()));
        let output = home
            .pipe(
                &format!("--plain --mode fruit --size 8x6 --seed {seed}"),
                game["moves"].as_str().unwrap(),
            )
            .ok();
        assert!(output.contains(&format!(
            "Game Over\nScore: {}\nStep: {}\nSize: {}\n",
            game["score"], game["steps"], game["size"]
        )));
    }
    assert_eq!(games.len(), 3);
}

#[test]
fn the_bot_clears_a_maze_and_line_mode_plays_it_the_same_with_its_walls() {
    let home = Home::new();
    home.write(
        "maze",
        "goal: 2\nwrap: yes\nooO.....\n..##....\n........\n........\n........\n........",
    );
    for (maze, wall) in [("1", false), ("maze", true)] {
        let games: Value = serde_json::from_str(
            &home
                .run(&format!("bot --maze {maze} --games 1 --json"))
                .ok(),
        )
        .unwrap();
        assert_eq!(games[0]["end"], "cleared");
        let output = home
            .pipe(
                &format!("maze {maze} --plain --seed 1 --record game"),
                games[0]["moves"].as_str().unwrap(),
            )
            .ok();
        assert!(output.ends_with("Reached the goal: cleared!\n") && output.contains("##") == wall);
        assert!(output.contains("\nGoal: 1 of ") && (wall || output.contains("The edges wrap.")));
        assert!(
            home.run("replay --check game")
                .ok()
                .starts_with(&format!("Maze: Score {}", games[0]["score"]))
        );
    }
}

#[test]
fn the_bot_duels_a_rival_and_each_round_names_its_winner() {
    let home = Home::new();
    let rounds: Vec<Value> =
        serde_json::from_str(&home.run("bot --rival easy --games 8 --json").ok()).unwrap();
    let won = rounds
        .iter()
        .filter(|round| round["winner"] == "bot")
        .count();
    assert!(
        won > 4
            && rounds
                .iter()
                .all(|round| round.get("winner").is_some() && round["rival_moves"] != "")
    );
    assert!(
        home.run("bot --rival easy --games 8")
            .ok()
            .contains(&format!("against easy: won {won}, "))
    );
}

#[test]
fn the_python_starter_plays_every_mode() {
    if !Command::new("python3")
        .arg("--version")
        .output()
        .is_ok_and(|output| output.status.success())
    {
        return eprintln!("skipped: python3 is not installed");
    }
    let home = Home::new();
    home.write("starter.py", include_str!("../../examples/starter.py"));
    for (game, measure, fewest) in [
        ("--mode classic", "pairs", 3),
        ("--mode fruit --size 10x10 --wrap", "score", 10),
        ("--mode arcade", "pairs", 8),
        ("--maze 2", "pairs", 3),
        ("--rival easy", "pairs", 1),
    ] {
        let output = home
            .run(&format!(
                "bot {game} --games 1 --json -- python3 starter.py"
            ))
            .ok();
        let games: Value = serde_json::from_str(&output).unwrap();
        assert!(
            games[0][measure].as_u64().unwrap() >= fewest,
            "{game}: {output}"
        );
    }
}

#[test]
fn a_script_plays_in_the_platforms_own_shell() {
    let home = Home::new();
    home.write("bot.sh", "while read -r line; do echo DOWN; done");
    home.write(
        "bot.bat",
        "@echo off\r\n:again\r\nset line=\r\nset /p line=\r\nif not defined line exit\r\n\
         echo DOWN\r\ngoto again\r\n",
    );
    let program = if cfg!(windows) {
        "cmd /c bot.bat"
    } else {
        "sh bot.sh"
    };
    assert!(
        home.run(&format!("bot --games 1 --json -- {program}"))
            .ok()
            .contains(r#""moves":"ssssssssss""#)
    );
}

#[test]
fn a_program_that_is_missing_or_is_no_bot_is_named_after_its_own_last_words() {
    let home = Home::new();
    home.run("bot --games 1 -- no-such-bot")
        .fails(1, "cannot run the bot \"no-such-bot\"");
    home.run("duel --rival easy -- sh").fails(2, "--rival");
    home.run("bot python3 bot.py")
        .fails(2, "'python3' found; put a program after --");
    home.run("duel --plain -- sh")
        .fails(2, "'--plain' found (see --help)");
    for (args, causes) in [
        (&["--version"][..], &["answered \"bracket-snake 0."][..]),
        (
            &["solve", "missing"],
            &["cannot read missing", "exited before it answered"],
        ),
    ] {
        let output = home
            .process("bot --games 1 --seed 5 --")
            .arg(GAME)
            .args(args)
            .output()
            .unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), error.lines().count()),
            (Some(1), causes.len()),
            "{error}"
        );
        assert!(
            error
                .lines()
                .zip(causes)
                .all(|(line, cause)| line.contains(cause))
                && error.contains("seed 5"),
            "{error}"
        );
    }
}
