//! The easy and normal rivals. They err as people do: they turn late, and do not look far ahead.

use super::outlook::outlook;
use crate::game::random::GOLDEN_RATIO;
use crate::game::{Game, Side, View};
use crate::grid::Direction;
use crate::solver::autopilot::nest;
use crate::solver::greedy::{after, is_harmless, leaves_a_way_out};

/// What sets one of these rivals apart.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// How deep it nests.
    depth: usize,
    /// How many ticks it looks ahead.
    foresight: u32,
    /// How much of the time it goes straight on instead of turning to food.
    late_percent: u64,
    /// The same by Fruit's rules, where shallow nesting is no handicap and lateness must do it all.
    late_percent_for_fruit: u64,
}

pub(super) const EASY: Skill = Skill {
    depth: 1,
    foresight: 1,
    late_percent: 65,
    late_percent_for_fruit: 65,
};
pub(super) const NORMAL: Skill = Skill {
    depth: 2,
    foresight: 2,
    late_percent: 18,
    late_percent_for_fruit: 30,
};

/// Attention comes and goes in spells of this many moves.
const SPELL: u64 = 3;

/// The move towards food, or straight on during a lapse, unless the rival sees harm in it.
pub(super) fn next_move(skill: Skill, view: &View) -> Direction {
    let (to_food, heading) = (nest(view, skill.depth)[0], view.snake().heading());
    let wish = if is_late(skill, view) {
        heading
    } else {
        to_food
    };
    let mut game = Game::clone(view);
    let merit = |&direction: &Direction| {
        (
            outlook(&mut game, direction, skill.foresight),
            leaves_a_way_out(view, &[direction]),
            is_harmless(view.stomach(), after(view, &[direction]).stomach()),
            direction == wish,
            direction == to_food,
        )
    };
    let moves = Direction::ALL
        .into_iter()
        .filter(|&direction| !view.would_crash(Side::First, direction));
    moves.max_by_key(merit).unwrap_or(heading)
}

/// Whether this move falls in a lapse. A hash stands in for dice, so a round can be played again.
fn is_late(skill: Skill, view: &View) -> bool {
    // The food makes the lapses differ from round to round, and seldom changes during one.
    let food = view
        .board()
        .foods()
        .next()
        .map_or(0, |(pos, _)| view.board().size().index(pos));
    let mut hash = 0_u64;
    for value in [view.steps() / SPELL, view.score(), food as u64] {
        hash = (hash ^ value).wrapping_mul(GOLDEN_RATIO).rotate_left(32);
    }
    let percent = if view.rules().has_stomach() {
        skill.late_percent
    } else {
        skill.late_percent_for_fruit
    };
    hash % 100 < percent
}
