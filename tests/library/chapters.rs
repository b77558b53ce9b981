//! The chapters on `;`, the escape and the gates are short, dense, and need their ideas.

use bracket_snake::level::{CHAPTER_LENGTH, Level, built_in};
use bracket_snake::solver::{BUDGET, Solution, solve, traps};
use bracket_snake::{Direction, Food, Start};

/// The number of levels before these chapters.
const EARLIER: usize = 5 * CHAPTER_LENGTH;

/// The positions that may be searched to prove that a move loses.
const TRAP_BUDGET: usize = 12_000;

#[derive(Debug, Clone, Copy)]
enum Idea {
    Food(Food),
    Gates,
    Wrap,
}

/// What each chapter is about, in order.
const SUBJECTS: [Idea; 3] = [
    Idea::Food(Food::Semicolon),
    Idea::Food(Food::Escape),
    Idea::Gates,
];

impl Idea {
    /// The level with this idea's cells made floor or its edges closed, if it has the idea at all.
    fn taken_from(self, level: &Level) -> Option<Start> {
        let (mut setup, mut rules) = (level.start.setup().clone(), *level.start.rules());
        match self {
            Self::Food(special) => setup.foods.retain(|&(_, food)| food != special),
            Self::Gates => setup.gates.clear(),
            Self::Wrap => rules.wrap = false,
        }
        Some(setup.validate(rules).unwrap()).filter(|plain| *plain != level.start)
    }
}

fn chapters() -> impl Iterator<Item = &'static [Level]> {
    built_in()[EARLIER..].chunks(CHAPTER_LENGTH)
}

/// A shortest solution, or `None` if it is proven that there is none.
fn best_line(level: &Level) -> Option<Vec<Direction>> {
    match solve(&level.game().view(), BUDGET / 4) {
        Solution::Found(line) => Some(line),
        Solution::Unsolvable => None,
        other => panic!("{other:?} in {:?}", level.name),
    }
}

#[test]
fn no_par_is_over_forty() {
    for level in chapters().flatten() {
        assert!(level.par.unwrap() <= 40, "{:?}", level.name);
    }
}

#[test]
fn past_a_chapters_first_two_levels_the_best_line_passes_at_least_three_traps() {
    for level in chapters().flat_map(|chapter| &chapter[2..]) {
        let count = traps(
            &level.game().view(),
            &best_line(level).unwrap(),
            TRAP_BUDGET,
        );
        assert!(count >= 3, "{count} in {:?}", level.name);
    }
}

#[test]
fn each_chapter_has_its_subject_throughout_and_the_last_two_levels_have_all_three() {
    for (chapter, subject) in chapters().zip(SUBJECTS) {
        assert!(
            chapter
                .iter()
                .all(|level| subject.taken_from(level).is_some()),
            "{subject:?}"
        );
    }
    for level in built_in().iter().rev().take(2) {
        assert!(
            SUBJECTS
                .iter()
                .all(|subject| subject.taken_from(level).is_some()),
            "{:?}",
            level.name
        );
    }
}

#[test]
fn without_any_one_of_its_ideas_a_level_is_unsolvable_or_has_another_par() {
    for level in chapters().flatten() {
        for idea in SUBJECTS.into_iter().chain([Idea::Wrap]) {
            let Some(plain) = idea.taken_from(level) else {
                continue;
            };
            let par = best_line(&Level {
                start: plain,
                ..level.clone()
            })
            .map(|line| line.len() as u32);
            assert_ne!(par, level.par, "{idea:?} in {:?}", level.name);
        }
    }
}
