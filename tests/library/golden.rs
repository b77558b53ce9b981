//! Replays written by a release. They must open, and end the same way, in every later one.

use bracket_snake::replay::Replay;
use bracket_snake::{Crash, End, Food, Mode, Verdict};

#[test]
fn the_golden_replays_still_end_as_they_did() {
    for (text, expected) in [
        (
            include_str!("../golden/classic.replay"),
            (
                Mode::Classic,
                932,
                524,
                Some(End::FullStomach(Food::SingleQuote)),
            ),
        ),
        (
            include_str!("../golden/fruit.replay"),
            (Mode::Fruit, 77, 434, Some(End::Filled)),
        ),
        (
            include_str!("../golden/arcade.replay"),
            (Mode::Arcade, 1711, 2465, Some(End::Body { segment: 130 })),
        ),
        (
            include_str!("../golden/puzzle.replay"),
            (Mode::Puzzle, 58, 19, Some(End::Solved)),
        ),
        (
            include_str!("../golden/gates.replay"),
            (Mode::Puzzle, 1, 1, None),
        ),
        (
            include_str!("../golden/maze.replay"),
            (Mode::Maze, 348, 362, Some(End::Cleared)),
        ),
        (
            include_str!("../golden/duel.replay"),
            (
                Mode::Duel,
                0,
                17,
                Some(End::Round(Verdict::Crashed([Some(Crash::Wall), None]))),
            ),
        ),
    ] {
        let (replay, game) = Replay::parse(text).unwrap();
        assert_eq!(
            (replay.mode, game.score(), game.steps(), game.end()),
            expected
        );
    }
}
