//! What is ranked, across processes.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::home::Home;

#[test]
fn a_hint_and_an_undo_to_the_start_leave_a_saved_game_unranked() {
    for is_killed in [false, true] {
        let home = Home::new();
        home.play_and_quit("--turn-based", "sd");
        let mut game = home.play("--continue");
        game.send("i")
            .wait_for("Hint:")
            .send("uu")
            .wait_for("Step  0");
        if is_killed {
            let saved = || std::fs::read_to_string(&home.saved()[0]).unwrap();
            crate::pty::wait("the help to be saved", || saved().contains("undo"));
        } else {
            game.send("q").exit_code();
        }
        drop(game);
        home.play("--continue")
            .send(&"s".repeat(10))
            .wait_for("Unranked: undo and hints");
        assert_eq!(home.games()[0]["ranked"], false);
    }
}

#[test]
fn taking_over_the_replay_of_a_saved_game_leaves_that_game_ranked() {
    let home = Home::new();
    home.play_and_quit("--turn-based", "sd");
    home.play("replay")
        .wait_for("End of replay")
        .send("bww")
        .wait_for("Game Over")
        .send("q")
        .exit_code();
    home.play("--continue").send("ww").wait_for("Game Over");
    assert!(
        home.games()
            .iter()
            .map(|game| game["ranked"] == true)
            .eq([false, true])
    );
}

#[test]
fn the_daily_game_is_continued_counts_once_and_is_then_practice() {
    let home = Home::at_noon(Timestamp::now());
    let daily = || home.open("--daily --turn-based");
    daily().wait_for("Daily").send("wwq").exit_code();
    let mut game = daily();
    game.wait_for("Step  2")
        .send(&"w".repeat(7))
        .wait_for("Streak: 1 day")
        .send("r")
        .wait_for("Practice");
    game.send(&"s".repeat(8))
        .wait_for("Game Over")
        .send("q")
        .exit_code();
    assert!(game.text().contains("bracket-snake daily") && !game.text().contains("Practice"));
    daily().wait_for("Practice");
    assert!(
        home.games()
            .iter()
            .map(|game| game["ranked"] == true)
            .eq([true, false])
    );
}

#[test]
fn the_daily_game_and_the_scores_go_by_the_local_date() {
    // These are 26 hours apart, so at any moment at least one of them differs from UTC.
    for zone in ["EAST-14", "WEST12"] {
        let today = || {
            TimeZone::posix(zone)
                .unwrap()
                .to_datetime(Timestamp::now())
                .date()
                .to_string()
        };
        let (home, before) = (Home::in_zone(zone), today());
        let mut game = home.open("--daily --turn-based");
        game.wait_for("Daily")
            .send(&"w".repeat(9))
            .wait_for("Game Over");
        for text in [game.text(), home.run("scores").ok()] {
            assert!(
                text.contains(&before) || text.contains(&today()),
                "{zone}: {text}"
            );
        }
    }
}

#[test]
fn a_challenge_to_todays_game_is_todays_attempt() {
    let now = Timestamp::now();
    let (home, seed) = (
        Home::at_noon(now),
        TimeZone::UTC.to_datetime(now).strftime("%Y%m%d"),
    );
    let mut game = home.open(&format!(
        "--mode arcade --seed {seed} --turn-based --beat 500"
    ));
    game.wait_for("Daily")
        .wait_for("Beat  500")
        .send(&"w".repeat(9))
        .wait_for("short");
    assert_eq!(
        [&home.games()[0]["daily"], &home.games()[0]["ranked"]],
        [true, true]
    );
}
