//! A snapshot of each screen that `evidence` does not show. Review changes with `cargo insta
//! review`.

use bracket_snake::level::{built_in, mazes};
use bracket_snake::replay::Replay;
use bracket_snake::{Food, Mode, Opponent, Pos, Setup, Size};
use proptest::prelude::*;

use super::duel::{duel, lose_a_round, two_openers};
use super::harness::{Harness, Opening, corridor, game, mono, seeded, today, turns};
use super::mazes::{clear, maze};
use crate::event::Event;
use crate::levels::Collection;

pub fn worked_example() -> Harness {
    let snake = [
        (5, 4),
        (4, 4),
        (3, 4),
        (2, 4),
        (2, 3),
        (2, 2),
        (2, 1),
        (1, 1),
        (0, 1),
    ];
    let foods = [
        (7, 4, '"'),
        (8, 1, '}'),
        (4, 6, ']'),
        (7, 7, '['),
        (1, 8, '\''),
    ];
    let setup = Setup {
        foods: foods
            .map(|(x, y, symbol)| (Pos::new(x, y), Food::from_symbol(symbol).unwrap()))
            .to_vec(),
        stomach: vec![Food::OpenSquare, Food::OpenCurly, Food::DoubleQuote],
        score: 76,
        steps: 37,
        ..Setup::new(
            Size::new(10, 10),
            snake.map(|(x, y)| Pos::new(x, y)).to_vec(),
        )
    };
    Harness::playing(turns(Replay::new(
        Mode::Classic,
        setup.validate(Mode::Classic.rules()).unwrap(),
        3,
    )))
}

fn after(mut harness: Harness, keys: &str) -> Harness {
    harness.keys(keys);
    harness
}

fn chosen(mut harness: Harness, row: &str) -> Harness {
    harness.choose(row);
    harness
}

/// The end of a game whose best chain is `{[""]}`.
pub fn results() -> Harness {
    let mut game = Harness::playing(corridor(Mode::Arcade, "", "{[\"\"]}(", 0));
    game.keys("dddddddd").wait(2000);
    game
}

fn level(number: usize) -> Harness {
    Harness::new(Opening::puzzle(built_in()[number - 1].clone()))
}

fn held(mode: Mode, stomach: &str) -> Harness {
    after(Harness::playing(corridor(mode, stomach, "')]", 0)), "s")
}

pub fn every_screen() -> Vec<(&'static str, Harness)> {
    let with_snapshots_in_evidence = [
        ("before_the_pair", after(worked_example(), "d")),
        ("after_the_pair", after(worked_example(), "dd")),
        ("paused", after(worked_example(), "dp")),
        ("hit_the_body", after(worked_example(), "ddsaw")),
        ("hit_the_wall", after(worked_example(), "wwwww")),
        ("stomach_clogged", held(Mode::Arcade, "(]{")),
        ("stomach_full", held(Mode::Classic, "([{('")),
        ("puzzle_solved", after(level(1), "dddddss")),
    ];
    other_screens()
        .into_iter()
        .chain(with_snapshots_in_evidence)
        .collect()
}

fn other_screens() -> Vec<(&'static str, Harness)> {
    let mut ascii = worked_example();
    ascii.in_ascii(true);
    let mut daily = Harness::playing(turns(game(Mode::Classic)));
    for _ in 0..3 {
        daily.date += jiff::Span::new().days(1);
        daily.choose("Daily").keys("\n").keys(&"d".repeat(18));
    }
    daily.choose("Daily");
    let (mut cleared, mut the_end) = (maze(&mazes()[0]), maze(&mazes()[19]));
    clear(&mut cleared);
    clear(&mut the_end).keys("\n");
    let mut saved = chosen(after(worked_example(), "ddpr"), "Saved games");
    saved.app.context.saved[0].date = today().timestamp();
    let mut round_over = Harness::playing(duel(Opponent::Human));
    lose_a_round(&mut round_over);
    let mut notice = Harness::playing(game(Mode::Classic));
    notice.send(Event::Notice(
        "Cannot save in /data/bracket-snake: no space left on device".into(),
    ));
    vec![
        ("first_screen", Harness::menu()),
        ("results", results()),
        ("saved", saved),
        ("settings", chosen(worked_example(), "Settings")),
        ("daily", daily),
        ("fruit", Harness::playing(game(Mode::Fruit))),
        ("arcade", Harness::playing(game(Mode::Arcade))),
        ("stomach_at_four", held(Mode::Classic, "([{(")),
        ("xray", after(worked_example(), "ddx")),
        ("ascii", after(ascii, "d")),
        ("hint", after(level(7), "i")),
        ("menu", after(worked_example(), "m")),
        ("help", after(worked_example(), "?")),
        (
            "scores",
            chosen(after(worked_example(), "wwwwwrddsawrsssssss"), "Scores"),
        ),
        ("replay", after(worked_example(), "ddsawv..")),
        ("levels", Harness::new(Opening::Levels(Collection::Puzzles))),
        ("puzzle_lost", after(level(4), "dd")),
        ("notice", notice),
        ("maze", after(maze(&mazes()[0]), "ssaaa")),
        ("maze_cleared", cleared),
        ("mazes", Harness::new(Opening::Levels(Collection::Mazes))),
        ("the_end", the_end),
        ("duel_opponents", chosen(worked_example(), "Duel")),
        (
            "duel_count_in",
            after(Harness::playing(duel(Opponent::Human)), "\n"),
        ),
        ("duel", two_openers()),
        ("duel_round_over", round_over),
    ]
}

