//! Random keys, ticks and resizes across every screen and mode.
//!
//! `MONKEY_EVENTS=1000000 cargo test --release --bin bracket-snake monkey` makes the long run.

use std::any::Any;
use std::collections::BTreeSet;

use bracket_snake::level::{built_in, mazes};
use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Opponent, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::duel::duel;
use super::frames::assert_shows;
use super::harness::{Harness, game};
use super::own_levels::{MAZE, picker};
use super::programs::with_program;
use crate::event::Event;
use crate::levels::Collection;
use crate::levels::Origin;
use crate::live_game::{Help, Kind};
use crate::screens::play::Play;
use crate::settings::keys::Key;
use crate::settings::theme::{Depth, ThemeName};
use crate::terminal::Display;

const KEYS: &str = "wasdwasdwasd↑←↓→↑←↓→↓↓\t\t\x7f\x7f\n\n\n\x1b\x1bpp rm?xuyibcv,.-+Ц~";
const EVENTS_PER_RUN: u64 = 500;

/// The kind of screen in front, in a game its mode and its phase, and whatever is special about it.
fn sights(monkey: &Harness) -> Vec<String> {
    let (front, context): (&dyn Any, _) = (monkey.app.front(), &monkey.app.context);
    let Some((plan, _)) = monkey.app.board() else {
        return vec![format!("{:?}", front.type_id())];
    };
    let mut sights = match monkey.app.game().filter(|_| front.is::<Play>()) {
        Some(game) => vec![plan.kind.mode().to_string(), format!("{:?}", game.phase())],
        None => vec![format!("{:?}", front.type_id())],
    };
    let specials = [
        ("wrap", plan.start.rules().wrap),
        ("gates", !plan.start.setup().gates.is_empty()),
        ("x-ray", context.xray),
        ("daily game", matches!(plan.kind, Kind::Daily(_))),
        ("own level", plan.kind.file().is_some()),
        (
            "generated level",
            matches!(plan.kind.origin(), Some(Origin::Generated(_))),
        ),
        (
            "program as autopilot",
            monkey
                .app
                .game()
                .is_some_and(|game| game.standing().has(Help::Program)),
        ),
        (
            "program as rival",
            plan.kind == Kind::Duel(Opponent::Program),
        ),
    ];
    sights.extend(
        specials
            .into_iter()
            .filter(|&(_, is_seen)| is_seen)
            .map(|(name, _)| name.to_owned()),
    );
    sights
}

/// Each run starts in another of these ways.
fn start(run: u64, below: &mut impl FnMut(usize) -> usize) -> Harness {
    let files = [
        ("a.txt", "ooO(.\n.1;\\)"),
        ("b.txt", MAZE),
        ("c.txt", "ooO?"),
    ];
    let open = game(Mode::OPEN[below(3)]);
    let (mut monkey, keys) = match run % 10 {
        0 => (Harness::menu(), ""),
        1 => (
            Harness::playing(mazes()[below(mazes().len())].replay(run)),
            "",
        ),
        2 => (Harness::playing(duel(Opponent::ALL[below(4)])), ""),
        3 => (
            Harness::playing(built_in()[built_in().len() - 1 - below(12)].replay(0)),
            "",
        ),
        4 => (
            picker([Collection::Puzzles, Collection::Mazes][below(2)], &files).0,
            "↑↑\n",
        ),
        5 => (
            picker(Collection::Puzzles, &[]).0,
            ["↑\n", "↑→\n"][below(2)],
        ),
        6 if below(2) == 0 => (with_program(open, Side::First).0, "b"),
        6 => (with_program(duel(Opponent::Program), Side::Second).0, ""),
        7 => (
            Harness::playing(Replay {
                start: open.start.clone().with_wrap(true).unwrap(),
                ..open
            }),
            "",
        ),
        _ => (Harness::playing(open), ""),
    };
    monkey
        .keys(keys)
        .dress(ThemeName::ALL[below(ThemeName::ALL.len())], Depth::Rgb)
        .in_ascii(below(4) == 0);
    monkey
}

/// From anywhere, the menu leads to a new game that moves, and `q` quits.
fn assert_can_leave(monkey: &mut Harness) {
    monkey.is_slow = false;
    monkey.resize(80, 24).choose("Fruit");
    assert!(monkey.resize(300, 100).keys("d").wait(1000).game().steps() > 0);
    assert!(monkey.keys("q").has_quit);
}

#[test]
fn a_monkey_causes_no_panic_sees_no_stale_cell_and_can_leave_every_screen() {
    let events = std::env::var("MONKEY_EVENTS").map_or(20_000, |count| count.parse().unwrap());
    let keys: Vec<String> = KEYS.chars().map(String::from).collect();
    let mut seen = BTreeSet::new();
    for seed in 0..events / EVENTS_PER_RUN {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let mut monkey = start(seed, &mut below);
        let (mut display, mut terminal) = (Display::new(), vt100::Parser::default());
        for _ in 0..EVENTS_PER_RUN {
            monkey.is_slow = below(3) == 0;
            match below(100) {
                0 => monkey.resize(below(200) as u16, below(60) as u16),
                1..=3 => monkey.resize(80, 24),
                4 => monkey.send(
                    [Event::FocusLost, Event::Interrupted]
                        .into_iter()
                        .nth(below(2))
                        .unwrap(),
                ),
                5 => monkey.send(Event::Key([Key::Home, Key::End][below(2)])),
                6 | 7 => monkey.keys("m").keys(&"↓".repeat(below(13))).keys("\n"),
                8..=25 => monkey.wait(below(700) as u64),
                _ => monkey.keys(&keys[below(keys.len())]),
            };
            let repainted = monkey.buffer();
            display.draw(&monkey.app);
            let (bytes, window) = (display.take_bytes(), repainted.area);
            // The emulator needs a few cells to work in.
            if window.width > 1 && window.height > 1 {
                let (rows, columns) = (window.height.try_into(), window.width.try_into());
                terminal
                    .screen_mut()
                    .set_size(rows.unwrap(), columns.unwrap());
                terminal.process(&bytes);
                assert_shows(terminal.screen(), &repainted, &format!("run {seed}"));
            }
            seen.extend(sights(&monkey));
        }
        assert_can_leave(&mut monkey);
    }
    // Four modes, five phases, eight dialogs, the replay, the puzzle and the duel, and
    // eight specials.
    assert_eq!(seen.len(), 4 + 5 + 8 + 3 + 8, "{seen:?}");
}
