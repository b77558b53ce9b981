//! Ranking, keeping, undoing, replays, the autopilot and the daily game.

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::solver::autopilot;
use bracket_snake::{Direction, Mode, Size, Start};

use super::harness::{Harness, Opening, game, turns};
use crate::event::Event;
use crate::live_game::timeline::Timeline;
use crate::settings::keys::Key;

fn turn_based() -> Harness {
    Harness::playing(turns(game(Mode::Classic)))
}

#[test]
fn game_over_waits_until_the_game_is_stored() {
    let mut game = turn_based();
    game.is_slow = true;
    game.keys("dw").hides("Game Over").serve();
    game.shows("Game Over").shows("Hit the wall.");
}

#[test]
fn games_rank_against_their_like_and_a_tie_goes_to_the_earlier() {
    let mut game = turn_based();
    game.keys("dw")
        .keys("rdw")
        .shows("Rank 2 of 2.")
        .shows("Best  1");
    game.keys("\ndd")
        .shows("★ new")
        .keys("w")
        .shows("New best, by ")
        .shows("Rank 1 of 3.");
    game.set("Turn-based", "→")
        .keys("r")
        .hides("Best")
        .keys("d")
        .wait(3000)
        .shows("Game Over")
        .hides("Rank");
}

#[test]
fn each_mode_in_the_settings_has_its_own_speed() {
    let mut game = turn_based();
    game.set("Arcade speed", "→→");
    assert_eq!(
        [Mode::Classic, Mode::Fruit, Mode::Arcade].map(|mode| game
            .app
            .context
            .settings
            .speed(mode)),
        [4, 8, 7]
    );
}

#[test]
fn a_change_of_speed_waits_for_the_next_game() {
    let mut game = Harness::playing(game(Mode::Classic));
    game.set("Classic speed", "→").shows("speed 5");
    game.keys("d")
        .wait(200)
        .set("Classic speed", "→")
        .shows("speed 5");
    game.keys("p").wait(5000).keys("r").shows("speed 6");
}

#[test]
fn an_undo_a_hint_or_the_autopilot_leaves_a_game_saved_but_unranked() {
    for (keys, aid) in [
        ("dudw", Aid::Undo),
        ("idw", Aid::Hint),
        ("b", Aid::Autopilot),
    ] {
        let mut game = turn_based();
        game.keys(keys).wait(250).keys(if aid == Aid::Autopilot {
            "bddddddddddd"
        } else {
            ""
        });
        game.shows("Unranked");
        assert_eq!(
            (game.finished()[0].0.ranked, game.finished()[0].1.aid),
            (false, Some(aid))
        );
        assert!(game.keys("rdw").finished()[1].0.ranked);
    }
}

#[test]
fn a_chosen_seed_stays_chosen_on_playing_again() {
    let mut game = Harness::playing(Replay {
        aid: Some(Aid::Seed),
        ..turns(game(Mode::Classic))
    });
    game.keys("dwrdw");
    assert!(
        game.finished()
            .iter()
            .map(|(record, _)| (record.seed, record.ranked))
            .eq([(3, false); 2])
    );
}

#[test]
fn undoing_a_death_starts_a_game_of_its_own() {
    let mut game = turn_based();
    game.keys("dwu").hides("Game Over").keys("dw");
    assert!(
        game.finished()
            .iter()
            .map(|(record, _)| (record.steps, record.ranked))
            .eq([(1, true), (2, false)])
    );
}

#[test]
fn real_time_play_has_no_undo_and_no_hints() {
    let mut game = Harness::playing(game(Mode::Classic));
    assert_eq!(game.keys("d").wait(250).keys("ui").moves(), "d");
    assert_eq!(game.replay().aid, None);
}

#[test]
fn starting_another_game_saves_the_one_under_way() {
    let mut game = turn_based();
    let before = game.keys("dds").game().clone();
    game.choose("Fruit")
        .shows("Fruit")
        .keys("m")
        .shows("Classic, 3 points")
        .keys("c");
    assert_eq!(game.game(), &before);
}

#[test]
fn quitting_from_a_replay_keeps_the_game_behind_it() {
    let mut game = turn_based();
    game.keys("dwrdds")
        .choose("Scores")
        .keys("\n")
        .shows("Replay")
        .keys("q");
    assert_eq!((game.has_quit, game.saved()), (true, vec!["dds".into()]));
}

