//! Steering, the tick, grace and motion.

use std::time::Duration;

use bracket_snake::replay::Replay;
use bracket_snake::{End, Mode};

use super::harness::{Harness, Opening, corridor, game, mono, turns};
use crate::event::Event;

fn classic() -> Harness {
    Harness::playing(game(Mode::Classic))
}

#[test]
fn the_game_waits_for_the_first_key() {
    let mut game = classic();
    assert_eq!(game.app.deadline(), None);
    assert_eq!(game.wait(60_000).moves(), "");
}

#[test]
fn classic_makes_four_moves_a_second_and_fruit_eight() {
    assert_eq!(classic().keys("d").wait(1000).game().steps(), 4);
    assert_eq!(
        Harness::playing(game(Mode::Fruit))
            .keys("d")
            .wait(1000)
            .game()
            .steps(),
        8
    );
}

#[test]
fn two_quick_turns_take_two_moves() {
    assert_eq!(
        classic().keys("d").wait(250).keys("↓←").wait(500).moves(),
        "dsa"
    );
}

#[test]
fn repeats_and_reversals_are_dropped() {
    assert_eq!(classic().keys("d←ddddss↑").wait(500).moves(), "ss");
}

#[test]
fn at_most_three_turns_wait() {
    assert_eq!(
        classic().keys(&"↓→".repeat(10)).wait(1500).moves(),
        "sdssss"
    );
}

#[test]
fn a_held_key_changes_neither_the_speed_nor_the_next_turn() {
    let mut game = classic();
    (0..30).for_each(|_| _ = game.keys("→").wait(33));
    assert_eq!(game.keys("↓").wait(10).moves(), "ddds");
}

#[test]
fn capitals_vi_keys_and_the_russian_layout_and_the_keypad_steer() {
    for keys in ["SDWDSSA", "jlkljjh", "ывцвыыф", "ЫВЦВЫЫФ", "2686224"] {
        assert_eq!(
            Harness::playing(turns(game(Mode::Classic)))
                .keys(keys)
                .moves(),
            "sdwdssa"
        );
    }
}

#[test]
fn a_letter_of_another_script_gets_a_note_and_a_stray_latin_one_does_not() {
    classic()
        .keys("e")
        .hides("arrows work")
        .keys("ש")
        .shows("The arrows work");
}

#[test]
fn up_or_left_as_the_first_key_starts_straight_ahead() {
    for keys in ["↑", "←", "↑↑"] {
        assert_eq!(classic().keys(keys).wait(500).moves(), "dd");
    }
    assert_eq!(
        Harness::playing(turns(game(Mode::Classic)))
            .keys("↑")
            .moves(),
        "d"
    );
}

#[test]
fn turn_based_play_moves_on_repeats_and_ignores_reversals() {
    let mut game = Harness::playing(turns(game(Mode::Classic)));
    assert_eq!(game.keys("ddas").wait(5000).moves(), "dds");
}

#[test]
fn a_pause_ignores_steering_and_resumes_with_a_count_in() {
    let mut game = classic();
    game.keys("d")
        .wait(490)
        .keys("ps")
        .wait(5000)
        .shows("Paused");
    assert_eq!(game.app.deadline(), None);
    game.keys(" ")
        .shows("Go in 3")
        .wait(400)
        .shows("Go in 2")
        .wait(400)
        .shows("Go in 1");
    assert_eq!(game.wait(198).moves(), "d");
    assert_eq!(game.wait(1).hides("Go in").moves(), "dd");
}

#[test]
fn enter_resumes_too_and_turns_queue_during_the_count_in() {
    for keys in ["p\n", "m\n", "bb"] {
        let mut game = Harness::playing(game(Mode::Fruit));
        assert_eq!(
            game.keys("d")
                .wait(125)
                .keys(keys)
                .wait(900)
                .keys("sa")
                .moves(),
            "d"
        );
        assert_eq!(game.wait(100 + 125).moves(), "dsa");
    }
}

#[test]
fn turn_based_play_never_needs_resuming() {
    for keys in ["?\x1b", "m\x1b", "p"] {
        assert_eq!(
            Harness::playing(turns(game(Mode::Classic)))
                .keys("d")
                .keys(keys)
                .keys("s")
                .hides("Paused")
                .moves(),
            "ds"
        );
    }
}

