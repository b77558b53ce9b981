//! A player's own program on the screen, with a closure in its place, and the reading of its
//! answers.

use std::cell::RefCell;
use std::io::BufReader;
use std::rc::Rc;

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{Direction, Mode, Opponent, Pos, Rival, Side, View};
use proptest::prelude::*;

use super::duel::duel;
use super::harness::{Harness, Opening, game, seeded};
use crate::program::answer::{self, Fault};

/// The step and the head of each position that the program was shown.
pub type Seen = Rc<RefCell<Vec<(u64, Pos)>>>;

/// `replay`, with a program on `side` that always goes down.
pub fn with_program(replay: Replay, side: Side) -> (Harness, Seen) {
    let mut settings = super::harness::mono();
    settings.programs[side.index()] = Some("ada".into());
    let (mut game, seen) = (
        Harness::with(Opening::Play(replay), settings),
        Seen::default(),
    );
    let log = Rc::clone(&seen);
    game.program = Some(Box::new(move |view: &View| {
        log.borrow_mut().push((view.steps(), view.snake().head()));
        Direction::Down
    }));
    (game, seen)
}

#[test]
fn a_program_takes_the_autopilots_place_and_its_game_is_unranked() {
    let (mut game, seen) = with_program(game(Mode::Classic), Side::First);
    game.keys("b")
        .shows("Classic · your bot")
        .wait(5000)
        .shows("Game Over")
        .shows("Unranked: your bot");
    assert_eq!((game.moves(), seen.borrow().len()), ("s".repeat(10), 10));
    assert!(!game.finished()[0].0.ranked);
}

#[test]
fn a_rival_program_sees_its_own_snake_first_and_each_position_once() {
    let (mut game, seen) = with_program(duel(Opponent::Program), Side::Second);
    let head = game.game().rival().unwrap().snake().head();
    game.shows("Your bot")
        .keys("\n")
        .wait(2400)
        .keys("p")
        .keys("p")
        .wait(9000)
        .shows("You win the round");
    let seen = seen.borrow();
    assert_eq!(seen[0], (0, head));
    assert!(
        seen.iter()
            .map(|&(step, _)| step)
            .eq(0..=game.game().steps())
    );
    assert_eq!(game.finished()[0].0.against, Some(Opponent::Program));
}

#[test]
fn a_duel_waits_for_a_slow_program_on_either_side() {
    let seats = [
        (Opponent::Program, Side::Second, "\n"),
        (Opponent::Computer(Rival::Easy), Side::First, "b"),
    ];
    for (against, side, key) in seats {
        let (mut game, _) = with_program(duel(against), side);
        game.keys(key).shows("Your bot").is_slow = true;
        game.wait(4000);
        assert_eq!(game.game().steps(), 1);
        game.serve();
        assert_eq!(game.wait(1).game().steps(), 2);
    }
}

#[test]
fn a_match_that_is_continued_without_its_program_goes_on_against_the_usual_rival_for_no_prize() {
    let (mut game, _) = with_program(duel(Opponent::Program), Side::Second);
    game.keys("\n").wait(2400).keys("q");
    game.app.context.settings.programs = [None, None];
    let mut next = game.killed_and_started_again();
    next.keys("c")
        .shows("Normal stands in")
        .keys("p")
        .wait(1500);
    assert!(next.game().steps() > 2 && next.replay().aid == Some(Aid::Takeover));
}

fn read(output: &[u8]) -> Result<Direction, Fault> {
    answer::read(&mut BufReader::new(output))
}

#[test]
fn an_answer_is_read_however_it_is_spelled() {
    for output in [
        "up\n",
        "UP\r\n",
        "  Up \t\n\n",
        "\u{feff}w\n",
        "\n\r\nW\n",
        "up",
    ] {
        assert_eq!(read(output.as_bytes()), Ok(Direction::Up), "{output:?}");
    }
}

#[test]
fn what_is_no_answer_is_named() {
    let nonsense = |text: &str| Fault::Nonsense(text.into());
    for (output, fault) in [
        (String::new(), Fault::Closed),
        ("\n \n".into(), Fault::Closed),
        ("upp\nup\n".into(), nonsense("upp")),
        ("ww\n".into(), nonsense("ww")),
        ("a\x1b[2J\n".into(), nonsense("a [2J")),
        ("x".repeat(500) + "\n", nonsense(&("x".repeat(60) + "..."))),
        ("up\nmoved\n".into(), nonsense("moved")),
        ("up\nup\n".into(), Fault::Flood),
        ("\n".repeat(5000), Fault::Flood),
        ("u".repeat(5000), Fault::Flood),
    ] {
        assert_eq!(read(output.as_bytes()), Err(fault), "{output:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_output_puts_a_control_code_in_an_error(output: Vec<u8>) {
        let message = read(&output)
            .err()
            .map(|fault| fault.to_string())
            .unwrap_or_default();
        prop_assert!(!message.contains(char::is_control));
    }
}
