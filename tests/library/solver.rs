//! The puzzle search, and the levels that ship.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use bracket_snake::level::{CHAPTER_LENGTH, Level, built_in};
use bracket_snake::solver::{BUDGET, Hopeless, Solution, hint, hopeless, nearest, solve};
use bracket_snake::{Direction, End, Food, Game, letters};
use proptest::prelude::*;

use crate::support::{play, seeded, steer};

/// The length of a shortest solution, by trying everything on plain copies.
fn breadth_first(game: Game) -> Option<u64> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([game]);
    while let Some(game) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut next = game.clone();
            let end = next.step(direction).end;
            if end == Some(End::Solved) {
                return Some(next.steps());
            }
            let position = (
                Vec::from_iter(next.snake().positions()),
                next.board().cells().to_vec(),
                *next.stomach(),
            );
            if end.is_none() && seen.insert(position) {
                queue.push_back(next);
            }
        }
    }
    None
}

/// The length of the search's solution, after playing it through.
fn solved_in(level: &Level, solution: Solution) -> Option<u64> {
    let Solution::Found(moves) = solution else {
        assert_eq!(solution, Solution::Unsolvable);
        return None;
    };
    assert_eq!(
        play(&mut level.game(), &letters(&moves)).end,
        Some(End::Solved)
    );
    Some(moves.len() as u64)
}

#[test]
fn every_level_is_solvable_in_exactly_its_par_within_the_budget_of_a_hint() {
    for level in built_in() {
        assert_eq!(
            solved_in(level, hint(&level.game().view())),
            Some(level.par.unwrap().into()),
            "{:?}",
            level.name
        );
    }
}

#[test]
fn forty_eight_levels_have_a_name_and_a_note_each_of_their_own() {
    let texts: HashSet<_> = built_in()
        .iter()
        .flat_map(|level| [&level.name, &level.note])
        .flatten()
        .collect();
    assert_eq!((built_in().len(), texts.len()), (48, 96));
}

#[test]
fn every_level_past_the_tutorial_has_a_short_hint() {
    for level in &built_in()[CHAPTER_LENGTH..] {
        assert!(
            level
                .hint
                .as_ref()
                .is_some_and(|hint| hint.chars().count() <= 90),
            "{:?}",
            level.name
        );
    }
}

#[test]
fn heading_for_the_nearest_safe_bite_wins_the_tutorial_and_loses_at_least_thirty_five_later_levels()
{
    let (tutorial, later) = built_in().split_at(CHAPTER_LENGTH);
    let wins =
        |level: &Level| nearest::can_win(&level.game(), 4) || nearest::can_win(&level.game(), 5);
    assert!(tutorial.iter().all(wins));
    assert!(later.iter().filter(|level| !wins(level)).count() >= 35);
}

#[test]
fn running_out_of_budget_is_not_the_same_as_unsolvable() {
    assert_eq!(solve(&built_in()[29].game().view(), 10), Solution::GaveUp);
}

#[test]
fn the_far_corners_of_the_largest_level_are_no_trouble() {
    let floor = format!("{}\n", ".".repeat(64)).repeat(62);
    let level: Level = format!(
        "{}O{})\n{floor}({}",
        "o".repeat(9),
        ".".repeat(53),
        ".".repeat(63)
    )
    .parse()
    .unwrap();
    assert_eq!(
        solved_in(&level, solve(&level.game().view(), BUDGET / 10)),
        Some(72 + 126)
    );
}

#[test]
fn plainly_lost_positions_are_named() {
    for (text, keys, reason) in [
        ("ooO)(", "d", Hopeless::Clogged),
        ("ooO((((()))))", "ddddd", Hopeless::Full),
        ("ooO())", "d", Hopeless::Unpaired(Food::CloseRound)),
        ("ooO'''", "d", Hopeless::Unpaired(Food::SingleQuote)),
        ("ooO(#)", "d", Hopeless::WalledOff(Food::CloseRound)),
        (")ooO(..", "d", Hopeless::Trapped),
    ] {
        let mut game = text.parse::<Level>().unwrap().game();
        play(&mut game, keys);
        assert_eq!(hopeless(&game.view()), Some(reason));
    }
}

