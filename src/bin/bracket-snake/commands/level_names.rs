//! From what follows `puzzle`, `maze` or `solve` to a level. A name wins over a file of that name.

use std::path::Path;

use anyhow::{Result, bail};
use bracket_snake::generator::Difficulty;

use super::now::{fresh_seed, today};
use crate::cli::wrong_call;
use crate::days;
use crate::levels::{Collection, Generated, KnownLevel};
use crate::store;

const PUZZLE_NAMES: &str = "name a file, a number, a date, easy, normal or hard, or a grade and \
    a seed";

/// The level that `name` stands for, after the word `command`.
pub fn find_level(collection: Collection, name: &Path, command: &str) -> Result<KnownLevel> {
    let text = name.to_str().unwrap_or_default();
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return numbered(collection, text);
    }
    if collection == Collection::Puzzles
        && let Some(puzzle) = generated(text, name.exists(), command)?
    {
        return Ok(KnownLevel::generate(puzzle));
    }
    let level = store::read_level(name, collection.mode())?;
    if level.mode() != collection.mode() {
        bail!(
            "{0} is a maze, not a puzzle; play it with bracket-snake maze {0}",
            name.display()
        );
    }
    Ok(KnownLevel::from_file(level, name.to_owned()))
}

/// The grade, if `name` is one alone. That stands for another puzzle each time.
pub fn grade_alone(name: &Path) -> Option<Difficulty> {
    Difficulty::from_name(name.to_str()?)
}

fn numbered(collection: Collection, number: &str) -> Result<KnownLevel> {
    let index = number
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    match index.and_then(|index| collection.all().nth(index)) {
        Some(built_in) => Ok(built_in.into()),
        None => {
            let (noun, last) = (collection.mode().name(), collection.len());
            Err(wrong_call(format!(
                "there is no {noun} {number}; use 1 to {last}"
            )))
        }
    }
}

/// The generated puzzle that is called `text`. It is `None` if `text` should be read as a file.
fn generated(text: &str, is_a_file: bool, command: &str) -> Result<Option<Generated>> {
    if text.eq_ignore_ascii_case("daily") {
        return Ok(Some(Generated::Daily(today())));
    }
    if let Some(difficulty) = Difficulty::from_name(text) {
        return Ok(Some(Generated::fresh(difficulty, fresh_seed())));
    }
    if let Some(fresh) = Generated::from_name(text) {
        return Ok(Some(fresh));
    }
    let is_like_a_date = text.starts_with(|first: char| first.is_ascii_digit())
        && text
            .chars()
            .all(|symbol| symbol.is_ascii_digit() || "-/.".contains(symbol));
    if is_like_a_date {
        match days::parse(text, today(), command) {
            Ok(date) => return Ok(Some(Generated::Daily(date))),
            Err(fault) if !is_a_file => return Err(wrong_call(fault)),
            Err(_) => {}
        }
    }
    // With no folder and no extension, it may be a misspelled name rather than a missing file.
    if !is_a_file && !text.is_empty() && !text.contains(['/', '\\', '.']) {
        bail!(
            "cannot read {text}: there is no such file or puzzle; {PUZZLE_NAMES}, as in: \
             {command} hard-331"
        );
    }
    Ok(None)
}
