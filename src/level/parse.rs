//! From a level's keys and rows to its rules and its position.

use std::str::FromStr;

use super::body::Body;
use super::error::{LevelError, Mistake, Place};
use super::lines::{Keys, Mark, Text, cells, split};
use super::{Level, MAX_BYTES, MAX_MAZE_SIDE, MAX_SIDE};
use crate::grid::{Grid, Pos, Size};
use crate::rules::start::Setup;
use crate::rules::{Mode, Rules, Supply};
use crate::text::{printable, with_plain_spaces};

/// A file with `mode` or `goal`, or with no food, is a maze. Any other is a puzzle.
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        read(text, false)
    }
}

impl Level {
    /// Reads a level as a maze, even if it would otherwise be a puzzle.
    pub fn parse_maze(text: &str) -> Result<Self, LevelError> {
        read(text, true)
    }
}

fn read(text: &str, as_maze: bool) -> Result<Level, LevelError> {
    if text.len() > MAX_BYTES {
        return Err(Place::FIRST.error(Mistake::TooLong));
    }
    let text = with_plain_spaces(text);
    let (keys, rows) = split(&text)?;
    let par = value(&keys, "par", Mistake::BadPar, |text| {
        text.parse().ok().filter(|&moves| moves > 0)
    })?;
    let speed = value(&keys, "speed", Mistake::BadSpeed, |text| {
        text.parse()
            .ok()
            .filter(|speed| Mode::SPEEDS.contains(speed))
    })?;
    let has_food = rows
        .iter()
        .any(|&row| cells(row).any(|cell| matches!(cell, Ok(Mark::Food(_)))));
    let rules = read_rules(&keys, as_maze || !has_food)?;

    let (mut setup, body) = read_grid(&rows, &rules)?;
    let place_of = |pos: Pos| rows[usize::from(pos.y)].place.right(usize::from(pos.x));
    let locate = |(pos, mistake)| place_of(pos).error(mistake);
    setup.snake = match keys.get("body") {
        Some(letters) => {
            let path = body
                .follow(letters.text)
                .map_err(|(at, mistake)| letters.place.right(at).error(mistake))?;
            body.check_covered(path).map_err(locate)?
        }
        None => body.trace().map_err(locate)?,
    };
    let is_puzzle = rules.supply == Supply::Fixed;
    let start = setup
        .validate(rules)
        .map_err(|error| locate((body.head, Mistake::Setup(error))))?;
    if !is_puzzle && start.board.spots().len() == 0 {
        return Err(locate((body.head, Mistake::NoRoom)));
    }
    if let Some((pos, _)) = start
        .board
        .foods()
        .find(|&(pos, _)| start.board.is_barren(pos))
    {
        return Err(locate((pos, Mistake::FoodOutOfReach)));
    }
    // Each bite takes a cell, and a pair takes two bites.
    let most = (start.board.spots().len() + start.board.food_count())
        / if rules.has_stomach() { 2 } else { 1 };
    if let Some(key) = keys.get("goal")
        && rules
            .goal
            .is_some_and(|goal| usize::from(goal.get()) > most)
    {
        return Err(key.place.error(Mistake::GoalTooHigh(most)));
    }
    let shown = |name| keys.get(name).map(|value| printable(value.text));
    Ok(Level {
        name: shown("name"),
        author: shown("author"),
        note: shown("note"),
        hint: shown("hint"),
        par,
        speed,
        start,
    })
}

/// Reads the key called `name`, in lower case, if it is given.
fn value<T>(
    keys: &Keys<'_>,
    name: &str,
    mistake: Mistake,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, LevelError> {
    keys.get(name)
        .map(|value| read(&value.text.to_lowercase()).ok_or(value.place.error(mistake)))
        .transpose()
}

fn read_rules(keys: &Keys<'_>, as_maze: bool) -> Result<Rules, LevelError> {
    let mode = value(keys, "mode", Mistake::BadMode, |text| {
        Mode::from_name(text).filter(|mode| matches!(mode, Mode::Arcade | Mode::Fruit))
    })?;
    let goal = value(keys, "goal", Mistake::BadGoal, |text| text.parse().ok())?;
    let wrap = value(keys, "wrap", Mistake::BadWrap, |text| match text {
        "yes" | "true" | "on" => Some(true),
        "no" | "false" | "off" => Some(false),
        _ => None,
    })?;
    let usual = if as_maze || goal.is_some() {
        Mode::Arcade
    } else {
        Mode::Puzzle
    };
    Ok(Rules {
        wrap: wrap.unwrap_or(false),
        goal,
        ..mode.unwrap_or(usual).rules()
    })
}

/// The walls and foods as a setup, and the snake's cells, which are not yet in order.
fn read_grid(rows: &[Text<'_>], rules: &Rules) -> Result<(Setup, Body), LevelError> {
    let first = rows.first().ok_or(Place::FIRST.error(Mistake::NoGrid))?;
    let longest = if rules.supply == Supply::Fixed {
        MAX_SIDE
    } else {
        MAX_MAZE_SIDE
    };
    if let Some(extra) = rows.get(longest) {
        return Err(extra.place.error(Mistake::TooLarge));
    }
    let expected = first.text.chars().count();
    let mut setup = Setup::new(
        Size::new(expected.min(longest) as u16, rows.len() as u16),
        Vec::new(),
    );
    let (mut head, mut body) = (None, Vec::new());
    for (row, y) in rows.iter().zip(0..) {
        for (mark, x) in cells(*row).zip(0..) {
            let (pos, place) = (Pos::new(x, y), row.place.right(x.into()));
            if usize::from(x) == longest {
                return Err(place.error(Mistake::TooLarge));
            }
            match mark? {
                Mark::Floor => {}
                Mark::Wall => setup.walls.push(pos),
                Mark::Food(food) if rules.allows(food) => setup.foods.push((pos, food)),
                Mark::Food(food) => return Err(place.error(Mistake::ForeignFood(food))),
                Mark::Gate(depth) if rules.supply == Supply::Fixed => {
                    setup.gates.push((pos, depth))
                }
                Mark::Gate(_) => return Err(place.error(Mistake::GateInMaze)),
                Mark::Body => body.push(pos),
                Mark::Head if head.is_some() => return Err(place.error(Mistake::TwoHeads)),
                Mark::Head => head = Some(pos),
            }
        }
        let found = row.text.chars().count();
        if found != expected {
            let uneven = Mistake::UnevenRow {
                row: usize::from(y) + 1,
                found,
                expected,
            };
            return Err(row.place.right(found.min(expected)).error(uneven));
        }
    }
    let head = head.ok_or(first.place.error(Mistake::NoHead))?;
    let body = Body::new(
        Grid {
            size: setup.size,
            wraps: rules.wrap,
        },
        head,
        &body,
    );
    Ok((setup, body))
}
