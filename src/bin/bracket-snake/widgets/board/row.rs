//! A board as rows of pixels and characters. A move changes only a few of them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::geometry::Geometry;
use crate::widgets::canvas::{Canvas, Point};

/// All that one row of the window shows of the board.
#[derive(PartialEq)]
pub struct BoardRow {
    pixels: Canvas,
    /// They go on top of the pixels, in this order.
    characters: Vec<Character>,
}

#[derive(PartialEq)]
struct Character {
    column: u16,
    symbol: char,
    style: Style,
    /// Whether it shows only on bare floor, which has the background of `style`.
    needs_floor: bool,
}

impl BoardRow {
    pub fn area(&self) -> Rect {
        self.pixels.area()
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        self.pixels.draw(buffer);
        for character in &self.characters {
            let cell = &mut buffer[(character.column, self.area().y)];
            let floor = character.style.bg.unwrap_or_default();
            if !character.needs_floor || (cell.bg == floor && cell.symbol() == " ") {
                cell.modifier = Modifier::empty();
                cell.set_char(character.symbol).set_style(character.style);
            }
        }
    }
}

/// Writes characters on the board.
pub(super) struct Pen {
    pub(super) geometry: Geometry,
    pub(super) rows: Vec<BoardRow>,
}

impl Pen {
    pub(super) fn over(canvas: &Canvas, geometry: Geometry) -> Self {
        // Room for a dot in each cell, so that a row seldom has to grow.
        let room = usize::from(geometry.grid.size.width);
        let rows = canvas.rows().map(|pixels| BoardRow {
            pixels,
            characters: Vec::with_capacity(room),
        });
        Self {
            geometry,
            rows: rows.collect(),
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
        let (column, row) = self.geometry.character(point);
        let characters = &mut self.rows[usize::from(row - self.geometry.area.y)].characters;
        characters.push(Character {
            column,
            symbol,
            style,
            needs_floor,
        });
    }
}
