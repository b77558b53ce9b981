//! The menu, Learn, and the end of a game.

use bracket_snake::level::built_in;
use bracket_snake::replay::{Aid, Replay};
use bracket_snake::solver::{BUDGET, Solution, solve};
use bracket_snake::{Mode, letters};

use super::harness::{Harness, Opening, corridor, game, turns};
use super::screens::results;
use crate::event::Event;
use crate::live_game::GamePlan;
use crate::live_game::timeline::Timeline;
use crate::records::{Expression, Medal, Medals};

pub fn solution(index: usize) -> String {
    let Solution::Found(moves) = solve(&built_in()[index].game().view(), BUDGET) else {
        panic!()
    };
    letters(&moves)
}

#[test]
fn a_new_player_is_on_classics_board_after_one_key_and_moving_after_two() {
    for keys in ["\n", "→", "d"] {
        let mut player = Harness::menu();
        assert_eq!(
            player
                .shows("bracket-snake")
                .shows("► Classic")
                .app
                .deadline(),
            None
        );
        assert_eq!(player.keys(keys).wait(5000).shows("to start").moves(), "");
        assert_eq!(player.keys("↓").wait(500).moves(), "ss");
    }
}

#[test]
fn the_arrows_the_letters_and_tab_move_the_cursor() {
    let mut player = Harness::menu();
    player
        .keys("↓")
        .shows("► Arcade")
        .keys("s")
        .shows("► Puzzles")
        .keys("\t")
        .shows("► Daily");
    player
        .keys("↑ww↑")
        .shows("► Settings")
        .shows("Colours, speeds");
    assert!(player.app.game().is_none());
}

#[test]
fn every_row_and_its_state_and_explanation_are_whole_in_every_window() {
    let mut player = Harness::playing(turns(game(Mode::Classic)));
    player.keys("ddm");
    for (width, height) in [(40, 14), (60, 20), (80, 24), (130, 36), (200, 55)] {
        player
            .resize(width, height)
            .shows("Classic, 2 points")
            .shows("new here? 2 minutes")
            .shows("mono, turn-based");
        for end in [
            "game.", "minute.", "points.", "moves.", "day.", "goal.", "friend.", "grow.", "rules.",
            "games.", "replays.", "more.",
        ] {
            player
                .shows(end)
                .shows("Continue")
                .shows("Settings")
                .keys("↓");
        }
    }
}

#[test]
fn esc_pauses_a_running_game_and_goes_back_everywhere_else() {
    let mut player = Harness::menu();
    player
        .keys("\x1b")
        .choose("Puzzles")
        .keys("\x1b")
        .shows("► Puzzles")
        .choose("Arcade");
    player
        .keys("\x1b")
        .shows("► Arcade")
        .keys("\x1bd")
        .wait(400)
        .keys("\x1b")
        .wait(5000);
    player
        .shows("Paused")
        .keys("\x1b")
        .shows("► Continue")
        .keys("\x1b")
        .shows("Paused");
    assert_eq!((player.moves().as_str(), player.has_quit), ("dd", false));

    let mut duel = Harness::playing(super::duel::duel(bracket_snake::Opponent::Human));
    duel.keys("\n").wait(2500).keys("\x1b").shows("Paused");
}

#[test]
fn an_arrow_that_arrives_in_two_pieces_still_steers() {
    for (before, expected) in [("", "ss"), ("d", "dss")] {
        let mut player = Harness::playing(game(Mode::Classic));
        player
            .keys(before)
            .wait(260)
            .keys("\x1b")
            .wait(100)
            .send(Event::EscWasAnArrow);
        assert_eq!(player.keys("↓").wait(500).hides("Paused").moves(), expected);
    }
}

#[test]
fn a_board_offers_only_a_saved_game_of_its_own_kind() {
    let mut player = Harness::playing(super::duel::duel(bracket_snake::Opponent::Human));
    player
        .keys("\n")
        .wait(2500)
        .choose("Arcade")
        .hides("continue")
        .keys("d")
        .wait(400);
    player
        .choose("Classic")
        .hides("continue")
        .choose("Arcade")
        .shows("c: continue Arcade");
}

#[test]
fn the_cursor_starts_on_continue_or_else_on_what_was_played_last() {
    let mut player = Harness::menu();
    player
        .choose("Fruit")
        .shows("Fruit · speed 8")
        .keys("d")
        .wait(5000);
    player
        .beside(Opening::Menu)
        .shows("► Fruit       best ")
        .hides("Continue");
    player.choose("Arcade").keys("d").wait(400).keys("q");
    let mut next = player.beside(Opening::Menu);
    assert_eq!(
        next.shows("► Continue    Arcade, ")
            .keys("\n")
            .shows("Paused")
            .moves(),
        "dd"
    );
}

#[test]
fn learn_is_the_tutorial_and_then_a_slow_round() {
    let mut player = Harness::menu();
    player.choose("Learn");
    for index in 0..6 {
        player
            .shows(&format!("Puzzle {}", index + 1))
            .keys(&solution(index))
            .shows("Solved");
        player
            .beside(Opening::Menu)
            .shows(&format!("► Learn       {} of 7", index + 1));
        player.keys("\n");
    }
    assert!(
        !player.shows("Maze 1").replay().turn_based
            && player.replay().speed < Mode::Classic.speed()
    );
    player.beside(Opening::Menu).shows("6 of 7");
    super::mazes::clear(&mut player)
        .shows("the last lesson")
        .choose("Scores")
        .keys("\x1b")
        .shows("Learn       done");
}

