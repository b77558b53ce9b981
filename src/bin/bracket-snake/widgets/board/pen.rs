//! The characters that are written on the board, on top of its pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::geometry::Geometry;
use crate::widgets::canvas::Point;

/// The list starts with room for this many, so that it seldom has to grow.
const USUAL_CHARACTERS: usize = 32;

/// Collects characters, to be drawn in the order in which they were written.
pub(super) struct Pen {
    pub(super) geometry: Geometry,
    pub(super) characters: Vec<Character>,
}

#[derive(PartialEq)]
pub(super) struct Character {
    position: Position,
    symbol: char,
    style: Style,
    /// Whether it shows only on bare floor, which has the background of `style`.
    needs_floor: bool,
}

impl Character {
    pub(super) fn area(&self) -> Rect {
        Rect::new(self.position.x, self.position.y, 1, 1)
    }
}

impl Pen {
    pub(super) fn new(geometry: Geometry) -> Self {
        Self {
            geometry,
            characters: Vec::with_capacity(USUAL_CHARACTERS),
        }
    }

    pub(super) fn put(&mut self, point: Point, symbol: char, style: Style) {
        self.add(point, symbol, style, false);
    }

    /// Writes where there is bare floor, in the background colour of `style`.
    pub(super) fn put_on_floor(&mut self, point: Point, symbol: char, style: Style) {
        self.add(point, symbol, style, true);
    }

    pub(super) fn write(&mut self, (x, y): Point, text: &str, style: Style) {
        for (symbol, x) in text.chars().zip(x..) {
            self.put((x, y), symbol, style);
        }
    }

    /// A box around the whole board.
    pub(super) fn write_frame(&mut self, style: Style) {
        let Rect { width, height, .. } = self.geometry.area;
        let (right, bottom) = (i32::from(width) - 1, 2 * (i32::from(height) - 1));
        let across = "─".repeat(usize::from(width) - 2);
        self.write((0, 0), &format!("╭{across}╮"), style);
        self.write((0, bottom), &format!("╰{across}╯"), style);
        for y in (2..bottom).step_by(2) {
            self.put((0, y), '│', style);
            self.put((right, y), '│', style);
        }
    }

    fn add(&mut self, point: Point, symbol: char, style: Style, needs_floor: bool) {
        self.characters.push(Character {
            position: self.geometry.character(point).into(),
            symbol,
            style,
            needs_floor,
        });
    }

    /// Draws the characters that lie within `buffer`.
    pub(super) fn draw(&self, buffer: &mut Buffer) {
        for character in &self.characters {
            let Some(cell) = buffer.cell_mut(character.position) else {
                continue;
            };
            let floor = character.style.bg.unwrap_or_default();
            if !character.needs_floor || (cell.bg == floor && cell.symbol() == " ") {
                cell.modifier = Modifier::empty();
                cell.set_char(character.symbol).set_style(character.style);
            }
        }
    }
}
