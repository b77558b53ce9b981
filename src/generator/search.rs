//! Hill climbing: keep each change that loses no trap, and start afresh when a draft stops
//! improving.

use super::change::change;
use super::difficulty::Recipe;
use super::draft::Draft;
use super::grade::{Grade, Grader};
use crate::game::random::Random;

/// How many drafts may be begun for one level. Most come to nothing before they are graded.
const MOST_DRAFTS: usize = 1000;

/// How many changes in a row may fail, for each trap that a draft has. A good draft is worth more
/// tries.
const PATIENCE: usize = 8;

/// A draft that meets `recipe`, unless the work runs out first.
pub(super) fn search(recipe: &Recipe, random: &mut Random) -> Option<(Draft, Grade)> {
    let mut grader = Grader::new(recipe);
    let mut second_best = None;
    for _ in 0..MOST_DRAFTS {
        if !grader.has_work_left() {
            break;
        }
        let Some(draft) = Draft::new(recipe, random) else {
            continue;
        };
        let Some((draft, grade)) = improve(draft, recipe, &mut grader, random) else {
            continue;
        };
        if grade.score >= recipe.aim {
            return Some((draft, grade));
        }
        if recipe.traps.contains(&grade.score) {
            second_best = Some((draft, grade));
        }
    }
    second_best
}

/// The best that small changes make of `draft`. `None` if it is unsound to begin with.
fn improve(
    mut draft: Draft,
    recipe: &Recipe,
    grader: &mut Grader,
    random: &mut Random,
) -> Option<(Draft, Grade)> {
    let mut grade = grader.grade(&draft, 0)?;
    let mut failures = 0;
    while grade.score < recipe.aim && failures < PATIENCE * grade.score && grader.has_work_left() {
        failures += 1;
        let Some(changed) = change(&draft, &grade.route, recipe, random) else {
            continue;
        };
        // A gate has to earn its place.
        let least_score = grade.score + usize::from(changed.gates.len() > draft.gates.len());
        let Some(new_grade) = grader.grade(&changed, least_score) else {
            continue;
        };
        if new_grade.score > grade.score {
            failures = 0;
        }
        (draft, grade) = (changed, new_grade);
    }
    Some((draft, grade))
}
