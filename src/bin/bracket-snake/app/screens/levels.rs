//! The picker for puzzles and for mazes: a row of levels for each chapter, over a look at the chosen one.

use bracket_snake::Direction;
use bracket_snake::level::{Level, star_scores};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState, Paragraph, StatefulWidget, Widget};

use super::{Screen, close_dialog, cycle, dialog_commands, start};
use crate::app::command::Command;
use crate::app::context::{Change, Context};
use crate::records::progress::{BuiltIn, Collection};
use crate::records::{Id, counted};
use crate::settings::keys::Action;
use crate::widgets::minimap::Minimap;
use crate::widgets::{layout, panel};

/// At this width a chapter's name stands beside its levels, and in less above them.
const WIDE: u16 = 76;
const NARROW: u16 = 40;
const PREVIEW: Size = Size::new(34, 12);

/// The levels of one collection, with their stars.
pub struct Levels {
    collection: Collection,
    /// `None` stands for the first unsolved level, which is not known until the scores are read.
    selected: Option<BuiltIn>,
    /// The level in play behind it, which picking goes back to.
    in_play: Option<BuiltIn>,
}

impl Screen for Levels {
    fn commands(&self, _: &Context) -> Vec<Command> {
        let arrows = [Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(Action::Steer);
        dialog_commands([
            Command::new(Action::Confirm, "play", "play this level"),
            Command::group(arrows, "move", "move"),
        ])
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let selected = self.selected(context);
        match action {
            Action::Confirm if self.in_play == Some(selected) => context.change(Change::CloseAll),
            Action::Confirm => start::level(selected.level(), context),
            Action::Steer(way) => {
                let ((across, down), (_, row_length)) = (way.offset(), self.collection.chapters());
                let index = cycle(selected.index, across + down * row_length as i32, self.collection.len());
                self.selected = Some(BuiltIn { index, ..selected });
            }
            _ => close_dialog(action, context),
        }
    }

    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, selected, is_wide) =
            (&context.theme, self.selected(context), context.window.width >= WIDE);
        let (chapters, row_length) = self.collection.chapters();
        let entry = |level: BuiltIn| {
            let stars = context.records.stars(level);
            let (mark, style) = match (level == selected, stars) {
                (true, _) => ("►", theme.accent.add_modifier(Modifier::REVERSED)),
                (false, 0) => (" ", theme.dim),
                (false, _) => (" ", theme.warn),
            };
            let pad = if is_wide { " " } else { "" };
            Span::styled(format!("{mark}{:>2}{pad}{}{pad}", level.index + 1, panel::stars(stars)), style)
        };
        let rows = chapters.iter().enumerate().map(|(chapter, name)| {
            let entries = self.collection.all().skip(chapter * row_length).take(row_length).map(entry);
            match is_wide {
                true => vec![std::iter::once(format!("{name:<23}").into()).chain(entries).collect()],
                false => vec![Line::raw(*name), entries.collect()],
            }
        });

        let list_rows = chapters.len() as u16 * if is_wide { 1 } else { 2 };
        let wanted = if is_wide {
            Size::new(WIDE, list_rows + PREVIEW.height + 3)
        } else {
            Size::new(NARROW, list_rows + 3)
        };
        let (won, all) = context.records.star_count(self.collection);
        let title = format!("{}s: {won} of {all} stars", self.collection.mode());
        let inner = panel::dialog(layout::dialog(context.window, wanted), &title, theme, buffer);
        let [list_area, rest] = panel::split_top(inner, list_rows.min(inner.height.saturating_sub(1)));
        let mut state = ListState::default().with_selected(Some(selected.index / row_length));
        StatefulWidget::render(List::new(rows), list_area, buffer, &mut state);
        draw_preview(selected.level(), selected.fingerprint(), rest, context, buffer);
    }
}

impl Levels {
    /// It opens on the level in play, if that is one of these.
    pub fn new(collection: Collection, in_play: Option<BuiltIn>) -> Self {
        let in_play = in_play.filter(|level| level.collection == collection);
        Self { collection, selected: in_play, in_play }
    }

    fn selected(&self, context: &Context) -> BuiltIn {
        self.selected
            .or_else(|| context.records.first_unsolved(self.collection))
            .unwrap_or(self.collection.first())
    }
}

/// The level's name and figures, and with room its note and its map.
fn draw_preview(level: &Level, fingerprint: Id, area: Rect, context: &Context, buffer: &mut Buffer) {
    let (theme, rules) = (&context.theme, level.start.rules());
    let best =
        context.records.fewest_moves(fingerprint).map(|moves| format!(", best {moves}")).unwrap_or_default();
    let figures = match (level.par, rules.goal) {
        (_, Some(goal)) => {
            format!(": {}", counted(goal.get().into(), if rules.has_stomach() { "pair" } else { "fruit" }))
        }
        (Some(par), None) => format!(": par {par}{best}"),
        (None, None) => best,
    };
    let heading =
        Line::from(vec![Span::styled(level.name.clone().unwrap_or_default(), theme.accent), figures.into()]);
    if area.height < 4 {
        return heading
            .render(Rect { y: area.bottom().saturating_sub(1), ..area }.intersection(area), buffer);
    }

    let [_, area] = panel::split_top(area, 1);
    let map = Minimap::fitting(&level.start, Size::new(PREVIEW.width, area.height), theme)
        .filter(|_| !context.settings.ascii && area.width > NARROW);
    let columns = [Constraint::Fill(1), Constraint::Length(map.as_ref().map_or(0, |map| map.size().width))];
    let [words_area, map_area] = area.layout(&Layout::horizontal(columns).spacing(2));
    let mut lines = vec![heading];
    lines.extend(level.author.iter().map(|author| Line::styled(format!("by {author}"), theme.dim)));
    lines.push(Line::default());
    lines.extend(panel::wrapped(
        level.note.as_deref().unwrap_or_default(),
        words_area.width.min(PREVIEW.width + 2),
        theme.text,
    ));
    if let Some([two, three]) = star_scores(rules) {
        let wrap = if rules.wrap { ", open edges" } else { "" };
        let facts = [
            String::new(),
            format!("Speed {}{wrap}", level.replay(0).speed),
            format!("★★ at {two} points, ★★★ at {three}"),
        ];
        lines.extend(facts.map(|text| Line::styled(text, theme.dim)));
    }
    Paragraph::new(lines).render(words_area, buffer);
    if let Some(map) = map {
        map.render(map_area, buffer);
    }
}