#[test]
fn a_timer_that_ticks_every_15_6_ms_still_gives_30_moves_a_second() {
    let start =
        bracket_snake::Start::custom(Mode::Fruit, Some(bracket_snake::Size::new(70, 9)), None)
            .unwrap();
    let mut game = Harness::playing(Replay {
        speed: 30,
        ..Replay::new(Mode::Fruit, start, 1)
    });
    game.resize(200, 30).keys("d");
    for _ in 0..129 {
        game.now += Duration::from_micros(15_600);
        game.send(Event::Tick);
    }
    assert_eq!(game.game().steps(), 60);
}

#[test]
fn a_late_wakeup_does_not_shift_the_tick_and_a_stall_is_not_caught_up() {
    let mut game = classic();
    game.keys("d").now += Duration::from_millis(260);
    assert_eq!(game.send(Event::Tick).wait(240).moves(), "dd");
    game.now += Duration::from_secs(3);
    assert_eq!(game.send(Event::Tick).wait(249).moves(), "ddd");
}

#[test]
fn a_fatal_move_is_held_back_for_half_an_interval() {
    let mut game = classic();
    assert_eq!(game.keys("d").wait(8 * 250 + 124).game().end(), None);
    assert_eq!(game.wait(1).game().end(), Some(End::Wall));
}

#[test]
fn a_turn_during_grace_saves_the_snake_and_a_fatal_one_does_not_extend_it() {
    assert_eq!(
        classic()
            .keys("d")
            .wait(8 * 250 + 100)
            .keys("s")
            .wait(249)
            .moves(),
        "ddddddds"
    );
    assert_eq!(
        classic()
            .keys("d")
            .wait(8 * 250 + 100)
            .keys("wd")
            .wait(25)
            .game()
            .end(),
        Some(End::Wall)
    );
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back_during_grace() {
    assert_eq!(
        classic()
            .keys("d")
            .wait(250)
            .keys("w")
            .wait(300)
            .keys("d")
            .moves(),
        "dd"
    );
}

#[test]
fn a_turn_shows_on_the_head_before_the_move() {
    let mut game = classic();
    game.resize(40, 14).keys("d").wait(260).keys("s").shows("▼");
    assert_eq!(game.moves(), "d");
}

#[test]
fn the_glide_only_catches_up_and_ends_within_half_an_interval() {
    let mut game = classic();
    game.keys("d").wait(250);
    let lags: Vec<u16> = (0..4)
        .map(|_| (game.app.board().unwrap().1.animation.lag(), game.wait(34)).0)
        .collect();
    assert_eq!(lags, [3, 2, 1, 0]);
}

#[test]
fn the_snake_dissolves_outwards_from_the_segment_hit_and_then_all_is_idle() {
    let mut game = Harness::playing(corridor(Mode::Classic, "", "()()", 0));
    game.keys("ddddsaw").wait(200);
    assert_eq!(game.game().end(), Some(End::Body { segment: 4 }));
    let remains = |game: &Harness| -> Vec<_> {
        game.app
            .board()
            .unwrap()
            .1
            .animation
            .dissolve
            .as_ref()
            .unwrap()
            .remains
            .iter()
            .map(|segment| segment.pos)
            .collect()
    };
    let mut expected: Vec<_> = game.game().snake().positions().collect();
    expected.remove(3);
    assert_eq!(remains(&game), expected);
    assert_eq!(
        (
            remains(game.wait(2000)),
            game.app.deadline(),
            game.game().snake().size()
        ),
        (vec![], None, 7)
    );
}

#[test]
fn without_motion_nothing_is_ever_animated() {
    let mut settings = mono();
    settings.motion = false;
    let mut game = Harness::with(
        Opening::Play(corridor(Mode::Classic, "", "()()", 0)),
        settings,
    );
    for key in ["d", "d", "dd", "sa", "w"] {
        assert_eq!(game.keys(key).app.deadline(), None);
    }
}

#[test]
fn overlays_lost_focus_and_resizing_all_pause() {
    let interruptions: [fn(&mut Harness) -> &mut Harness; 5] = [
        |game| game.keys("m\x1b"),
        |game| game.keys("??"),
        |game| game.send(Event::FocusLost),
        |game| game.resize(100, 30),
        |game| game.resize(10, 3).keys("p").wait(1000).resize(80, 24),
    ];
    for interrupt in interruptions {
        assert_eq!(
            interrupt(classic().keys("d").wait(250))
                .wait(5000)
                .shows("Paused")
                .moves(),
            "d"
        );
    }
}
