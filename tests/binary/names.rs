//! The names of games on the command line.

use crate::home::Home;

#[test]
fn a_name_is_the_level_that_generate_prints_and_wins_over_a_file() {
    let home = Home::new();
    home.write(
        "level",
        home.run("generate --difficulty easy --seed 331").ok(),
    );
    home.write("easy-331", "ooO()");
    let moves = home.run("solve level").ok();
    assert_eq!(home.run("solve EASY-331").ok(), moves);
    assert_eq!(
        home.pipe("puzzle easy-331 --plain", &moves).ok(),
        home.pipe("puzzle level --plain", &moves).ok()
    );
    assert_eq!(home.run("solve ./easy-331").ok(), "dd\n");
}

#[test]
fn a_grade_alone_is_a_fresh_puzzle_that_says_its_name_and_cannot_be_solved() {
    let home = Home::new();
    let shown = home.run("puzzle easy --plain").ok();
    let (name, rest) = shown
        .strip_prefix("Puzzle ")
        .unwrap()
        .split_once('\n')
        .unwrap();
    assert_eq!(home.run(&format!("puzzle {name} --plain")).ok(), rest);
    home.run("solve hard").fails(2, "solve hard-331");
}

#[test]
fn a_date_is_that_days_game_and_puzzle() {
    let home = Home::new();
    let by_date = home.pipe("--daily 2026-01-05 --plain", "ddw").ok();
    assert_eq!(
        by_date,
        home.pipe("--mode arcade --seed 20260105 --plain", "ddw")
            .ok()
    );
    let moves = home.run("solve 2026-01-05").ok();
    assert_eq!(home.run("solve easy-20260105").ok(), moves);
    assert!(
        home.pipe("puzzle 2026-01-05 --plain", &moves)
            .ok()
            .contains("Solved")
    );
}

#[test]
#[cfg(unix)]
fn tomorrow_can_be_played_and_the_day_after_cannot() {
    use jiff::tz::TimeZone;
    use jiff::{Timestamp, ToSpan};

    let now = Timestamp::now();
    let (home, today) = (Home::at_noon(now), TimeZone::UTC.to_datetime(now).date());
    home.run(&format!("--daily {} --plain", today + 1.day()))
        .ok();
    home.run(&format!("--daily {} --plain", today + 2.days()))
        .fails(2, &format!("--daily {today}"));
    home.run(&format!("solve {}", today + 2.days()))
        .fails(2, "has not come yet");
}

#[test]
fn a_wrong_name_gets_one_error_with_a_right_example() {
    let home = Home::new();
    for (args, status, cause) in [
        ("--daily 2026-02-30", 2, "as in: --daily 20"),
        ("--daily yesterday --plain", 2, "as in: --daily 20"),
        ("--daily 1999-12-31", 2, "from 2000-01-01"),
        ("puzzle 2026-13-01", 2, "as in: puzzle 20"),
        ("puzzle 02.01.2026 --plain", 2, "as in: puzzle 20"),
        ("puzzle extreme", 1, "puzzle hard-331"),
        ("solve extreme-7", 1, "solve hard-331"),
        ("puzzle hard-x", 1, "puzzle hard-331"),
    ] {
        home.run(args).fails(status, cause);
    }
}

#[test]
fn an_example_in_an_error_has_the_command_that_was_typed() {
    let home = Home::new();
    home.run("solve 2999-01-01").fails(2, "as in: solve 2");
    home.run("solve hrad-1").fails(1, "as in: solve hard-331");
}
