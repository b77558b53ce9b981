//! Reading a level's keys and grid.

use std::str::FromStr;

use super::body::Body;
use super::error::{LevelError, Mistake, Place};
use super::{Level, MAX_BYTES, MAX_SIDE};
use crate::food::Food;
use crate::grid::{Grid, Pos, Size};
use crate::rules::Mode;
use crate::start::Setup;
use crate::text::{normalised, printable};

/// A piece of a line, without the white space around it.
#[derive(Clone, Copy)]
struct Text<'a> {
    text: &'a str,
    place: Place,
}

impl<'a> Text<'a> {
    fn trimmed(text: &'a str, place: Place) -> Self {
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        Self { text: text.trim(), place: place.right(indent) }
    }
}

/// The values of the `key: value` lines above the grid.
#[derive(Default)]
struct Keys<'a> {
    name: Option<Text<'a>>,
    author: Option<Text<'a>>,
    note: Option<Text<'a>>,
    par: Option<Text<'a>>,
    body: Option<Text<'a>>,
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        if text.len() > MAX_BYTES {
            return Err(Place::FIRST.error(Mistake::TooLong));
        }
        let text = normalised(text);
        let (keys, rows) = split(&text)?;
        let par = keys.par.map(read_par).transpose()?;

        let (mut setup, body) = read_grid(&rows)?;
        let place_of = |pos: Pos| rows[usize::from(pos.y)].place.right(usize::from(pos.x));
        let locate = |(pos, mistake)| place_of(pos).error(mistake);
        setup.snake = match keys.body.filter(|letters| !letters.text.is_empty()) {
            Some(letters) => {
                let path = body
                    .follow(letters.text)
                    .map_err(|(at, mistake)| letters.place.right(at).error(mistake))?;
                body.check_covered(path).map_err(locate)?
            }
            None => body.trace().map_err(locate)?,
        };
        if setup.foods.is_empty() {
            return Err(rows[0].place.error(Mistake::NoFood));
        }
        let start = setup
            .validate(Mode::Puzzle.rules())
            .map_err(|error| locate((body.head, Mistake::Setup(error))))?;
        Ok(Self { name: shown(keys.name), author: shown(keys.author), note: shown(keys.note), par, start })
    }
}

impl<'a> Keys<'a> {
    /// Where the value of the key called `name` goes.
    fn slot(&mut self, name: &str) -> Option<&mut Option<Text<'a>>> {
        match name {
            "name" => Some(&mut self.name),
            "author" => Some(&mut self.author),
            "note" => Some(&mut self.note),
            "par" => Some(&mut self.par),
            "body" => Some(&mut self.body),
            _ => None,
        }
    }
}

fn read_par(par: Text<'_>) -> Result<u32, LevelError> {
    match par.text.parse() {
        Ok(0) | Err(_) => Err(par.place.error(Mistake::BadPar)),
        Ok(moves) => Ok(moves),
    }
}

/// A key's value as it is safe to show, unless it is empty.
fn shown(value: Option<Text<'_>>) -> Option<String> {
    let text = printable(value?.text);
    if text.is_empty() { None } else { Some(text) }
}

/// Sorts the lines into keys and rows, and drops the comments. No cell is a colon, so a colon marks a key.
fn split(text: &str) -> Result<(Keys<'_>, Vec<Text<'_>>), LevelError> {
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
            return Err(line.place.error(Mistake::UnknownKey(name.chars().take(20).collect())));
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
    text.chars().any(|symbol| symbol.is_alphabetic() && mark(symbol).is_err())
}

/// Tells a first row with a typo in it from a sentence.
fn is_mostly_cells(text: &str) -> bool {
    let non_cells = text.chars().filter(|&symbol| mark(symbol).is_err()).count();
    3 * non_cells < text.chars().count()
}

/// What a character of the grid stands for.
enum Mark {
    Floor,
    Wall,
    Head,
    Body,
    Food(Food),
}

/// Reads one character of the grid.
fn mark(symbol: char) -> Result<Mark, Mistake> {
    match symbol {
        '.' | ' ' => Ok(Mark::Floor),
        '#' => Ok(Mark::Wall),
        'O' => Ok(Mark::Head),
        'o' => Ok(Mark::Body),
        '“' | '”' | '„' => Err(Mistake::CurlyQuote('"')),
        '‘' | '’' | '‚' => Err(Mistake::CurlyQuote('\'')),
        _ => match Food::from_symbol(symbol) {
            Some(food) if Food::STACKABLE.contains(&food) => Ok(Mark::Food(food)),
            _ => Err(Mistake::UnknownCell(symbol)),
        },
    }
}

/// Reads each character of a row, and locates any mistake.
fn cells(row: Text<'_>) -> impl Iterator<Item = Result<Mark, LevelError>> {
    row.text.chars().enumerate().map(move |(x, symbol)| {
        let mark = if x < MAX_SIDE { mark(symbol) } else { Err(Mistake::TooLarge) };
        mark.map_err(|mistake| row.place.right(x).error(mistake))
    })
}

/// The walls and foods as a setup, and the snake's cells, which are not yet in order.
fn read_grid(rows: &[Text<'_>]) -> Result<(Setup, Body), LevelError> {
    let first = rows.first().ok_or(Place::FIRST.error(Mistake::NoGrid))?;
    if let Some(extra) = rows.get(MAX_SIDE) {
        return Err(extra.place.error(Mistake::TooLarge));
    }
    let expected = first.text.chars().count();
    let mut setup = Setup::new(Size::new(expected.min(MAX_SIDE) as u16, rows.len() as u16), Vec::new());
    let (mut head, mut body) = (None, Vec::new());
    for (row, y) in rows.iter().zip(0..) {
        for (mark, x) in cells(*row).zip(0..) {
            let pos = Pos::new(x, y);
            match mark? {
                Mark::Floor => {}
                Mark::Wall => setup.walls.push(pos),
                Mark::Food(food) => setup.foods.push((pos, food)),
                Mark::Body => body.push(pos),
                Mark::Head if head.is_some() => {
                    return Err(row.place.right(x.into()).error(Mistake::TwoHeads));
                }
                Mark::Head => head = Some(pos),
            }
        }
        let found = row.text.chars().count();
        if found != expected {
            let uneven = Mistake::UnevenRow { row: usize::from(y) + 1, found, expected };
            return Err(row.place.right(found.min(expected)).error(uneven));
        }
    }
    let head = head.ok_or(first.place.error(Mistake::NoHead))?;
    let body = Body::new(Grid { size: setup.size, wraps: false }, head, &body);
    Ok((setup, body))
}
