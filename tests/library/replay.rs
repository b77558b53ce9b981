//! The replay format.

use bracket_snake::level::Level;
use bracket_snake::replay::{Aid, MAX_BYTES, MAX_MOVES, Replay, ReplayError};
use bracket_snake::{
    Cell, Direction, Fair, Food, Game, Mode, Pos, Rules, Setup, Size, Start, Supply,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::support::{foods, mangled, moves, seeded, setup, steer, varied_starts, wishes};

fn sample() -> Replay {
    let setup = Setup {
        walls: vec![Pos::new(0, 7), Pos::new(1, 7)],
        foods: vec![(Pos::new(4, 1), Food::SingleQuote)],
        stomach: foods("['"),
        score: 7,
        steps: 3,
        ..setup(Size::new(9, 8), Pos::new(2, 1), "awd")
    };
    let start = setup.validate(Mode::Arcade.rules()).unwrap();
    Replay {
        moves: moves("ddssds"),
        daily: true,
        aid: Some(Aid::Hint),
        beat: Some(640),
        ..Replay::new(Mode::Arcade, start, 77)
    }
}

fn text() -> String {
    sample().to_text().unwrap()
}

#[test]
fn a_starting_position_survives_the_round_trip() {
    assert_eq!(Replay::parse(&text()), Ok((sample(), sample().game())));
}

#[test]
fn a_replay_holds_all_its_help_and_names_the_greatest_as_before() {
    let mut replay = sample();
    replay.set_aids([Aid::Undo, Aid::Program, Aid::Hint].into());
    let text = replay.to_text().unwrap();
    assert!(
        text.contains("unranked: program\nmore-help: undo hint\n"),
        "{text}"
    );
    assert_eq!(Replay::parse(&text).unwrap().0.aids(), replay.aids());
    assert_eq!(sample().aids(), [Aid::Hint].into());
}

#[test]
fn a_name_keeps_its_capitals_colons_and_quotes_however_the_lines_break() {
    for name in ["Ada", "moves: Ada's \"Best\" check: 1", "\"", "Ärger 日本"] {
        let replay = Replay {
            bots: [Some(name.into()), Some("B".into())],
            ..sample()
        };
        let text = replay.to_text().unwrap();
        for saved in [
            text.clone(),
            text.replace('\n', " "),
            text.replace(' ', "\r\n"),
        ] {
            assert_eq!(Replay::parse(&saved).unwrap().0, replay);
        }
    }
}

#[test]
fn a_name_holds_no_escape_code() {
    let text = Replay {
        bots: [Some("a\x1b[2J".into()), None],
        ..sample()
    }
    .to_text()
    .unwrap();
    let (read, _) = Replay::parse(&text.replace("a [", "a\x1b[")).unwrap();
    assert_eq!(read.bots[0].as_deref(), Some("a [2J"));
}

#[test]
fn a_replay_plays_by_its_own_rules_and_not_by_the_name_of_its_mode() {
    let mut rules = Mode::Classic.rules();
    rules.scoring.step = 100;
    let start = Start::standard(Mode::Classic)
        .setup()
        .clone()
        .validate(rules)
        .unwrap();
    let replay = Replay {
        moves: moves("d"),
        ..Replay::new(Mode::Classic, start, 1)
    };
    assert_eq!(
        Replay::parse(&replay.to_text().unwrap()).unwrap().1.score(),
        100
    );
}

#[test]
fn the_way_it_was_saved_does_not_count_as_altered() {
    for saved in [
        text().replace('\n', "\r\n"),
        text().replace('\n', "\r"),
        format!("\u{feff}\n{}\n\n", text()),
        text().replace('\n', "  \n\n"),
        text().to_uppercase(),
        text().trim_end().to_owned(),
        format!("```text\n{}```\n", text()),
        format!("```{}```", text().trim_end()),
        text().replace(' ', "  "),
        text().replace(' ', "\u{a0}"),
        text().replace('\n', " "),
        text().replace(' ', "\n"),
        text().replace("ddssds", "dds\nsds"),
        text().replace("ddssds", "dd\nmoves: ssds"),
    ] {
        assert_eq!(
            Replay::parse(&saved).map(|read| read.0),
            Ok(sample()),
            "{saved:?}"
        );
    }
}

#[test]
fn a_replay_cut_at_any_byte_is_cut_short() {
    let text = text();
    for end in 0..text.trim_end().len() {
        assert_eq!(
            Replay::parse(&text[..end]),
            Err(ReplayError::CutShort),
            "{:?}",
            &text[..end]
        );
    }
}

#[test]
fn any_edit_is_noticed_even_if_the_game_ends_the_same() {
    for (from, to) in [
        ("ddssds", "ddsdss"),
        ("speed: 5", "speed: 6"),
        ("unranked: hint\n", ""),
        ("seed: 77", "seed: 78"),
    ] {
        assert_eq!(
            Replay::parse(&text().replace(from, to)),
            Err(ReplayError::Altered),
            "{from}"
        );
    }
    let bad_speed = Replay::parse(&text().replace("speed: 5", "speed: 0"));
    assert_eq!(
        bad_speed,
        Err(ReplayError::BadLine {
            line: 13,
            key: "speed"
        })
    );
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let classic = Replay::new(Mode::Classic, Start::standard(Mode::Classic), 1);
    let puzzle = Replay::new(Mode::Puzzle, "ooO().".parse::<Level>().unwrap().start, 0);
    for (replay, error) in [
        (
            Replay {
                moves: moves("wd"),
                ..classic.clone()
            },
            ReplayError::MovesAfterTheEnd,
        ),
        (
            Replay {
                moves: moves("ddd"),
                ..puzzle
            },
            ReplayError::MovesAfterTheEnd,
        ),
        (
            Replay {
                speed: 100,
                ..classic.clone()
            },
            ReplayError::BadSpeed(100),
        ),
        (
            Replay {
                speed: 0,
                ..classic
            },
            ReplayError::BadSpeed(0),
        ),
    ] {
        assert_eq!(replay.to_text(), Err(error));
    }
}

#[test]
fn extreme_rules_are_refused_before_any_move_is_played() {
    let Supply::Fair(usual) = Mode::Arcade.rules().supply else {
        panic!()
    };
    let text = sample().to_text().unwrap();
    for (from, to, fair) in [
        ("foods 12", "foods 25", Fair { foods: 25, ..usual }),
        (
            "openers 4",
            "openers 255",
            Fair {
                openers: 255,
                ..usual
            },
        ),
        (
            "clear 3",
            "clear 9",
            Fair {
                clear_ahead: 9,
                ..usual
            },
        ),
        (
            "lifetime 80",
            "lifetime 39",
            Fair {
                lifetime: 39,
                ..usual
            },
        ),
    ] {
        // Moves that could not even be read show that they were not looked at.
        let edited = text.replace(from, to).replace("moves: ", "moves: x");
        assert_eq!(Replay::parse(&edited), Err(ReplayError::ExtremeRules));
        let rules = Rules {
            supply: Supply::Fair(fair),
            ..Mode::Arcade.rules()
        };
        let start = sample().start.setup().clone().validate(rules).unwrap();
        assert_eq!(
            Replay::new(Mode::Arcade, start, 1).to_text(),
            Err(ReplayError::ExtremeRules)
        );
    }
}

#[test]
fn food_takes_the_cell_that_the_format_says_on_boards_of_any_size() {
    for (size, seed) in [
        (Size::new(5, 5), 1),
        (Size::new(64, 32), 2),
        (Size::new(97, 51), 3),
        (Size::new(256, 256), 4),
    ] {
        let start = Start::custom(Mode::Fruit, Some(size), Some(12)).unwrap();
        let mut free: Vec<Pos> = size
            .positions()
            .filter(|pos| !start.setup().snake.contains(pos))
            .collect();
        let (game, mut random) = (
            Game::new(&start, seed),
            Xoshiro256PlusPlus::seed_from_u64(seed),
        );
        for _ in 0..12 {
            let (for_the_cell, _for_the_kind) = (random.next_u64(), random.next_u64());
            let pos = free.remove(((u128::from(for_the_cell) * free.len() as u128) >> 64) as usize);
            assert_eq!(game.board().cell(pos), Cell::Food(Food::Fruit));
        }
    }
}

#[test]
fn a_field_or_a_move_added_at_the_end_is_noticed() {
    let dead = Replay {
        moves: moves("w"),
        ..Replay::new(Mode::Classic, Start::standard(Mode::Classic), 1)
    };
    for (from, to) in [("moves: w", "moves: wd"), ("check:", "bonus: 5\ncheck:")] {
        assert_eq!(
            Replay::parse(&dead.to_text().unwrap().replace(from, to)),
            Err(ReplayError::Altered)
        );
    }
}

#[test]
fn a_newer_version_and_another_kind_of_file_are_told_apart() {
    assert_eq!(
        Replay::parse("bracket-snake replay 2\nanything"),
        Err(ReplayError::Newer(2))
    );
    assert_eq!(Replay::parse("ooO.(.)"), Err(ReplayError::NotAReplay));
}

#[test]
fn what_is_past_the_limits_is_refused() {
    assert_eq!(
        Replay::parse(&" ".repeat(MAX_BYTES + 1)),
        Err(ReplayError::TooLong)
    );
    assert_eq!(
        Replay::parse(&text().replace("ddssds", &"d".repeat(MAX_MOVES + 1))),
        Err(ReplayError::TooLong)
    );
    let endless = Replay {
        moves: vec![Direction::Up; MAX_MOVES + 1],
        ..sample()
    };
    assert_eq!(endless.to_text(), Err(ReplayError::TooLong));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_survives_the_round_trip(
        (mode, start) in varied_starts(&Mode::OPEN),
        seed: u64,
        speed in 1..=60u8,
        turn_based: bool,
        wishes in wishes(),
    ) {
        let mut game = Game::new(&start, seed);
        let mut replay = Replay {
            speed,
            turn_based,
            ..Replay::new(mode, start, seed)
        };
        for wish in wishes {
            if game.end().is_none() {
                replay.moves.push(steer(&game, wish));
                game.step(steer(&game, wish));
            }
        }
        prop_assert_eq!(
            Replay::parse(&replay.to_text().unwrap()),
            Ok((replay, game))
        );
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_gives_the_true_replay_or_an_error(
        text in prop_oneof![4 => mangled(text()), 1 => ".*"],
    ) {
        if let Ok((replay, _)) = Replay::parse(&text) {
            prop_assert_eq!(replay, sample());
        }
    }
}