#[test]
fn a_game_over_with_no_pair_offers_learn_until_one_has_been_digested() {
    Harness::playing(turns(game(Mode::Classic)))
        .keys("dw")
        .shows("Press Tab to learn")
        .keys("\t")
        .shows("Puzzle 1");
    results()
        .hides("Learn")
        .keys("rwwwww")
        .shows("Game Over")
        .hides("Learn");
}

#[test]
fn the_best_chain_is_the_most_pairs_in_a_row_with_their_own_openers() {
    for (eaten, best) in [
        ("", ""),
        ("((", ""),
        ("()[]", "()"),
        ("{()[]}", "{[]}"),
        ("[(];()", "()"),
        ("''([''])", "([''])"),
    ] {
        let ahead = |x| bracket_snake::Pos::new(x, 0);
        let foods = (3..)
            .map(ahead)
            .zip(eaten.chars().filter_map(bracket_snake::Food::from_symbol))
            .collect();
        let setup = bracket_snake::Setup {
            foods,
            ..bracket_snake::Setup::new(
                bracket_snake::Size::new(30, 9),
                [2, 1, 0].map(ahead).into(),
            )
        };
        let start = setup.validate(Mode::Arcade.rules()).unwrap();
        let moves = vec![bracket_snake::Direction::Right; eaten.len()];
        let expression = Expression::of(&Timeline::at_the_end(&Replay {
            moves,
            ..Replay::new(Mode::Arcade, start, 1)
        }));
        assert_eq!(
            expression
                .best_foods()
                .map(|food| food.symbol())
                .collect::<String>(),
            best,
            "{eaten}"
        );
    }
}

#[test]
fn the_results_show_the_expression_and_follow_an_undo() {
    results()
        .shows("{[\"\"]}(")
        .shows("Best chain ×3")
        .keys("uuuwwwww")
        .shows("Best chain ×2");
}

#[test]
fn the_chain_shown_is_the_one_achieved() {
    let mut game = Harness::playing(corridor(Mode::Arcade, "", "([])(", 0));
    game.keys("dd")
        .shows("Chain 0")
        .keys("d")
        .shows("Chain ×1")
        .keys("d")
        .shows("Chain ×2")
        .shows("(  [  ]  )");
    game.keys("d").shows("Chain 0");
}

#[test]
fn classics_medals_count_pairs_and_only_the_usual_boards_have_any() {
    let medals = |replay: &Replay| Medals::of(crate::records::Category::of(&GamePlan::of(replay)));
    let won = |mode, score, pairs| {
        medals(&game(mode)).and_then(|medals| medals.won(medals.measure(score, pairs)))
    };
    assert_eq!(
        [won(Mode::Classic, 132, 0), won(Mode::Classic, 20, 3)],
        [None, Some(Medal::Silver)]
    );
    assert_eq!(
        [199, 200, 1050].map(|score| won(Mode::Arcade, score, 99)),
        [None, Some(Medal::Bronze), Some(Medal::Gold)]
    );
    assert!(medals(&corridor(Mode::Arcade, "", "", 0)).is_none());
}

#[test]
fn the_results_give_the_distance_to_the_best() {
    let mut game = Harness::playing(turns(game(Mode::Classic)));
    game.keys("saaars")
        .shows("3 more to beat your best")
        .keys("dww")
        .shows("Equal to your best");
    game.keys("rdw").shows("2 short of your best");
}

#[test]
fn the_score_to_beat_shows_throughout_and_outlasts_keeping_and_playing_again() {
    let mut game = Harness::playing(Replay {
        beat: Some(2),
        aid: Some(Aid::Seed),
        ..turns(game(Mode::Classic))
    });
    game.shows("Beat  2")
        .keys("d")
        .shows("Beat  2")
        .keys("w")
        .shows("1 short")
        .keys("rddw")
        .shows("a tie");
    game.keys("rsp")
        .choose("Classic")
        .keys("c")
        .shows("Beat  2")
        .keys("aaa")
        .shows("won by 1");
}

#[test]
fn one_key_copies_the_text_that_is_left_in_the_shell() {
    let mut game = results();
    let text = game.keys("c").shows("Copied").clipboard.clone();
    assert_eq!(
        text,
        "bracket-snake Arcade: 66 points, 3 pairs, turn-based\nBest chain: {[\"\"]}"
    );
    assert_eq!(game.keys("q").app.shell_lines.lines()[1], text);
    assert!(game.app.notices.warnings.is_empty());
}

#[test]
fn the_help_gives_the_rules_of_the_mode_in_play_and_the_keys_of_its_screen() {
    Harness::playing(game(Mode::Fruit))
        .keys("?")
        .shows("Rules of Fruit")
        .hides("stomach")
        .hides("undo");
    Harness::playing(turns(game(Mode::Arcade)))
        .keys("?")
        .shows("Nest deep")
        .shows(";")
        .shows("undo")
        .hides("more ↓");
    Harness::new(Opening::Watch(game(Mode::Classic)))
        .keys("?")
        .shows("stalemate")
        .shows("slower and faster");
}
