//! The cases in `docs/evidence.md` that need the real binary.

use jiff::Timestamp;
use rustix::process::Signal;

use crate::evidence_page::{Claim, above_the_keys};
use crate::home::Home;
use crate::pty::Pty;
use crate::terminal::bash;

const ARGS: &str = "--seed 1 --turn-based --theme mono --no-motion";

/// Types `keys`, and waits until the screen has `prompts` prompts.
fn answer<'a>(shell: &'a mut Pty, keys: &str, prompts: usize) -> &'a mut Pty {
    shell.send(keys).wait_until("a prompt", |shell| {
        shell.text().matches("ready>").count() == prompts
    })
}

#[test]
fn quitting_gives_the_shell_back() {
    let claim = Claim {
        title: "Leave cleanly",
        objective: "Quitting gives the terminal back as it was.",
        input: "In a real shell, start a game, move once and press `q`.",
        expected: "The shell is back, and `stty -g` prints the same settings as before.",
    };
    let home = Home::new();
    let mut shell = bash(&home);
    answer(&mut shell, "stty -g > before\n", 2)
        .send(&format!("bracket-snake {ARGS}\n"))
        .wait_for("quit");
    let playing = above_the_keys(&shell.send("d").wait_for("Step  1").picture());
    answer(&mut shell, "q", 3).assert_restored();
    let left = answer(&mut shell, "stty -g | cmp - before && echo unchanged\n", 4).picture();
    assert!(
        left.contains("\nClassic: Score 1, Step 1, Size 3\n") && left.contains("\nunchanged\n"),
        "{left}"
    );
    claim.is_shown_by(
        quitting_gives_the_shell_back,
        &format!("$ bracket-snake {ARGS}\n\n> d\n{playing}\n\n> q\n{left}"),
    );
}

#[test]
fn a_score_outlasts_sigkill() {
    let claim = Claim {
        title: "Lose no score",
        objective: "A score is on disk as soon as Game Over shows.",
        input: "Hit the wall, and then end the process with `kill -9`.",
        expected: "`scores --all` lists the game.",
    };
    let now = Timestamp::now();
    let home = Home::at_noon(now);
    let mut game = home.play(ARGS);
    let over = above_the_keys(&game.send("ddw").wait_for("Game Over").picture());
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
    claim.is_shown_by(
        a_score_outlasts_sigkill,
        &format!(
            "$ bracket-snake {ARGS}\n\n> ddw\n{over}\n\n> kill -9\n\n$ bracket-snake scores \
             --all\n{scores}"
        ),
    );
}
