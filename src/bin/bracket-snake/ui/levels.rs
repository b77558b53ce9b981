//! The level picker: a row of levels for each chapter.

use bracket_snake::level::{self, CHAPTER_LENGTH, CHAPTERS};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame;
use crate::app::App;
use crate::layout;

const WIDE: u16 = 58;
const NARROW: u16 = 40;

pub struct Levels<'a> {
    pub app: &'a App,
    pub selected: usize,
}

impl Widget for Levels<'_> {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let (theme, levels, is_wide) = (&self.app.theme, level::built_in(), window.width >= WIDE);
        let stars: Vec<usize> = (levels.iter().enumerate())
            .map(|(index, level)| {
                self.app.progress(index).zip(level.par).map_or(0, |(moves, par)| level::stars(moves, par))
            })
            .collect();
        let entry = |index: usize| {
            let (mark, style) = match stars[index] {
                _ if index == self.selected => ("►", theme.accent.add_modifier(Modifier::REVERSED)),
                0 => (" ", theme.dim),
                _ => (" ", theme.warn),
            };
            let pad = if is_wide { " " } else { "" };
            Span::styled(
                format!("{mark}{:>2}{pad}{}{pad}{pad}", index + 1, frame::stars(stars[index])),
                style,
            )
        };
        let mut lines = Vec::new();
        for (chapter, name) in CHAPTERS.into_iter().enumerate() {
            lines.push(Line::raw(name));
            lines.push((chapter * CHAPTER_LENGTH..).take(CHAPTER_LENGTH).map(entry).collect());
        }

        let area = layout::overlay(
            window.as_size(),
            Size::new(if is_wide { WIDE } else { NARROW }, lines.len() as u16 + 4),
        );
        let title = format!("Puzzles: {} of {} stars", stars.iter().sum::<usize>(), 3 * levels.len());
        let mut inner = frame::overlay(area, &title, self.app, buffer);
        let list_rows = inner.height.saturating_sub(1);
        frame::scrolled(
            frame::take_rows(&mut inner, list_rows),
            lines,
            self.selected / CHAPTER_LENGTH * 2 + 1,
            buffer,
        );

        let level = &levels[self.selected];
        let best =
            self.app.progress(self.selected).map(|moves| format!(", best {moves}")).unwrap_or_default();
        let name = Span::styled(level.name.as_deref().unwrap_or_default(), theme.accent);
        let par = Span::styled(format!(": par {}{best}", level.par.unwrap_or_default()), theme.text);
        frame::rows(inner, [Line::from(vec![name, par])], buffer);
    }
}
