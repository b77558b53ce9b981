//! Mazes, and edges that wrap.

use bracket_snake::level::{Level, mazes};
use bracket_snake::replay::Replay;
use bracket_snake::solver::autopilot;
use bracket_snake::{Mode, Start};

use super::harness::{Harness, Opening, game, turns};
use crate::levels::Collection;

pub fn maze(level: &Level) -> Harness {
    Harness::new(Opening::level(level.clone(), turns(level.replay(1))))
}

/// Steers by hand where the autopilot would go, until the game ends.
pub fn clear(player: &mut Harness) -> &mut Harness {
    while player.game().end().is_none() {
        let (steps, direction) = (
            player.game().steps(),
            autopilot::plan(&player.game().view())[0],
        );
        player.keys(&direction.letter().to_string());
        while player.game().steps() == steps && player.game().end().is_none() {
            player.wait(20);
        }
    }
    player.shows("Cleared")
}

fn wrapped(mode: Mode) -> Replay {
    Replay {
        start: Start::standard(mode).with_wrap(true).unwrap(),
        ..game(mode)
    }
}

#[test]
fn every_maze_fits_80x24_with_full_panels_and_shows_its_name_note_and_goal() {
    for level in mazes() {
        let mut game = maze(level);
        assert!(!game.app.context.layout.unwrap().slim);
        game.shows(level.name.as_ref().unwrap())
            .shows(level.note.as_ref().unwrap().rsplit(' ').next().unwrap());
        game.shows(&format!("0 of {} pairs", level.start.rules().goal.unwrap()))
            .shows("★★☆ at ");
    }
}

#[test]
fn clearing_a_maze_saves_its_stars_and_enter_leads_to_the_next() {
    let mut game = maze(
        &"goal: 3\nooO([{}])\n.........\n.........\n........."
            .parse()
            .unwrap(),
    );
    game.keys("dddd")
        .shows("Goal  1/3")
        .shows("★★☆ at 48")
        .keys("dd")
        .shows("Cleared ★★★");
    assert_eq!(game.finished()[0].0.stars.unwrap(), 3);

    let mut game = maze(&mazes()[0]);
    let stars = clear(&mut game).finished()[0].0.stars.unwrap();
    game.keys("\n").shows("Maze 2");
    game.beside(Opening::Levels(Collection::Mazes))
        .shows(&format!("Mazes: {stars} of 60 stars"))
        .shows("► 2");
}

#[test]
fn the_autopilot_wins_no_stars() {
    let mut game = maze(&mazes()[0]);
    assert_eq!(
        game.keys("b")
            .wait(120_000)
            .shows("your own moves")
            .finished()[0]
            .0
            .stars
            .unwrap(),
        0
    );
    let mut game = maze(&mazes()[0]);
    assert_eq!(
        game.keys("wub").wait(120_000).shows("Cleared").finished()[0]
            .0
            .stars
            .unwrap(),
        0,
        "after other help"
    );
}

#[test]
fn a_maze_offers_to_continue_only_its_own_saved_game() {
    let mut first = maze(&mazes()[0]);
    first.keys("wq");
    let open =
        |index: usize| Opening::level(mazes()[index].clone(), turns(mazes()[index].replay(2)));
    first.beside(open(1)).keys("c").shows("Maze 2");
    first
        .beside(open(0))
        .shows("c: continue")
        .keys("c")
        .shows("Step  1");
}

#[test]
fn the_last_maze_has_an_ending() {
    let mut game = maze(&mazes()[19]);
    clear(&mut game)
        .shows("last maze")
        .keys("\n")
        .shows("The end")
        .shows("to do: 19")
        .keys("\n")
        .shows("Mazes:");
}

#[test]
fn a_maze_is_saved_and_comes_back_with_its_name() {
    let mut game = maze(&mazes()[0]);
    game.keys("sq");
    game.killed_and_started_again()
        .keys("c")
        .shows("Maze 1")
        .shows(mazes()[0].name.as_ref().unwrap())
        .shows("Step  1");
}

#[test]
fn the_setting_opens_the_edges_and_such_games_rank_apart() {
    let mut game = Harness::playing(turns(game(Mode::Classic)));
    game.hides("┊")
        .keys("dw")
        .keys("r")
        .set("Wrap", "→")
        .shows("┊")
        .keys("dw")
        .hides("Game Over");
    assert_eq!(
        crate::records::Category::of(game.live().plan()).title(game.live().kind()),
        "Classic, wrap, turn-based"
    );
}

#[test]
fn the_snake_is_drawn_whole_as_it_crosses_each_edge_at_every_size() {
    for (width, height) in [(60, 23), (120, 40), (160, 50)] {
        let mut game = Harness::playing(turns(wrapped(Mode::Fruit)));
        game.resize(width, height).keys("x");
        for keys in ["wa", "a", "a", "wwwwwwwww", "w", "d", "s", "s", "dd"] {
            let board = game.keys(keys).wait(1000).app.context.layout.unwrap().board;
            let buffer = game.buffer();
            let mut labels: Vec<&str> = board
                .positions()
                .map(|pos| buffer[pos].symbol())
                .filter(|symbol| ["A", "B", "C"].contains(symbol))
                .collect();
            labels.sort_unstable();
            assert_eq!(labels, ["A", "B", "C"], "{}", game.text());
        }
    }
}

#[test]
fn a_hint_points_across_an_edge() {
    let level: Level = "wrap: yes\n).#ooO(\n#######\n#######".parse().unwrap();
    Harness::new(Opening::puzzle(level))
        .keys("i")
        .shows("Hint: → →")
        .keys("dd")
        .shows("Solved")
        .keys("u")
        .shows("Step  1");
}

#[test]
fn the_shared_text_claims_only_the_stars_that_were_won() {
    let maze: Level = "goal: 1\nooO().\n......\n......".parse().unwrap();
    for (keys, has_stars) in [("d", true), ("b", false)] {
        let mut game = Harness::playing(maze.replay(1));
        game.keys(keys).wait(60_000).keys("c");
        assert!(game.game().end().is_some_and(|end| end.is_win()));
        assert_eq!(
            game.clipboard.contains(" star"),
            has_stars,
            "{}",
            game.clipboard
        );
    }
}

#[test]
fn the_replay_of_a_maze_of_fruit_counts_no_pairs() {
    let maze: Level = "mode: fruit\ngoal: 1\nooO*..\n......\n......"
        .parse()
        .unwrap();
    Harness::playing(maze.replay(1))
        .keys("d")
        .wait(1000)
        .keys("v")
        .shows("Free")
        .hides("Pairs");
}
