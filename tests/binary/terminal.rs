//! Leaving, suspending, resizing, idling, and terminals that can do less.

use rustix::process::Signal;

use crate::home::{GAME, Home};
use crate::pty::Pty;

fn with_variables(home: &Home, variables: &[(&str, &str)]) -> Pty {
    let mut command = home.command(GAME, "--turn-based --seed 3");
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command, 80, 24)
}

/// All that a short game writes, with the menu and the help.
fn output_with(variables: &[(&str, &str)]) -> String {
    let home = Home::new();
    let mut game = with_variables(&home, variables);
    game.wait_for("Score")
        .send("ssssddddw")
        .wait_for("Step  9")
        .send("m")
        .wait_for("Menu")
        .send("?")
        .wait_for("Rules");
    game.send("q").exit_code();
    game.raw()
}

#[test]
fn each_way_of_leaving_restores_the_terminal_on_every_screen() {
    let screens = [
        ("", "Score"),
        ("d", "Step  1"),
        ("dp", "Paused"),
        ("dw", "Game Over"),
        ("m", "Menu"),
        ("?", "Rules"),
    ];
    let ways: [fn(&mut Pty) -> &mut Pty; 3] =
        [|game| game.send("q"), |game| game.send("\x03"), |game| game.signal(Signal::TERM)];
    std::thread::scope(|scope| {
        for ((keys, shown), leave) in screens.into_iter().flat_map(|screen| ways.map(|way| (screen, way))) {
            scope.spawn(move || {
                let home = Home::new();
                let mut game = home.play("--turn-based");
                assert_eq!(leave(game.send(keys).wait_for(shown)).exit_code(), 0);
                game.assert_restored();
                assert!(game.text().starts_with("Classic: Score"));
            });
        }
    });
}

/// A game under a shell with job control.
fn in_a_shell(home: &Home, args: &str) -> Pty {
    let mut command = home.command("bash", "--norc --noediting -i");
    command.env("PS1", "ready>");
    let mut shell = Pty::spawn(command, 80, 24);
    shell.wait_for("ready>").send(&format!("'{GAME}' {args}\n")).wait_for("Score");
    shell
}

#[test]
fn a_suspended_game_that_is_killed_is_kept_even_after_bg() {
    let home = Home::new();
    let mut shell = in_a_shell(&home, "--turn-based");
    shell.send("dd").wait_for("Step  2").send("\x1a").wait_for("Stopped");
    shell.send("bg\n").settle().send("kill %1\n").wait_for("The game is kept");
    home.play("--continue").wait_for("Step  2");
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_only_pauses() {
    let home = Home::new();
    assert_eq!(home.play("--turn-based").send("d\x1a").wait_for("Paused").send("q").exit_code(), 0);
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_the_game_repainted_and_paused() {
    let home = Home::new();
    let mut shell = in_a_shell(&home, "--speed 1");
    shell.send("d").wait_for("Food");
    for round in 1..=2 {
        shell.send("\x1a").wait_for("Stopped").settle().assert_restored();
        shell.send(&format!("echo $((6 * {round}))0\n")).wait_for(&format!("{}0", 6 * round));
        shell.send("clear; fg\n").wait_for("Paused").wait_for("Stomach").send("p").wait_for("Food");
    }
    shell.send("q").wait_for("Classic: Score").settle().assert_restored();
}

#[test]
fn a_closed_terminal_ends_the_game_and_keeps_it_with_or_without_sighup() {
    for gets_sighup in [true, false] {
        let home = Home::new();
        let mut command = home.command(GAME, "--turn-based");
        command.set_controlling_tty(gets_sighup);
        let mut game = Pty::spawn(command, 80, 24);
        game.wait_for("Score").send("dd").wait_for("Step  2").settle();
        assert_eq!(game.stop_reading("p").hang_up().exit_code(), 0);
        home.play("--continue").wait_for("Step  2");
    }
}

#[test]
fn sigterm_ends_and_keeps_a_game_whose_terminal_takes_no_output() {
    let home = Home::new();
    let mut game = Pty::spawn(home.command(GAME, "--turn-based"), 300, 100);
    game.wait_for("Score").send("dd").wait_for("Step  2").settle().stop_reading("?");
    for _ in 0..100 {
        game.send("?");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(game.signal(Signal::TERM).exit_code(), 0);
    assert!(game.has_its_settings_back());
    home.play("--continue").wait_for("Step  2");
}

#[test]
fn a_tiny_window_pauses_and_says_what_it_needs() {
    let home = Home::new();
    let mut game = home.play("--speed 1");
    game.send("d").wait_for("Food").resize(10, 3).wait_for("40x14").resize(1, 1).settle();
    game.resize(80, 24).wait_for("Paused").wait_for("Stomach").wait_for("q quit");
}

#[test]
fn losing_focus_pauses() {
    Home::new().play("--speed 1").send("d\x1b[O").wait_for("Paused");
}

#[test]
fn a_pipe_or_a_dumb_terminal_is_pointed_to_line_mode() {
    let home = Home::new();
    home.run("").fails(1, "--plain");
    let mut game = with_variables(&home, &[("TERM", "dumb")]);
    assert_eq!(game.exit_code(), 1);
    assert!(game.raw().contains("--plain") && !game.raw().contains('\x1b'));
}

#[test]
#[cfg(target_os = "linux")]
fn idle_screens_cause_no_wakeups_and_no_output() {
    let home = Home::new();
    let mut game = home.play("--speed 30");
    for (keys, shown) in [("", "Score"), ("dp", "Paused"), ("m", "Menu"), ("mp", "Game Over")] {
        game.send(keys).wait_for(shown);
        // Effects and saving may still be going on, so it gets several chances to fall silent.
        let is_silent = |game: &mut Pty| {
            let before = (game.wakeups(), game.output.len());
            game.settle().settle();
            before == (game.wakeups(), game.output.len())
        };
        assert!((0..10).any(|_| is_silent(&mut game)), "{shown}");
    }
}

#[test]
fn a_hundred_frames_never_clear_the_screen() {
    let home = Home::new();
    let mut game = home.play("bot --mode fruit --speed 60");
    game.wait_until("a hundred frames", |game| game.raw().matches("\x1b[?2026l").count() > 100);
    assert_eq!(game.raw().matches("\x1b[2J").count(), 1);
}

#[test]
fn colours_follow_what_the_terminal_offers() {
    let has = |output: &str| ["38;2;", "38;5;", "\x1b[32m"].map(|code| output.contains(code));
    assert_eq!(has(&output_with(&[])), [true, false, false]);
    assert_eq!(has(&output_with(&[("COLORTERM", "")])), [false, true, false]);
    assert_eq!(has(&output_with(&[("COLORTERM", ""), ("TERM", "linux")])), [false, false, true]);
    let colourless = output_with(&[("NO_COLOR", "1")]);
    assert_eq!((has(&colourless), colourless.contains("\x1b[1m")), ([false; 3], true));
}

#[test]
fn the_c_locale_gets_ascii_bytes_only() {
    assert!(output_with(&[("LANG", "C")]).is_ascii());
    assert!(!output_with(&[]).is_ascii());
}

#[test]
fn escape_codes_in_a_level_never_reach_the_terminal() {
    let home = Home::new();
    home.write("level", "name: a\x1b]0;title\x07\nnote: b\x1b[31;44m\nooO()");
    assert!(!home.play("puzzle level").raw().contains("\x1b]"));
}