#[test]
fn five_pairs_scattered_over_the_largest_level_are_solved() {
    let mut cells = [b'.'; 64 * 64];
    cells[..3].copy_from_slice(b"ooO");
    b"()[]{}''()"
        .iter()
        .zip(1..)
        .for_each(|(&food, n)| cells[n * n * 977 % 4096] = food);
    let level: Level = cells
        .chunks(64)
        .map(|row| String::from_utf8_lossy(row) + "\n")
        .collect::<String>()
        .parse()
        .unwrap();
    assert!(solved_in(&level, solve(&level.game().view(), BUDGET)).is_some());
}

#[test]
fn a_level_with_a_semicolon_and_too_much_food_to_tour_still_gets_a_shortest_solution() {
    for text in ["ooO(]\n;\\)}1\n'[.')", "wrap: yes\nooO]]\n\\#(#;\n2)'\\}"] {
        let level: Level = text.parse().unwrap();
        assert!(level.game().board().food_count() > 8);
        let shortest = breadth_first(level.game());
        assert!(shortest.is_some(), "{text}");
        assert_eq!(
            solved_in(&level, solve(&level.game().view(), BUDGET)),
            shortest
        );
    }
}

#[test]
fn a_level_with_too_much_food_to_weigh_every_order_still_gets_a_shortest_solution() {
    let level: Level = "ooO(.]\n)'[}{(\n'.)[](\n..)...".parse().unwrap();
    assert!(level.game().board().food_count() > 12);
    let shortest = breadth_first(level.game());
    assert!(shortest.is_some());
    assert_eq!(
        solved_in(&level, solve(&level.game().view(), BUDGET)),
        shortest
    );
}

/// A snake in the corner of a board four rows high, and `contents` shuffled over the rest.
fn shuffled(width: usize, contents: impl Strategy<Value = String>) -> impl Strategy<Value = Level> {
    let cells = contents
        .prop_map(move |text| Vec::from_iter(format!("{text:.<0$}", 4 * width - 3).chars()));
    (cells.prop_shuffle(), prop::sample::select(&["no", "yes"])).prop_map(move |(cells, wrap)| {
        let cells = [vec!['o', 'o', 'O'], cells].concat();
        let grid: String = cells
            .chunks(width)
            .map(|row| String::from_iter(row) + "\n")
            .collect();
        format!("wrap: {wrap}\n{grid}").parse().unwrap()
    })
}

fn some_of(choices: &'static [&'static str], count: Range<usize>) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(choices), count).prop_map(|chosen| chosen.concat())
}

fn small_levels() -> impl Strategy<Value = Level> {
    let contents = (
        some_of(&["()", "[]", "''", "\"\""], 1..4),
        some_of(&["#"], 0..5),
    );
    shuffled(5, contents.prop_map(|(pairs, walls)| pairs + &walls))
}

/// Smaller still, since these cells allow many more orders of eating.
fn levels_with_special_cells() -> impl Strategy<Value = Level> {
    let special = some_of(&[";", ";]", r"\", r"\)", r"\'", "0", "1", "2"], 1..4);
    let contents = (some_of(&["()", "[]", "''"], 1..3), special);
    shuffled(
        4,
        contents.prop_map(|(pairs, special)| pairs + &special + "###"),
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_search_agrees_with_breadth_first_search(level in small_levels()) {
        prop_assert_eq!(
            solved_in(&level, solve(&level.game().view(), BUDGET)),
            breadth_first(level.game())
        );
    }

    #[test]
    fn it_agrees_with_semicolons_escapes_and_gates_too(level in levels_with_special_cells()) {
        prop_assert_eq!(
            solved_in(&level, solve(&level.game().view(), BUDGET)),
            breadth_first(level.game())
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_position_that_is_called_hopeless_cannot_be_won(
        level in levels_with_special_cells(),
        wishes in prop::collection::vec(1..=4u8, 0..30),
    ) {
        let mut game = level.game();
        for wish in wishes {
            if game.step(steer(&game, wish)).end.is_some() {
                break;
            }
            if let Some(reason) = hopeless(&game.view()) {
                prop_assert_eq!(breadth_first(game), None, "{}", reason);
                break;
            }
        }
    }
}
