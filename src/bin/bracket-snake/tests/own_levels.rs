//! Levels that are not built in: the player's files, the daily puzzle and fresh ones.

use std::path::PathBuf;

use bracket_snake::Mode;
use bracket_snake::solver::{BUDGET, Solution, solve};

use super::harness::{Harness, Opening, game, today};
use crate::levels::{Collection, KnownLevel};
use crate::live_game::GamePlan;

/// The picker, with these files in the player's folder.
pub fn picker(collection: Collection, files: &[(&str, &str)]) -> (Harness, PathBuf) {
    let first = Harness::menu();
    let folder = first.store().folder().join("levels");
    std::fs::create_dir_all(&folder).unwrap();
    for (name, text) in files {
        std::fs::write(folder.join(name), text).unwrap();
    }
    (first.beside(Opening::Levels(collection)), folder)
}

pub fn solve_it(game: &mut Harness) -> &mut Harness {
    let Solution::Found(moves) = solve(&game.game().view(), BUDGET) else {
        panic!("{}", game.text())
    };
    game.keys(&bracket_snake::letters(&moves)).shows("Solved")
}

pub const MAZE: &str = "name: Yard\ngoal: 1\nooO().\n......\n......";

#[test]
fn the_folders_levels_are_listed_by_kind_with_author_and_progress() {
    let files = [
        ("a.txt", "name: Tiny\nauthor: me\npar: 1\nooO()"),
        ("b.txt", MAZE),
        ("a.txt~", "backup"),
    ];
    let (mut game, _) = picker(Collection::Puzzles, &files);
    game.keys("↑")
        .shows("☆☆☆ Tiny, by me")
        .hides("Yard")
        .hides("mistake")
        .keys("\ndd\n↑")
        .shows("★★★ Tiny");
    game.beside(Opening::Levels(Collection::Mazes))
        .hides("Tiny")
        .keys("↑\n")
        .shows("Yard")
        .shows("0 of 1 pair");
}

#[test]
fn a_file_with_a_mistake_is_listed_with_its_line_and_column_as_plain_text() {
    let (mut game, _) = picker(Collection::Puzzles, &[("bad.txt", "ooO()\n..\x1b..")]);
    game.keys("↑")
        .shows("bad.txt has a mistake")
        .shows("│ bad.txt, line 2, column 3")
        .keys("\n")
        .shows("Puzzles:")
        .hides("\x1b");
}

#[test]
fn r_reads_a_puzzle_again_and_a_mistake_or_no_solution_shows_without_leaving() {
    let (mut game, folder) = picker(Collection::Puzzles, &[("a.txt", "ooO()")]);
    let edit = |text| std::fs::write(folder.join("a.txt"), text).unwrap();
    game.keys("↑\n").shows("Par   2").shows("r reload");
    edit("note: Longer now.\nooO(..)");
    game.keys("dr").shows("Par   4").shows("Longer now.");
    edit("ooO(.x)");
    game.keys("r").shows("line 1, column 6").shows("Par   4");
    edit("ooO(.......][)");
    game.keys("r")
        .shows("has no solution")
        .hides("undoes")
        .shows("Par   -");
}

#[test]
fn r_reads_a_maze_again() {
    let (mut game, folder) = picker(Collection::Mazes, &[("a.txt", MAZE)]);
    game.keys("↑\n");
    std::fs::write(folder.join("a.txt"), MAZE.replace("goal: 1", "goal: 2")).unwrap();
    game.keys("r").shows("0 of 2 pairs");
}

#[test]
fn the_daily_puzzle_counts_for_the_streak_and_its_text_owns_up_to_hints_from_any_attempt() {
    let mut game = Harness::playing(super::harness::game(Mode::Classic));
    let title = format!("Daily puzzle {}", today().date());
    game.choose("Daily")
        .shows("not solved yet")
        .keys("\t\n")
        .shows(&title)
        .keys("i");
    game.choose("Daily").keys("\t\n").keys("ii");
    let par = solve_it(&mut game).shows("Streak: 1 day").game().steps();
    let expected = format!(
        "bracket-snake puzzle {}: {par} moves, par {par}, 2 hints, streak 1",
        today().date()
    );
    assert_eq!(
        game.keys("c").clipboard.lines().next(),
        Some(expected.as_str())
    );

    let mut later = game.beside(Opening::Menu);
    later
        .shows("streak 1; game to do")
        .choose("Daily")
        .shows(&format!("solved in {par} moves"))
        .keys("\n");
    assert_eq!(
        later.replay().aid,
        None,
        "the day's game is still to be played"
    );
}

#[test]
fn fresh_puzzles_never_run_out_and_count_for_no_streak() {
    let (mut game, _) = picker(Collection::Puzzles, &[]);
    let first = game.keys("↑→\n").shows("Puzzle easy-").game().clone();
    solve_it(&mut game)
        .keys("\n")
        .shows("Puzzle easy-")
        .shows("Step  0");
    assert!(game.game() != &first && game.app.context.streak() == 0);
}

#[test]
fn a_puzzle_that_is_generated_late_does_not_break_into_another_game() {
    let mut player = Harness::playing(game(Mode::Classic));
    player.choose("Puzzles").is_slow = true;
    player.keys("↑\n\x1b\x1b").serve();
    player.shows("Classic").hides("Daily puzzle");
}

#[test]
fn a_level_does_not_offer_the_saved_game_of_another_with_the_same_position() {
    let named = |name: &str| {
        let level = format!("name: {name}\nooO...().").parse().unwrap();
        Opening::plan(GamePlan::level(
            KnownLevel::from_file(level, "level.txt".into()),
            0,
        ))
    };
    let mut player = Harness::new(named("Alpha"));
    player.keys("ddq").beside(named("Beta")).hides("c continue");
    player.beside(named("Alpha")).shows("c continue");
}
