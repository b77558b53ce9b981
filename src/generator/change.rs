//! The small changes by which a draft is improved.

use super::difficulty::Recipe;
use super::draft::Draft;
use super::grade::Stop;
use crate::game::random::Random;
use crate::grid::Pos;

/// How far one change may move a food.
const FURTHEST_MOVE: usize = 3;

/// A copy of `draft`, whose best route is `route`, with one change. `None` if that change is not
/// possible.
pub(super) fn change(
    draft: &Draft,
    route: &[Stop],
    recipe: &Recipe,
    random: &mut Random,
) -> Option<Draft> {
    if draft.gates.len() < recipe.gates && random.below(4) == 0 {
        add_gate(draft.clone(), route, random)
    } else if random.below(2) == 0 {
        swap_foods(draft.clone(), random)
    } else {
        move_food(draft.clone(), random)
    }
}

/// Puts a gate in a passage, set so that the best route gets through it.
fn add_gate(mut draft: Draft, route: &[Stop], random: &mut Random) -> Option<Draft> {
    let is_passage = |pos: Pos| draft.is_bare(pos) && draft.walls.is_passage(pos);
    let places: Vec<Stop> = route
        .iter()
        .copied()
        .filter(|stop| is_passage(stop.pos))
        .collect();
    if places.is_empty() {
        return None;
    }
    let stop = random.pick(&places);
    draft.gates.push((stop.pos, stop.held));
    Some(draft)
}

fn swap_foods(mut draft: Draft, random: &mut Random) -> Option<Draft> {
    let (a, b) = (
        random.below(draft.foods.len()),
        random.below(draft.foods.len()),
    );
    let (first, second) = (draft.foods[a].1, draft.foods[b].1);
    (draft.foods[a].1, draft.foods[b].1) = (second, first);
    (first != second).then_some(draft)
}

fn move_food(mut draft: Draft, random: &mut Random) -> Option<Draft> {
    let moved = random.below(draft.foods.len());
    let from = draft.foods[moved].0;
    let mut places = draft.walls.floor();
    places.retain(|&pos| pos.distance(from) <= FURTHEST_MOVE && draft.is_bare(pos));
    if places.is_empty() {
        return None;
    }
    draft.foods[moved].0 = random.pick(&places);
    Some(draft)
}
