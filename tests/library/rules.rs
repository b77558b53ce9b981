//! One named test for each rule.

use bracket_snake::{Cell, Direction, End, Food, Game, Mode, Outcome, Pos, Setup, Size, Start};

use crate::support::{corridor, foods, play, setup, stomach};

fn classic(setup: Setup) -> Game {
    Game::new(&setup.validate(Mode::Classic.rules()).unwrap(), 1)
}

fn fruit(setup: Setup) -> Game {
    Game::new(&setup.validate(Mode::Fruit.rules()).unwrap(), 1)
}

/// The step is fatal for `cause`, and changes nothing but the end.
fn assert_dies(mut game: Game, letter: &str, cause: End) {
    let before = game.clone();
    let step = play(&mut game, letter);
    assert_eq!(
        (step.outcome, step.end, game.end()),
        (Outcome::Stopped, Some(cause), Some(cause))
    );
    assert_eq!(
        (game.score(), game.steps()),
        (before.score(), before.steps())
    );
    assert_eq!(
        (game.snake(), game.board(), game.stomach()),
        (before.snake(), before.board(), before.stomach())
    );
}

#[test]
fn the_worked_example() {
    let mut game = classic(Setup {
        foods: vec![(Pos::new(7, 4), Food::DoubleQuote)],
        stomach: foods("[{\""),
        score: 76,
        steps: 37,
        ..setup(Size::new(10, 10), Pos::new(5, 4), "aaawwwaa")
    });
    let mut row = |key| {
        let end = play(&mut game, key).end;
        (
            game.score(),
            game.steps(),
            game.snake().size(),
            stomach(&game),
            end,
        )
    };
    assert_eq!(row("d"), (77, 38, 9, "[{\"".into(), None));
    assert_eq!(row("d"), (86, 39, 10, "[{".into(), None));
    assert_eq!(
        row("a"),
        (86, 39, 10, "[{".into(), Some(End::Body { segment: 2 }))
    );
}

#[test]
fn each_mode_starts_as_described() {
    for (mode, size, row, food) in [
        (Mode::Classic, (10, 10), 0, 0),
        (Mode::Fruit, (20, 20), 10, 5),
        (Mode::Arcade, (20, 16), 8, 12),
    ] {
        let game = Game::new(&Start::standard(mode), 3);
        assert_eq!(game.board().size(), Size::new(size.0, size.1));
        assert!(
            game.snake()
                .positions()
                .eq([2, 1, 0].map(|x| Pos::new(x, row)))
        );
        assert_eq!(
            (game.snake().heading(), game.board().food_count()),
            (Direction::Right, food)
        );
    }
}

#[test]
fn all_four_walls_are_fatal() {
    for (x, y, body, key) in [
        (4, 0, "ss", "w"),
        (0, 4, "dd", "a"),
        (4, 9, "ww", "s"),
        (9, 4, "aa", "d"),
    ] {
        assert_dies(
            classic(setup(Size::new(10, 10), Pos::new(x, y), body)),
            key,
            End::Wall,
        );
    }
}

#[test]
fn a_wall_inside_the_board_is_fatal() {
    let setup = Setup {
        walls: vec![Pos::new(3, 0)],
        ..setup(Size::new(10, 10), Pos::new(2, 0), "aa")
    };
    assert_dies(classic(setup), "d", End::Wall);
}

#[test]
fn a_hit_names_the_segment_counted_after_the_move() {
    for (body, key, segment) in [
        ("aa", "a", 2),
        ("asdd", "s", 4),
        ("asddww", "d", 6),
        ("asddwwaa", "w", 8),
    ] {
        assert_dies(
            classic(setup(Size::new(10, 10), Pos::new(5, 5), body)),
            key,
            End::Body { segment },
        );
    }
}

#[test]
fn the_head_may_follow_the_tail() {
    let mut game = classic(setup(Size::new(10, 10), Pos::new(5, 5), "asd"));
    assert_eq!(play(&mut game, "sawdsawd").end, None);
    assert!(
        game.snake()
            .positions()
            .all(|pos| game.board().cell(pos) == Cell::Snake)
    );
}

#[test]
fn every_row_of_the_matching_table() {
    let pairs = ["()", "[]", "{}", "\"\"", "''"];
    for top in Food::STACKABLE {
        for bite in Food::STACKABLE {
            let mut game = corridor(Mode::Classic, &top.to_string(), &bite.to_string());
            let both = format!("{top}{bite}");
            let expected = match pairs.contains(&both.as_str()) {
                true => (Outcome::Digested { top, bite }, String::new()),
                false => (Outcome::Pushed(bite), both),
            };
            assert_eq!((play(&mut game, "d").outcome, stomach(&game)), expected);
        }
    }
}

#[test]
fn a_stray_closer_clogs_itself_and_all_below() {
    let mut game = corridor(Mode::Classic, "(", "]{})");
    play(&mut game, "ddd");
    assert_eq!(
        (stomach(&game).as_str(), game.stomach().clogged()),
        ("(]", 2)
    );
    play(&mut game, "d");
    assert_eq!(
        (stomach(&game).as_str(), game.stomach().clogged()),
        ("(])", 3)
    );
}

#[test]
fn any_bite_on_a_full_stomach_is_fatal_a_matching_one_too() {
    for bite in Food::STACKABLE {
        assert_dies(
            corridor(Mode::Classic, "(((((", &bite.to_string()),
            "d",
            End::FullStomach(bite),
        );
    }
}

#[test]
fn a_move_scores_1_a_bite_4_quotes_9_and_brackets_12() {
    for (held, ahead, score) in [
        ("", "", 1),
        ("", "(", 4),
        ("(", "]", 4),
        ("'", "'", 9),
        ("{", "}", 12),
    ] {
        let mut game = corridor(Mode::Classic, held, ahead);
        assert_eq!(
            (play(&mut game, "d").points.total(), game.score()),
            (score, score)
        );
    }
}

