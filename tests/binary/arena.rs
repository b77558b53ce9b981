//! Leagues and watched matches, between built-in bots and real programs.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::home::Home;
use crate::programs::assert_nothing_is_left;
use crate::pty::wait;

/// It crashes into the top wall.
const CLIMBER: &str = "while read -r line; do echo up; done";

/// Writes a shell script that can be run. It notes each of its starts in the file `pids`.
fn write_bot(home: &Home, name: &str, script: &str) {
    home.write(name, format!("#!/bin/sh\necho $$ >> pids\n{script}\n"));
    fs::set_permissions(home.path(name), Permissions::from_mode(0o755)).unwrap();
}

fn rounds(home: &Home, args: &str) -> Vec<Value> {
    let ran = home.run(&format!("arena --json {args}"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    serde_json::from_str(&ran.out).unwrap()
}

/// The cells of a bot's row in the table, from its points on.
fn row<'a>(table: &'a str, name: &str) -> Vec<&'a str> {
    let mut rows = table
        .lines()
        .skip(3)
        .map(|line| line.split_whitespace().collect::<Vec<_>>());
    let row = rows.find(|cells| cells.get(1) == Some(&name));
    row.unwrap_or_else(|| panic!("no {name} in {table}"))[2..].to_vec()
}

#[test]
fn every_pair_plays_each_seed_from_both_sides_and_the_table_adds_them_up() {
    let home = Home::new();
    let league = "--games 3 --seed 7 --size 12x10 easy NORMAL hard";
    let rounds = rounds(&home, league);
    let order: Vec<_> = rounds
        .iter()
        .map(|round| json!([round["seed"], round["bots"]]))
        .collect();
    assert_eq!(order.len(), 18);
    assert_eq!(
        order[..3],
        [
            json!([7, ["easy", "normal"]]),
            json!([7, ["normal", "easy"]]),
            json!([8, ["easy", "normal"]])
        ]
    );

    let table = home.run(&format!("arena {league}")).ok();
    assert!(
        table.starts_with("Arcade 12x10: 3 bots, seeds 7 to 9, 18 rounds\n"),
        "{table}"
    );
    for name in ["easy", "normal", "hard"] {
        let own = rounds
            .iter()
            .filter(|round| round["bots"].as_array().unwrap().contains(&json!(name)));
        let won = own.clone().filter(|round| round["winner"] == name).count();
        let drawn = own.filter(|round| round["winner"].is_null()).count();
        let points = format!("{:.1}", won as f64 + drawn as f64 / 2.0);
        let counts = [won, drawn, 12 - won - drawn, 0].map(|count| count.to_string());
        assert_eq!(row(&table, name)[0], points);
        assert_eq!(row(&table, name)[1..5], counts);
    }
    assert!(table.contains("Won-drawn-lost"));
    assert!(home.games().is_empty() && home.saved().is_empty());
}

#[test]
fn the_margin_is_the_one_that_the_manual_describes() {
    let home = Home::new();
    write_bot(&home, "climber", CLIMBER);
    // With the two added seeds, that is nine wins in ten: 1.96 * 0.3 / sqrt(10).
    let table = home.run("arena --games 8 hard climber").ok();
    assert_eq!(row(&table, "hard")[5..], ["100.0%", "+/-18.6"]);
    assert_eq!(row(&table, "climber")[5..], ["0.0%", "+/-18.6"]);
}

