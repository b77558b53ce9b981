//! The puzzle search, and the levels that ship.

use std::collections::{HashSet, VecDeque};

use bracket_snake::level::{CHAPTER_LENGTH, Level, built_in};
use bracket_snake::solver::{BUDGET, Hopeless, Solution, hint, hopeless, solve};
use bracket_snake::{Direction, End, Food, Game, letters};
use proptest::prelude::*;

use crate::greedy;
use crate::support::{play, seeded};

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
            let position =
                (Vec::from_iter(next.snake().positions()), next.board().cells().to_vec(), *next.stomach());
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
    assert_eq!(play(&mut level.game(), &letters(&moves)).end, Some(End::Solved));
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
fn thirty_levels_have_a_name_and_a_note_each_of_their_own() {
    let texts: HashSet<_> =
        built_in().iter().flat_map(|level| [&level.name, &level.note]).flatten().collect();
    assert_eq!((built_in().len(), texts.len()), (30, 60));
}

#[test]
fn heading_for_the_nearest_safe_bite_wins_the_tutorial_and_loses_at_least_twenty_later_levels() {
    let (tutorial, later) = built_in().split_at(CHAPTER_LENGTH);
    let wins = |level: &Level| greedy::can_win(&level.game(), 4) || greedy::can_win(&level.game(), 5);
    assert!(tutorial.iter().all(wins));
    assert!(later.iter().filter(|level| !wins(level)).count() >= 20);
}

#[test]
fn running_out_of_budget_is_not_the_same_as_unsolvable() {
    assert_eq!(solve(&built_in()[29].game().view(), 10), Solution::GaveUp);
}

#[test]
fn the_far_corners_of_the_largest_level_are_no_trouble() {
    let floor = format!("{}\n", ".".repeat(64)).repeat(62);
    let level: Level =
        format!("{}O{})\n{floor}({}", "o".repeat(9), ".".repeat(53), ".".repeat(63)).parse().unwrap();
    assert_eq!(solved_in(&level, solve(&level.game().view(), BUDGET / 10)), Some(72 + 126));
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
    b"()[]{}''()".iter().zip(1..).for_each(|(&food, n)| cells[n * n * 977 % 4096] = food);
    let level: Level =
        cells.chunks(64).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>().parse().unwrap();
    assert!(solved_in(&level, solve(&level.game().view(), BUDGET)).is_some());
}

#[test]
fn a_level_with_too_much_food_to_weigh_every_order_still_gets_a_shortest_solution() {
    let level: Level = "ooO(.]\n)'[}{(\n'.)[](\n..)...".parse().unwrap();
    assert!(level.game().board().food_count() > 12);
    let shortest = breadth_first(level.game());
    assert!(shortest.is_some());
    assert_eq!(solved_in(&level, solve(&level.game().view(), BUDGET)), shortest);
}

fn small_levels() -> impl Strategy<Value = Level> {
    let pairs = prop::collection::vec(prop::sample::select(&["()", "[]", "''", "\"\""]), 1..4);
    let cells = (pairs, 0..5usize).prop_map(|(pairs, walls)| {
        Vec::from_iter(format!("{:.<17}", pairs.concat() + &"#".repeat(walls)).chars())
    });
    (cells.prop_shuffle(), prop::sample::select(&["no", "yes"])).prop_map(|(cells, wrap)| {
        let cells = [vec!['o', 'o', 'O'], cells].concat();
        let grid: String = cells.chunks(5).map(|row| String::from_iter(row) + "\n").collect();
        format!("wrap: {wrap}\n{grid}").parse().unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_search_agrees_with_breadth_first_search(level in small_levels()) {
        prop_assert_eq!(solved_in(&level, solve(&level.game().view(), BUDGET)), breadth_first(level.game()));
    }
}