#[test]
fn every_bite_grows_the_snake_and_leaves_the_tail() {
    let mut game = corridor(Mode::Classic, "", "()]");
    for size in 4..=6 {
        play(&mut game, "d");
        assert_eq!(
            (game.snake().size(), game.snake().tail()),
            (size, Pos::new(0, 0))
        );
    }
}

#[test]
fn a_plain_move_makes_the_tail_node_the_head() {
    let mut game = Game::new(&Start::standard(Mode::Classic), 1);
    assert_eq!(
        play(&mut game, "d").outcome,
        Outcome::Moved {
            vacated: Pos::new(0, 0)
        }
    );
    assert!(
        game.snake()
            .segments()
            .iter()
            .map(|segment| segment.label)
            .eq([2, 0, 1])
    );
}

#[test]
fn a_bite_relinks_the_tail_node_and_then_inserts_a_new_tail() {
    let nodes = |game: &Game| -> Vec<_> {
        game.snake()
            .segments()
            .iter()
            .map(|segment| (segment.label, segment.pos.x))
            .collect()
    };
    let mut game = corridor(Mode::Classic, "", "(");
    let step = play(&mut game, "d");
    assert_eq!(nodes(&game), [(2, 3), (0, 2), (1, 1), (3, 0)]);
    game.undo(step.undo);
    assert_eq!(nodes(&game), [(0, 2), (1, 1), (2, 0)]);
}

/// A snake of four that circles a 2x2 block, where no food can appear.
fn circling() -> (Game, impl Iterator<Item = &'static str>) {
    (
        classic(setup(Size::new(10, 10), Pos::new(1, 0), "asd")),
        ["s", "a", "w", "d"].into_iter().cycle(),
    )
}

#[test]
fn food_follows_the_schedule_until_the_board_is_full() {
    let (mut game, keys) = circling();
    let mut appeared = Vec::new();
    for key in keys.take(126) {
        play(&mut game, key);
        if game.board().food_count() > appeared.len() {
            appeared.push(game.steps());
        }
    }
    let expected: Vec<u64> = (1..=28)
        .step_by(3)
        .chain((30..=48).step_by(2))
        .chain(49..=124)
        .collect();
    assert_eq!((appeared, game.board().free_count()), (expected, 0));
}

#[test]
fn stalemate_ends_the_game_when_idle_moves_reach_the_size() {
    let (mut game, mut keys) = circling();
    keys.by_ref()
        .take(124)
        .for_each(|key| _ = play(&mut game, key));
    for left in (1..=4).rev() {
        assert_eq!((game.stalemate_in(), game.end()), (Some(left), None));
        play(&mut game, keys.next().unwrap());
    }
    assert_eq!(
        (game.end(), game.steps(), game.score()),
        (Some(End::Stalemate), 128, 128)
    );
}

#[test]
fn a_bite_resets_the_stalemate_count() {
    let (mut game, keys) = circling();
    keys.take(125).for_each(|key| _ = play(&mut game, key));
    assert_eq!(game.stalemate_in(), Some(3));
    play(&mut game, "s");
    assert_eq!(game.stalemate_in(), Some(5));
}

#[test]
fn a_fruit_scores_1_and_reappears_and_moves_score_nothing() {
    let mut game = corridor(Mode::Fruit, "", "*");
    assert_eq!(play(&mut game, "d").outcome, Outcome::Grew);
    assert_eq!(
        (game.score(), game.snake().size(), game.board().food_count()),
        (1, 4, 5)
    );
    play(&mut game, "s");
    assert_eq!((game.score(), game.steps()), (1, 2));
}

#[test]
fn eating_the_last_fruit_on_the_last_free_cell_wins() {
    let mut game = fruit(setup(Size::new(3, 2), Pos::new(2, 1), "waas"));
    let step = play(&mut game, "a");
    assert_eq!(
        (step.outcome, step.end, game.score()),
        (Outcome::Grew, Some(End::Filled), 1)
    );
}

#[test]
fn a_step_after_the_end_changes_nothing() {
    let mut game = Game::new(&Start::standard(Mode::Classic), 1);
    play(&mut game, "w");
    let over = game.clone();
    let step = play(&mut game, "d");
    assert_eq!(
        (step.outcome, step.end),
        (Outcome::Stopped, Some(End::Wall))
    );
    game.undo(step.undo);
    assert_eq!(game, over);
}

#[test]
#[should_panic(expected = "undo the newest step first")]
fn undoing_out_of_turn_is_refused() {
    let mut game = Game::new(&Start::standard(Mode::Classic), 1);
    let first = play(&mut game, "d");
    play(&mut game, "d");
    game.undo(first.undo);
}

#[test]
fn a_stale_or_foreign_undo_record_is_refused_and_changes_nothing() {
    let start = corridor(Mode::Classic, "", "(");
    let bite = play(&mut start.clone(), "d").undo;
    let mut undone_and_moved_elsewhere = start.clone();
    play(&mut undone_and_moved_elsewhere, "d");
    undone_and_moved_elsewhere.undo(bite.clone());
    play(&mut undone_and_moved_elsewhere, "s");
    let mut another_game = corridor(Mode::Classic, "", "");
    play(&mut another_game, "d");
    let mut died_since = start.clone();
    play(&mut died_since, "dw");

    for mut game in [undone_and_moved_elsewhere, another_game, died_since] {
        let before = game.clone();
        let undoing = std::panic::AssertUnwindSafe(|| game.undo(bite.clone()));
        assert!(std::panic::catch_unwind(undoing).is_err());
        assert_eq!(game, before);
    }
}
