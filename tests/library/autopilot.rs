//! The autopilots. No seed from 1000 up was used in tuning.

use bracket_snake::solver::autopilot::{nest, plan, play};
use bracket_snake::solver::hint;
use bracket_snake::{End, Food, Game, Mode, Outcome, Pos, Rules, Setup, Size, Start, Supply};

use crate::support::{setup, steer};

fn fruit(width: u16, height: u16, fruits: u16, seed: u64) -> Game {
    Game::new(
        &Start::custom(Mode::Fruit, Some(Size::new(width, height)), Some(fruits)).unwrap(),
        seed,
    )
}

#[test]
fn the_same_screen_under_different_seeds_gives_the_same_move() {
    for mode in Mode::OPEN {
        let mut game = Game::new(&Start::standard(mode), 1000);
        while game.steps() < 70 {
            for direction in plan(&game.view()) {
                game.step(direction);
            }
        }
        let setup = Setup {
            foods: game.board().foods().collect(),
            stomach: game.stomach().slots().into_iter().flatten().collect(),
            steps: game.steps(),
            ..Setup::new(game.board().size(), game.snake().positions().collect())
        };
        let start = setup.validate(mode.rules()).unwrap();
        let [one, other] = [1, 2].map(|seed| Game::new(&start, seed));
        assert_ne!(one, other);
        assert_eq!(one.view(), other.view());
        assert_eq!(
            (plan(&one.view()), hint(&one.view())),
            (plan(&other.view()), hint(&other.view()))
        );
    }
}

#[test]
fn no_food_appears_in_a_view() {
    let mut copy = Game::clone(&Game::new(&Start::standard(Mode::Classic), 1).view());
    crate::support::play(&mut copy, "ddddssss");
    assert_eq!(copy.board().food_count(), 0);
}

#[test]
fn classic_digests_a_median_of_22_pairs_or_more() {
    let pairs = |seed| {
        let mut game = Game::new(&Start::standard(Mode::Classic), seed);
        play(&mut game);
        game.pairs()
    };
    let mut pairs: Vec<u32> = (1000..1015).map(pairs).collect();
    pairs.sort_unstable();
    assert!(pairs[7] >= 22, "{pairs:?}");
}

#[test]
fn fruit_fills_boards_with_even_sides() {
    for (width, height) in [
        (6, 6),
        (6, 8),
        (8, 6),
        (10, 10),
        (6, 30),
        (30, 6),
        (14, 12),
        (20, 20),
    ] {
        for (seed, fruits) in (1000..).zip([1, 1, 5, width * height / 2]) {
            let mut game = fruit(width, height, fruits, seed);
            play(&mut game);
            assert_eq!(
                game.end(),
                Some(End::Filled),
                "{width}x{height}, seed {seed}"
            );
        }
    }
}

#[test]
fn fruit_fills_30x30_in_fewer_than_47918_moves() {
    let mut game = fruit(30, 30, 1, 1000);
    assert!(play(&mut game).len() < 47_918);
    assert_eq!(game.end(), Some(End::Filled));
}

#[test]
fn fruit_takes_over_from_a_wandering_player_and_still_fills_the_board() {
    for seed in 1000..1020 {
        let mut game = fruit(12, 12, 5, seed);
        for turn in 0..60u64 {
            game.step(steer(&game, 1 + ((turn / 3 + seed) * 7919 % 251) as u8));
        }
        assert_eq!(
            game.end(),
            None,
            "the player died before handing over, on seed {seed}"
        );
        play(&mut game);
        assert_eq!(game.end(), Some(End::Filled), "seed {seed}");
    }
}

#[test]
fn fruit_fills_every_small_board_whether_its_sides_are_odd_or_even() {
    for width in 5..=11 {
        for height in 5..=11 {
            for (fruits, wrap) in [(1, false), (5, true), (width * height / 2, false)] {
                let start =
                    Start::custom(Mode::Fruit, Some(Size::new(width, height)), Some(fruits))
                        .unwrap();
                let mut game = Game::new(&start.with_wrap(wrap).unwrap(), 1000);
                play(&mut game);
                assert_eq!(
                    game.end(),
                    Some(End::Filled),
                    "{width}x{height} with {fruits} fruits"
                );
            }
        }
    }
}

