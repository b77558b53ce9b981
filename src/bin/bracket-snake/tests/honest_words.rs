//! Each line on the screen is true, and tells the player something.

use bracket_snake::level::{Level, built_in, mazes};
use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Opponent};
use jiff::ToSpan;

use super::duel::{duel, two_openers};
use super::harness::{Harness, Opening, corridor, game, mono, turns};
use super::mazes::{clear, maze};
use super::own_levels::solve_it;
use crate::settings::SettingsFile;

fn puzzle(number: usize) -> Harness {
    Harness::new(Opening::puzzle(built_in()[number - 1].clone()))
}

/// The panels' text with its line breaks taken out.
fn panel_text(player: &Harness) -> String {
    let left = usize::from(player.app.context.layout.unwrap().panel.x);
    let rows: Vec<String> = player
        .text()
        .lines()
        .map(|row| row.chars().skip(left).collect())
        .collect();
    rows.join(" ")
        .replace('│', " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_goal_is_the_next_medal_that_was_never_won_or_else_the_best_score() {
    let mut player = Harness::playing(turns(game(Mode::Classic)));
    let mut stored = player.keys("dw").finished().remove(0).0;
    for (pairs, goal) in [
        (1, "Silver medal at 3 pairs"),
        (3, "Gold medal at 6 pairs"),
        (6, "more to beat your best"),
    ] {
        stored.pairs = pairs;
        player.app.context.records.add(&stored);
        player
            .keys("rd")
            .shows(goal)
            .hides("Bronze medal at")
            .keys("w")
            .hides("Bronze medal at");
    }
    player.hides("Gold medal at");
}

#[test]
fn the_results_leave_out_what_says_nothing() {
    Harness::playing(turns(game(Mode::Classic)))
        .hides("Best")
        .keys("dw")
        .shows("Game Over")
        .hides("Rank");
    let mut lost = maze(
        &"goal: 9\nooO.\n....\n....\n....\n....\n...."
            .parse()
            .unwrap(),
    );
    lost.keys("ddrd")
        .wait(5000)
        .keys("rd")
        .wait(5000)
        .shows("Game Over")
        .hides("Rank")
        .hides("your best");
    Harness::playing(corridor(Mode::Arcade, "", "()", 0))
        .keys("dddddddd")
        .shows("You ate")
        .hides("Best chain");
}

#[test]
fn a_broken_streak_shows_the_longest() {
    let mut player = Harness::playing(turns(game(Mode::Classic)));
    for days_later in [1, 1, 3] {
        player.choose("Daily").keys("\nwwwwwwwww").date += days_later.days();
    }
    player.choose("Daily").shows("0; longest 3 days");
}

#[test]
fn the_gauge_advises_only_on_food_that_is_there() {
    puzzle(31)
        .keys("ddddd")
        .shows("eat  ;  to empty")
        .hides("eat  }")
        .hides("+8");
    puzzle(1)
        .shows("eat (")
        .hides("eat ( [")
        .keys("ddd")
        .shows("eat  )")
        .hides("+8");
    Harness::playing(corridor(Mode::Classic, "{", "", 0)).shows("no } here yet");
    Harness::playing(corridor(Mode::Classic, "{", "}", 0)).shows("eat  }  for +8");
}

#[test]
fn a_new_cells_rule_is_said_where_it_is_first_met() {
    for (number, rule) in [
        (31, "A ; empties"),
        (37, "After a \\"),
        (43, "is open only while"),
    ] {
        assert!(panel_text(&puzzle(number)).contains(rule));
        assert!(panel_text(&puzzle(number + 1)).contains(rule));
        let mut player = puzzle(number);
        assert!(!panel_text(solve_it(&mut player).keys("\n")).contains(rule));
    }
    Harness::playing(corridor(Mode::Arcade, "", ")", 0))
        .hides("A ; empties")
        .keys("d")
        .shows("A ; empties");
    Harness::playing(corridor(Mode::Classic, "", ")", 0))
        .keys("d")
        .shows("A closing bracket");
}

#[test]
fn a_card_and_the_footer_agree_on_what_enter_does() {
    let own: Level = "ooO()".parse().unwrap();
    let mut players = [
        puzzle(1),
        puzzle(6),
        puzzle(48),
        Harness::new(Opening::puzzle(own)),
    ];
    players.iter_mut().for_each(|player| _ = solve_it(player));
    let mut mazes = [maze(&mazes()[0]), maze(&mazes()[19])];
    mazes.iter_mut().for_each(|player| _ = clear(player));
    for player in players.iter().chain(&mazes) {
        let text = player.text();
        let label = text
            .split_once("Enter: ")
            .unwrap()
            .1
            .split("  ")
            .next()
            .unwrap();
        assert!(
            text.lines()
                .last()
                .unwrap()
                .contains(&format!("Enter {label}  ")),
            "{text}"
        );
    }
}

#[test]
fn a_duels_labels_are_whole_and_numbers_are_explained_only_while_there_are_any() {
    for seed in 0..50 {
        Harness::playing(Replay {
            seed,
            ..duel(Opponent::Human)
        })
        .shows(" 1: WASD ")
        .shows(" 2: arrows ")
        .hides("with a 1");
    }
    two_openers().shows("with a 1 or a 2");
}

#[test]
fn a_short_board_is_in_the_middle_of_the_window() {
    let board = puzzle(37).app.context.layout.unwrap().board;
    assert!(board.y.abs_diff(23 - board.bottom()) <= 1, "{board}");
}

#[test]
fn the_second_players_keys_can_be_bound_and_take_no_key_from_other_games() {
    let text =
        "[keys]\nplayer2_up = 'i'\nplayer2_left = 'j'\nplayer2_down = 'k'\nplayer2_right = 'l'";
    let settings = mono().with(&SettingsFile::parse(text).unwrap(), &Default::default());
    let mut players = Harness::with(Opening::Play(duel(Opponent::Human)), settings.clone());
    players
        .shows("2: IJKL")
        .shows("IJKL player 2")
        .keys("sI")
        .wait(2110)
        .keys("←")
        .wait(200);
    let rivals_moves = bracket_snake::letters(&players.replay().round.unwrap().moves);
    assert_eq!((players.moves(), rivals_moves), ("ss".into(), "wa".into()));
    Harness::with(Opening::Play(turns(game(Mode::Classic))), settings)
        .keys("i")
        .shows("Hint:");
}
