//! The daily game: the local date, and one attempt that counts.

use bracket_snake::Mode;
use bracket_snake::replay::{Aid, Replay};
use jiff::ToSpan;

use super::harness::{Harness, Opening, game, turns};
use crate::levels::Collection;

const DIE: &str = "wwwwwwwww";

fn open_daily(game: &mut Harness) -> &mut Harness {
    game.choose("Daily").keys("\n")
}

fn daily() -> Harness {
    let mut game = Harness::playing(turns(game(Mode::Classic)));
    open_daily(&mut game);
    game
}

fn standings(game: &Harness) -> Vec<(u64, bool, bool)> {
    game.finished()
        .iter()
        .map(|(record, _)| (record.seed, record.ranked, record.practice))
        .collect()
}

#[test]
fn the_first_attempt_counts_and_is_the_one_left_in_the_shell() {
    let mut game = daily();
    game.shows("Daily 2026-03-04 · turn-based")
        .keys(DIE)
        .shows("Streak: 1 day.");
    let first = format!(
        "bracket-snake daily 2026-03-04: {} points",
        game.game().score()
    );
    game.keys("r")
        .shows("Practice 2026-03-04")
        .keys("ddddddddddddddddddd")
        .shows("Unranked: practice")
        .keys("q");
    assert_eq!(
        standings(&game),
        [(20260304, true, false), (20260304, false, true)]
    );
    let shared = &game.app.shell_lines.lines()[1];
    assert!(
        shared.starts_with(&first) && shared.contains("streak 1, turn-based\n"),
        "{shared}"
    );
}

#[test]
fn playing_again_after_midnight_is_the_new_days_first_attempt() {
    let mut game = daily();
    game.keys(DIE).date += 1.second();
    game.keys("r").shows("Daily 2026-03-05").keys(DIE);
    assert_eq!(
        standings(&game),
        [(20260304, true, false), (20260305, true, false)]
    );
}

#[test]
fn an_unfinished_attempt_is_continued_and_cannot_be_begun_afresh() {
    let mut game = daily();
    assert_eq!(open_daily(game.keys("ww")).moves(), "ww");
    game.keys("pr").shows("Arcade · turn-based");
    assert_eq!(open_daily(&mut game).moves(), "ww");

    open_daily(&mut game.beside(Opening::Levels(Collection::Puzzles)))
        .shows("open in another terminal");
    assert_eq!(
        open_daily(&mut game.killed_and_started_again())
            .shows("Daily")
            .moves(),
        "ww"
    );
}

#[test]
fn an_attempt_that_has_not_moved_yet_shuts_out_a_second_until_it_is_left() {
    let mut one = daily();
    let mut other = one.beside(Opening::Levels(Collection::Puzzles));
    open_daily(&mut other).shows("open in another terminal");
    one.choose("Fruit");
    open_daily(&mut other).shows("Daily 2026-03-04");
}

#[test]
fn practice_does_not_unrank_an_attempt_that_is_waiting_to_be_stored() {
    let mut game = daily();
    let obstacle = game.store().folder().join("replays");
    std::fs::write(&obstacle, "").unwrap();
    game.keys(DIE).keys("ud");
    std::fs::remove_file(obstacle).unwrap();
    assert_eq!(
        standings(&game.killed_and_started_again()),
        [(20260304, true, false)]
    );
}

#[test]
fn undoing_the_attempts_death_is_practice() {
    let mut game = daily();
    game.keys(DIE).keys("u").shows("Practice").keys("wq");
    assert!(game.app.shell_lines.lines()[1].contains("turn-based\n"));
    assert_eq!(
        standings(&game),
        [(20260304, true, false), (20260304, false, true)]
    );
}

#[test]
fn playing_a_days_seed_beforehand_leaves_its_attempt_ranked() {
    let by_seed = Replay {
        seed: 20260304,
        aid: Some(Aid::Seed),
        beat: Some(300),
        ..turns(game(Mode::Arcade))
    };
    let mut game = Harness::playing(by_seed);
    game.keys("w");
    let mut game = game.killed_and_started_again();
    open_daily(&mut game).keys(DIE);
    assert_eq!(standings(&game), [(20260304, true, false)]);
}

#[test]
fn the_streak_counts_the_days_in_a_row_up_to_today_or_yesterday() {
    let mut game = daily();
    game.keys(DIE).shows("Streak: 1 day.");
    for (days_later, before, after) in [
        (1, "1 day; longest 1", "2 days"),
        (1, "2 days; longest 2", "3 days"),
        (2, "0; longest 3 days", "1 day"),
    ] {
        game.date += days_later.days();
        game.choose("Daily")
            .shows("not played yet")
            .shows(before)
            .keys("\n")
            .keys(DIE);
        game.shows(&format!("Streak: {after}."))
            .choose("Daily")
            .hides("not played yet")
            .keys("p");
    }
}

#[test]
fn the_days_text_can_be_had_again_all_day() {
    let mut game = daily();
    let text = game.keys(DIE).keys("c").clipboard.clone();
    assert!(
        text.starts_with("bracket-snake daily 2026-03-04: ") && text.contains("streak 1"),
        "{text}"
    );
    let mut later = game.killed_and_started_again();
    assert_eq!(
        later
            .choose("Daily")
            .shows("Enter show")
            .keys("c")
            .clipboard,
        text
    );
    assert_eq!(later.keys("q").app.shell_lines.lines()[0], text);
}

#[test]
fn todays_unfinished_attempt_cannot_be_discarded() {
    let mut game = daily();
    game.keys("ww")
        .choose("Fruit")
        .choose("Saved games")
        .keys("\x7f\x7f")
        .shows("can only be finished");
    assert_eq!(game.saved(), ["ww"]);
}
