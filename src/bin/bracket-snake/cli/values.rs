//! Parsers for the values that flags take.

use std::time::Duration;

use bracket_snake::generator::Difficulty;
use bracket_snake::{Mode, Opponent, Rival};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::settings::theme::ThemeName;

pub fn mode_among<const N: usize>(modes: [Mode; N]) -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(modes.map(Mode::name))
        .try_map(|name| Mode::from_name(&name).ok_or("no such mode"))
}

pub fn opponent() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(Opponent::ALL.map(Opponent::name))
        .try_map(|name| Opponent::from_name(&name).ok_or("no such rival"))
}

pub fn rival() -> impl TypedValueParser<Value = Rival> {
    PossibleValuesParser::new(Rival::ALL.map(Rival::name))
        .try_map(|name| Rival::from_name(&name).ok_or("no such rival"))
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name))
        .try_map(|name| Difficulty::from_name(&name).ok_or("no such difficulty"))
}

pub fn whole_number(text: &str) -> Result<u64, String> {
    text.parse()
        .map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

pub fn game_count() -> impl TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=1_000_000)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("use a number of seconds, such as 30 or 0.5, or 0 for no limit")
}

pub fn theme() -> impl TypedValueParser<Value = ThemeName> {
    let names =
        ThemeName::ALL.map(|theme| PossibleValue::new(theme.name()).aliases(theme.aliases()));
    PossibleValuesParser::new(names)
        .try_map(|name| ThemeName::from_name(&name).ok_or("no such theme"))
}
