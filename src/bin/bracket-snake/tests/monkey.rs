//! Random keys, ticks and resizes across every screen and mode.
//!
//! `MONKEY_EVENTS=1000000 cargo test --release --bin bracket-snake monkey` makes the long run.

use std::any::Any;
use std::collections::BTreeSet;

use bracket_snake::level::mazes;
use bracket_snake::{Mode, Opponent};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::duel::duel;
use super::harness::{Harness, game};
use crate::app::Event;
use crate::app::screens::play::Play;
use crate::settings::keys::Key;

const KEYS: &str = "wasdwasdwasd↑←↓→↑←↓→↓↓\t\t\x7f\x7f\n\n\n\x1b\x1bpp rm?xuyibcv,.-+Ц~";
const EVENTS_PER_RUN: u64 = 500;

/// The kind of screen in front, and in a game its mode and its phase.
fn sights(monkey: &Harness) -> Vec<String> {
    let front: &dyn Any = monkey.app.front();
    match front.downcast_ref::<Play>() {
        Some(play) => vec![monkey.app.board().replay().mode.to_string(), format!("{:?}", play.phase)],
        None => vec![format!("{:?}", front.type_id())],
    }
}

/// From anywhere, the menu leads to a new game that moves, and `q` quits.
fn assert_can_leave(monkey: &mut Harness) {
    monkey.is_slow = false;
    monkey.resize(80, 24).choose("Fruit");
    assert!(monkey.resize(300, 100).keys("d").wait(1000).game().steps() > 0);
    assert!(monkey.keys("q").has_quit);
}

#[test]
fn a_monkey_causes_no_panic_and_can_leave_every_screen() {
    let events = std::env::var("MONKEY_EVENTS").map_or(20_000, |count| count.parse().unwrap());
    let keys: Vec<String> = KEYS.chars().map(String::from).collect();
    let mut seen = BTreeSet::new();
    for seed in 0..events / EVENTS_PER_RUN {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let mut monkey = match seed % 6 {
            0 => Harness::title(),
            1 => Harness::playing(mazes()[below(mazes().len())].replay(seed)),
            2 => Harness::playing(duel(Opponent::ALL[below(4)])),
            _ => Harness::playing(game(Mode::OPEN[below(3)])),
        };
        monkey.in_ascii(below(4) == 0);
        for _ in 0..EVENTS_PER_RUN {
            monkey.is_slow = below(3) == 0;
            match below(100) {
                0 => monkey.resize(below(130) as u16, below(50) as u16),
                1..=3 => monkey.resize(80, 24),
                4 => monkey.send([Event::FocusLost, Event::Interrupted].into_iter().nth(below(2)).unwrap()),
                5 => monkey.send(Event::Key([Key::Home, Key::End][below(2)])),
                6 | 7 => monkey.keys("m").keys(&"↓".repeat(below(13))).keys("\n"),
                8..=25 => monkey.wait(below(700) as u64),
                _ => monkey.keys(&keys[below(keys.len())]),
            };
            monkey.buffer();
            seen.extend(sights(&monkey));
        }
        assert_can_leave(&mut monkey);
    }
    // Four modes, five phases, eight dialogs, the title, the replay, the puzzle and the duel.
    assert_eq!(seen.len(), 4 + 5 + 8 + 4, "{seen:?}");
}
