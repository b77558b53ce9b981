//! The rows of the menu: what each is called, what it says, and where it leads.

use bracket_snake::Mode;
use ratatui::text::{Line, Span};

use crate::effect::Request;
use crate::levels::{Collection, lessons};
use crate::live_game::{GamePlan, Kind};
use crate::records::Category;
use crate::ui::{Context, Destination, Outbox};
use crate::widgets::panel;
use crate::words::counted;

/// One row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Mode(Mode),
    Levels(Collection),
    Daily,
    Duel,
    Learn,
    SavedGames,
    Scores,
    Settings,
}

impl Item {
    /// Every row but Continue. A new mode that needs no level gets its row after Fruit.
    pub fn all() -> Vec<Self> {
        let first = [Mode::Classic, Mode::Arcade];
        let mut items = first.map(Self::Mode).to_vec();
        items.extend([
            Self::Levels(Collection::Puzzles),
            Self::Daily,
            Self::Levels(Collection::Mazes),
            Self::Duel,
        ]);
        items.extend(
            Mode::OPEN
                .into_iter()
                .filter(|mode| !first.contains(mode))
                .map(Self::Mode),
        );
        items.extend([Self::Learn, Self::SavedGames, Self::Scores, Self::Settings]);
        items
    }

    /// The row that leads to games of `kind`.
    pub fn of(kind: &Kind, context: &Context) -> Self {
        let is_lesson = kind
            .built_in()
            .is_some_and(|level| lessons().any(|lesson| lesson == level));
        match kind {
            _ if is_lesson && lessons_done(context) < lessons().count() => Self::Learn,
            _ if kind.day().is_some() => Self::Daily,
            Kind::Open(mode) => Self::Mode(*mode),
            Kind::Daily(_) => Self::Daily,
            Kind::Maze(_) => Self::Levels(Collection::Mazes),
            Kind::Puzzle(_) => Self::Levels(Collection::Puzzles),
            Kind::Duel(_) => Self::Duel,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Continue => "Continue".into(),
            Self::Mode(mode) => mode.to_string(),
            Self::Levels(collection) => format!("{}s", collection.mode()),
            Self::Daily => "Daily".into(),
            Self::Duel => "Duel".into(),
            Self::Learn => "Learn".into(),
            Self::SavedGames => "Saved games".into(),
            Self::Scores => "Scores".into(),
            Self::Settings => "Settings".into(),
        }
    }

    /// One sentence that explains it.
    pub fn about(self) -> &'static str {
        match self {
            Self::Continue => "Go on with your game.",
            Self::Mode(mode) => mode.about(),
            Self::Levels(collection) => collection.mode().about(),
            Self::Daily => "One game and one puzzle for each day.",
            Self::Duel => Mode::Duel.about(),
            Self::Learn => "Six tiny puzzles teach you the rules.",
            Self::SavedGames => "Continue or discard saved games.",
            Self::Scores => "Your best games, with their replays.",
            Self::Settings => "Colours, speeds, boards and more.",
        }
    }

    /// Where the player stands with it. Something that is waiting for them stands out.
    pub fn state(self, context: &Context) -> Line<'static> {
        let (records, theme) = (&context.records, &context.theme);
        let quiet = |text: String| Line::styled(text, theme.dim);
        let games = |count: usize| {
            if count == 0 {
                "none".into()
            } else {
                counted(count as u64, "game")
            }
        };
        match self {
            Self::Continue => quiet(
                context
                    .saved
                    .first()
                    .map(|game| game.description())
                    .unwrap_or_default(),
            ),
            Self::Mode(mode) => best_in(mode, context),
            Self::Levels(collection) => {
                let (won, all) = records.levels.star_count(collection);
                quiet(format!("{won}/{all} ★"))
            }
            Self::Daily => todays_state(context),
            Self::Duel => quiet(match records.strongest_beaten() {
                Some(rival) => format!("won against {}", rival.name()),
                None => "no match won yet".into(),
            }),
            Self::Learn => match lessons_done(context) {
                0 if records.has_no_pair() => Line::styled("new here? 2 minutes", theme.warn),
                done if done == lessons().count() => quiet("done".into()),
                done => quiet(format!("{done} of {} lessons", lessons().count())),
            },
            Self::SavedGames => quiet(games(context.saved.len())),
            Self::Scores => quiet(games(records.tables.iter().map(|table| table.games).sum())),
            Self::Settings if context.settings.turn_based => {
                quiet(format!("{}, turn-based", context.settings.theme.name()))
            }
            Self::Settings => quiet(format!("{} theme", context.settings.theme.name())),
        }
    }

    pub fn open(self, context: &Context, outbox: &mut Outbox) {
        match self {
            Self::Continue => {
                if let Some(newest) = context.saved.first() {
                    outbox.store(Request::Continue(newest.id));
                }
            }
            Self::Mode(mode) => {
                let seed = outbox.new_seed();
                outbox.play(GamePlan::open(mode, seed, &context.settings));
            }
            Self::Levels(collection) => outbox.go(Destination::Levels(collection)),
            Self::Daily => outbox.go(Destination::Daily),
            Self::Duel => outbox.go(Destination::Opponents),
            Self::Learn => outbox.learn(context),
            Self::SavedGames => outbox.go(Destination::SavedGames),
            Self::Scores => outbox.go(Destination::Scores),
            Self::Settings => outbox.go(Destination::Settings),
        }
    }
}

/// The best score and medal in `mode`, as the settings would have it played.
fn best_in(mode: Mode, context: &Context) -> Line<'static> {
    let (records, theme) = (&context.records, &context.theme);
    let category = Category::of(&GamePlan::open(mode, 0, &context.settings));
    let Some(best) = records.best(category) else {
        return Line::styled("no score yet", theme.dim);
    };
    let mut line = Line::from(Span::styled(format!("best {best} "), theme.dim));
    line.extend(
        records
            .medal(category)
            .map(|medal| panel::medal(medal, theme)),
    );
    line
}

/// The streak, and what is left to do today.
fn todays_state(context: &Context) -> Line<'static> {
    let (days, today, theme) = (&context.records.days, context.today.date(), &context.theme);
    let to_do = match (days.game(today).is_some(), days.puzzle(today).is_some()) {
        (true, true) => "all done",
        (true, false) => "puzzle to do",
        (false, true) => "game to do",
        (false, false) => "both to do",
    };
    match context.streak() {
        0 => Line::styled("not played today", theme.dim),
        streak => {
            let style = if days.has_played_on(today) {
                theme.dim
            } else {
                theme.warn
            };
            Line::styled(format!("streak {streak}; {to_do}"), style)
        }
    }
}

fn lessons_done(context: &Context) -> usize {
    lessons()
        .filter(|&lesson| context.records.levels.stars(lesson) > 0)
        .count()
}
