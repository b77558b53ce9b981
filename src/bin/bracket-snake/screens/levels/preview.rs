//! A look at the level that is chosen in the picker.

use bracket_snake::level::{Level, star_scores};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{NARROW, PREVIEW};
use crate::id::Id;
use crate::ui::Context;
use crate::widgets::minimap::Minimap;
use crate::widgets::panel;
use crate::words::counted;

/// Words in place of a level.
pub(super) fn draw_words(words: &str, area: Rect, context: &Context, buffer: &mut Buffer) {
    let [_, area] = panel::split_top(area, u16::from(area.height >= 4));
    Paragraph::new(panel::wrapped(words, area.width, context.theme.text)).render(area, buffer);
}

/// The level's name and figures, and with room its note and its map.
pub(super) fn draw_level(
    level: &Level,
    fingerprint: Id,
    area: Rect,
    context: &Context,
    buffer: &mut Buffer,
) {
    let (theme, rules) = (&context.theme, level.start.rules());
    let best = context
        .records
        .levels
        .fewest_moves(fingerprint)
        .map(|moves| format!(", best {moves}"))
        .unwrap_or_default();
    let figures = match (context.par_of(fingerprint).shown(level.par), rules.goal) {
        (_, Some(goal)) => {
            format!(
                ": {}",
                counted(
                    goal.get().into(),
                    if rules.has_stomach() { "pair" } else { "fruit" }
                )
            )
        }
        (Some(par), None) => format!(": par {par}{best}"),
        (None, None) => best,
    };
    let heading = Line::from(vec![
        Span::styled(level.name.clone().unwrap_or_default(), theme.accent),
        figures.into(),
    ]);
    if area.height < 4 {
        return heading.render(
            Rect {
                y: area.bottom().saturating_sub(1),
                ..area
            }
            .intersection(area),
            buffer,
        );
    }

    let [_, area] = panel::split_top(area, 1);
    let map = Minimap::fitting(&level.start, Size::new(PREVIEW.width, area.height), theme)
        .filter(|_| !context.settings.ascii && area.width > NARROW);
    let columns = [
        Constraint::Fill(1),
        Constraint::Length(map.as_ref().map_or(0, |map| map.size().width)),
    ];
    let [words_area, map_area] = area.layout(&Layout::horizontal(columns).spacing(2));
    let mut lines = vec![heading];
    lines.extend(
        level
            .author
            .iter()
            .map(|author| Line::styled(format!("by {author}"), theme.dim)),
    );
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
