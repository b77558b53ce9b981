//! A level's name stays with its game, and every finished game has a text to share.

use bracket_snake::generator::Difficulty;
use bracket_snake::level::built_in;
use bracket_snake::{Mode, Opponent};

use super::duel::{duel, lose_a_round};
use super::harness::{Harness, Opening, game, turns};
use super::own_levels::{MAZE, picker, solve_it};
use crate::event::{Copied, Event};
use crate::levels::{Collection, Generated, KnownLevel};
use crate::live_game::GamePlan;

#[test]
fn a_fresh_puzzle_keeps_its_name_and_is_no_days_puzzle_whatever_its_seed() {
    let puzzle = KnownLevel::generate(Generated::Fresh(Difficulty::Easy, 20260304));
    let title = puzzle.level.name.clone().unwrap();
    let mut player = Harness::new(Opening::plan(GamePlan::level(puzzle, 0)));
    let first = player
        .shows("Puzzle easy-20260304")
        .keys("i")
        .live()
        .hinted_moves()[0];
    player.keys(&first.letter().to_string()).keys("q");

    let mut player = player.killed_and_started_again();
    player
        .choose("Saved games")
        .shows("Puzzle easy-20260304")
        .keys("\n");
    solve_it(player.shows("Puzzle easy-20260304").shows(&title))
        .shows("★★★")
        .keys("c");
    assert!(
        player
            .clipboard
            .ends_with("3 stars, with hints\nTry it: bracket-snake puzzle easy-20260304")
    );
    assert_eq!(player.app.context.streak(), 0);
    assert_eq!(player.finished()[0].0.kind().name(), "Puzzle easy-20260304");
    player
        .beside(Opening::Watch(player.finished().remove(0).1))
        .shows("easy-20260304");
}

#[test]
fn a_continued_level_has_its_name_its_words_and_its_file_but_no_replay_holds_the_path() {
    let text = "name: Act II: The Lane\nnote: Mind the gap.\nooO.(.)";
    let (mut player, folder) = picker(Collection::Puzzles, &[("lane.txt", text)]);
    player.keys("↑\ndq");
    let mut player = player.killed_and_started_again();
    player
        .keys("c")
        .shows("Act II: The Lane")
        .shows("Mind the gap.")
        .shows("r reload");
    assert!(!player.replay().to_text().unwrap().contains("lane.txt"));
    std::fs::write(folder.join("lane.txt"), text.replace("(.)", "(..)")).unwrap();
    solve_it(player.keys("r").shows("Par   5")).keys("c");
    assert_eq!(
        player.clipboard,
        "bracket-snake Puzzle \"Act II: The Lane\": 5 moves, par 5, 3 stars"
    );
}

#[test]
fn a_game_whose_file_is_gone_still_goes_on_under_the_files_name() {
    let (mut player, folder) = picker(Collection::Puzzles, &[("Short.txt", "ooO.(.)")]);
    player.keys("↑\ndq");
    std::fs::remove_file(folder.join("Short.txt")).unwrap();
    let mut player = player.killed_and_started_again();
    player
        .keys("c")
        .shows("Short")
        .keys("r")
        .shows("cannot read")
        .keys("uddd")
        .shows("Solved");
    assert_eq!(
        std::fs::read_dir(player.store().folder().join("kept"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn your_own_maze_is_named_in_the_scores_and_can_be_shared_from_there() {
    let (mut player, _) = picker(Collection::Mazes, &[("a.txt", MAZE)]);
    let text = player.keys("↑\nd").wait(2000).keys("c").clipboard.clone();
    assert!(
        text.starts_with("bracket-snake Maze \"Yard\": 14 points") && !text.contains(" it: "),
        "{text}"
    );
    let mut later = player.beside(Opening::Menu);
    assert_eq!(
        later
            .choose("Scores")
            .shows("Maze \"Yard\"")
            .keys("c")
            .clipboard,
        text
    );
}

#[test]
fn undo_takes_back_a_reload_that_changed_nothing() {
    let (mut player, _) = picker(Collection::Puzzles, &[("a.txt", "ooO.....().")]);
    player.keys("↑\ndddru").shows("Step  3");
}

#[test]
fn the_picker_leaves_a_readme_out_and_reads_a_mended_file_again() {
    let files = [
        ("README.md", "# My levels"),
        ("bare.txt", "ooO..\n.....\n....."),
        ("broken.txt", "ooO?"),
    ];
    let (mut player, folder) = picker(Collection::Puzzles, &files);
    player
        .keys("↑")
        .hides("README")
        .hides("bare")
        .shows("broken.txt has a mistake");
    std::fs::write(folder.join("broken.txt"), "ooO()").unwrap();
    player.keys("↑").hides("mistake").keys("↓");
    std::fs::write(folder.join("broken.txt"), "ooO(.)").unwrap();
    player
        .keys("\n")
        .shows("Par   3")
        .choose("Mazes")
        .keys("↑")
        .shows("bare.txt")
        .hides("mistake");
}

#[test]
fn a_built_in_puzzle_and_a_duel_have_a_text_that_is_left_in_the_shell_once_copied() {
    let mut puzzle = Harness::new(Opening::puzzle(built_in()[0].clone()));
    puzzle.keys("dudddddssc");
    let mut round = Harness::playing(duel(Opponent::Human));
    lose_a_round(&mut round).keys("c");
    let texts = [
        "bracket-snake Puzzle 1: 7 moves, par 7, 3 stars, with undo\n\
         Try it: bracket-snake puzzle 1",
        "Try it: bracket-snake duel --rival human --seed 3 --speed 5",
    ];
    assert!(
        round
            .clipboard
            .contains("Duel against a friend: lost a round, 0 to 1 in rounds")
    );
    for (mut player, text) in [puzzle, round].into_iter().zip(texts) {
        assert!(player.clipboard.ends_with(text), "{}", player.clipboard);
        assert_eq!(
            player.keys("q").app.shell_lines.lines()[1],
            player.clipboard
        );
    }
}

#[test]
fn the_screen_says_copied_only_once_the_desktop_has_the_text() {
    let mut player = Harness::playing(turns(game(Mode::Classic)));
    player.keys("dw").is_slow = true;
    player.keys("c").shows("Beat it").hides("Copied");
    player
        .send(Event::Copied(Copied::ByAskingTheTerminal))
        .shows("it may not")
        .shows("Beat it")
        .hides("Copied");
    player
        .keys("c")
        .send(Event::Copied(Copied::ToTheDesktop))
        .shows("Copied")
        .shows("Beat it");
}
