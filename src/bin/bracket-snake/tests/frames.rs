//! Every screen, through the real frame writer and into an emulated terminal.

use std::collections::BTreeSet;

use bracket_snake::replay::Replay;
use bracket_snake::{Direction, Mode, Pos, Rules, Setup, Size, Start, Supply};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::harness::{Harness, Opening, turns};
use super::looks::NAMES;
use super::screens::every_screen;
use crate::effect::{Effect, Request};
use crate::event::Event;
use crate::id::Dice;
use crate::settings::keys::Key;
use crate::settings::theme::{Depth, ThemeName};
use crate::terminal::Display;

fn emulated(colour: Color) -> vt100::Color {
    match colour {
        Color::Reset => vt100::Color::Default,
        Color::Rgb(r, g, b) => vt100::Color::Rgb(r, g, b),
        Color::Indexed(index) => vt100::Color::Idx(index),
        named => vt100::Color::Idx(
            NAMES
                .iter()
                .position(|name| name.parse() == Ok(named))
                .unwrap() as u8,
        ),
    }
}

pub fn assert_shows(terminal: &vt100::Screen, buffer: &Buffer, name: &str) {
    for pos in buffer.area.positions() {
        let (drawn, shown) = (&buffer[pos], terminal.cell(pos.y, pos.x).unwrap());
        let has = |modifier| drawn.modifier.contains(modifier);
        let shows_ink = drawn.symbol() != " " || !drawn.modifier.is_empty();
        assert_eq!(
            (
                shown.contents().trim(),
                shows_ink.then(|| shown.fgcolor()),
                shown.bgcolor()
            ),
            (
                drawn.symbol().trim(),
                shows_ink.then(|| emulated(drawn.fg)),
                emulated(drawn.bg)
            ),
            "{name} at {pos}"
        );
        assert_eq!(
            [
                shown.bold(),
                shown.dim(),
                shown.underline(),
                shown.inverse()
            ],
            [
                Modifier::BOLD,
                Modifier::DIM,
                Modifier::UNDERLINED,
                Modifier::REVERSED
            ]
            .map(has),
            "{name} at {pos}"
        );
    }
}

/// Each screen is sent as its changes from the one before, so what is left over would show too.
#[test]
fn the_terminal_shows_each_screens_characters_colours_and_attributes() {
    let looks = [
        (ThemeName::Default, Depth::Rgb),
        (ThemeName::Light, Depth::Indexed),
        (ThemeName::Default, Depth::Sixteen),
        (ThemeName::Mono, Depth::Rgb),
    ];
    let mut screens = every_screen();
    for (width, height) in [(80, 24), (40, 14), (200, 60)] {
        let mut terminal =
            vt100::Parser::new(height.try_into().unwrap(), width.try_into().unwrap(), 0);
        let mut writer = Display::new();
        for (theme, depth) in looks {
            for (name, screen) in &mut screens {
                let buffer = screen.resize(width, height).dress(theme, depth).buffer();
                writer.draw(&screen.app);
                terminal.process(&writer.take_bytes());
                assert_shows(
                    terminal.screen(),
                    &buffer,
                    &format!("{name}, {theme:?}, {depth:?}"),
                );
            }
        }
    }
}

/// A move redraws only patches of the board, so this compares every frame with a full repaint.
#[test]
fn the_patches_of_a_move_leave_nothing_stale_at_any_size_of_cell() {
    let start = Start::custom(Mode::Arcade, Some(Size::new(9, 10)), None).unwrap();
    let wrapped = Replay::new(Mode::Arcade, start.with_wrap(true).unwrap(), 3);
    let mut spans = BTreeSet::new();
    for (height, theme) in (14..=42).step_by(4).zip(ThemeName::ALL.into_iter().cycle()) {
        let mut game = Harness::playing(wrapped.clone());
        game.resize(140, height).dress(theme, Depth::Rgb).keys("b");
        spans.insert(game.app.context.layout.unwrap().span);
        let mut terminal =
            vt100::Parser::new(height.try_into().unwrap(), 140.try_into().unwrap(), 0);
        let mut writer = Display::new();
        for _ in 0..200 {
            writer.draw(&game.wait(40).app);
            terminal.process(&writer.take_bytes());
            assert_shows(terminal.screen(), &game.buffer(), &format!("{height} rows"));
        }
        assert!(game.game().pairs() > 0);
    }
    assert!(spans.len() >= 6, "{spans:?}");
}

