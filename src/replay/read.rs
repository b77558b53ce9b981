//! From text to a replay.

use std::num::NonZeroU16;

use super::name::read_quoted;
use super::template::{self, scan};
use super::{
    Aid, MAGIC, MAX_BYTES, MAX_MOVES, Replay, ReplayError, Round, VERSION, check_supply, write,
};
use crate::food::Food;
use crate::game::Game;
use crate::game::opponent::Opponent;
use crate::grid::{Direction, Grid, Pos, Size};
use crate::rules::start::{Setup, Start};
use crate::rules::{Cadence, Fair, Mode, Rules, Scoring, Supply};
use crate::text::normalised;

impl Replay {
    /// Reads a replay, plays it, and checks that it ends as it says. Returns the final state too.
    pub fn parse(text: &str) -> Result<(Self, Game), ReplayError> {
        if text.len() > MAX_BYTES {
            return Err(ReplayError::TooLong);
        }
        let as_written = normalised(text);
        let text = as_written.to_ascii_lowercase();
        check_version(&text)?;
        let (content, check) = text.rsplit_once("check:").ok_or(ReplayError::CutShort)?;
        let check = check.trim();
        if check.len() < 16 {
            return Err(ReplayError::CutShort);
        }

        let mut fields = Fields::new(content, &as_written[..content.len()]);
        let replay = fields.replay()?;
        let result: [u64; 3] = fields.required("result", |text| scan(template::RESULT, text))?;
        let game = replay.checked_game().ok_or(ReplayError::Altered)?;
        // Moves that were wrapped anew are other words, so they are also hashed as they were
        // written.
        let checks = |content: &str| check == write::check_value(content, &game);
        let is_whole = fields.rest.is_empty() && result == write::result(&game);
        if is_whole && (checks(content) || checks(&replay.content(&game))) {
            Ok((replay, game))
        } else {
            Err(ReplayError::Altered)
        }
    }
}

/// Checks that `text` begins as a replay in a format that this release reads.
fn check_version(text: &str) -> Result<(), ReplayError> {
    let opening = text
        .split_whitespace()
        .take(3)
        .collect::<Vec<_>>()
        .join(" ");
    if MAGIC.starts_with(&opening) {
        return Err(ReplayError::CutShort);
    }
    match opening
        .strip_prefix(MAGIC)
        .and_then(|version| version.trim().parse().ok())
    {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(ReplayError::Newer(version)),
        _ => Err(ReplayError::NotAReplay),
    }
}

/// The `key: value` fields still to be read, in their fixed order. A value runs up to the next
/// key, so it makes no difference where the lines break.
struct Fields<'a> {
    /// The whole text with its capitals, which only names keep.
    as_written: &'a str,
    /// What is left of the text, in lower case.
    rest: &'a str,
}

/// Splits `text` before its first key. Only a name may hold a colon.
fn split_at_key(text: &str) -> (&str, &str) {
    let Some(colon) = text.find(':') else {
        return (text, "");
    };
    let before_key = text[..colon].trim_end_matches(|symbol: char| !symbol.is_whitespace());
    text.split_at(before_key.len())
}

impl<'a> Fields<'a> {
    fn new(text: &'a str, as_written: &'a str) -> Self {
        let (_version, rest) = split_at_key(text);
        Self { as_written, rest }
    }

    /// The error for a field that was due where `rest` begins.
    fn bad_line(&self, key: &'static str) -> ReplayError {
        let before = &self.as_written[..self.as_written.len() - self.rest.len()];
        ReplayError::BadLine {
            line: 1 + before.matches('\n').count(),
            key,
        }
    }

