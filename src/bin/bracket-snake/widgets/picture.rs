//! What the window shows, in parts. A part is drawn again only when its contents have changed.
//!
//! A screen hands over all its parts in every frame, each with the small value that it is drawn
//! from. Nobody has to say what has changed: that value is compared with the last one.

use std::any::Any;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::{ascii, palette};
use crate::settings::theme::{Depth, Paint, Theme};

/// A cell that the terminal must be sent: its column, its row and what it now holds.
pub type ChangedCell<'a> = (u16, u16, &'a Cell);

/// One window's worth of parts.
pub struct Picture {
    window: Rect,
    /// The theme, the depth of colour, and whether to use ASCII. Every part depends on them.
    dress: Option<(Theme, Depth, bool)>,
    /// What shows where there is no part, and what a part is drawn on.
    ground: Cell,
    /// In the order in which they are drawn.
    parts: Vec<Part>,
    /// How many parts this frame has had so far.
    count: usize,
    has_overlap: bool,
    /// The whole of the last frame, if this one cannot be compared with it part by part.
    before: Option<Buffer>,
}

struct Part {
    contents: Option<Box<dyn Any>>,
    cells: Buffer,
    /// Its cells in the last frame, if it has been drawn again in this one.
    old_cells: Option<Buffer>,
}

impl Picture {
    /// The picture of a blank window.
    pub fn new(window: Rect) -> Self {
        Self {
            window,
            dress: None,
            ground: Cell::EMPTY,
            parts: Vec::new(),
            count: 0,
            has_overlap: false,
            before: None,
        }
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    /// Begins a frame.
    pub fn begin(&mut self, theme: &Theme, depth: Depth, is_ascii: bool) {
        self.count = 0;
        let worn = self
            .dress
            .as_ref()
            .map(|(theme, depth, is_ascii)| (theme, *depth, *is_ascii));
        if worn == Some((theme, depth, is_ascii)) {
            return;
        }
        self.drop_the_remaining_parts();
        self.dress = Some((theme.clone(), depth, is_ascii));
        self.ground = Cell::EMPTY;
        if theme.screen != Paint::Paper {
            self.ground.set_style(theme.text);
            palette::fit(std::slice::from_mut(&mut self.ground), depth);
        }
    }

    /// Has `draw` fill `area` from `contents`, unless it shows just those already.
    pub fn show<T: PartialEq + 'static>(
        &mut self,
        area: Rect,
        contents: T,
        draw: impl FnOnce(&T, &mut Buffer),
    ) {
        let index = self.place_of_the_next_part(area);
        let shown = self.parts[index].contents.as_ref();
        if shown.and_then(|shown| shown.downcast_ref()) != Some(&contents) {
            self.redraw(index, |buffer| draw(&contents, buffer));
            self.parts[index].contents = Some(Box::new(contents));
        }
    }

    /// Has `draw` fill `area` in every frame. It is for what has no small value, such as a dialog.
    pub fn show_afresh(&mut self, area: Rect, draw: impl FnOnce(&mut Buffer)) {
        let index = self.place_of_the_next_part(area);
        self.redraw(index, draw);
        self.parts[index].contents = None;
    }

    /// The same for all of the window above its footer.
    pub fn show_dialog(&mut self, draw: impl FnOnce(&mut Buffer)) {
        let height = self.window.height.saturating_sub(1);
        self.show_afresh(
            Rect {
                height,
                ..self.window
            },
            draw,
        );
    }

    /// Ends the frame, and gives `send` the cells that differ from the last one.
    pub fn end(&mut self, send: impl FnOnce(Vec<ChangedCell<'_>>)) {
        if self.count < self.parts.len() {
            self.drop_the_remaining_parts();
        }
        if self.before.is_some() {
            let areas: Vec<Rect> = self.parts.iter().map(|part| part.cells.area).collect();
            self.has_overlap = (0..areas.len()).any(|one| {
                areas[..one]
                    .iter()
                    .any(|other| other.intersects(areas[one]))
            });
        } else if self.has_overlap {
            self.before = Some(self.last_frame());
        }
        match self.before.take() {
            Some(before) => send(before.diff(&self.whole())),
            None => {
                let redrawn = self
                    .parts
                    .iter()
                    .filter_map(|part| Some(part.old_cells.as_ref()?.diff_iter(&part.cells)));
                send(redrawn.flatten().collect());
            }
        }
        for part in &mut self.parts {
            part.old_cells = None;
        }
    }

    /// All the parts, put together.
    pub fn whole(&self) -> Buffer {
        self.put_together(self.parts.iter().map(|part| &part.cells))
    }

    fn last_frame(&self) -> Buffer {
        self.put_together(
            self.parts
                .iter()
                .map(|part| part.old_cells.as_ref().unwrap_or(&part.cells)),
        )
    }

    fn put_together<'a>(&self, parts: impl Iterator<Item = &'a Buffer>) -> Buffer {
        let mut whole = Buffer::filled(self.window, self.ground.clone());
        for part in parts.filter(|part| !part.area.is_empty()) {
            let width = usize::from(part.area.width);
            for (row, y) in part.content.chunks(width).zip(part.area.y..) {
                let first = whole.index_of(part.area.x, y);
                whole.content[first..first + width].clone_from_slice(row);
            }
        }
        whole
    }

    /// The next part keeps its place in the list if it has the same area as in the last frame.
    fn place_of_the_next_part(&mut self, area: Rect) -> usize {
        let area = area.intersection(self.window);
        if self
            .parts
            .get(self.count)
            .is_none_or(|part| part.cells.area != area)
        {
            self.drop_the_remaining_parts();
            let cells = Buffer {
                area,
                content: Vec::new(),
            };
            self.parts.push(Part {
                contents: None,
                cells,
                old_cells: None,
            });
        }
        self.count += 1;
        self.count - 1
    }

    fn drop_the_remaining_parts(&mut self) {
        if self.before.is_none() {
            self.before = Some(self.last_frame());
        }
        self.parts.truncate(self.count);
    }

    fn redraw(&mut self, index: usize, draw: impl FnOnce(&mut Buffer)) {
        let part = &mut self.parts[index];
        let mut cells = Buffer::filled(part.cells.area, self.ground.clone());
        draw(&mut cells);
        if let Some((_, depth, is_ascii)) = self.dress {
            if is_ascii {
                ascii::flatten(&mut cells);
            }
            palette::fit(&mut cells.content, depth);
        }
        part.old_cells = Some(std::mem::replace(&mut part.cells, cells));
    }
}
