//! The ways to play, as the title and the menu both list them.

use bracket_snake::Mode;
use ratatui::text::{Line, Span};

use super::daily::{self, Daily};
use super::duel::Opponents;
use super::levels::Levels;
use super::start;
use crate::app::context::Context;
use crate::records::Category;
use crate::records::progress::{BuiltIn, Collection, lessons};
use crate::widgets::panel;

/// One row of that list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Learn,
    Mode(Mode),
    Daily,
    Levels(Collection),
    Duel,
}

impl Way {
    pub const ALL: [Self; 8] = [
        Self::Learn,
        Self::Mode(Mode::Classic),
        Self::Mode(Mode::Arcade),
        Self::Mode(Mode::Fruit),
        Self::Daily,
        Self::Levels(Collection::Mazes),
        Self::Levels(Collection::Puzzles),
        Self::Duel,
    ];

    /// The way in which games of `category` are played.
    pub fn of(category: Category, context: &Context) -> Self {
        let is_lesson = category
            .built_in()
            .is_some_and(|level| lessons().any(|lesson| lesson == level));
        if is_lesson && is_learning(context) {
            Self::Learn
        } else if category.daily {
            Self::Daily
        } else if category.mode == Mode::Duel {
            Self::Duel
        } else {
            Collection::of(category.mode).map_or(Self::Mode(category.mode), Self::Levels)
        }
    }

    /// What was played last, finished or not. For a newcomer it is Learn.
    pub fn last_played(context: &Context) -> Self {
        let finished = context
            .records
            .latest
            .map(|game| (game.date.as_second(), game.category()));
        let kept = context
            .kept
            .first()
            .map(|game| (game.date.as_second(), game.category));
        let last = finished
            .into_iter()
            .chain(kept)
            .max_by_key(|&(date, _)| date);
        last.map_or(Self::Learn, |(_, category)| Self::of(category, context))
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&way| way == self).unwrap_or(0)
    }

    pub fn name(self) -> String {
        match self {
            Self::Learn => "Learn".into(),
            Self::Mode(mode) => mode.to_string(),
            Self::Daily => "Daily".into(),
            Self::Duel => "Duel".into(),
            Self::Levels(collection) => format!("{}s", collection.mode()),
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Learn => "Six tiny puzzles, and then a slow round.",
            Self::Mode(mode) => mode.about(),
            Self::Daily => "A game and a puzzle, the same for everyone.",
            Self::Duel => Mode::Duel.about(),
            Self::Levels(collection) => collection.mode().about(),
        }
    }

    /// How the player stands with it.
    pub fn state(self, context: &Context) -> Line<'static> {
        let (records, theme, today) = (&context.records, &context.theme, context.today.date());
        let (quiet, inviting) = (
            |text: String| Line::styled(text, theme.dim),
            |text: &str| Line::styled(text.to_owned(), theme.warn),
        );
        match self {
            Self::Learn => match lessons_done(context) {
                0 if records.has_no_pair() => inviting("new here? 2 minutes"),
                done if done == lessons().count() => quiet("done".into()),
                done => quiet(format!("{done} of {}", lessons().count())),
            },
            Self::Mode(mode) => {
                let table = records.table(Category::of(&context.settings.game(mode, 0)));
                let best = table
                    .and_then(|table| table.top.first())
                    .map(|game| format!("best {} ", game.score));
                let medal = table
                    .and_then(|table| table.medal())
                    .map(|medal| panel::medal(medal, theme));
                std::iter::once(Span::styled(
                    best.unwrap_or("no best yet".into()),
                    theme.dim,
                ))
                .chain(medal)
                .collect()
            }
            Self::Daily => match records.daily_game(today) {
                Some(game) => quiet(format!("{} today, streak {}", game.score, context.streak())),
                None if daily::is_under_way(context) => inviting("under way"),
                None if records.has_played_on(today) => {
                    quiet(format!("puzzle done, streak {}", context.streak()))
                }
                None if context.streak() > 0 => inviting("not played today"),
                None => quiet("not played today".into()),
            },
            Self::Duel => quiet(
                records
                    .strongest_beaten()
                    .map_or("no rival beaten".into(), |rival| {
                        format!("beat {}", rival.name())
                    }),
            ),
            Self::Levels(collection) => {
                let (won, all) = records.star_count(collection);
                quiet(format!("{won}/{all} ★"))
            }
        }
    }

    /// `in_play` is the built-in level behind the list, if there is one.
    pub fn open(self, in_play: Option<BuiltIn>, context: &mut Context) {
        match self {
            Self::Learn => start::learn(context),
            Self::Mode(mode) => start::new_game(mode, context),
            Self::Daily => {
                let daily = Daily::new(context);
                context.open(daily);
            }
            Self::Duel => context.open(Opponents::new(context)),
            Self::Levels(collection) => Levels::open(collection, in_play, context),
        }
    }
}

fn lessons_done(context: &Context) -> usize {
    lessons()
        .filter(|&lesson| context.records.stars(lesson) > 0)
        .count()
}

pub fn is_learning(context: &Context) -> bool {
    lessons_done(context) < lessons().count()
}