#[test]
fn esc_neither_quits_nor_discards() {
    let mut game = turn_based();
    assert_eq!(
        (game.keys("dd\x1b\x1b").moves().as_str(), game.has_quit),
        ("dd", false)
    );
    Harness::new(Opening::Watch(game.replay()))
        .keys("\x1b\x1b")
        .shows("Replay");
}

#[test]
fn a_replay_pauses_steps_seeks_and_changes_speed() {
    let moves = [
        Direction::Down,
        Direction::Right,
        Direction::Up,
        Direction::Left,
    ]
    .repeat(100);
    let mut watch = Harness::new(Opening::Watch(Replay {
        moves,
        ..game(Mode::Fruit)
    }));
    watch
        .wait(500)
        .shows("Move 4 of 400")
        .keys("++")
        .wait(500)
        .shows("Move 20 of 400, at 4×");
    watch
        .keys("p")
        .wait(500)
        .keys("..,")
        .shows("Move 21 of")
        .keys("→→←")
        .shows("Move 41 of")
        .shows("Paused");
    watch
        .send(Event::Key(Key::End))
        .shows("End of replay")
        .send(Event::Key(Key::Home))
        .shows("Move 0 of");
}

#[test]
fn a_replay_can_be_taken_over_as_an_unranked_game() {
    let mut game = turn_based();
    game.keys("dddwv").keys("..bw");
    let (record, replay) = game.finished().remove(1);
    assert_eq!(
        (record.steps, record.ranked, replay.aid),
        (2, false, Some(Aid::Takeover))
    );
}

#[test]
fn seeking_agrees_with_playing_from_the_start_however_far_back() {
    let moves = [
        Direction::Down,
        Direction::Right,
        Direction::Up,
        Direction::Left,
    ]
    .repeat(800);
    let replay = Replay {
        moves,
        ..game(Mode::Fruit)
    };
    let mut timeline = Timeline::new(&replay, 3200);
    assert_eq!(timeline.game().steps(), 3200);
    for to in [3199, 2177, 2176, 2175, 5, 3000, 0, 9999] {
        timeline.seek(to);
        assert_eq!(timeline.game(), &replay.game_after(to));
        assert_eq!(!timeline.recent().is_empty(), to > 0);
    }
}

#[test]
fn one_key_hands_control_to_the_autopilot_and_back() {
    let mut game = Harness::playing(game(Mode::Arcade));
    assert!(
        game.keys("b")
            .wait(30_000)
            .shows("autopilot")
            .game()
            .pairs()
            > 0
    );
    let steps = game.game().steps();
    game.keys("b")
        .hides("autopilot")
        .wait(20_000)
        .shows("Game Over");
    assert!(game.game().steps() < steps + 20);
}

#[test]
fn keys_work_while_a_search_runs_and_its_late_answer_is_dropped() {
    let mut game = turn_based();
    game.keys("i").is_slow = true;
    game.keys("i").shows("thinking").keys("s").serve();
    assert_eq!((game.moves().as_str(), game.live().hint()), ("s", None));
}

#[test]
fn a_notice_outlasts_the_first_keys() {
    let mut game = turn_based();
    game.send(Event::Notice("Cannot save".into()))
        .keys("d")
        .shows("Cannot save");
    game.wait(5000).keys("d").hides("Cannot save");
}

#[test]
fn a_second_notice_joins_the_first() {
    turn_based()
        .send(Event::Notice("First".into()))
        .send(Event::Notice("Second".into()))
        .send(Event::Notice("Second".into()))
        .shows("First")
        .shows("Second");
}

#[test]
fn a_game_with_no_moves_left_or_none_by_hand_is_not_saved() {
    assert!(turn_based().keys("duq").saved().is_empty());
    assert!(
        turn_based()
            .keys("b")
            .wait(1000)
            .keys("q")
            .saved()
            .is_empty()
    );
    assert_eq!(
        turn_based().keys("db").wait(1000).keys("q").saved().len(),
        1
    );
}

