//! One frame of the board, as a value. Comparing two of them tells which patches to draw again.

use bracket_snake::Cell;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::ground::Ground;
use super::pen::{Character, Pen};
use crate::settings::theme::Theme;
use crate::widgets::canvas::{Canvas, Fill};
use crate::widgets::picture::Patchable;

/// With more patches than this, it is quicker to draw the whole board once.
const MOST_PATCHES: usize = 24;

/// `unshared` looks at most this far for a match, so that a long snake cannot make it slow.
const LOOK_AHEAD: usize = 128;

/// The layers of a board.
pub(super) struct Drawing {
    pub(super) ground: Ground,
    /// The foods and the gates. A tile may reach a pixel beyond its cell, so walls go over these.
    pub(super) under_the_walls: Canvas,
    pub(super) snakes: Canvas,
    pub(super) pen: Pen,
}

impl Drawing {
    /// Draws as much of the board as `buffer` covers.
    pub(super) fn draw(&self, theme: &Theme, buffer: &mut Buffer) {
        let patch = buffer.area;
        let mut canvas = Canvas::new(self.ground.geometry.area, theme.screen);
        self.ground.paint_floor(patch, theme, &mut canvas);
        canvas.overlay(&self.under_the_walls);
        self.ground.paint_walls(patch, theme, &mut canvas);
        canvas.overlay(&self.snakes);
        canvas.draw(buffer);
        self.ground.write(patch, theme).draw(buffer);
        self.pen.draw(buffer);
    }
}

impl Patchable for Drawing {
    fn patches_since(&self, old: &Self) -> Option<Vec<Rect>> {
        let geometry = self.ground.geometry;
        if geometry != old.ground.geometry {
            return None;
        }
        let mut changed = Vec::new();
        for (index, (was, is)) in old.ground.cells.iter().zip(&self.ground.cells).enumerate() {
            if was == is {
                continue;
            }
            // A wall at an open edge also closes the opposite edge, so draw everything again.
            if *was == Cell::Wall || *is == Cell::Wall {
                return None;
            }
            // Only a free cell has a dot, so the dot may have appeared or disappeared.
            let (x, y) = geometry.character(geometry.centre(geometry.grid.size.pos(index)));
            changed.push(Rect::new(x, y, 1, 1));
        }
        for (was, is) in [
            (&old.under_the_walls, &self.under_the_walls),
            (&old.snakes, &self.snakes),
        ] {
            changed.extend(
                unshared(was.fills(), is.fills())
                    .into_iter()
                    .map(Fill::area),
            );
        }
        let characters = unshared(&old.pen.characters, &self.pen.characters);
        changed.extend(characters.into_iter().map(Character::area));
        gather(changed)
    }
}

/// The items that differ between two lists. For `ABC` and `BCD`, they are `A` and `D`. An item that
/// has changed its place in the order differs too, because a later item covers an earlier one.
fn unshared<'a, T: PartialEq>(old: &'a [T], mut new: &'a [T]) -> Vec<&'a T> {
    let mut left_over = Vec::new();
    for item in old {
        match new.iter().take(LOOK_AHEAD).position(|other| other == item) {
            Some(index) => {
                left_over.extend(&new[..index]);
                new = &new[index + 1..];
            }
            None => left_over.push(item),
        }
    }
    left_over.extend(new);
    left_over
}

/// Joins areas that touch into patches. Returns `None` if there would be too many.
fn gather(areas: Vec<Rect>) -> Option<Vec<Rect>> {
    let mut patches: Vec<Rect> = Vec::new();
    for mut area in areas {
        while let Some(index) = patches.iter().position(|&patch| touch(patch, area)) {
            area = area.union(patches.swap_remove(index));
        }
        patches.push(area);
        if patches.len() > MOST_PATCHES {
            return None;
        }
    }
    Some(patches)
}

fn touch(a: Rect, b: Rect) -> bool {
    a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom()
}
