//! Sorting a level's lines into keys, rows and comments.

use super::error::{LevelError, Mistake, Place};
use crate::food::Food;

/// A piece of a line, without the white space around it.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub(super) text: &'a str,
    pub(super) place: Place,
}

impl<'a> Text<'a> {
    fn trimmed(text: &'a str, place: Place) -> Self {
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self {
            text: text.trim(),
            place: place.right(indent),
        }
    }
}

/// The names of the keys.
pub(super) const KEYS: [&str; 10] = [
    "name", "author", "note", "hint", "par", "body", "wrap", "mode", "goal", "speed",
];

/// The value of each of [`KEYS`], if it is given.
#[derive(Default)]
pub(super) struct Keys<'a>([Option<Text<'a>>; KEYS.len()]);

impl<'a> Keys<'a> {
    /// A key with nothing after its colon counts as not given.
    pub(super) fn get(&self, name: &str) -> Option<Text<'a>> {
        let index = KEYS.iter().position(|&key| key == name)?;
        self.0[index].filter(|value| !value.text.is_empty())
    }

    /// Where the value of the key called `name` goes.
    fn slot(&mut self, name: &str) -> Option<&mut Option<Text<'a>>> {
        KEYS.iter()
            .position(|&key| key == name)
            .map(|index| &mut self.0[index])
    }
}

/// Sorts the lines into keys and rows, and drops the comments. No cell is a colon, so a colon marks
/// a key.
pub(super) fn split(text: &str) -> Result<(Keys<'_>, Vec<Text<'_>>), LevelError> {
    let mut keys = Keys::default();
    let mut rows = Vec::new();
    for (text, line) in text.lines().zip(1..) {
        let line = Text::trimmed(text, Place { line, column: 1 });
        let words_above_grid = rows.is_empty() && has_words(line.text);
        let is_comment =
            line.text.starts_with("//") || (words_above_grid && line.text.starts_with(['#', ';']));
        if line.text.is_empty() || is_comment {
            continue;
        }
        let (key, value) = line.text.split_once(':').unwrap_or_default();
        let name = key.trim().to_lowercase();
        if let Some(slot) = keys.slot(&name) {
            if !rows.is_empty() {
                // A stray line above the keys is the real mistake, if there is one.
                for &row in &rows {
                    for cell in cells(row) {
                        cell?;
                    }
                }
                return Err(line.place.error(Mistake::KeyAfterGrid));
            }
            if slot.is_some() {
                return Err(line.place.error(Mistake::RepeatedKey(name)));
            }
            let after_colon = line.place.right(key.chars().count() + 1);
            *slot = Some(Text::trimmed(value, after_colon));
        } else if words_above_grid && has_words(key) {
            return Err(line
                .place
                .error(Mistake::UnknownKey(name.chars().take(20).collect())));
        } else if words_above_grid && !is_mostly_cells(line.text) {
            return Err(line.place.error(Mistake::StrayWords));
        } else {
            rows.push(line);
        }
    }
    Ok((keys, rows))
}

/// Whether `text` has a letter that is no cell.
fn has_words(text: &str) -> bool {
    text.chars()
        .any(|symbol| symbol.is_alphabetic() && mark(symbol).is_err())
}

/// Tells a first row with a typo in it from a sentence.
fn is_mostly_cells(text: &str) -> bool {
    let non_cells = text.chars().filter(|&symbol| mark(symbol).is_err()).count();
    3 * non_cells < text.chars().count()
}

/// What a character of the grid stands for.
pub(super) enum Mark {
    Floor,
    Wall,
    Head,
    Body,
    Food(Food),
    Gate(u8),
}

fn mark(symbol: char) -> Result<Mark, Mistake> {
    match symbol {
        '.' | ' ' => Ok(Mark::Floor),
        '#' => Ok(Mark::Wall),
        '0'..='5' => Ok(Mark::Gate(symbol as u8 - b'0')),
        'O' => Ok(Mark::Head),
        'o' => Ok(Mark::Body),
        '“' | '”' | '„' => Err(Mistake::CurlyQuote('"')),
        '‘' | '’' | '‚' => Err(Mistake::CurlyQuote('\'')),
        _ => Food::from_symbol(symbol)
            .map(Mark::Food)
            .ok_or(Mistake::UnknownCell(symbol)),
    }
}

/// What each character of a row stands for.
pub(super) fn cells(row: Text<'_>) -> impl Iterator<Item = Result<Mark, LevelError>> {
    row.text
        .chars()
        .enumerate()
        .map(move |(x, symbol)| mark(symbol).map_err(|mistake| row.place.right(x).error(mistake)))
}
