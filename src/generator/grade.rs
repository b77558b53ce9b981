//! How good a draft is. The cheap questions come first.

use super::difficulty::Recipe;
use super::draft::Draft;
use crate::game::Game;
use crate::grid::{Direction, Pos};
use crate::solver::{Solution, nearest, solve, traps};

/// The budgets of the searches, in positions. A draft that needs more is too loose to be a good
/// puzzle.
const SOLVE_BUDGET: usize = 1500;
const NEAREST_BUDGET: usize = 1000;
const TRAP_BUDGET: usize = 2000;

/// The work that one level may take, and the cost of each question. Counting traps takes many
/// searches.
const WORK: usize = 520;
const SOLVE_WORK: usize = 1;
const TRAP_WORK: usize = 3;

/// The best route must nest at least this deep.
const LEAST_DEPTH: usize = 2;

/// How many cells of floor may be neither on the best route nor beside it.
const MOST_IDLE_CELLS: usize = 2;

/// Where the head is after a move, and how many foods the stomach then holds.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) pos: Pos,
    pub(super) held: usize,
}

/// What is known about a draft that can be solved.
pub(super) struct Grade {
    /// A shortest solution, so its length is the par.
    pub(super) route: Vec<Stop>,
    /// The number of traps. It is held below the recipe's range if the draft lacks a plan that it
    /// needs.
    pub(super) score: usize,
}

/// Grades drafts, and counts the work that this takes.
pub(super) struct Grader<'a> {
    recipe: &'a Recipe,
    work_done: usize,
}

impl<'a> Grader<'a> {
    pub(super) fn new(recipe: &'a Recipe) -> Self {
        Self {
            recipe,
            work_done: 0,
        }
    }

    pub(super) fn has_work_left(&self) -> bool {
        self.work_done < WORK
    }

    /// The grade of `draft`, unless it is unsound or scores less than `least_score`.
    pub(super) fn grade(&mut self, draft: &Draft, least_score: usize) -> Option<Grade> {
        let recipe = self.recipe;
        let game = draft.game()?;
        self.work_done += SOLVE_WORK;
        let Solution::Found(moves) = solve(&game.view(), SOLVE_BUDGET) else {
            return None;
        };
        let route = follow(game.clone(), &moves);
        let nests = route.iter().any(|stop| stop.held >= LEAST_DEPTH);
        if !recipe.par.contains(&route.len()) || !nests || !uses_the_board(draft, &route) {
            return None;
        }
        // A draft that needs no plan is never a level, but a change or two may make it one.
        let is_obvious = recipe.needs_a_plan && !nearest::surely_loses(&game, NEAREST_BUDGET);
        let most_score = if is_obvious {
            recipe.traps.start() - 1
        } else {
            usize::MAX
        };
        if most_score < least_score {
            return None;
        }
        self.work_done += TRAP_WORK;
        let score = traps(&game.view(), &moves, TRAP_BUDGET).min(most_score);
        (least_score..=*recipe.traps.end())
            .contains(&score)
            .then_some(Grade { route, score })
    }
}

/// The stops of a snake that makes `moves`.
fn follow(mut game: Game, moves: &[Direction]) -> Vec<Stop> {
    let mut route = Vec::new();
    for &direction in moves {
        game.step(direction);
        route.push(Stop {
            pos: game.snake().head(),
            held: game.stomach().len(),
        });
    }
    route
}

/// Whether `route` goes through every gate and near all the floor, so that nothing is mere scenery.
fn uses_the_board(draft: &Draft, route: &[Stop]) -> bool {
    let is_visited =
        |pos: Pos| draft.snake.contains(&pos) || route.iter().any(|stop| stop.pos == pos);
    let mut idle = draft.walls.floor();
    idle.retain(|&pos| !is_visited(pos) && !draft.walls.exits(pos).any(is_visited));
    idle.len() <= MOST_IDLE_CELLS && draft.gates.iter().all(|&(pos, _)| is_visited(pos))
}