    /// The text after the next field's key, if that is `key`.
    fn after(&self, key: &str) -> Option<&'a str> {
        self.rest.strip_prefix(key)?.strip_prefix(':')
    }

    /// Reads the next field with `read` if it is `key`, and otherwise leaves it.
    fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ReplayError> {
        let Some(after_key) = self.after(key) else {
            return Ok(None);
        };
        let (value, rest) = split_at_key(after_key);
        let value = read(value.trim()).ok_or_else(|| self.bad_line(key))?;
        self.rest = rest;
        Ok(Some(value))
    }

    /// Reads the next field with `read`. It must be `key`.
    fn required<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ReplayError> {
        self.optional(key, read)?.ok_or_else(|| self.bad_line(key))
    }

    /// The name on an optional line.
    fn name(&mut self, key: &'static str) -> Result<Option<String>, ReplayError> {
        let Some(after_key) = self.after(key) else {
            return Ok(None);
        };
        let as_written = &self.as_written[self.as_written.len() - after_key.len()..];
        let (name, length) = read_quoted(as_written).ok_or_else(|| self.bad_line(key))?;
        self.rest = after_key[length..].trim_start();
        Ok(Some(name))
    }

    /// The words of an optional line.
    fn list<T>(
        &mut self,
        key: &'static str,
        read: fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, ReplayError> {
        let items = self.optional(key, |text| text.split_whitespace().map(read).collect())?;
        Ok(items.unwrap_or_default())
    }

    /// Reads every field before the result.
    fn replay(&mut self) -> Result<Replay, ReplayError> {
        let is_a_name =
            |text: &str| (1..=20).contains(&text.len()) && !text.contains(char::is_whitespace);
        let mode = self.required("mode", |text| is_a_name(text).then(|| text.to_owned()))?;
        let mut replay = Replay {
            mode: Mode::from_name(&mode).ok_or(ReplayError::UnknownMode(mode))?,
            start: self.start()?,
            seed: self.required("seed", |text| text.parse().ok())?,
            speed: self.required("speed", |text| {
                text.parse().ok().filter(|n| Mode::SPEEDS.contains(n))
            })?,
            turn_based: self.required("pacing", |text| match text {
                "turn-based" => Some(true),
                "real-time" => Some(false),
                _ => None,
            })?,
            daily: self.flag("daily")?,
            aid: self.optional("unranked", Aid::from_name)?,
            more_aid: self.list("more-help", Aid::from_name)?,
            bots: [self.name("bot")?, self.name("rival-bot")?],
            beat: self.optional("beat", |text| text.parse().ok())?,
            hints: self
                .optional("hints", |text| text.parse().ok())?
                .unwrap_or(0),
            late: self.flag("late")?,
            name: self.name("name")?,
            generated: self.name("generated")?,
            par: self.optional("par", |text| text.parse().ok())?,
            moves: self.moves("moves")?,
            round: None,
        };
        if replay.start.is_duel() {
            replay.round = Some(Round {
                against: self.required("against", Opponent::from_name)?,
                won: self.required("rounds", |text| scan(template::ROUNDS, text))?,
                moves: self.moves("rival-moves")?,
            });
        }
        replay.check_round().map_err(|_| ReplayError::Altered)?;
        Ok(replay)
    }

    /// The moves on any number of lines.
    fn moves(&mut self, key: &'static str) -> Result<Vec<Direction>, ReplayError> {
        let mut moves = Vec::new();
        while let Some(line) = self.optional(key, read_directions)? {
            moves.extend(line);
            if moves.len() > MAX_MOVES {
                return Err(ReplayError::TooLong);
            }
        }
        Ok(moves)
    }

    /// Whether an optional line is there, and says `yes`.
    fn flag(&mut self, key: &'static str) -> Result<bool, ReplayError> {
        Ok(self
            .optional(key, |text| (text == "yes").then_some(()))?
            .is_some())
    }

    /// Reads the rules and the starting position.
    fn start(&mut self) -> Result<Start, ReplayError> {
        let supply = self.required("supply", read_supply)?;
        check_supply(supply)?;
        let [step, bite, quotes, brackets, chain] =
            self.required("scoring", |text| scan(template::SCORING, text))?;
        let [stalemate, pace_doubles_at] =
            self.required("options", |text| scan(template::OPTIONS, text))?;
        let scoring = Scoring {
            step,
            bite,
            quotes,
            brackets,
            chain: chain > 0,
        };
        let (wrap, goal) = (
            self.flag("wrap")?,
            self.optional("goal", |text| text.parse().ok())?,
        );
        let keeps_food_in_reach = self.flag("food-in-reach")?;
        let rules = Rules {
            supply,
            scoring,
            stalemate: stalemate > 0,
            pace_doubles_at,
            wrap,
            goal,
            food_in_reach: true,
        };

        let size: Size = self.required("size", |text| text.parse().ok())?;
        let read_path = |text: &str| read_snake(Grid { size, wraps: wrap }, text);
        let snake = self.required("snake", read_path)?;
        let rival = self.optional("rival", read_path)?.unwrap_or_default();
        let walls = self.list("walls", read_position)?;
        let gates = self.list("gates", read_gate)?;
        let foods = self.list("food", read_placed_food)?;
        let stomach = self.list("stomach", read_food)?;
        let [score, steps] = self
            .optional("counts", |text| scan(template::COUNTS, text))?
            .unwrap_or_default();
        let start = Setup {
            size,
            snake,
            rival,
            walls,
            gates,
            foods,
            stomach,
            score,
            steps,
        }
        .validate(rules)?;
        // Without that line, food may appear in a pocket, as it did in the game that was recorded.
        if start.board.spots().has_barren_cells() && !keeps_food_in_reach {
            return Ok(start.setup().clone().validate(Rules {
                food_in_reach: false,
                ..rules
            })?);
        }
        Ok(start)
    }
}

