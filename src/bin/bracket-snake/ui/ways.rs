//! The ways to play, as the title and the menu both list them.

use bracket_snake::Mode;
use ratatui::text::{Line, Span};

use super::context::Context;
use super::destination::Destination;
use super::outbox::Outbox;
use crate::levels::{Collection, lessons};
use crate::live_game::{GamePlan, Kind};
use crate::records::Category;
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
    /// Classic and Arcade come first. Any other mode that needs no level follows them.
    pub fn all() -> Vec<Self> {
        let first = [Mode::Classic, Mode::Arcade];
        let others = Mode::OPEN.into_iter().filter(|mode| !first.contains(mode));
        let mut ways = vec![Self::Learn];
        ways.extend(first.into_iter().chain(others).map(Self::Mode));
        ways.extend([
            Self::Daily,
            Self::Levels(Collection::Mazes),
            Self::Levels(Collection::Puzzles),
            Self::Duel,
        ]);
        ways
    }

    /// The way in which games of `kind` are played.
    pub fn of(kind: &Kind, context: &Context) -> Self {
        let is_lesson = kind
            .built_in()
            .is_some_and(|level| lessons().any(|lesson| lesson == level));
        match kind {
            _ if is_lesson && is_learning(context) => Self::Learn,
            Kind::Open(mode) => Self::Mode(*mode),
            Kind::Daily(_) => Self::Daily,
            Kind::Maze(_) => Self::Levels(Collection::Mazes),
            Kind::Puzzle(_) => Self::Levels(Collection::Puzzles),
            Kind::Duel(_) => Self::Duel,
        }
    }

    /// What was played last, finished or not. For a newcomer it is Learn.
    pub fn last_played(context: &Context) -> Self {
        let finished = context
            .records
            .latest
            .as_ref()
            .map(|game| (game.date.as_second(), game.kind()));
        let saved = context
            .saved
            .first()
            .map(|game| (game.date.as_second(), game.kind.clone()));
        let last = finished
            .into_iter()
            .chain(saved)
            .max_by_key(|(date, _)| *date);
        last.map_or(Self::Learn, |(_, kind)| Self::of(&kind, context))
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        Self::all().iter().position(|&way| way == self).unwrap_or(0)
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
                let table =
                    records.table(Category::of(&GamePlan::open(mode, 0, &context.settings)));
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
            Self::Daily => match records.days.game(today) {
                Some(game) => quiet(format!("{} today, streak {}", game.score, context.streak())),
                None if context.is_under_way(today) => inviting("under way"),
                None if records.days.has_played_on(today) => {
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
                let (won, all) = records.levels.star_count(collection);
                quiet(format!("{won}/{all} ★"))
            }
        }
    }

    pub fn open(self, context: &Context, outbox: &mut Outbox) {
        match self {
            Self::Learn => outbox.learn(context),
            Self::Mode(mode) => {
                let seed = outbox.new_seed();
                outbox.play(GamePlan::open(mode, seed, &context.settings));
            }
            Self::Daily => outbox.go(Destination::Daily),
            Self::Duel => outbox.go(Destination::Opponents),
            Self::Levels(collection) => outbox.go(Destination::Levels(collection)),
        }
    }
}

fn lessons_done(context: &Context) -> usize {
    lessons()
        .filter(|&lesson| context.records.levels.stars(lesson) > 0)
        .count()
}

pub fn is_learning(context: &Context) -> bool {
    lessons_done(context) < lessons().count()
}