#[test]
fn a_death_can_be_undone_while_it_is_being_stored_and_is_not_stored_again_by_redo() {
    let mut game = turn_based();
    game.is_slow = true;
    game.keys("ddwuy").serve();
    assert_eq!(
        (
            game.hides("Game Over").moves().as_str(),
            game.finished().len()
        ),
        ("dd", 1)
    );
}

#[test]
fn pausing_on_the_first_screen_still_counts_as_not_having_started() {
    Harness::playing(game(Mode::Classic))
        .keys("p")
        .set("Classic speed", "→")
        .shows("speed 5");
    turn_based()
        .keys("dd")
        .choose("Classic")
        .keys("pc")
        .shows("Step  2");
}

#[test]
fn the_pause_key_or_enter_in_the_menu_goes_back_to_the_game() {
    for keys in ["mp", "m\n", "? "] {
        assert_eq!(turn_based().keys("dd").keys(keys).keys("d").moves(), "ddd");
    }
}

#[test]
fn a_chosen_board_applies_to_the_next_game_and_to_one_that_has_not_begun() {
    let width = |game: &mut Harness| game.game().board().size().width;
    let mut game = turn_based();
    assert_eq!(width(game.set("Classic board", "→")), 14);
    assert_eq!(width(game.keys("d").set("Classic board", "←←")), 14);
    assert_eq!(width(game.keys("wr")), 8);
    game.choose("Settings")
        .select("Fruit board")
        .keys("→→")
        .shows("needs a window of 100x29");
}

#[test]
fn saved_games_are_listed_and_each_can_be_continued_or_discarded() {
    let mut game = turn_based();
    for keys in ["d", "ss", "ddd"] {
        // They are listed by the time on their files, which some disks keep coarsely.
        std::thread::sleep(std::time::Duration::from_millis(20));
        game.keys(keys).keys("pr");
    }
    game.choose("Saved games")
        .shows("2 points")
        .keys("↓\x7f")
        .shows("Del again")
        .keys("↓↑\x7f");
    assert_eq!(game.saved().len(), 3);
    assert_eq!(game.keys("\x7f").hides("2 points").saved(), ["d", "ddd"]);
    assert_eq!(game.keys("\n").moves(), "d");
}

#[test]
fn the_footer_shows_redo_when_there_is_something_to_redo() {
    turn_based()
        .keys("dd")
        .hides("y redo")
        .keys("u")
        .shows("y redo")
        .keys("y")
        .shows("Step  2");
}

#[test]
fn a_long_timeline_is_right_wherever_it_goes_and_after_its_future_changes() {
    let start = Start::custom(Mode::Fruit, Some(Size::new(30, 30)), Some(1)).unwrap();
    let mut replay = Replay::new(Mode::Fruit, start, 5);
    replay.moves = autopilot::play(&mut replay.game());
    let mut timeline = Timeline::new(&replay, 0);
    for to in [replay.moves.len(), 16_384, 33_000, 17_408, 0, 40_000, 5] {
        timeline.seek(to);
        assert_eq!(timeline.game(), &replay.game_after(to));
    }
    timeline.seek(18_000);
    (0..2000).for_each(|_| timeline.undo());
    assert_eq!(timeline.game(), &replay.game_after(16_000));

    // Another future, which passes the places of the old one's checkpoints.
    timeline.seek(0);
    replay.moves = [
        Direction::Up,
        Direction::Left,
        Direction::Down,
        Direction::Right,
    ]
    .repeat(9000);
    for &direction in &replay.moves {
        timeline.choose(direction, None);
        timeline.advance();
    }
    for to in [0, 35_000] {
        timeline.seek(to);
        assert_eq!(timeline.game(), &replay.game_after(to));
    }
}

#[test]
fn a_challenge_owns_up_to_all_its_help_and_keeps_its_seed_for_the_next_try() {
    for (keys, help) in [
        ("dudw", "with undo"),
        ("idw", "with hint"),
        ("duidw", "with undo and hints"),
    ] {
        let challenge = Replay {
            aid: Some(Aid::Seed),
            beat: Some(9),
            ..turns(game(Mode::Classic))
        };
        let mut game = Harness::playing(challenge);
        assert!(
            game.keys(keys).keys("c").clipboard.contains(help),
            "{}",
            game.clipboard
        );
        let again = game.keys("r").replay();
        assert_eq!((again.seed, again.aid), (3, Some(Aid::Seed)));
    }
}