#[test]
fn fruit_plays_to_an_end_when_it_takes_over_a_long_and_tangled_snake() {
    for (width, height) in [(6, 6), (7, 6), (6, 9), (7, 7)] {
        for seed in 1000..1006 {
            let mut game = fruit(width, height, 1, seed);
            let cells = game.board().size().area();
            while game.snake().size() < cells / 2 {
                for direction in nest(&game.view(), 1) {
                    game.step(direction);
                }
                assert_eq!(
                    game.end(),
                    None,
                    "the player died before handing over, on seed {seed}"
                );
            }
            play(&mut game);
            assert!(game.end().is_some(), "{width}x{height}, seed {seed}");
            assert!(
                game.snake().size() > cells * 3 / 4,
                "{width}x{height}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_fruit_in_a_dead_end_is_eaten_rather_than_circled() {
    let mut setup = setup(Size::new(6, 6), Pos::new(2, 3), "aa");
    setup.walls = vec![Pos::new(4, 0), Pos::new(4, 1)];
    setup.foods = vec![(Pos::new(5, 0), Food::Fruit)];
    let rules = Rules {
        supply: Supply::Fruit(1),
        ..Mode::Fruit.rules()
    };
    let mut game = Game::new(&setup.validate(rules).unwrap(), 1000);
    play(&mut game);
    assert_eq!((game.snake().size(), game.end().is_some()), (4, true));
}

#[test]
fn a_puzzle_whose_food_is_walled_in_comes_to_an_end() {
    for wrap in [false, true] {
        let mut setup = setup(Size::new(6, 6), Pos::new(2, 4), "aa");
        setup.walls = [(2, 0), (1, 1), (3, 1), (2, 2)]
            .map(|(x, y)| Pos::new(x, y))
            .to_vec();
        setup.foods = vec![(Pos::new(2, 1), Food::OpenRound)];
        let mut game = Game::new(
            &setup
                .validate(Rules {
                    wrap,
                    ..Mode::Puzzle.rules()
                })
                .unwrap(),
            1000,
        );
        play(&mut game);
        assert!(game.end().is_some(), "wrap: {wrap}");
    }
}

#[test]
fn arcade_nests_four_deep_and_plays_for_minutes() {
    let start = Start::standard(Mode::Arcade);
    for seed in 1000..1003 {
        let (mut game, mut seconds, mut deepest) = (Game::new(&start, seed), 0.0, 0);
        for direction in play(&mut game.clone()) {
            seconds += 1.0 / game.rules().pace(Mode::Arcade.speed(), game.pairs());
            let is_pair = matches!(game.step(direction).outcome, Outcome::Digested { .. });
            deepest += u32::from(is_pair && game.chain() == 4);
        }
        assert!(
            seconds > 180.0 && deepest >= 10,
            "{seconds} s, {deepest} full chains"
        );
    }
}

#[test]
fn arcade_plays_to_an_end_on_a_crowded_board() {
    // A small board soon leaves the snake nothing to do but follow its tail.
    let start = Start::custom(Mode::Arcade, Some(Size::new(10, 10)), None).unwrap();
    for seed in 1000..1030 {
        let mut game = Game::new(&start, seed);
        play(&mut game);
        assert!(game.end().is_some(), "seed {seed}");
    }
}

#[test]
fn arcade_plays_to_an_end_on_the_smallest_boards() {
    for (width, height) in [(5, 5), (5, 6), (6, 5)] {
        let start = Start::custom(Mode::Arcade, Some(Size::new(width, height)), None).unwrap();
        for seed in 1000..1040 {
            let mut game = Game::new(&start, seed);
            play(&mut game);
            assert!(game.end().is_some(), "{width}x{height}, seed {seed}");
        }
    }
}

#[test]
fn arcade_plays_to_an_end_when_a_lap_is_a_multiple_of_its_patience() {
    // This snake comes to circle with 122 segments, which is twice 61.
    let mut game = Game::new(
        &Start::custom(Mode::Arcade, Some(Size::new(11, 12)), None).unwrap(),
        13,
    );
    play(&mut game);
    assert!(game.end().is_some());
}
