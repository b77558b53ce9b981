//! `--plain`.

use crate::home::Home;

const PROMPT: &str = "Control the snake (a,s,d,w): \n";

fn plain(args: &str, input: &str) -> String {
    Home::new()
        .pipe(&format!("--plain --seed 1 {args}"), input)
        .ok()
}

#[test]
fn classic_prints_its_screen_at_the_start_and_the_cause_at_the_end() {
    let empty_rows = "|          |\n".repeat(9);
    let screen = format!(
        "Mark: 0\nStep: 0\nSize: 3\nStomach Stack (0/5): _ _ _ _ _\nfrom bottom to top\n\
         +----------+\n|ooO       |\n{empty_rows}+----------+\n{PROMPT}"
    );
    assert_eq!(
        plain("", "a"),
        screen + "Game Over\nMark: 0\nStep: 0\nSize: 3\nHit its own body at segment 2.\n"
    );
}

#[test]
fn fruit_prints_a_grid_with_no_border() {
    let output = plain("--mode fruit --size 5x5 --fruits 1", "");
    assert_eq!(
        output.replace('*', "."),
        format!("Score: 0\nStep: 0\nSize: 3\n.....\n.....\nooO..\n.....\n.....\n{PROMPT}")
    );
    assert_eq!(output.matches('*').count(), 1);
}

#[test]
fn arcade_prints_as_classic_does_but_with_a_score() {
    assert!(
        plain("--mode arcade", "")
            .starts_with("Score: 0\nStep: 0\nSize: 3\nStomach Stack (0/5): _ _ _ _ _\nfrom")
    );
}

#[test]
fn case_white_space_and_a_byte_order_mark_make_no_difference() {
    assert_eq!(plain("", "\u{feff}D s\r\n\r\n\tS"), plain("", "dss"));
    assert_eq!(plain("", "dss").matches(PROMPT).count(), 4);
}

#[test]
fn another_character_gets_a_message_and_costs_no_move_and_q_ends_it() {
    let output = plain("", "x\x1b[AédQd");
    assert_eq!(output.matches("is not a move").count(), 3);
    assert!(
        output.contains("Step: 1")
            && !output.contains("Step: 2")
            && !output.contains('\x1b')
            && output.is_ascii()
    );
}

#[test]
fn a_score_to_beat_gets_its_verdict() {
    assert!(plain("--beat 40", "ddw").ends_with("Hit the wall.\nAgainst 40: 38 short.\n"));
}

#[test]
fn a_recorded_game_checks_out_and_an_edited_one_does_not() {
    let home = Home::new();
    home.pipe("--plain --seed 1 --record game", "ddsw").ok();
    let text = home.read("game");
    home.write("game", text.replace('\n', "\r\n"));
    assert_eq!(
        home.run("replay game --check").ok(),
        "Classic: Score 3, Step 3, Size 3. Hit its own body at segment 2.\n"
    );
    for (edited, cause) in [
        (text.replace("ddsw", "dsdw"), "altered"),
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replace("replay 1", "replay 2"), "newer version"),
    ] {
        home.write("game", edited);
        home.run("replay game --check").fails(1, cause);
    }
}

#[test]
fn a_record_that_cannot_be_written_is_told_before_the_game() {
    Home::new()
        .pipe("--plain --record missing/game", "d")
        .fails(1, "cannot record to missing/game");
}

#[test]
fn line_mode_shows_a_gate_and_an_escape() {
    let home = Home::new();
    home.write("level", "ooO\\0]");
    let output = home.pipe("puzzle level --plain", "ddd").ok();
    assert!(
        output.contains("|ooO\\0]|") && output.contains("is escaped") && output.contains("Solved"),
        "{output}"
    );
}

#[test]
fn a_wrapped_game_goes_round() {
    assert!(plain("--mode fruit --wrap", &"d".repeat(25)).contains("Step: 25"));
}

#[test]
fn a_record_file_that_holds_something_else_is_refused_before_play() {
    let home = Home::new();
    for (contents, cause) in [
        (&b"precious\n"[..], "something other than a replay"),
        (b"\xff\xd8\xff", "something other than a replay"),
        (b"bracket-snake replay 2\n", "a replay that cannot be read"),
    ] {
        home.write("notes", contents);
        home.pipe("--plain --record notes", "s").fails(1, cause);
        #[cfg(unix)]
        assert_eq!(
            home.open("--record notes")
                .wait_for("cannot record to notes")
                .exit_code(),
            1
        );
        assert_eq!(std::fs::read(home.path("notes")).unwrap(), contents);
    }
}
