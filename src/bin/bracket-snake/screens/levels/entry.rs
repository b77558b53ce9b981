//! What the picker lists: built-in levels, generated ones, and the player's own.

use bracket_snake::generator::Difficulty;
use bracket_snake::text::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::preview::{draw_level, draw_words};
use crate::levels::{BuiltIn, Collection, Generated, LevelFile};
use crate::ui::{Change, Context, Outbox};
use crate::widgets::panel;
use crate::words::counted;

/// One thing that can be picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Entry {
    BuiltIn(BuiltIn),
    Daily,
    Fresh(Difficulty),
    /// By its place among the player's files.
    File(usize),
}

/// A heading, and the entries beside it.
pub(super) type Row = (&'static str, Vec<Entry>);

/// A row for each chapter, one for the generated puzzles, and one for each of the player's files.
pub(super) fn rows(collection: Collection, context: &Context) -> Vec<Row> {
    let (chapters, length) = collection.chapters();
    let built_in: Vec<_> = collection.all().map(Entry::BuiltIn).collect();
    let mut rows: Vec<Row> = chapters
        .iter()
        .copied()
        .zip(built_in.chunks(length).map(Vec::from))
        .collect();
    if collection == Collection::Puzzles {
        rows.push((
            "New puzzles",
            std::iter::once(Entry::Daily)
                .chain(Difficulty::ALL.map(Entry::Fresh))
                .collect(),
        ));
    }
    let mut heading = "Your own";
    for (index, file) in context.level_files.iter().enumerate() {
        // A file with a mistake could be either kind.
        if file
            .content
            .as_ref()
            .map_or(true, |(level, _)| level.mode() == collection.mode())
        {
            rows.push((std::mem::take(&mut heading), vec![Entry::File(index)]));
        }
    }
    rows
}

impl Entry {
    /// Its text in the list, and whether it has been won. `pad` spaces it out in a wide window.
    pub(super) fn label(self, pad: &str, context: &Context) -> (String, bool) {
        match self {
            Self::BuiltIn(level) => {
                let stars = context.records.levels.stars(level);
                (
                    format!("{:>2}{pad}{}{pad}", level.index + 1, panel::stars(stars)),
                    stars > 0,
                )
            }
            Self::Daily => {
                let is_solved = context.records.days.puzzle(context.today.date()).is_some();
                (
                    format!("{pad}daily{}{pad}", if is_solved { "★" } else { " " }),
                    is_solved,
                )
            }
            Self::Fresh(difficulty) => (format!("{pad}{:<6}{pad}", difficulty.name()), false),
            Self::File(index) => file_label(&context.level_files[index], context),
        }
    }

    pub(super) fn open(self, context: &Context, outbox: &mut Outbox) {
        match self {
            Self::BuiltIn(level) => outbox.play_level(level, context),
            Self::Daily => outbox.change(Change::Generate(Generated::Daily(context.today.date()))),
            Self::Fresh(difficulty) => {
                let seed = outbox.new_seed();
                outbox.change(Change::Generate(Generated::fresh(difficulty, seed)));
            }
            Self::File(index) => {
                outbox.change(Change::OpenFile(context.level_files[index].path.clone()))
            }
        }
    }

    pub(super) fn draw_preview(self, area: Rect, context: &Context, buffer: &mut Buffer) {
        let today = context.today.date();
        let words = match self {
            Self::BuiltIn(level) => {
                return draw_level(level.level(), level.fingerprint(), area, context, buffer);
            }
            Self::File(index) => match &context.level_files[index].content {
                Ok((level, fingerprint)) => {
                    return draw_level(level, *fingerprint, area, context, buffer);
                }
                Err(mistake) => printable(mistake),
            },
            Self::Fresh(difficulty) => {
                format!(
                    "A fresh {} puzzle.\nYou get a new one each time.",
                    difficulty.name()
                )
            }
            Self::Daily => match context.records.days.puzzle(today) {
                Some(game) => format!("Today's is solved, in {}.", counted(game.steps, "move")),
                None => format!(
                    "Today's puzzle is {}.\nIt is the same for everyone, and counts for your \
                     streak.",
                    Generated::Daily(today).difficulty().name()
                ),
            },
        };
        draw_words(&words, area, context, buffer);
    }
}

fn file_label(file: &LevelFile, context: &Context) -> (String, bool) {
    let file_name = printable(&file.path.file_name().unwrap_or_default().to_string_lossy());
    let Ok((level, fingerprint)) = &file.content else {
        return (format!(" {file_name} has a mistake "), false);
    };
    let stars = context
        .records
        .levels
        .stars_in(*fingerprint, context.par_of(*fingerprint).proven());
    let author = level
        .author
        .as_ref()
        .map(|author| format!(", by {author}"))
        .unwrap_or_default();
    (
        format!(
            " {} {}{author} ",
            panel::stars(stars),
            level.name.as_ref().unwrap_or(&file_name)
        ),
        stars > 0,
    )
}
