//! The autopilots. None of these seeds was used in tuning.

use bracket_snake::solver::autopilot::{plan, play};
use bracket_snake::solver::hint;
use bracket_snake::{End, Game, Mode, Outcome, Setup, Size, Start};

use crate::support::steer;

fn fruit(width: u16, height: u16, fruits: u16, seed: u64) -> Game {
    Game::new(&Start::custom(Mode::Fruit, Some(Size::new(width, height)), Some(fruits)).unwrap(), seed)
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
        assert_eq!((plan(&one.view()), hint(&one.view())), (plan(&other.view()), hint(&other.view())));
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
    for (width, height) in [(6, 6), (6, 8), (8, 6), (10, 10), (6, 30), (30, 6), (14, 12), (20, 20)] {
        for (seed, fruits) in (1000..).zip([1, 1, 5, width * height / 2]) {
            let mut game = fruit(width, height, fruits, seed);
            play(&mut game);
            assert_eq!(game.end(), Some(End::Filled), "{width}x{height}, seed {seed}");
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
        assert_eq!(game.end(), None, "the player died before handing over, on seed {seed}");
        play(&mut game);
        assert_eq!(game.end(), Some(End::Filled), "seed {seed}");
    }
}

#[test]
fn fruit_covers_most_of_a_board_with_odd_sides_and_stops() {
    let mut game = fruit(9, 9, 1, 1000);
    play(&mut game);
    assert!(game.snake().size() > 60);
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
        assert!(seconds > 180.0 && deepest >= 10, "{seconds} s, {deepest} full chains");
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
