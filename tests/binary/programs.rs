//! Shell scripts as bots: what they are told, how they fail, and that nothing of them is left.

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};

use crate::home::{GAME, Home};
use crate::pty::{Pty, wait};

/// It goes down, and logs what it is sent.
const DIVER: &str = "while read -r line; do printf '%s\\n' \"$line\" >> sent; echo down; done";

/// The start of a bot that has a child, and writes down both their ids.
const WITH_CHILD: &str = "sleep 600 > /dev/null 2>&1 & echo $$ $! > pids.new; mv pids.new pids; ";

fn home_with(script: &str) -> Home {
    let home = Home::new();
    home.write("bot", script);
    home
}

fn sent(home: &Home) -> Vec<Value> {
    home.read("sent")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[track_caller]
pub fn assert_nothing_is_left(home: &Home) {
    for pid in home.read("pids").split_whitespace() {
        let is_gone = || test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err();
        // An orphan stays a zombie where nothing reaps it.
        let is_zombie = || {
            std::fs::read_to_string(format!("/proc/{pid}/stat"))
                .is_ok_and(|stat| stat.contains(") Z"))
        };
        wait("the bot's end", || is_gone() || is_zombie());
    }
}

#[test]
fn one_process_is_told_each_position_of_each_game_and_never_the_seed() {
    let home = home_with(DIVER);
    let games: Value =
        serde_json::from_str(&home.run("bot --games 2 --seed 31337 --json -- sh bot").ok())
            .unwrap();
    assert_eq!(
        [&games[0]["moves"], &games[1]["end"]],
        ["ssssssssss", "wall"]
    );
    let sent = sent(&home);
    assert!(
        sent.iter()
            .map(|line| line["step"].as_u64().unwrap())
            .eq((0..10).chain(0..10))
    );
    let first = json!({
        "rules": "classic", "width": 10, "height": 10, "wrap": false, "walls": [],
        "step": 0, "score": 0,
        "snake": [[2, 0], [1, 0], [0, 0]], "heading": "right", "stomach": "", "chain": 0,
        "foods": [], "fading": [], "goal": null, "progress": 0, "stalemate_in": null,
    });
    assert_eq!(sent[0], first);
    assert_eq!(
        (
            &sent[1]["snake"][0],
            sent[1]["foods"].as_array().unwrap().len()
        ),
        (&json!([2, 1]), 1)
    );
    assert!(!home.read("sent").contains("3133"));
}

#[test]
fn a_program_is_told_of_walls_edges_its_stomach_and_its_rival() {
    let home = home_with(DIVER);
    home.write(
        "maze",
        "goal: 2\nwrap: yes\nooO.....\n..[.....\n..\"..}..\n..#.....\n........\n........",
    );
    home.run("bot --maze maze --games 1 -- sh bot").ok();
    let last = sent(&home).pop().unwrap();
    let told = ["walls", "wrap", "stomach", "goal", "rules"].map(|name| last[name].clone());
    assert_eq!(
        told,
        [
            json!([[2, 3]]),
            json!(true),
            json!("[\""),
            json!(2),
            json!("arcade")
        ]
    );
    assert!(
        last["foods"]
            .as_array()
            .unwrap()
            .contains(&json!({"x": 5, "y": 2, "food": "}"}))
    );

    let rounds: Value = serde_json::from_str(
        &home
            .run("bot --rival hard --mode fruit --games 1 --json -- sh bot")
            .ok(),
    )
    .unwrap();
    let rival = &sent(&home).pop().unwrap()["rival"];
    assert_eq!(
        (&rounds[0]["winner"], &rounds[0]["rival_score"]),
        (&json!("rival"), &rival["score"])
    );
    assert!(rival["snake"].as_array().unwrap().len() >= 3 && rival["stomach"] == "");
}

#[test]
fn with_compare_the_summary_stands_beside_the_autopilots_on_the_same_seeds() {
    let home = home_with(DIVER);
    let game = "bot --mode fruit --size 6x6 --games 3 --seed 8";
    let (both, alone) = (
        home.run(&format!("{game} --compare -- sh bot")).ok(),
        home.run(game).ok(),
    );
    assert!(
        !home
            .run(&format!("{game} -- sh bot"))
            .ok()
            .contains("autopilot")
    );
    let (own, autopilots) = both.split_once("The autopilot\n").unwrap();
    assert!(
        own.contains("Your bot: sh bot\n") && own.contains("ends: wall 3\n"),
        "{both}"
    );
    assert!(
        autopilots.lines().take(5).eq(alone.lines().skip(1).take(5)),
        "{both}"
    );
    assert!(
        both.ends_with("more than the autopilot on 0, the same on 0 and less on 3.\n"),
        "{both}"
    );
}

#[test]
fn a_program_that_misbehaves_gets_one_error_and_leaves_nothing_behind() {
    let faults = [
        ("exit 3", "exited before it answered (exit status: 3)"),
        (
            "read line; echo down; read line; kill -9 $$",
            "at step 1, the bot \"sh bot\" exited before it answered (signal: 9",
        ),
        ("exec >&-; wait", "closed its output"),
        (
            "printf 'a\\033[2Jb\\n'; wait",
            "answered \"a [2Jb\"; use up, down",
        ),
        ("yes down", "floods its output"),
        ("cat /dev/zero", "floods its output"),
        (
            "printf down; wait",
            "within the timeout of 5 s; allow it more with --timeout",
        ),
    ];
    std::thread::scope(|scope| {
        for (script, cause) in faults {
            scope.spawn(move || {
                let home = home_with(&format!("{WITH_CHILD}{script}"));
                home.run("bot --games 2 -- sh bot").fails(1, cause);
                assert_nothing_is_left(&home);
            });
            scope.spawn(move || {
                let home = home_with(&format!("{WITH_CHILD}{script}"));
                let mut game = home.open("bot --speed 60 -- sh bot");
                assert_eq!(game.exit_code(), 1);
                game.assert_restored();
                assert_eq!(game.raw().matches(cause).count(), 1, "{}", game.text());
                assert_nothing_is_left(&home);
            });
        }
    });
}

#[test]
fn a_program_that_never_reads_a_large_position_is_found_silent() {
    let home = home_with("sleep 600");
    home.run("bot --mode fruit --size 256x256 --fruits 9000 --games 1 --timeout 0.3 -- sh bot")
        .fails(1, "timeout of 0.3 s");
}

#[test]
fn a_missing_program_is_told_before_the_screen_is_taken() {
    let home = Home::new();
    for args in ["bot -- no-such-bot", "duel -- no-such-bot"] {
        let mut game = home.open(args);
        assert_eq!(game.exit_code(), 1);
        assert!(game.raw().contains("name a file that exists") && !game.raw().contains('\x1b'));
    }
}

#[test]
fn a_program_that_ignores_the_end_of_its_input_is_ended_however_the_game_ends() {
    let stubborn = format!("{WITH_CHILD}trap '' HUP INT TERM; {DIVER}; wait");
    let home = home_with(&stubborn);
    let ran = home.run("bot --games 1 --timeout 2 --json -- sh bot");
    assert!(
        ran.status == 0 && ran.err.contains("was killed"),
        "{}",
        ran.err
    );
    assert_nothing_is_left(&home);

    for signal in [None, Some(Signal::TERM), Some(Signal::HUP)] {
        let home = home_with(&stubborn);
        let mut game = home.play("duel -- sh bot");
        wait("the bot", || home.path("pids").exists());
        match signal {
            Some(signal) => _ = game.signal(signal).fatal_signal(),
            None => assert_eq!(game.send("q").exit_code(), 0),
        }
        assert!(
            game.text().contains("Duel against your bot"),
            "{}",
            game.text()
        );
        assert_nothing_is_left(&home);
    }

    let home = home_with(&stubborn);
    let mut games = home
        .process("bot --games 1000000 -- sh bot")
        .spawn()
        .unwrap();
    wait("a move", || home.path("sent").exists());
    kill_process(Pid::from_child(&games), Signal::TERM).unwrap();
    assert_eq!(games.wait().unwrap().code(), None);
    assert_nothing_is_left(&home);
}

#[test]
fn its_standard_error_waits_for_the_screen_or_goes_to_its_file() {
    let home = home_with(
        "while read line; do printf 'hmm\\033[2J\\n' >&2; echo down; done; echo shell_lines >&2",
    );
    let remarks = "hmm [2J\n".repeat(10) + "shell_lines\n";
    assert_eq!(home.run("bot --games 1 --json -- sh bot").err, remarks);

    let mut game = home.play("bot --speed 60 -- sh bot");
    assert!(!game.wait_for("Game Over").raw().contains("hmm"));
    assert_eq!(game.send("q").exit_code(), 0);
    assert!(game.text().starts_with(&remarks), "{}", game.text());
    assert_eq!(home.games()[0]["ranked"], false);

    let mut command = home.command("sh", "-c");
    command.arg(format!("exec '{GAME}' bot --speed 60 -- sh bot 2> log"));
    let mut game = Pty::spawn(command, 80, 24);
    game.wait_for("Game Over");
    wait("the log", || home.read("log").lines().count() == 10);
}

#[test]
fn the_games_before_a_crash_are_printed_with_the_line_that_it_was_sent() {
    let home = home_with("for move in $(seq 23); do read -r line; echo down; done");
    let ran = home.run("bot --games 5 --json --replays games -- sh bot");
    let games: Vec<Value> = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, games.len()), (1, 2));
    let (cause, line) = ran.err.split_once("It was sent: ").unwrap();
    assert!(cause.contains("seed 3: at step 3"), "{cause}");
    assert_eq!(serde_json::from_str::<Value>(line).unwrap()["step"], 3);
    assert!(
        home.run("replay --check games/bot-seed3.replay")
            .ok()
            .contains("Step 3")
    );
    assert!(
        home.run("bot --games 5 -- sh bot")
            .out
            .contains("2 games, seeds 1 to 2")
    );
}