fn read_supply(text: &str) -> Option<Supply> {
    if let Some([count]) = scan(template::FRUIT, text) {
        return Some(Supply::Fruit(count));
    }
    if let Some(numbers) = scan::<u16, 6>(template::SCHEDULE, text) {
        let cadence = |at: usize| {
            Some(Cadence {
                first: numbers[at],
                every: NonZeroU16::new(numbers[at + 1])?,
            })
        };
        return Some(Supply::Schedule([cadence(0)?, cadence(2)?, cadence(4)?]));
    }
    if let Some([foods, openers, clear, lifetime, gap]) = scan::<u16, 5>(template::FAIR, text) {
        let byte = |number: u16| u8::try_from(number).ok();
        let fair = Fair {
            foods: byte(foods)?,
            openers: byte(openers)?,
            clear_ahead: byte(clear)?,
            lifetime,
            fade_gap: byte(gap)?,
        };
        return Some(Supply::Fair(fair));
    }
    (text == template::FIXED).then_some(Supply::Fixed)
}

/// Reads a head and the way to the tail, such as `2,0 aa`, if that way stays on the board.
fn read_snake(grid: Grid, text: &str) -> Option<Vec<Pos>> {
    let (head, body) = text.split_once(char::is_whitespace)?;
    let mut pos = read_position(head)?;
    let mut path = vec![pos];
    for direction in read_directions(body)? {
        pos = grid.neighbour(pos, direction)?;
        path.push(pos);
    }
    Some(path)
}

/// Reads a position and its food, such as `4,2(`.
fn read_placed_food(word: &str) -> Option<(Pos, Food)> {
    let (place, symbol) = word.split_at_checked(word.len() - 1)?;
    Some((read_position(place)?, read_food(symbol)?))
}

/// Reads a position and its depth, such as `4,2=3`.
fn read_gate(word: &str) -> Option<(Pos, u8)> {
    let (place, depth) = word.split_once('=')?;
    Some((read_position(place)?, depth.parse().ok()?))
}

fn read_directions(letters: &str) -> Option<Vec<Direction>> {
    letters
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(Direction::from_letter)
        .collect()
}

fn read_position(text: &str) -> Option<Pos> {
    let (x, y) = text.split_once(',')?;
    Some(Pos::new(x.parse().ok()?, y.parse().ok()?))
}

fn read_food(symbol: &str) -> Option<Food> {
    Food::from_symbol(symbol.parse().ok()?)
}
