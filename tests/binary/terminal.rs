//! Leaving, suspending, resizing, idling, and terminals that can do less.

use std::path::Path;

use rustix::process::Signal;

use crate::home::{GAME, Home};
use crate::pty::Pty;

/// A real-time game with no wall to hit while a busy machine keeps the test waiting.
const ENDLESS: &str = "--speed 1 --wrap";

/// All that a short game writes, with the menu and the help.
fn output_in(home: &Home, variables: &[(&str, &str)]) -> String {
    let mut game = home.open_with("--turn-based --seed 3", variables);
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

fn output_with(variables: &[(&str, &str)]) -> String {
    output_in(&Home::new(), variables)
}

/// Whether any of `codes` for a colour is written.
fn has_code(output: &str, codes: impl IntoIterator<Item = u8>) -> bool {
    codes
        .into_iter()
        .any(|code| output.contains(&format!("\x1b[{code}m")))
}

fn has_colour(output: &str) -> bool {
    has_code(output, (30..=47).chain(90..=107))
        || output.contains("8;2;")
        || output.contains("8;5;")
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
    let ways: [fn(&mut Pty); 3] = [
        |game| assert_eq!(game.send("q").exit_code(), 0),
        |game| assert_eq!(game.send("\x03").exit_code(), 0),
        |game| {
            assert!(
                game.signal(Signal::TERM)
                    .fatal_signal()
                    .starts_with("Terminated")
            )
        },
    ];
    // One at a time: a signal leaves the game only a moment to tidy up.
    for ((keys, shown), leave) in screens
        .into_iter()
        .flat_map(|screen| ways.map(|direction| (screen, direction)))
    {
        let home = Home::new();
        let mut game = home.play("--turn-based");
        leave(game.send(keys).wait_for(shown));
        game.assert_restored();
        assert!(game.text().starts_with("Classic: Score"));
    }
}

/// A shell with job control.
pub fn bash(home: &Home) -> Pty {
    let mut command = home.command("bash", "--norc --noediting -i");
    command.env("PS1", "ready>");
    let folder = Path::new(GAME).parent().unwrap();
    command.env(
        "PATH",
        format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()),
    );
    let mut shell = Pty::spawn(command, 80, 24);
    shell.wait_for("ready>");
    shell
}

/// Asks the shell about its job until it reports `state`.
fn wait_for_job<'a>(shell: &'a mut Pty, state: &str) -> &'a mut Pty {
    // bash can miss the death of a job until it next waits for a program.
    assert!(
        (0..100).any(|_| shell
            .send("sleep 0; jobs\n")
            .settle()
            .text()
            .contains(state)),
        "{}",
        shell.text()
    );
    shell
}

fn in_a_shell(home: &Home, args: &str) -> Pty {
    let mut shell = bash(home);
    shell
        .send(&format!("bracket-snake {args}\n"))
        .wait_for("Score");
    shell
}

#[test]
fn a_suspended_game_that_is_killed_is_saved_even_after_bg() {
    let home = Home::new();
    let mut shell = in_a_shell(&home, "--turn-based");
    shell
        .send("dd")
        .wait_for("Step  2")
        .send("\x1a")
        .wait_for("Stopped");
    // It stops again, which ends the `wait`. One line, so that it cannot try to read the shell's
    // keys.
    shell
        .send("bg; wait %1; kill %1\n")
        .wait_for("The game is saved");
    home.play("--continue").wait_for("Step  2");
}

#[test]
fn keys_typed_after_bg_do_not_make_a_game_unkillable() {
    let home = Home::new();
    let mut shell = in_a_shell(&home, "--turn-based");
    shell
        .send("dd")
        .wait_for("Step  2")
        .send("\x1a")
        .wait_for("Stopped");
    // The second line waits unread while the game is in the background.
    shell
        .send("sleep 0.2; bg; wait %1; kill %1; sleep 2\n# typed ahead\n")
        .wait_for("The game is saved");
}

