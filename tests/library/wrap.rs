//! Edges that wrap, and food that stays in reach.

use bracket_snake::replay::{Replay, fingerprint};
use bracket_snake::{Direction, End, Game, Grid, Mode, Pos, Rules, Setup, SetupError, Size, Start};

use crate::support::{play, setup};

fn wrapped(setup: Setup) -> Result<Start, SetupError> {
    setup.validate(Rules {
        wrap: true,
        ..Mode::Fruit.rules()
    })
}

#[test]
fn leaving_by_each_edge_enters_by_the_opposite_one_and_keeps_the_heading() {
    for (from, body, key, to) in [
        ((4, 0), "ss", "w", (4, 6)),
        ((0, 4), "dd", "a", (8, 4)),
        ((4, 6), "ww", "s", (4, 0)),
        ((8, 4), "aa", "d", (0, 4)),
    ] {
        let mut game = Game::new(
            &wrapped(setup(Size::new(9, 7), Pos::new(from.0, from.1), body)).unwrap(),
            1,
        );
        assert_eq!(
            (play(&mut game, key).end, game.snake().head()),
            (None, Pos::new(to.0, to.1))
        );
        assert_eq!(game.snake().heading().letter().to_string(), key);
    }
}

#[test]
fn a_wall_or_the_body_beyond_the_edge_still_kills() {
    let walled = Setup {
        walls: vec![Pos::new(0, 1)],
        ..setup(Size::new(5, 5), Pos::new(4, 1), "aa")
    };
    assert_eq!(
        play(&mut Game::new(&wrapped(walled).unwrap(), 1), "d").end,
        Some(End::Wall)
    );
    let long = setup(Size::new(5, 5), Pos::new(4, 1), "aaaas");
    assert_eq!(
        play(&mut Game::new(&wrapped(long).unwrap(), 1), "d").end,
        Some(End::Body { segment: 5 })
    );
}

#[test]
fn both_sides_must_be_at_least_three() {
    let size = Size::new(9, 2);
    assert_eq!(
        wrapped(setup(size, Pos::new(2, 0), "aa")),
        Err(SetupError::TooSmallToWrap(size))
    );
}

#[test]
fn distances_and_directions_go_the_short_way_round() {
    let (grid, corner) = (
        Grid {
            size: Size::new(10, 6),
            wraps: true,
        },
        Pos::new(0, 0),
    );
    assert_eq!(
        [Pos::new(9, 5), Pos::new(5, 3)].map(|pos| grid.distance(corner, pos)),
        [2, 8]
    );
    assert_eq!(
        grid.direction(corner, Pos::new(9, 0)),
        Some(Direction::Left)
    );
    assert_eq!(
        Grid {
            wraps: false,
            ..grid
        }
        .direction(corner, Pos::new(9, 0)),
        None
    );
}

#[test]
fn games_without_wrap_keep_their_fingerprints() {
    let [classic, arcade] = [Mode::Classic, Mode::Arcade].map(Start::standard);
    assert_eq!(
        [fingerprint(&classic), fingerprint(&arcade)],
        [0xdd1d_06bd_301d_f2b7, 0x041f_0736_e9c9_79f6]
    );
    assert_ne!(
        fingerprint(&classic),
        fingerprint(&classic.clone().with_wrap(true).unwrap())
    );
}

/// Its right-hand column is sealed off, and its bottom row is a dead end.
fn with_pockets(rules: Rules) -> Start {
    let walls = (0..6)
        .map(|y| Pos::new(6, y))
        .chain((1..6).map(|x| Pos::new(x, 4)))
        .collect();
    Setup {
        walls,
        ..setup(Size::new(9, 6), Pos::new(2, 0), "aa")
    }
    .validate(rules)
    .unwrap()
}

fn has_food_out_of_reach(game: &Game) -> bool {
    game.board().foods().any(|(pos, _)| pos.x > 6 || pos.y > 3)
}

#[test]
fn food_never_appears_in_a_sealed_pocket_or_a_dead_end() {
    for (mode, seed) in [Mode::Fruit, Mode::Arcade]
        .into_iter()
        .flat_map(|mode| (0..100).map(move |seed| (mode, seed)))
    {
        let game = Game::new(&with_pockets(mode.rules()), seed);
        assert!(game.board().food_count() >= 5 && !has_food_out_of_reach(&game));
    }
}

#[test]
fn a_replay_that_does_not_keep_its_food_in_reach_still_plays_as_it_did() {
    let replay = Replay::new(
        Mode::Fruit,
        with_pockets(Rules {
            food_in_reach: false,
            ..Mode::Fruit.rules()
        }),
        1,
    );
    let text = replay.to_text().unwrap();
    assert!(!text.contains("reach") && has_food_out_of_reach(&Replay::parse(&text).unwrap().1));
}