#[test]
fn the_game_of_a_watched_program_that_crashes_can_be_watched_again() {
    let home = home_with("for move in 1 2 3 4; do read -r line; echo down; done");
    let mut game = home.open("bot --speed 60 -- sh bot");
    assert_eq!(game.exit_code(), 1);
    assert!(game.raw().contains("failure: bracket-snake replay"));
    assert!(home.run("replay --check").ok().contains("Step 4"));
    assert!(home.games().is_empty() && home.saved().is_empty());
}

#[test]
fn the_timeout_holds_for_each_move_and_for_the_exit_and_zero_is_no_limit() {
    let home = home_with(&format!("sleep 1; {DIVER}; sleep 1; echo done > state"));
    home.run("bot --games 1 --timeout 0.1 -- sh bot")
        .fails(1, "timeout of 0.1 s");
    for timeout in ["0", "30"] {
        home.write("state", "");
        home.run(&format!("bot --games 1 --timeout {timeout} -- sh bot"))
            .ok();
        assert_eq!(home.read("state"), "done\n");
    }
    for timeout in ["-1", "soon", "NaN", "inf"] {
        home.run(&format!("duel --timeout {timeout} -- sh bot"))
            .fails(2, "number of seconds");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_has_left_its_group_cannot_hold_the_game_up() {
    let home = home_with("setsid sleep 20 & echo $! > pids; wait");
    home.run("bot --games 1 --timeout 0.5 -- sh bot")
        .fails(1, "timeout");
    let child = Pid::from_raw(home.read("pids").trim().parse().unwrap()).unwrap();
    // That it is still there shows that the game did not wait for it.
    kill_process(child, Signal::KILL).unwrap();
}

#[test]
fn the_command_for_the_worst_seed_shows_that_game_whatever_the_settings_are() {
    let home = home_with(DIVER);
    home.write("config/bracket-snake/settings.toml", "wrap = true");
    let summary = home
        .run("bot --mode fruit --games 4 --seed 3 -- sh bot")
        .ok();
    let (_, worst) = summary.split_once("worst: ").unwrap();
    let (facts, command) = worst.split_once("\n  bracket-snake ").unwrap();
    let mut game = home.play(&command.trim().replace("bot --", "bot --speed 60 --"));
    game.wait_for("Game Over").send("q").exit_code();
    let stored = &home.games()[0];
    assert!(
        facts.starts_with(&format!(
            "seed {}, with a score of {}.",
            stored["seed"].to_string().trim_matches('"'),
            stored["score"]
        )),
        "{facts} {stored}"
    );
}