#[test]
fn a_suspended_game_is_already_saved_and_holds_up_no_other() {
    let home = Home::new();
    let mut shell = in_a_shell(&home, "--turn-based");
    shell.send("dd\x1a").wait_for("Stopped");
    assert_eq!(home.saved().len(), 1);
    assert!(
        home.play_and_quit("--turn-based", "s")
            .text()
            .contains("The game is saved")
    );
    shell
        .send("fg\n")
        .wait_for("Stomach")
        .send("q")
        .wait_for("Classic: Score");
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_only_pauses() {
    let home = Home::new();
    assert_eq!(
        home.play("--turn-based")
            .send("d\x1a")
            .wait_for("Paused")
            .send("q")
            .exit_code(),
        0
    );
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_the_game_repainted_and_paused() {
    let home = Home::new();
    let mut shell = in_a_shell(&home, ENDLESS);
    shell.send("d").wait_for("Goal");
    for round in 1..=2 {
        shell
            .send("\x1a")
            .wait_for("Stopped")
            .settle()
            .assert_restored();
        shell
            .send(&format!("echo $((6 * {round}))0\n"))
            .wait_for(&format!("{}0", 6 * round));
        shell
            .send("clear; fg\n")
            .wait_for("Paused")
            .wait_for("Stomach")
            .send("p")
            .wait_for("Goal");
    }
    shell
        .send("q")
        .wait_for("Classic: Score")
        .settle()
        .assert_restored();
}

#[test]
fn a_closed_terminal_ends_the_game_and_keeps_it_with_or_without_sighup() {
    for gets_sighup in [true, false] {
        let home = Home::new();
        let mut command = home.command(GAME, "--turn-based");
        command.set_controlling_tty(gets_sighup);
        let mut game = Pty::spawn(command, 80, 24);
        game.wait_for("Score")
            .send("dd")
            .wait_for("Step  2")
            .settle();
        game.stop_reading("p").hang_up().exit_status();
        home.play("--continue").wait_for("Step  2");
    }
}

#[test]
fn sigterm_ends_and_keeps_a_game_whose_terminal_takes_no_output() {
    let home = Home::new();
    let mut game = Pty::spawn(home.command(GAME, "--turn-based"), 300, 100);
    game.wait_for("Score")
        .send("dd")
        .wait_for("Step  2")
        .settle()
        .stop_reading("?");
    for _ in 0..100 {
        game.send("?");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!(
        game.signal(Signal::TERM)
            .fatal_signal()
            .starts_with("Terminated")
    );
    assert!(game.has_its_settings_back());
    home.play("--continue").wait_for("Step  2");
}

#[test]
fn a_tiny_window_pauses_and_says_what_it_needs() {
    let home = Home::new();
    let mut game = home.play(ENDLESS);
    game.send("d")
        .wait_for("Goal")
        .resize(10, 3)
        .wait_for("40x14")
        .resize(1, 1)
        .settle();
    game.resize(80, 24)
        .wait_for("Paused")
        .wait_for("Stomach")
        .wait_for("q quit");
}

#[test]
fn losing_focus_pauses() {
    Home::new().play(ENDLESS).send("d\x1b[O").wait_for("Paused");
}

#[test]
fn a_pipe_or_a_dumb_terminal_is_pointed_to_line_mode() {
    let home = Home::new();
    home.run("").fails(1, "--plain");
    let mut game = home.open_with("", &[("TERM", "dumb")]);
    assert_eq!(game.exit_code(), 1);
    assert!(game.raw().contains("--plain") && !game.raw().contains('\x1b'));
}

#[test]
#[cfg(target_os = "linux")]
fn idle_screens_cause_no_wakeups_and_no_output() {
    let home = Home::new();
    let mut game = home.play("--speed 30");
    for (keys, shown) in [
        ("", "Score"),
        ("p", "Paused"),
        ("m", "Menu"),
        ("mp", "Game Over"),
    ] {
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
    let mut game = home.play("bot --mode fruit --speed 60 --seed 1");
    game.wait_until("a hundred frames", |game| {
        game.raw().matches("\x1b[?2026l").count() > 100
    });
    assert_eq!(game.raw().matches("\x1b[2J").count(), 1);
}

#[test]
fn colours_follow_what_the_terminal_offers() {
    let has = |output: &str| ["38;2;", "38;5;", "\x1b[32m"].map(|code| output.contains(code));
    assert_eq!(has(&output_with(&[])), [true, false, false]);
    assert_eq!(
        has(&output_with(&[("COLORTERM", "")])),
        [false, true, false]
    );
    assert_eq!(
        has(&output_with(&[("COLORTERM", ""), ("TERM", "xterm")])),
        [false, false, true]
    );
    assert_eq!(
        has(&output_with(&[("STY", "1.pts-0"), ("TERM", "screen")])),
        [false, false, true]
    );
    assert_eq!(
        has(&output_with(&[
            ("STY", "1.pts-0"),
            ("TERM", "screen.xterm-256color")
        ])),
        [false, true, false]
    );
    for colourless in [("NO_COLOR", "1"), ("TERM", "vt100"), ("TERM", "vt220")] {
        let output = output_with(&[colourless]);
        assert!(!has_colour(&output) && output.contains("\x1b[1m"));
    }
}

#[test]
fn the_linux_console_gets_ascii_and_no_bright_backgrounds() {
    let output = output_with(&[("TERM", "linux")]);
    assert!(
        output.is_ascii()
            && has_code(&output, 40..=47)
            && !has_code(&output, 100..=107)
            && !output.contains("8;2;")
    );
}

#[test]
fn the_players_own_choice_beats_what_the_environment_suggests() {
    let home = Home::new();
    home.write(
        "config/bracket-snake/settings.toml",
        "theme = 'colorblind'\nascii = false",
    );
    let output = output_in(&home, &[("NO_COLOR", "1"), ("LANG", "C")]);
    assert!(has_colour(&output) && !output.is_ascii());
}

#[test]
fn the_menu_has_an_ascii_switch_that_lasts() {
    let home = Home::new();
    home.play("--mode classic")
        .setting("ASCII")
        .send("\r")
        .wait_for("+ Settings")
        .send("q")
        .exit_code();
    assert!(output_in(&home, &[]).is_ascii());
}

#[test]
fn where_there_is_no_alternate_screen_quitting_leaves_a_clean_one() {
    let home = Home::new();
    let output = home.play_and_quit("--turn-based", "dw").raw();
    let mut terminal = vt100::Parser::default();
    terminal.process(
        output
            .replace("\x1b[?1049h", "")
            .replace("\x1b[?1049l", "")
            .as_bytes(),
    );
    let left = terminal.screen().contents();
    assert!(
        left.starts_with("Classic: Score 1, Step 1, Size 3\n") && left.trim().lines().count() == 3,
        "{left}"
    );
}

#[test]
fn the_wheel_is_reported_and_ignored_in_play_and_the_mouse_is_free_otherwise() {
    use vt100::MouseProtocolMode::{None, PressRelease};
    let home = Home::new();
    let mut game = home.play("--turn-based");
    let wheel_down = "\x1b[<65;5;5M".repeat(3);
    for (keys, shown, mode) in [
        ("", "Step  0", PressRelease),
        (&*(wheel_down + "d"), "Step  1", PressRelease),
        ("m", "Menu", None),
        ("md", "Step  2", PressRelease),
        ("w", "Game Over", None),
    ] {
        assert_eq!(
            game.send(keys)
                .wait_for(shown)
                .parser
                .screen()
                .mouse_protocol_mode(),
            mode,
            "{shown}"
        );
    }
}

#[test]
fn ctrl_l_repaints_everything() {
    let home = Home::new();
    let mut game = home.play("--mode classic --no-motion");
    let before = game.text();
    game.parser.process(b"\x1b[2J\x1b[Hgarbage");
    assert_eq!(game.send("\x0c").wait_for("quit").text(), before);
}

#[test]
fn a_signal_keeps_the_game_and_then_ends_the_process() {
    for (signal, name) in [
        (Signal::TERM, "Terminated"),
        (Signal::INT, "Interrupt"),
        (Signal::HUP, "Hangup"),
    ] {
        let home = Home::new();
        assert!(
            home.play("--turn-based")
                .send("dd")
                .wait_for("Step  2")
                .signal(signal)
                .fatal_signal()
                .starts_with(name)
        );
        home.play("--continue").wait_for("Step  2");
    }
}

#[test]
fn a_game_started_in_the_background_can_be_killed_or_brought_to_the_front() {
    let home = Home::new();
    let mut shell = bash(&home);
    let start = "clear; bracket-snake --turn-based &\n";
    wait_for_job(shell.send(start), "Stopped");
    wait_for_job(shell.send("kill %1\n"), "Terminated");
    shell.send(start).wait_until("a clear screen", |shell| {
        !shell.text().contains("Terminated")
    });
    wait_for_job(&mut shell, "Stopped")
        .send("fg\n")
        .wait_for("Score")
        .send("d")
        .wait_for("Step  1");
}

#[test]
fn a_locale_that_is_not_unicode_gets_ascii_bytes_only() {
    for (locale, is_ascii) in [
        ("C", true),
        ("de_DE.ISO-8859-1", true),
        ("C.UTF-8", false),
        ("en_IN", false),
    ] {
        assert_eq!(
            output_with(&[("LANG", locale)]).is_ascii(),
            is_ascii,
            "{locale}"
        );
    }
}

#[test]
fn escape_codes_in_a_level_never_reach_the_terminal() {
    let home = Home::new();
    home.write(
        "level",
        "name: a\x1b]0;title\x07\nnote: b\x1b[31;44m\nooO()",
    );
    let output = home.play("puzzle level").wait_for("title").raw();
    assert!(!output.contains("\x1b]") && !output.contains("\x1b[31;44m"));
}