#[test]
fn no_broken_bot_stops_a_league_and_each_gets_a_line() {
    let home = Home::new();
    write_bot(
        &home,
        "crash",
        "read line; echo up; printf 'oh\\033[2J\\n' >&2; exit 3",
    );
    write_bot(&home, "hang", "exec sleep 600");
    write_bot(&home, "flood", "exec yes up");
    write_bot(&home, "ann/bot.sh", CLIMBER);
    write_bot(&home, "bob/bot.sh", CLIMBER);
    home.write("locked.sh", CLIMBER);
    home.write("ada.py", include_str!("../../examples/starter.py"));
    let ran = home.run(
        "arena --games 2 --timeout 3 crash hang flood locked.sh ada.py ann/bot.sh bob/bot.sh easy",
    );
    let table = ran.out;
    assert_eq!(ran.status, 0, "{}", ran.err);
    for (name, failed) in [
        ("ada", "0"),
        ("ann/bot", "0"),
        ("bob/bot", "0"),
        ("hang", "28"),
        ("flood", "28"),
        ("locked", "28"),
        ("crash", "16"),
    ] {
        assert_eq!(row(&table, name)[4], failed, "{name} in {table}");
    }
    for (start, cause) in [
        (
            "crash first failed on seed 1, against ada: at step 1",
            "exit status: 3",
        ),
        ("hang failed on seed 1", "--timeout"),
        ("flood failed on seed 1", "floods its output"),
        ("locked failed on seed 1", "chmod +x"),
    ] {
        assert!(
            table
                .lines()
                .any(|line| line.starts_with(start) && line.contains(cause)),
            "{table}"
        );
    }
    assert!(ran.err.contains("[crash] oh [2J\n") && ran.err.contains("hang fails all its rounds"));
    assert_nothing_is_left(&home);
}

#[test]
fn a_bot_is_started_afresh_after_a_failure_until_it_has_three_in_a_row() {
    let home = Home::new();
    write_bot(&home, "once", "read line; echo up");
    let against_easy = rounds(&home, "--games 4 --replays games once easy");
    assert!(
        against_easy
            .iter()
            .all(|round| round["end"] == "failed" && round["winner"] == "easy")
    );
    let is_played = |round: &&Value| round["moves"][0] != "";
    assert_eq!(
        (
            against_easy.len(),
            against_easy.iter().filter(is_played).count()
        ),
        (8, 3)
    );
    assert_eq!(home.read("pids").lines().count(), 1 + 3);
    assert_eq!(fs::read_dir(home.path("games")).unwrap().count(), 3);

    let against_itself = rounds(&home, "--games 2 once once");
    assert_eq!(against_itself[0]["bots"], json!(["once", "once-2"]));
    assert!(
        against_itself
            .iter()
            .all(|round| round["end"] == "failed" && round["winner"].is_null())
    );
}

#[test]
fn a_command_is_split_as_a_shell_would_and_named_after_its_file() {
    let home = Home::new();
    home.write(
        "my bots/ada.sh",
        format!("printf '%s\\n' \"$1\" > given; {CLIMBER}"),
    );
    let mut league = home.process("arena --games 1 --json easy");
    let output = league.arg("sh 'my bots/ada.sh' $HOME*").output().unwrap();
    let rounds: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&rounds[0]["bots"][1], home.read("given").as_str()),
        (&json!("ada"), "$HOME*\n")
    );
}

#[test]
fn a_wrong_call_gets_one_error() {
    let home = Home::new();
    for (args, cause) in [
        ("--games 1 easy", "2 to 100 bots, not 1"),
        (&format!("--games 1 {}", ["easy"; 101].join(" ")), "not 101"),
        ("easy normal hard", "add --games N"),
        ("--json easy hard", "--games"),
        ("--games 1 easy it's", "closing quote"),
        ("--games 1 --mode classic easy hard", "arcade, fruit"),
    ] {
        home.run(&format!("arena {args}")).fails(2, cause);
    }
    home.write("file", "");
    home.run("arena --games 1 --replays file easy hard")
        .fails(1, "cannot write replays into file");
    home.run("arena easy hard").fails(1, "add --games N");
    let ran = home.run("arena --games 1 easy no-such-bot");
    assert!(
        ran.status == 1 && ran.err.contains("needs two bots"),
        "{}",
        ran.err
    );
}

