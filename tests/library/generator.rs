//! Generated puzzles.

use std::collections::HashSet;
use std::sync::LazyLock;

use bracket_snake::generator::{Difficulty, generate};
use bracket_snake::level::Level;
use bracket_snake::solver::{BUDGET, Solution, nearest, solve, traps};
use bracket_snake::{Cell, Direction, End, Pos, letters};

use crate::support::play;

/// The budget with which the generator counts traps. A larger one now and then proves more.
const TRAP_BUDGET: usize = 2000;

/// A generated level, and a shortest solution.
struct Sample {
    difficulty: Difficulty,
    text: String,
    level: Level,
    line: Vec<Direction>,
}

/// The tests share their levels, since making them is the slow part.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut samples = Vec::new();
    for difficulty in Difficulty::ALL {
        for seed in (0..7).chain([u64::MAX]) {
            let text = generate(seed, difficulty);
            let level: Level = text.parse().unwrap();
            let Solution::Found(line) = solve(&level.game().view(), BUDGET) else {
                panic!("{text}")
            };
            samples.push(Sample {
                difficulty,
                text,
                level,
                line,
            });
        }
    }
    samples
});

/// Everyone gets the same daily puzzle only as long as these stay as they are.
#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let text = |lines: &[&str]| lines.join("\n") + "\n";
    assert_eq!(
        generate(1, Difficulty::Easy),
        text(&[
            "name: Narrow orchard",
            "par: 19",
            "",
            ".{.#..}",
            "..'Ooo.",
            ".#####'",
            "..]..[."
        ])
    );
    assert_eq!(
        generate(4, Difficulty::Normal),
        text(&[
            "name: Jade pantry",
            "par: 25",
            "",
            ".)\"ooO.",
            "...###.",
            "##.#(.\"",
            "...#.##",
            "}###...",
            "..\".\".{"
        ])
    );
    assert_eq!(
        generate(13, Difficulty::Hard),
        text(&[
            "name: Frosty courtyard",
            "par: 32",
            "",
            "##..##'..",
            ".{}.##.#]",
            ".#oooO[#.",
            ")#.##(...",
            "'..##..##"
        ])
    );
}

#[test]
fn par_is_the_length_of_a_shortest_solution() {
    for Sample {
        text, level, line, ..
    } in SAMPLES.iter()
    {
        assert_eq!(level.par, Some(line.len() as u32), "{text}");
        assert_eq!(
            play(&mut level.game(), &letters(line)).end,
            Some(End::Solved),
            "{text}"
        );
    }
}

#[test]
fn each_difficulty_has_its_own_band_of_traps() {
    for Sample {
        difficulty,
        text,
        level,
        line,
    } in SAMPLES.iter()
    {
        let band = match difficulty {
            Difficulty::Easy => 1..=2,
            Difficulty::Normal => 3..=4,
            Difficulty::Hard => 5..=line.len(),
        };
        assert!(
            band.contains(&traps(&level.game().view(), line, TRAP_BUDGET)),
            "{text}"
        );
    }
}

#[test]
fn from_normal_up_heading_for_the_nearest_safe_bite_fails() {
    for sample in SAMPLES
        .iter()
        .filter(|sample| sample.difficulty != Difficulty::Easy)
    {
        let game = sample.level.game();
        assert!(
            !nearest::can_win(&game, 4) && !nearest::can_win(&game, 5),
            "{}",
            sample.text
        );
    }
}

#[test]
fn levels_are_small_short_named_and_all_different() {
    let mut grids = HashSet::new();
    for Sample {
        text, level, line, ..
    } in SAMPLES.iter()
    {
        let size = level.game().board().size();
        assert!(
            size.width <= 10 && size.height <= 10 && line.len() <= 40,
            "{text}"
        );
        assert!(level.name.is_some(), "{text}");
        assert!(grids.insert(text.split_once("\n\n").unwrap().1), "{text}");
    }
}

#[test]
fn walls_are_symmetric_and_leave_no_dead_end() {
    for Sample { text, level, .. } in SAMPLES.iter() {
        let game = level.game();
        let (board, size) = (game.board(), game.board().size());
        let is_wall = |pos: Pos| board.cell(pos) == Cell::Wall;
        let mirrored = |pos: Pos| Pos::new(size.width - 1 - pos.x, pos.y);
        let turned = |pos: Pos| Pos::new(size.width - 1 - pos.x, size.height - 1 - pos.y);
        let mirrors = size
            .positions()
            .all(|pos| is_wall(pos) == is_wall(mirrored(pos)));
        let turns = size
            .positions()
            .all(|pos| is_wall(pos) == is_wall(turned(pos)));
        assert!(mirrors || turns, "{text}");
        for pos in size.positions().filter(|&pos| !is_wall(pos)) {
            assert!(
                board
                    .grid()
                    .neighbours(pos)
                    .filter(|&next| !is_wall(next))
                    .count()
                    >= 2,
                "{text}"
            );
        }
    }
}

#[test]
fn a_difficulty_is_found_by_its_name_in_any_case() {
    assert_eq!(
        Difficulty::ALL.map(Difficulty::name),
        ["easy", "normal", "hard"]
    );
    assert_eq!(
        ["easy", "Normal", "HARD"].map(Difficulty::from_name),
        Difficulty::ALL.map(Some)
    );
    assert_eq!(Difficulty::from_name("fiendish"), None);
}
