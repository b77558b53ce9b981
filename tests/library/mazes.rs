//! The built-in mazes. None of these seeds was used in tuning.

use std::collections::HashSet;
use std::ops::Range;

use bracket_snake::level::{Level, maze_stars, mazes};
use bracket_snake::solver::autopilot::{nest, play};
use bracket_snake::{End, Game, Mode, Rules, Size};

const SEEDS: Range<u64> = 1000..1003;

fn name(maze: &Level) -> &str {
    maze.name.as_deref().expect("every maze has a name")
}

fn fits(maze: &Level, width: u16, height: u16) -> bool {
    let size = maze.start.setup().size;
    size.width <= width && size.height <= height
}

#[test]
fn twenty_mazes_have_their_own_names_and_notes_and_fit_a_small_terminal() {
    let names: HashSet<&str> = mazes().iter().map(name).collect();
    let notes: HashSet<&str> = mazes()
        .iter()
        .filter_map(|maze| maze.note.as_deref())
        .collect();
    assert_eq!((mazes().len(), names.len(), notes.len()), (20, 20, 20));
    for note in notes {
        assert!(note.chars().count() <= 80, "{note}");
    }
    for maze in mazes() {
        let rules = *maze.start.rules();
        assert!(
            fits(maze, 23, 21) && maze.speed.is_some() && rules.goal.is_some(),
            "{}",
            name(maze)
        );
        assert_eq!(
            Rules {
                wrap: false,
                goal: None,
                ..rules
            },
            Mode::Arcade.rules(),
            "{}",
            name(maze)
        );
    }
}

#[test]
fn some_mazes_are_small_enough_for_each_size_of_cell() {
    let count = |width, height| {
        mazes()
            .iter()
            .filter(|maze| fits(maze, width, height))
            .count()
    };
    assert!(count(11, 10) >= 3 && count(15, 14) >= count(11, 10) + 3);
}

#[test]
fn the_first_maze_is_slow_and_has_nothing_to_hit() {
    let maze = &mazes()[0];
    let (setup, rules) = (maze.start.setup(), maze.start.rules());
    assert_eq!(
        (setup.size, maze.speed, rules.goal.map(u16::from)),
        (Size::new(10, 10), Some(3), Some(3))
    );
    assert!(rules.wrap && setup.walls.is_empty());
}

#[test]
fn the_snake_starts_with_three_harmless_moves_ahead() {
    for maze in mazes() {
        let mut game = maze.game();
        for _ in 0..3 {
            game.step(game.snake().heading());
        }
        assert!(
            game.end().is_none() && !game.stomach().is_stuck(),
            "{}",
            name(maze)
        );
        // Only a set piece puts food in the way.
        let grew = game.snake().size() > maze.start.setup().snake.len();
        assert!(
            !grew || !maze.start.setup().foods.is_empty(),
            "{}",
            name(maze)
        );
    }
}

#[test]
fn the_autopilot_clears_every_maze_and_reaches_three_stars_in_each() {
    for maze in mazes() {
        let mut best = 0;
        for seed in SEEDS {
            let mut game = Game::new(&maze.start, seed);
            play(&mut game);
            assert_eq!(
                game.end(),
                Some(End::Cleared),
                "{}, seed {seed}",
                name(maze)
            );
            best = best.max(maze_stars(&game));
        }
        assert_eq!(best, 3, "{}", name(maze));
    }
}

#[test]
fn nesting_two_deep_clears_a_maze_but_does_not_earn_three_stars() {
    for maze in mazes() {
        let mut best = 0;
        for seed in SEEDS {
            let mut game = Game::new(&maze.start, seed);
            let mut deepest = 0;
            while game.end().is_none() && game.steps() < 5000 {
                game.step(nest(&game.view(), 2)[0]);
                deepest = deepest.max(game.chain());
            }
            // A bite that could not be avoided may have nested deeper.
            if deepest <= 2 {
                best = best.max(maze_stars(&game));
            }
        }
        assert!((1..=2).contains(&best), "{}: {best} stars", name(maze));
    }
}
