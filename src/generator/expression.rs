//! Random balanced expressions, such as `([]"{}")`.

use crate::food::Food;
use crate::game::random::Random;
use crate::stomach::Stomach;

/// The foods of `pairs` pairs, of `kinds` kinds, in an order that digests.
pub(super) fn expression(pairs: usize, kinds: usize, random: &mut Random) -> Vec<Food> {
    let mut all = Food::OPENERS.to_vec();
    let chosen: Vec<Food> = (0..kinds)
        .map(|_| all.remove(random.below(all.len())))
        .collect();
    let mut unused = Vec::new();
    let mut closers = Vec::new();
    let mut foods = Vec::new();
    let mut opened = 0;
    while foods.len() < 2 * pairs {
        // On a full stomach even the matching bite kills.
        let can_open = opened < pairs && closers.len() < Stomach::CAPACITY - 1;
        // Opening two times in three makes for nesting.
        if closers.is_empty() || (can_open && random.below(3) > 0) {
            if unused.is_empty() {
                unused.clone_from(&chosen);
            }
            let opener = unused.remove(random.below(unused.len()));
            foods.push(opener);
            closers.extend(opener.matched_by());
            opened += 1;
        } else {
            foods.extend(closers.pop());
        }
    }
    foods
}
