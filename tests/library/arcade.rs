//! Arcade's chain, its semicolon and its fair food.

use bracket_snake::{Cell, Food, Game, Mode, Outcome, Pos, Size, Start};
use proptest::prelude::*;

use crate::support::{corridor, play, seeded, setup, starts, steer, stomach, wishes};

#[test]
fn the_nth_pair_in_a_row_scores_n_times() {
    let mut game = corridor(Mode::Arcade, "([\"{", "}\"]())");
    let points: Vec<u64> = (0..6)
        .map(|_| play(&mut game, "d").points.total())
        .collect();
    assert_eq!(points, [3 + 8, 3 + 2 * 5, 3 + 3 * 8, 3, 3 + 8, 3 + 2 * 8]);
}

#[test]
fn a_semicolon_empties_a_full_stomach_grows_the_snake_and_scores_nothing() {
    let mut game = corridor(Mode::Arcade, "((]((", ";");
    assert_eq!(play(&mut game, "d").outcome, Outcome::Flushed);
    assert_eq!(
        (stomach(&game).as_str(), game.snake().size(), game.score()),
        ("", 4, 0)
    );
}

#[test]
fn a_semicolon_ends_the_chain() {
    let mut game = corridor(Mode::Arcade, "](", ");");
    play(&mut game, "d");
    assert_eq!(game.chain(), 1);
    play(&mut game, "d");
    assert_eq!(game.chain(), 0);
}

#[test]
fn the_pace_doubles_with_the_pairs_and_stops_there() {
    let rules = Mode::Arcade.rules();
    let full = u32::from(rules.pace_doubles_at);
    assert_eq!(
        [0, full / 2, full, full * 9].map(|pairs| rules.pace(5, pairs)),
        [5.0, 7.5, 10.0, 10.0]
    );
    assert_eq!(Mode::Classic.rules().pace(4, 30), 4.0);
}

#[test]
fn foods_fade_one_at_a_time_after_about_80_moves_and_a_warning() {
    let start = setup(Size::new(20, 16), Pos::new(1, 0), "asd")
        .validate(Mode::Arcade.rules())
        .unwrap();
    let mut game = Game::new(&start, 5);
    let mut first: Vec<_> = game.board().foods().collect();
    let mut faded_at = Vec::new();
    for key in ["s", "a", "w", "d"].into_iter().cycle().take(120) {
        let before = game.clone();
        play(&mut game, key);
        for (pos, _) in first.extract_if(.., |(pos, food)| {
            game.board().cell(*pos) != Cell::Food(*food)
        }) {
            assert!(before.is_fading(pos));
            faded_at.push(game.steps());
        }
        assert!(game.steps() > 60 || first.iter().all(|&(pos, _)| !game.is_fading(pos)));
    }
    assert_eq!(faded_at, Vec::from_iter((80..=102).step_by(2)));
}

fn assert_fair(before: Option<&Game>, game: &Game) {
    let (board, stomach) = (game.board(), game.stomach());
    let ahead: Vec<Pos> = board
        .size()
        .walk(game.snake().head(), [game.snake().heading(); 3])
        .collect();
    for &pos in &ahead {
        if let Cell::Food(food) = board.cell(pos) {
            assert_eq!(
                before.map(|game| game.board().cell(pos)),
                Some(Cell::Food(food)),
                "food appeared ahead"
            );
        }
    }
    let stuck = stomach.is_full() || stomach.clogged() > 0;
    assert!(board.count(Food::Semicolon) <= usize::from(stuck));
    if board
        .size()
        .positions()
        .any(|pos| board.cell(pos) == Cell::Free && !ahead.contains(&pos))
    {
        let total = |foods: &[Food]| foods.iter().map(|&food| board.count(food)).sum::<usize>();
        assert!(total(&Food::STACKABLE) >= 12 && total(&Food::OPENERS) >= 4);
        assert!(
            stomach
                .wanted()
                .is_none_or(|wanted| board.count(wanted) > 0)
        );
        assert_eq!(board.count(Food::Semicolon), usize::from(stuck));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_fair_food_guarantees_hold_after_every_move(
        start in prop_oneof![
            starts(&[Mode::Arcade]).prop_map(|pair| pair.1),
            Just(Start::standard(Mode::Arcade)),
        ],
        seed: u64,
        wishes in wishes(),
    ) {
        let mut game = Game::new(&start, seed);
        assert_fair(None, &game);
        for wish in wishes {
            let before = game.clone();
            game.step(steer(&game, wish.max(1)));
            assert_fair(Some(&before), &game);
        }
    }
}
