//! `--record`, which must never destroy a file.

use std::os::unix::fs::PermissionsExt;

use bracket_snake::replay::Replay;

use crate::home::Home;

#[test]
fn a_file_that_became_something_else_during_play_is_left_alone() {
    let home = Home::new();
    let mut game = home.play("--turn-based --record game");
    home.write("game", "precious");
    game.send("dw").wait_for("something other than a replay");
    assert_eq!(home.read("game"), "precious");
}

#[test]
fn an_unfinished_game_never_replaces_a_finished_one_and_the_player_is_told() {
    let home = Home::new();
    home.write("best", "");
    for keys in ["ddwrd", "d"] {
        assert!(
            home.play_and_quit("--turn-based --seed 1 --record best", keys)
                .text()
                .contains("best holds a finished game")
        );
    }
    assert!(
        home.pipe("--plain --record best", "s")
            .err
            .contains("best holds a finished game")
    );
    assert_eq!(
        home.run("replay best --check").ok(),
        "Classic: Score 2, Step 2, Size 3. Hit the wall.\n"
    );
    home.pipe("--plain --record best", "w").ok();
    assert!(home.run("replay best --check").ok().contains("Step 0"));
}

#[test]
fn a_recording_keeps_its_link_and_its_permissions() {
    let home = Home::new();
    home.write("real", "");
    std::fs::set_permissions(home.path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink("real", home.path("link")).unwrap();
    home.pipe("--plain --record link", "dw").ok();
    assert!(home.path("link").is_symlink() && home.read("real").contains("moves: dw"));
    assert_eq!(
        home.path("real").metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_named_pipe_gets_the_replay_and_cannot_stop_the_game_from_quitting() {
    let home = Home::new();
    home.make_pipe("pipe");
    let read_while = |play: &dyn Fn()| {
        let path = home.path("pipe");
        let reader = std::thread::spawn(|| std::fs::read_to_string(path).unwrap());
        play();
        Replay::parse(&reader.join().unwrap())
            .unwrap()
            .0
            .moves
            .len()
    };
    assert_eq!(
        read_while(&|| drop(home.play_and_quit("--turn-based --record pipe", "dpdw"))),
        3
    );
    assert_eq!(
        read_while(&|| drop(home.pipe("--plain --record pipe", "dd").ok())),
        2
    );
    assert!(
        home.play_and_quit("--turn-based --record pipe", "d")
            .text()
            .contains("nothing is reading it")
    );
}

#[test]
fn a_game_that_only_the_autopilot_played_is_recorded_but_not_saved() {
    let home = Home::new();
    let mut game = home.play("--mode fruit --speed 2 --record game");
    game.send("b")
        .wait_until("a move", |game| matches!(game.number("Step"), Some(1..)))
        .send("q")
        .exit_code();
    assert!(!home.run("replay game --check").ok().contains("Step 0,"));
    assert_eq!(home.open("--continue").exit_code(), 1);
}
