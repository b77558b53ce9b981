//! Themes, and what can be told apart without colour.

use std::collections::HashSet;

use bracket_snake::Mode;
use clap::ValueEnum;
use ratatui::style::{Color, Modifier};

use super::harness::{Harness, corridor};
use super::screens::every_screen;
use crate::theme::{Depth, Theme, ThemeName};

fn colours(name: ThemeName, depth: Depth) -> HashSet<Color> {
    let screens = every_screen().into_iter().flat_map(|(_, mut screen)| {
        screen.app.theme = Theme::load(name, depth);
        screen.buffer().content
    });
    screens.flat_map(|cell| [cell.fg, cell.bg]).collect()
}

#[test]
fn each_theme_keeps_to_the_colours_that_the_terminal_has() {
    for &name in ThemeName::value_variants() {
        assert!(!colours(name, Depth::Indexed).iter().any(|colour| matches!(colour, Color::Rgb(..))));
        assert!(
            !colours(name, Depth::Sixteen)
                .iter()
                .any(|colour| matches!(colour, Color::Rgb(..) | Color::Indexed(_)))
        );
    }
    assert_eq!(colours(ThemeName::Mono, Depth::Rgb), [Color::Reset].into());
}

/// The contrast ratio of the Web Content Accessibility Guidelines.
fn contrast(a: Color, b: Color) -> f64 {
    let light = |colour| {
        let Color::Rgb(r, g, b) = colour else { unreachable!() };
        let [r, g, b] = [r, g, b].map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.05 + 0.2126 * r + 0.7152 * g + 0.0722 * b
    };
    (light(a) / light(b)).max(light(b) / light(a))
}

#[test]
fn all_words_and_foods_are_readable_on_dark_and_light_terminals() {
    let (black, white) = (Color::Rgb(0, 0, 0), Color::Rgb(255, 255, 255));
    for (name, mut screen) in every_screen() {
        for (&theme, (ink, paper)) in ThemeName::value_variants()
            .iter()
            .flat_map(|theme| [(theme, (black, white)), (theme, (white, black))])
        {
            screen.app.theme = Theme::load(theme, Depth::Rgb);
            let is_read =
                |symbol: &str| symbol.chars().all(|c| c.is_ascii_alphanumeric() || "()[]{}\"';".contains(c));
            for cell in screen.buffer().content.iter().filter(|cell| is_read(cell.symbol())) {
                let or = |colour, own| if colour == Color::Reset { own } else { colour };
                assert!(contrast(or(cell.fg, ink), or(cell.bg, paper)) >= 3.0, "{name}, {theme:?}: {cell:?}");
            }
        }
    }
}

#[test]
fn what_a_food_would_do_shows_without_colour() {
    for (width, height) in [(40, 14), (80, 24), (120, 36)] {
        let look = |stomach: &str, food: &str| -> (String, Modifier) {
            let mut game = Harness::playing(corridor(Mode::Classic, stomach, food, 0));
            let (buffer, board) = (game.resize(width, height).buffer(), game.app.layout().unwrap().board);
            let pos = board.positions().find(|&pos| buffer[pos].symbol() == food).unwrap();
            (buffer[(pos.x + 1, pos.y)].symbol().into(), buffer[pos].modifier)
        };
        let looks = [
            look("(", ")"),
            look("", "'"),
            look("", "\""),
            look("((((", "["),
            look("", ")"),
            look("(((((", ")"),
        ];
        assert_eq!(HashSet::from(looks.clone()).len(), looks.len(), "{looks:?}");
    }
}

#[test]
fn ascii_has_a_stand_in_for_everything() {
    for (name, mut screen) in every_screen() {
        let questions = screen.text().matches('?').count();
        screen.app.settings.ascii = true;
        assert!(screen.text().is_ascii(), "{name}");
        assert_eq!(screen.text().matches('?').count(), questions, "{name}");
    }
}
