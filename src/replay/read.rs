//! From text to a replay.

use std::iter::{Enumerate, Peekable};
use std::num::NonZeroU16;

use super::check::Check;
use super::template::{self, scan};
use super::{Aid, MAGIC, MAX_BYTES, MAX_MOVES, Replay, ReplayError, VERSION, write};
use crate::food::Food;
use crate::game::Game;
use crate::grid::{Direction, Pos, Size};
use crate::rules::{Cadence, Fair, Mode, Rules, Scoring, Supply};
use crate::start::{Setup, Start};
use crate::text::normalised;

impl Replay {
    /// Reads a replay, plays it, and checks that it ends as it says. Returns the final state too.
    pub fn parse(text: &str) -> Result<(Self, Game), ReplayError> {
        if text.len() > MAX_BYTES {
            return Err(ReplayError::TooLong);
        }
        let text = normalised(text).to_ascii_lowercase();
        check_version(&text)?;
        let (content, check) = text.rsplit_once("check:").ok_or(ReplayError::CutShort)?;
        if check.trim().len() < 16 {
            return Err(ReplayError::CutShort);
        }

        let mut lines = Lines { lines: content.lines().enumerate().peekable(), number: 0 };
        // The first line that is not blank is the version, which has been checked.
        lines.lines.find(|(_, line)| !line.trim().is_empty());
        let replay = lines.replay()?;
        let result: [u64; 3] = lines.required("result", |text| scan(template::RESULT, text))?;

        let game = replay.game();
        let expected = format!("{:016x}", Check::of_text(content).with_state(&game));
        let made = (game.steps() - replay.start.setup().steps) as usize;
        let moves_fit = replay.moves.len() <= made + usize::from(game.end().is_some());
        if check.trim() != expected || result != write::result(&game) || !moves_fit {
            return Err(ReplayError::Altered);
        }
        Ok((replay, game))
    }
}

fn check_version(text: &str) -> Result<(), ReplayError> {
    let first = text.trim_start().lines().next().unwrap_or_default();
    match first.strip_prefix(MAGIC).and_then(|version| version.trim().parse().ok()) {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(ReplayError::Newer(version)),
        _ if MAGIC.starts_with(text.trim()) => Err(ReplayError::CutShort),
        _ => Err(ReplayError::NotAReplay),
    }
}

/// The lines still to be read. Their order is fixed.
struct Lines<'a> {
    lines: Peekable<Enumerate<std::str::Lines<'a>>>,
    /// The number of the line last looked at.
    number: usize,
}

impl<'a> Lines<'a> {
    fn peek(&mut self) -> Option<&'a str> {
        while self.lines.next_if(|(_, line)| line.trim().is_empty()).is_some() {}
        let &(index, line) = self.lines.peek()?;
        self.number = index + 1;
        Some(line.trim())
    }

    fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, ReplayError> {
        let Some(value) = self.peek().and_then(|line| line.strip_prefix(key)?.strip_prefix(':')) else {
            return Ok(None);
        };
        self.lines.next();
        read(value.trim()).map(Some).ok_or(ReplayError::BadLine { line: self.number, key })
    }

    fn required<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ReplayError> {
        self.optional(key, read)?.ok_or(ReplayError::BadLine { line: self.number, key })
    }

    /// The words of an optional line.
    fn list<T>(&mut self, key: &'static str, read: fn(&str) -> Option<T>) -> Result<Vec<T>, ReplayError> {
        Ok(self.optional(key, |text| text.split_whitespace().map(read).collect())?.unwrap_or_default())
    }

    fn replay(&mut self) -> Result<Replay, ReplayError> {
        let mut replay = Replay {
            mode: self.required("mode", Mode::from_name)?,
            start: self.start()?,
            seed: self.required("seed", |text| text.parse().ok())?,
            speed: self.required("speed", |text| text.parse().ok().filter(|n| Mode::SPEEDS.contains(n)))?,
            turn_based: self.required("pacing", |text| match text {
                "turn-based" => Some(true),
                "real-time" => Some(false),
                _ => None,
            })?,
            daily: self.optional("daily", |text| (text == "yes").then_some(()))?.is_some(),
            aid: self.optional("unranked", |text| Aid::ALL.into_iter().find(|aid| aid.name() == text))?,
            moves: Vec::new(),
        };
        while let Some(moves) = self.optional("moves", directions)? {
            replay.moves.extend(moves);
            if replay.moves.len() > MAX_MOVES {
                return Err(ReplayError::TooLong);
            }
        }
        Ok(replay)
    }

    fn start(&mut self) -> Result<Start, ReplayError> {
        let supply = self.required("supply", supply)?;
        let [step, bite, quotes, brackets, chain] =
            self.required("scoring", |text| scan(template::SCORING, text))?;
        let [stalemate, pace_doubles_at] = self.required("options", |text| scan(template::OPTIONS, text))?;
        let scoring = Scoring { step, bite, quotes, brackets, chain: chain > 0 };
        let rules = Rules { supply, scoring, stalemate: stalemate > 0, pace_doubles_at };

        let size: Size = self.required("size", |text| text.parse().ok())?;
        let snake = self.required("snake", |text| {
            let (head, body) = text.split_once(' ')?;
            let (head, body) = (position(head)?, directions(body.trim())?);
            let path: Vec<Pos> = std::iter::once(head).chain(size.walk(head, body.iter().copied())).collect();
            (path.len() > body.len()).then_some(path)
        })?;
        let walls = self.list("walls", position)?;
        let foods = self.list("food", |word| {
            let (place, symbol) = word.split_at_checked(word.len() - 1)?;
            Some((position(place)?, food(symbol)?))
        })?;
        let stomach = self.list("stomach", food)?;
        let [score, steps] =
            self.optional("counts", |text| scan(template::COUNTS, text))?.unwrap_or_default();
        Ok(Setup { size, snake, walls, foods, stomach, score, steps }.validate(rules)?)
    }
}

fn supply(text: &str) -> Option<Supply> {
    if let Some([count]) = scan(template::FRUIT, text) {
        return Some(Supply::Fruit(count));
    }
    if let Some(numbers) = scan::<u16, 6>(template::SCHEDULE, text) {
        let cadence =
            |at: usize| Some(Cadence { first: numbers[at], every: NonZeroU16::new(numbers[at + 1])? });
        return Some(Supply::Schedule([cadence(0)?, cadence(2)?, cadence(4)?]));
    }
    if let Some([foods, openers, clear, lifetime, gap]) = scan::<u16, 5>(template::FAIR, text) {
        let [foods, openers, clear, gap] = [foods, openers, clear, gap].map(|n| u8::try_from(n).ok());
        let fair = Fair { foods: foods?, openers: openers?, clear_ahead: clear?, lifetime, fade_gap: gap? };
        return Some(Supply::Fair(fair));
    }
    (text == template::FIXED).then_some(Supply::Fixed)
}

fn directions(letters: &str) -> Option<Vec<Direction>> {
    letters.chars().map(Direction::from_letter).collect()
}

fn position(text: &str) -> Option<Pos> {
    let (x, y) = text.split_once(',')?;
    Some(Pos::new(x.parse().ok()?, y.parse().ok()?))
}

fn food(symbol: &str) -> Option<Food> {
    Food::from_symbol(symbol.parse().ok()?)
}
