//! What the window shows, in parts. A part is drawn again only when its contents have changed.
//!
//! In every frame, a screen gives the picture all its parts. Each part comes with a small value
//! that describes it. The picture compares that value with the one from the last frame.

use std::any::Any;
use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::{ascii, palette};
use crate::settings::theme::{Depth, Paint, Theme};

/// A cell that the terminal must be sent: its column, its row and what it now holds.
pub type ChangedCell<'a> = (u16, u16, &'a Cell);

/// The parts of one window.
pub struct Picture {
    /// Whether the terminal should report the mouse, so that the wheel cannot steer a snake.
    pub takes_the_mouse: bool,
    window: Rect,
    /// The theme, the depth of colour, and whether to use ASCII. Every part depends on them.
    appearance: Option<(Theme, Depth, bool)>,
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
    /// Its cells in the last frame. A new part has an area, but no cells yet.
    cells: Buffer,
    /// What has been drawn on top of those cells in this frame.
    patches: Vec<Buffer>,
}

impl Part {
    /// The value that it was last drawn from, if that was a `T`.
    fn contents<T: 'static>(&self) -> Option<&T> {
        self.contents.as_ref()?.downcast_ref()
    }
}

/// The contents of a large part, of which only a little changes at a time.
pub trait Patchable {
    /// The areas that have changed since `old`. `None` means that all of it must be drawn again.
    fn patches_since(&self, old: &Self) -> Option<Vec<Rect>>;
}

impl Picture {
    /// The picture of a blank window.
    pub fn new(window: Rect) -> Self {
        Self {
            takes_the_mouse: false,
            window,
            appearance: None,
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
        let old = self
            .appearance
            .as_ref()
            .map(|(theme, depth, is_ascii)| (theme, *depth, *is_ascii));
        if old == Some((theme, depth, is_ascii)) {
            return;
        }
        self.drop_the_remaining_parts();
        self.appearance = Some((theme.clone(), depth, is_ascii));
        self.ground = Cell::EMPTY;
        if theme.screen != Paint::Paper {
            self.ground.set_style(theme.text);
            palette::fit(std::slice::from_mut(&mut self.ground), depth);
        }
    }

    /// Calls `draw` to fill `area`, unless `contents` are the same as in the last frame.
    pub fn show<T: PartialEq + 'static>(
        &mut self,
        area: Rect,
        contents: T,
        draw: impl FnOnce(&T, &mut Buffer),
    ) {
        let index = self.place_of_the_next_part(area);
        if self.parts[index].contents() != Some(&contents) {
            self.redraw(index, area, |buffer| draw(&contents, buffer));
            self.parts[index].contents = Some(Box::new(contents));
        }
    }

    /// Like [`show`](Self::show), but calls `draw` once for each patch that has changed.
    pub fn show_in_patches<T: Patchable + 'static>(
        &mut self,
        area: Rect,
        contents: T,
        draw: impl Fn(&T, &mut Buffer),
    ) {
        let index = self.place_of_the_next_part(area);
        let old = self.parts[index].contents();
        let patches = old.and_then(|old| contents.patches_since(old));
        for patch in patches.unwrap_or_else(|| vec![area]) {
            self.redraw(index, patch, |buffer| draw(&contents, buffer));
        }
        self.parts[index].contents = Some(Box::new(contents));
    }

    /// Calls `draw` in every frame. Use it for a part that no small value describes.
    pub fn show_afresh(&mut self, area: Rect, draw: impl FnOnce(&mut Buffer)) {
        let index = self.place_of_the_next_part(area);
        self.redraw(index, area, draw);
        self.parts[index].contents = None;
    }

    /// Calls `draw` in every frame, to fill all of the window above the footer.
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
                let mut changes = Vec::new();
                for part in &self.parts {
                    for patch in &part.patches {
                        changes.extend(cut(&part.cells, patch.area).diff_iter(patch));
                    }
                }
                send(changes);
            }
        }
        for part in &mut self.parts {
            for patch in part.patches.drain(..) {
                if patch.area == part.cells.area {
                    part.cells = patch;
                } else {
                    paste(&patch, &mut part.cells);
                }
            }
        }
    }

    /// All the parts, put together.
    pub fn whole(&self) -> Buffer {
        let mut whole = Buffer::filled(self.window, self.ground.clone());
        for part in &self.parts {
            paste(&part.cells, &mut whole);
            for patch in &part.patches {
                paste(patch, &mut whole);
            }
        }
        whole
    }

    fn last_frame(&self) -> Buffer {
        let mut whole = Buffer::filled(self.window, self.ground.clone());
        for part in &self.parts {
            paste(&part.cells, &mut whole);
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
                patches: Vec::new(),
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

    fn redraw(&mut self, index: usize, patch: Rect, draw: impl FnOnce(&mut Buffer)) {
        let part = &mut self.parts[index];
        let area = patch.intersection(part.cells.area);
        if area.is_empty() {
            return;
        }
        let mut cells = Buffer::filled(area, self.ground.clone());
        draw(&mut cells);
        if let Some((_, depth, is_ascii)) = self.appearance {
            if is_ascii {
                ascii::flatten(&mut cells);
            }
            palette::fit(&mut cells.content, depth);
        }
        part.patches.push(cells);
    }
}

/// The cells of `buffer` that lie within `area`.
fn cut(buffer: &Buffer, area: Rect) -> Cow<'_, Buffer> {
    if area == buffer.area {
        return Cow::Borrowed(buffer);
    }
    let mut content = Vec::with_capacity(area.area() as usize);
    for y in area.top()..area.bottom() {
        let first = buffer.index_of(area.x, y);
        content.extend_from_slice(&buffer.content[first..first + usize::from(area.width)]);
    }
    Cow::Owned(Buffer { area, content })
}

fn paste(piece: &Buffer, onto: &mut Buffer) {
    let width = usize::from(piece.area.width).max(1);
    for (row, y) in piece.content.chunks(width).zip(piece.area.y..) {
        let first = onto.index_of(piece.area.x, y);
        onto.content[first..first + width].clone_from_slice(row);
    }
}