#[test]
fn each_screen_matches_its_snapshot() {
    for (name, mut screen) in other_screens() {
        let (usual, smallest) = (screen.wait(150).text(), screen.resize(40, 14).text());
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, format!("80x24\n{usual}\n40x14\n{smallest}"));
        });
    }
}

#[test]
fn the_largest_cells_draw_every_food_in_pixels() {
    let foods = (0..)
        .map(|n| Pos::new(n % 5, 1 + n / 5))
        .zip(Food::STACKABLE.into_iter().chain([Food::Semicolon]));
    let snake = [2, 1, 0].map(|x| Pos::new(x, 0)).to_vec();
    let setup = Setup {
        foods: foods.collect(),
        stomach: vec![Food::OpenRound],
        ..Setup::new(Size::new(5, 3), snake)
    };
    let rules = bracket_snake::Rules {
        supply: bracket_snake::Supply::Fair(bracket_snake::Fair {
            foods: 0,
            openers: 0,
            clear_ahead: 0,
            lifetime: 80,
            fade_gap: 2,
        }),
        ..Mode::Arcade.rules()
    };
    let mut game = Harness::playing(turns(Replay::new(
        Mode::Arcade,
        setup.validate(rules).unwrap(),
        3,
    )));
    assert_eq!(game.resize(110, 24).app.context.layout.unwrap().span, 14);
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("largest_cells", game.text());
    });
}

#[test]
fn arcade_fills_120x30_with_cells_of_three_and_a_larger_gauge() {
    let mut game = Harness::playing(turns(game(Mode::Arcade)));
    let moves = bracket_snake::solver::autopilot::play(&mut game.game().clone());
    game.resize(120, 30)
        .keys(&bracket_snake::letters(&moves[..45]))
        .wait(1000);
    assert_eq!(game.app.context.layout.unwrap().span, 3);
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("arcade_at_120x30", game.text());
    });
}

#[test]
fn every_mode_fits_80x24_and_classic_fits_40x14() {
    let scale = |mode, width, height| {
        Some(
            Harness::playing(game(mode))
                .resize(width, height)
                .app
                .context
                .layout?
                .span,
        )
    };
    assert_eq!(
        [Mode::Classic, Mode::Fruit, Mode::Arcade].map(|mode| scale(mode, 80, 24)),
        [Some(4), Some(2), Some(2)]
    );
    assert_eq!(
        [(39, 14), (40, 13), (40, 14), (200, 60)].map(|(w, h)| scale(Mode::Classic, w, h)),
        [None, None, Some(2), Some(10)]
    );
}

#[test]
fn a_score_of_seven_digits_is_whole_at_every_width() {
    let mut game = Harness::playing(corridor(Mode::Classic, "", "", 1_234_567));
    for (width, height) in (40..90).flat_map(|width| [(width, 14), (width, 24)]) {
        game.resize(width, height)
            .shows("Score 1234567")
            .shows("Step  0")
            .shows("Size  3")
            .shows("Stomach 0/5");
    }
}

#[test]
fn the_screen_counts_down_to_a_stalemate() {
    let snake = [(1, 0), (0, 0), (0, 1), (1, 1)]
        .map(|(x, y)| Pos::new(x, y))
        .to_vec();
    let start = Setup::new(Size::new(5, 5), snake)
        .validate(Mode::Classic.rules())
        .unwrap();
    let mut game = Harness::playing(turns(Replay::new(Mode::Classic, start, 1)));
    game.keys(&"sawd".repeat(12))
        .keys("s")
        .shows("Stalemate in 4")
        .keys("awd")
        .shows("Stalemate in 1");
    game.keys("s").shows("Game Over").shows("Stalemate:");
}

#[test]
fn the_xray_shows_the_tail_become_the_head() {
    let mut game = Harness::with(Opening::Play(turns(game(Mode::Classic))), mono());
    game.keys("x")
        .shows("head null ← A  2,0   → B")
        .shows("tail    B ← C  0,0   → null");
    game.keys("d")
        .shows("head null ◄ C  3,0   ► A")
        .shows("tail C relinked as head");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_screen_draws_at_any_size(
        large in prop::collection::vec((0..=300u16, 0..=100u16), 4),
        small in prop::collection::vec((0..=90u16, 0..=26u16), 12),
    ) {
        for (_, mut screen) in every_screen() {
            for &(width, height) in [(0, 0), (1, 1), (0, 30), (90, 0), (24, 8), (300, 100)]
                .iter()
                .chain(&large)
                .chain(&small)
            {
                let fits = screen.resize(width, height).app.context.layout.is_some();
                if let Some((plan, _)) = screen.app.board() {
let needed = crate::widgets::layout::needed(plan.start.setup().size);
prop_assert_eq!(fits, width >= needed.width && height >= needed.height);
}
                let text = screen.text();
                prop_assert!(
                    !fits
                        || screen.app.front().board().is_none()
                        || text.contains("Step")
                        || text.contains("Player 2")
                );
            }
        }
    }
}
