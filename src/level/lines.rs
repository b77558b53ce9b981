//! Sorting a level's lines into keys, rows and comments.

use super::error::{LevelError, Mistake, Place};
use super::fence::{Piece, pieces};
use crate::food::Food;

/// A piece of a line, without the white space around it.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub(super) text: &'a str,
    pub(super) place: Place,
    /// Its length with the white space.
    untrimmed_length: usize,
}

impl<'a> Text<'a> {
    fn trimmed(text: &'a str, place: Place) -> Self {
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self {
            text: text.trim(),
            place: place.right(indent),
            untrimmed_length: text.chars().count(),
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

    /// Sets the key called `name`, which is given at `place`.
    fn set(&mut self, name: &str, value: Text<'a>, place: Place) -> Result<(), LevelError> {
        let index = KEYS
            .iter()
            .position(|&key| key == name)
            .expect("it is one of the keys");
        match self.0[index].replace(value) {
            Some(_) => Err(place.error(Mistake::RepeatedKey(name.into()))),
            None => Ok(()),
        }
    }
}

/// Sorts the lines into keys and rows, and drops the comments.
///
/// If the grid is in a code fence, only the keys are read of what is outside that fence.
pub(super) fn split(text: &str) -> Result<(Keys<'_>, Vec<Text<'_>>), LevelError> {
    let pieces = pieces(text);
    let is_fenced = pieces
        .iter()
        .any(|piece| piece.is_inside && !piece.text.trim().is_empty() && !piece.text.contains(':'));
    let mut keys = Keys::default();
    let mut rows: Vec<Text<'_>> = Vec::new();
    let mut lines_of_spaces = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let line = Text::trimmed(
            piece.text,
            Place {
                line: piece.line,
                column: 1 + piece.indent,
            },
        );
        let is_outside = is_fenced && !piece.is_inside;
        if line.text.is_empty() {
            if !is_outside && !piece.text.is_empty() {
                lines_of_spaces.push(piece.line);
            }
        } else if let Some((name, value)) = known_key(line) {
            if !is_outside && !rows.is_empty() {
                // A stray line above the keys is the real mistake, if there is one.
                check_cells(&rows)?;
                return Err(line.place.error(Mistake::KeyAfterGrid));
            }
            keys.set(name, value, line.place)?;
        } else if !is_outside && !line.text.starts_with("//") {
            let is_words = rows.is_empty()
                && has_words(line.text)
                && !is_like_the_next_row(line.text, &pieces[index + 1..]);
            if !is_words || is_a_row_after_all(line)? {
                rows.push(line);
            }
        }
    }
    check_cells(&rows)?;
    check_spaces(&rows, &lines_of_spaces)?;
    Ok((keys, rows))
}

/// The name and the value of the key on `line`. No cell is a colon, so a colon marks a key.
fn known_key(line: Text<'_>) -> Option<(&'static str, Text<'_>)> {
    let (key, value) = line.text.split_once(':')?;
    let name = KEYS
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(key.trim()))?;
    Some((
        name,
        Text::trimmed(value, line.place.right(key.chars().count() + 1)),
    ))
}

/// Whether `text` is a first row that has another letter for its walls, such as `XXXX` or `#X##`.
/// Such a row has that one letter only, and is as long as the row under it.
fn is_like_the_next_row(text: &str, following: &[Piece<'_>]) -> bool {
    let mut strangers = text.chars().filter(|&symbol| mark(symbol).is_err());
    let first = strangers.next();
    let next_row = following
        .iter()
        .map(|piece| piece.text.trim())
        .find(|row| !row.is_empty());
    strangers.all(|symbol| Some(symbol) == first)
        && next_row.is_some_and(|row| row.chars().count() == text.chars().count())
}

/// Judges a line with words in it, above the grid. It is a comment, a mistake, or a first row with
/// a typo.
fn is_a_row_after_all(line: Text<'_>) -> Result<bool, LevelError> {
    let (key, _) = line.text.split_once(':').unwrap_or_default();
    if line.text.starts_with(['#', ';']) {
        Ok(false)
    } else if has_words(key) {
        let name = key.trim().to_lowercase().chars().take(20).collect();
        Err(line.place.error(Mistake::UnknownKey(name)))
    } else if is_mostly_cells(line.text) {
        Ok(true)
    } else {
        Err(line.place.error(Mistake::StrayWords))
    }
}

fn check_cells(rows: &[Text<'_>]) -> Result<(), LevelError> {
    rows.iter()
        .flat_map(|&row| cells(row))
        .try_for_each(|cell| cell.map(drop))
}

/// Spaces around a row are ignored. But where a grid has spaces for floor, some of those may have
/// been meant as floor too. It is safer to ask for dots than to drop a row or a column.
fn check_spaces(rows: &[Text<'_>], lines_of_spaces: &[usize]) -> Result<(), LevelError> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Ok(());
    };
    let length = |row: &Text<'_>| row.text.chars().count();
    let width = rows.iter().map(length).max().unwrap_or(0);
    let has_spaces_for_floor = rows.iter().any(|row| row.text.contains(' '));
    for row in rows.iter().filter(|row| length(row) < width) {
        if has_spaces_for_floor || row.untrimmed_length == width {
            return Err(row.place.error(Mistake::SpacesAtTheEdge));
        }
    }
    let between_rows = first.place.line..last.place.line;
    match lines_of_spaces
        .iter()
        .find(|line| between_rows.contains(line))
    {
        Some(&line) if has_spaces_for_floor => {
            Err(Place { line, column: 1 }.error(Mistake::SpacesAtTheEdge))
        }
        _ => Ok(()),
    }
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
