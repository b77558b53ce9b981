//! A level of each difficulty, for the rare seed whose search finds none.

use super::Difficulty;

/// A grid and its par.
pub(super) fn reserve(difficulty: Difficulty) -> (String, usize) {
    let (rows, par) = match difficulty {
        Difficulty::Easy => (
            ["...)...}", "o.####.{", "o]####..", "O.(...[."].join("\n"),
            24,
        ),
        Difficulty::Normal => (
            ["##.').##", "...(..'.", ".######]", "'.[..'..", "##Ooo.##"].join("\n"),
            25,
        ),
        Difficulty::Hard => (
            [
                "..oooO'.)",
                ".#{.'..#.",
                ".###.###.",
                "}###[###(",
                ".]....2..",
            ]
            .join("\n"),
            36,
        ),
    };
    (rows + "\n", par)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;
    use crate::solver::{BUDGET, Solution, nearest, solve, traps};

    #[test]
    fn each_reserve_has_its_par_and_meets_its_recipe() {
        for difficulty in Difficulty::ALL {
            let ((grid, par), recipe) = (reserve(difficulty), difficulty.recipe());
            let game = grid.parse::<Level>().unwrap().game();
            let Solution::Found(route) = solve(&game.view(), BUDGET) else {
                panic!("{grid}")
            };
            assert_eq!(route.len(), par);
            assert!(recipe.traps.contains(&traps(&game.view(), &route, BUDGET)));
            assert!(!recipe.needs_a_plan || nearest::surely_loses(&game, BUDGET));
        }
    }
}
