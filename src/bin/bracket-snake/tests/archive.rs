//! Other days than today: the calendar, and games that are late.

use bracket_snake::Mode;
use jiff::ToSpan;

use super::harness::{Harness, game, turns};
use super::own_levels::solve_it;

const DIE: &str = "wwwwwwwww";

/// The daily screen, on 2026-03-04.
fn calendar() -> Harness {
    let mut player = Harness::playing(turns(game(Mode::Classic)));
    player.choose("Daily");
    player
}

#[test]
fn the_arrows_choose_any_day_from_the_year_2000_up_to_tomorrow() {
    let mut player = calendar();
    player
        .shows("2026-03-04, today")
        .keys("→→↓")
        .shows("2026-03-05, tomorrow");
    player
        .keys("↑")
        .shows("2026-02-26")
        .shows("February 2026")
        .keys(",")
        .shows("2026-01-26");
    player
        .keys(&",".repeat(400))
        .keys("←↑")
        .shows("2000-01-01")
        .keys("\n")
        .shows("Daily 2000-01-01");
}

#[test]
fn a_first_move_two_days_after_the_date_is_late_and_counts_for_no_streak() {
    for (keys, is_late, streak) in [("←", false, 1), ("←←", true, 0), ("→", false, 0)] {
        for is_puzzle in [false, true] {
            let mut player = calendar();
            player.keys(keys);
            if is_puzzle {
                solve_it(player.keys("\t\n"))
            } else {
                player.keys("\n").keys(DIE)
            }
            .keys("c");
            let (stored, replay) = player.finished().remove(0);
            assert_eq!(
                (stored.late, replay.late, stored.ranked),
                (is_late, is_late, !is_puzzle)
            );
            assert_eq!(player.app.context.streak(), streak);
            assert_eq!(player.clipboard.contains("played late"), is_late);
        }
    }
}

#[test]
fn it_is_the_first_move_that_counts_and_not_the_opening_or_the_end() {
    let mut begun = calendar();
    begun.keys("\nww").keys("q");
    let mut begun = begun.killed_and_started_again();
    begun.date += 5.days();
    assert!(!begun.keys("c").keys(DIE).finished()[0].0.late);

    let mut opened = calendar();
    opened.keys("\n").date += 2.days();
    opened.keys("wwq");
    let mut opened = opened.killed_and_started_again();
    assert!(opened.keys("c").keys(DIE).finished()[0].0.late);
}

#[test]
fn the_first_attempt_at_a_past_day_counts_and_a_restart_is_practice_on_that_day() {
    let mut player = calendar();
    player
        .keys("↑\n")
        .keys(DIE)
        .keys("r")
        .shows("Practice 2026-02-25")
        .keys("sssssssss");
    assert!(
        player
            .finished()
            .iter()
            .map(|game| game.0.ranked)
            .eq([true, false])
    );
}

#[test]
fn each_day_shows_how_it_went_and_enter_shows_its_text_again() {
    let mut player = calendar();
    let text = player.keys("←←\n").keys(DIE).keys("c").clipboard.clone();
    solve_it(player.choose("Daily").keys("\t\n"))
        .choose("Daily")
        .shows("1 day; longest 1");
    let score = player.finished()[0].0.score;
    player
        .shows(&format!("○{score}"))
        .resize(40, 14)
        .shows(" 2○")
        .shows(" 4 ★")
        .resize(80, 24);
    player
        .keys("←←")
        .shows(", late")
        .shows("Enter show")
        .keys("\n");
    for line in text.lines() {
        player.shows(line);
    }
    player.keys("v").shows("Replay").keys("\x1b→→\tc");
    assert!(player.clipboard.contains(", par ") && player.clipboard.ends_with("puzzle 2026-03-04"));
}

#[test]
fn a_late_solution_does_not_undo_one_that_was_on_time() {
    let mut player = calendar();
    solve_it(player.keys("\t\n")).date += 3.days();
    solve_it(player.choose("Daily").keys("←←←\tr"));
    assert!(player.finished()[1].0.late);
    assert_eq!(player.app.context.records.days.longest_streak(), 1);
}

#[test]
fn tomorrows_game_adds_to_the_streak_and_has_its_own_date_in_the_scores() {
    let mut player = calendar();
    player
        .keys("\n")
        .keys(DIE)
        .choose("Daily")
        .keys("→\n")
        .keys(DIE);
    player
        .shows("Streak: 2 days.")
        .choose("Daily")
        .shows("2 days; longest 2");
    player.keys("\x1b").choose("Scores").shows("2026-03-05");
}
