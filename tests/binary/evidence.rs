//! The rows of the table in `docs/testing.md` that need the real binary.

use jiff::Timestamp;
use rustix::process::Signal;

use crate::home::Home;
use crate::pty::Pty;
use crate::terminal::bash;

const ARGS: &str = "--seed 1 --turn-based --theme mono --no-motion";

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// Types `keys`, and waits until the screen has `prompts` prompts.
fn answer<'a>(shell: &'a mut Pty, keys: &str, prompts: usize) -> &'a mut Pty {
    shell.send(keys).wait_until("a prompt", |shell| {
        shell.text().matches("ready>").count() == prompts
    })
}

#[test]
fn quitting_gives_the_shell_back() {
    let home = Home::new();
    let mut shell = bash(&home);
    answer(&mut shell, "stty -g > before\n", 2)
        .send(&format!("bracket-snake {ARGS}\n"))
        .wait_for("quit");
    let playing = shell.send("d").wait_for("Step  1").picture();
    answer(&mut shell, "q", 3).assert_restored();
    let left = answer(&mut shell, "stty -g | cmp - before && echo unchanged\n", 4).picture();
    assert!(
        left.contains("\nClassic: Score 1, Step 1, Size 3\n") && left.contains("\nunchanged\n"),
        "{left}"
    );
    assert_snapshot(
        "leave_cleanly",
        &format!("$ bracket-snake {ARGS}\n\n> d\n{playing}\n\n> q\n{left}"),
    );
}

#[test]
fn a_score_outlasts_sigkill() {
    let now = Timestamp::now();
    let home = Home::at_noon(now);
    let mut game = home.play(ARGS);
    let over = game.send("ddw").wait_for("Game Over").picture();
    assert!(
        game.signal(Signal::KILL)
            .fatal_signal()
            .starts_with("Killed")
    );
    assert_eq!(
        home.checked_games(),
        ["Classic: Score 2, Step 2, Size 3. Hit the wall.\n"]
    );

    let scores = home
        .run("scores --all")
        .ok()
        .replace(&now.strftime("%F").to_string(), "YYYY-MM-DD");
    let scores = scores.replace(home.games()[0]["id"].as_str().unwrap(), &"x".repeat(16));
    assert_snapshot(
        "lose_no_score",
        &format!(
            "$ bracket-snake {ARGS}\n\n> ddw\n{over}\n\n> kill -9\n\n$ bracket-snake scores \
             --all\n{scores}"
        ),
    );
}