#[test]
fn a_move_repaints_only_the_two_ends_of_a_long_snake() {
    let snake = (1..18).rev().map(|x| Pos::new(x, 4)).collect();
    let rules = Rules {
        supply: Supply::Fruit(0),
        ..Mode::Fruit.rules()
    };
    let start = Setup::new(Size::new(20, 20), snake)
        .validate(rules)
        .unwrap();
    let mut game = Harness::playing(turns(Replay::new(Mode::Fruit, start, 1)));
    for (width, height) in [(80, 24), (240, 67)] {
        let before = game
            .resize(width, height)
            .dress(ThemeName::Default, Depth::Rgb)
            .wait(500)
            .buffer();
        let (after, layout) = (
            game.keys("d").wait(500).buffer(),
            game.app.context.layout.unwrap(),
        );
        let changed = before
            .diff(&after)
            .into_iter()
            .filter(|&(x, y, _)| layout.board.contains((x, y).into()));
        let columns: Vec<u16> = changed
            .map(|(x, ..)| (x - layout.board.x) / layout.span)
            .collect();
        assert!(
            !columns.is_empty() && !columns.iter().any(|column| (6..16).contains(column)),
            "{columns:?}"
        );
    }
}

#[test]
fn wide_characters_leave_nothing_behind() {
    let texts = ["ab日本cd", "日本語cd", "a日本語d", "x", "abcdef日"];
    let (mut terminal, mut writer) = (vt100::Parser::default(), Display::new());
    for text in texts
        .into_iter()
        .flat_map(|first| texts.map(|second| [first, second]))
        .flatten()
    {
        let puzzle = Harness::new(Opening::puzzle(
            format!("note: {text}\nooO()")
                .parse::<bracket_snake::level::Level>()
                .unwrap(),
        ));
        writer.draw(&puzzle.app);
        terminal.process(&writer.take_bytes());
        let shown = terminal.screen().contents();
        let row = shown
            .lines()
            .find_map(|row| row.split_once(&format!("│ {text}")))
            .unwrap()
            .1;
        assert_eq!(row.trim(), "│");
    }
}

/// An unfinished game of 60,000 moves.
fn long_game() -> Replay {
    let rules = Rules {
        supply: Supply::Fruit(0),
        ..Mode::Fruit.rules()
    };
    let snake = vec![Pos::new(2, 0), Pos::new(1, 0), Pos::new(0, 0)];
    let start = Setup::new(Size::new(8, 8), snake).validate(rules).unwrap();
    let circle = [
        Direction::Down,
        Direction::Left,
        Direction::Up,
        Direction::Right,
    ];
    Replay {
        moves: circle.repeat(15_000),
        ..Replay::new(Mode::Fruit, start, 1)
    }
}

#[test]
fn a_very_long_game_is_opened_in_the_background_and_the_screen_says_so() {
    let mut viewer = Harness::new(Opening::Watch(long_game()));
    viewer.shows("Move 0 of 60000").send(Event::Key(Key::End));
    viewer.is_slow = true;
    viewer
        .keys("b")
        .shows("Opening a long game")
        .keys("\x1b")
        .serve();
    viewer.shows("End of replay").keys("b").serve();
    assert_eq!(viewer.shows("Paused").live().game().steps(), 60_000);
}

#[test]
fn a_long_saved_game_that_is_not_waited_for_is_free_for_another_terminal() {
    let mut first = Harness::menu();
    let id = Dice::new(1).new_id();
    first.store().save(id, &long_game()).unwrap();
    let request = Effect::Store(Request::Continue(id));
    for answer in first.carry_out(request) {
        first.is_slow = true;
        first.send(answer);
    }
    first.shows("Opening a long game").keys("\x1b").serve();

    let mut second = first.beside(Opening::Menu);
    assert_eq!(second.continue_game(id).game().steps(), 60_000);
}

#[test]
fn the_screen_says_so_while_a_stored_game_is_being_read() {
    for (key, result) in [("c", "Copied"), ("v", "Move 0 of")] {
        let mut game = Harness::playing(turns(super::harness::game(Mode::Classic)));
        game.keys("dw").choose("Scores").is_slow = true;
        game.keys(key).shows("Reading the game").serve();
        game.hides("Reading the game").shows(result);
    }
}