#[test]
fn replays_name_both_bots_and_replace_nothing_but_replays() {
    let home = Home::new();
    write_bot(&home, "ada", CLIMBER);
    home.write("games/ada-vs-hard-seed1.replay", "my notes");
    for _ in 0..2 {
        home.run("arena --games 1 --replays games ada hard").ok();
    }
    assert_eq!(home.read("games/ada-vs-hard-seed1.replay"), "my notes");
    assert_eq!(fs::read_dir(home.path("games")).unwrap().count(), 3);
    let checked = home
        .run("replay --check games/ada-vs-hard-seed1.2.replay")
        .ok();
    assert!(checked.ends_with("ada hit the wall.\n"), "{checked}");
    let mut screen = home.open("replay games/hard-vs-ada-seed1.replay");
    screen.wait_for(" hard ").wait_for("ada hit the wall");
}

#[test]
fn ctrl_c_prints_the_table_so_far_and_leaves_no_process() {
    let home = Home::new();
    let stubborn = "trap '' INT; sleep 600 > /dev/null & echo $! >> pids; \
        for move in $(seq 99); do read line || exit; echo up; done; touch stuck; wait";
    write_bot(&home, "stubborn", stubborn);
    let mut league = home.open("arena --games 1000 --timeout 0 stubborn easy");
    wait("the bot to be stuck", || home.path("stuck").exists());
    league.wait_for("/2000").send("\x03").fatal_signal();
    assert!(
        league.text().contains("of 2000 rounds") && league.text().contains("1  easy"),
        "{}",
        league.text()
    );
    assert!(league.raw().is_ascii());
    assert_nothing_is_left(&home);
}

#[test]
fn a_watched_match_names_its_bots_says_whom_it_waits_for_and_stores_nothing() {
    let home = Home::new();
    write_bot(
        &home,
        "ada",
        &format!("until [ -e go ]; do sleep 0.05; done; {CLIMBER}"),
    );
    write_bot(&home, "bob", CLIMBER);
    let mut screen = home.open("arena --timeout 0 ada bob");
    screen
        .wait_for("Waiting for ada")
        .wait_for("5 moves a second");
    screen
        .send("++++++")
        .wait_for("60 moves a second")
        .send("p")
        .wait_for("Paused");
    home.write("go", "");
    screen.send("p").wait_for("bob wins the round");
    assert_eq!(screen.send("q").exit_code(), 0);
    assert!(
        screen.text().contains("ada against bob: 0 to 1 in rounds"),
        "{}",
        screen.text()
    );
    assert!(home.games().is_empty() && home.saved().is_empty());
    assert_nothing_is_left(&home);
}

#[test]
fn a_python_file_from_windows_plays_though_its_first_line_cannot_be_followed() {
    let home = Home::new();
    let starter = include_str!("../../examples/starter.py");
    home.write(
        "ada.py",
        format!("#!/usr/bin/env python3\n{starter}").replace('\n', "\r\n"),
    );
    fs::set_permissions(home.path("ada.py"), Permissions::from_mode(0o755)).unwrap();
    assert_eq!(
        row(&home.run("arena --games 1 ada.py easy").ok(), "ada")[4],
        "0"
    );
}

#[test]
fn long_names_keep_both_their_ends_and_a_watched_match_promises_no_save() {
    let home = Home::new();
    write_bot(&home, "a_very_long_name_for_homework_v1", CLIMBER);
    let mut screen = home.open("arena --speed 60 hard a_very_long_name_for_homework_v1");
    screen
        .wait_for("a_very_l…work_v1  ○○○")
        .wait_for("hard wins the round");
    let help = screen
        .resize(100, 60)
        .send("?")
        .wait_for("slower and faster")
        .text();
    assert!(!help.contains("save") && !help.contains("steer"), "{help}");
    screen.send("m").wait_for("Saved games").settle();
    assert!(!screen.text().contains("this one"), "{}", screen.text());
}
