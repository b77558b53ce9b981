//! The picker for puzzles and for mazes: rows of levels, over a look at the chosen one.

mod entry;
mod preview;

use bracket_snake::{Direction, Mode, Start};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, StatefulWidget};

use crate::effect::Request;
use crate::id::Id;
use crate::levels::{BuiltIn, Collection};
use crate::settings::keys::Action;
use crate::ui::dialog::{close_dialog, cycle, dialog_commands};
use crate::ui::{Change, Command, Context, Outbox, Screen};
use crate::widgets::picture::Picture;
use crate::widgets::{layout, panel};
use entry::{Entry, Row, rows};

/// At this width a row's heading stands beside its levels, and in less above them.
const WIDE: u16 = 76;
const NARROW: u16 = 40;
const PREVIEW: Size = Size::new(34, 12);

/// In a wide window, the list scrolls rather than leave the preview fewer lines than this.
const SHORTEST_PREVIEW: u16 = 9;

/// The levels of one collection, with their stars.
pub struct Levels {
    collection: Collection,
    /// `None` stands for the first unsolved level, which is not known until the scores are read.
    selected: Option<Entry>,
    /// The level in play behind it, which picking goes back to.
    in_play: Option<Entry>,
}

impl Screen for Levels {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let arrows = [
            Direction::Left,
            Direction::Up,
            Direction::Down,
            Direction::Right,
        ]
        .map(Action::Steer);
        dialog_commands([
            Command::new(Action::Confirm, "play", "play this level"),
            Command::group(arrows, "choose", "choose"),
        ])
    }

    fn act(&mut self, action: Action, context: &Context, outbox: &mut Outbox) {
        let rows = rows(self.collection, context);
        let (row, column) = self.place(&rows, context);
        let selected = rows[row].1[column];
        // The player may be mending a file in another window.
        if context.level_files.iter().any(|file| file.content.is_err()) {
            outbox.store(Request::ListLevels);
        }
        match action {
            Action::Confirm if self.in_play == Some(selected) => outbox.change(Change::CloseAll),
            Action::Confirm => selected.open(context, outbox),
            Action::Steer(direction @ (Direction::Up | Direction::Down)) => {
                let entries = &rows[cycle(row, direction.offset().1, rows.len())].1;
                self.selected = Some(entries[column.min(entries.len() - 1)]);
            }
            Action::Steer(direction) => {
                let all: Vec<Entry> = rows.into_iter().flat_map(|row| row.1).collect();
                let index = all.iter().position(|&entry| entry == selected).unwrap_or(0);
                self.selected = Some(all[cycle(index, direction.offset().0, all.len())]);
            }
            _ => close_dialog(action, outbox),
        }
    }

    fn draw(&self, context: &Context, picture: &mut Picture) {
        picture.show_dialog(|buffer| self.draw_dialog(context, buffer));
    }

    /// The preview shows the par of the selected file. Some solved files need it for their stars.
    fn wanted_par(&self, context: &Context) -> Option<(Id, Start)> {
        let mut wanted = None;
        for (index, file) in context.level_files.iter().enumerate() {
            let Ok((level, fingerprint)) = &file.content else {
                continue;
            };
            if level.mode() != Mode::Puzzle || context.pars.contains_key(fingerprint) {
                continue;
            }
            let is_selected = self.selected == Some(Entry::File(index));
            if is_selected || (wanted.is_none() && context.records.levels.needs_par(*fingerprint)) {
                wanted = Some((*fingerprint, level));
            }
        }
        wanted.map(|(fingerprint, level)| (fingerprint, level.start.clone()))
    }
}

impl Levels {
    /// It opens on the level `in_play`, if that is one of these.
    pub fn new(collection: Collection, in_play: Option<BuiltIn>, outbox: &mut Outbox) -> Self {
        let in_play = in_play
            .filter(|level| level.collection == collection)
            .map(Entry::BuiltIn);
        outbox.store(Request::ListLevels);
        Self {
            collection,
            selected: in_play,
            in_play,
        }
    }

    /// The row and the column of the selected entry.
    fn place(&self, rows: &[Row], context: &Context) -> (usize, usize) {
        let selected = self.selected.or_else(|| {
            context
                .records
                .levels
                .first_unsolved(self.collection)
                .map(Entry::BuiltIn)
        });
        let find = |(row, (_, entries)): (usize, &Row)| {
            Some((
                row,
                entries.iter().position(|&entry| Some(entry) == selected)?,
            ))
        };
        rows.iter().enumerate().find_map(find).unwrap_or_default()
    }

    fn draw_dialog(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, is_wide, rows) = (
            &context.theme,
            context.window.width >= WIDE,
            rows(self.collection, context),
        );
        let (row, column) = self.place(&rows, context);
        let selected = rows[row].1[column];
        let span = |&entry: &Entry| {
            let (label, is_won) = entry.label(if is_wide { " " } else { "" }, context);
            let (mark, style) = match (entry == selected, is_won) {
                (true, _) => ("►", theme.accent.add_modifier(Modifier::REVERSED)),
                (false, false) => (" ", theme.dim),
                (false, true) => (" ", theme.warn),
            };
            Span::styled(format!("{mark}{label}"), style)
        };
        let item = |(heading, entries): &Row| -> Vec<Line<'static>> {
            let entries = entries.iter().map(span);
            match (is_wide, heading.is_empty()) {
                (true, _) => vec![
                    std::iter::once(format!("{heading:<23}").into())
                        .chain(entries)
                        .collect(),
                ],
                (false, true) => vec![entries.collect()],
                (false, false) => vec![Line::raw(*heading), entries.collect()],
            }
        };
        let items: Vec<_> = rows.iter().map(item).collect();

        let list_rows = items.iter().map(Vec::len).sum::<usize>() as u16;
        let (wanted, preview_rows) = if is_wide {
            (
                Size::new(WIDE, list_rows + PREVIEW.height + 3),
                SHORTEST_PREVIEW,
            )
        } else {
            (Size::new(NARROW, list_rows + 3), 1)
        };
        let (won, all) = context.records.levels.star_count(self.collection);
        let title = format!("{}s: {won} of {all} stars", self.collection.mode());
        let inner = panel::dialog(
            layout::dialog(context.window, wanted),
            &title,
            theme,
            buffer,
        );
        let [list_area, rest] = panel::split_top(
            inner,
            list_rows.min(inner.height - preview_rows.min(inner.height / 2)),
        );
        StatefulWidget::render(
            List::new(items),
            list_area,
            buffer,
            &mut ListState::default().with_selected(Some(row)),
        );
        selected.draw_preview(rest, context, buffer);
    }
}
