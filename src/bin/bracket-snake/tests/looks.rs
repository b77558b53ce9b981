//! Themes, and what can be told apart without colour.

use std::collections::{BTreeSet, HashSet};

use bracket_snake::{Fair, Food, Mode, Rules, Side, Supply};
use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::harness::{Harness, Opening, corridor, game, turns};
use super::screens::every_screen;
use crate::settings::theme::{Depth, Paint, Theme, ThemeName};
use crate::widgets::layout::top_margin;
use crate::widgets::look::Look;
use crate::widgets::tile::FoodStyle;

fn colours(name: ThemeName, depth: Depth) -> HashSet<Color> {
    let screens = every_screen()
        .into_iter()
        .flat_map(|(_, mut screen)| screen.dress(name, depth).buffer().content);
    screens.flat_map(|cell| [cell.fg, cell.bg]).collect()
}

#[test]
fn each_theme_keeps_to_the_colours_that_the_terminal_has() {
    for &name in &ThemeName::ALL {
        assert!(
            !colours(name, Depth::Indexed)
                .iter()
                .any(|colour| matches!(colour, Color::Rgb(..)))
        );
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
        let Color::Rgb(r, g, b) = colour else {
            unreachable!()
        };
        let [r, g, b] =
            [r, g, b].map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.05 + 0.2126 * r + 0.7152 * g + 0.0722 * b
    };
    (light(a) / light(b)).max(light(b) / light(a))
}

pub const NAMES: [&str; 16] = [
    "black",
    "red",
    "green",
    "yellow",
    "blue",
    "magenta",
    "cyan",
    "gray",
    "darkgray",
    "lightred",
    "lightgreen",
    "lightyellow",
    "lightblue",
    "lightmagenta",
    "lightcyan",
    "white",
];
const XTERM: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const CONSOLE: [u32; 16] = [
    0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555,
    0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];

/// A cell's text and background as the terminal shows them, where `own` is the terminal's own pair.
fn as_shown(cell: &Cell, depth: Depth, own: (Color, Color)) -> (Color, Color) {
    let index = |colour| NAMES.iter().position(|name| name.parse() == Ok(colour));
    let palette = if depth == Depth::Console {
        CONSOLE
    } else {
        XTERM
    };
    let rgb = |colour, index: Option<usize>, own| match index {
        Some(index) => Color::from_u32(palette[index]),
        None if colour == Color::Reset => own,
        None => colour,
    };
    let fore = index(cell.fg).map(|index| {
        if cell.modifier.contains(Modifier::BOLD) {
            index | 8
        } else {
            index
        }
    });
    let back = index(cell.bg).map(|index| {
        if depth == Depth::Console {
            index & 7
        } else {
            index
        }
    });
    (rgb(cell.fg, fore, own.0), rgb(cell.bg, back, own.1))
}

#[test]
fn all_words_and_foods_are_readable_on_dark_and_light_terminals_of_every_depth() {
    let (black, white) = (Color::Rgb(0, 0, 0), Color::Rgb(255, 255, 255));
    let is_read = |symbol: &str| {
        symbol
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "()[]{}\"';#*".contains(c))
    };
    let mut faint = BTreeSet::new();
    for (_, mut screen) in every_screen() {
        for &theme in &ThemeName::ALL {
            for depth in [Depth::Rgb, Depth::Sixteen, Depth::Console] {
                screen.in_ascii(depth == Depth::Console);
                for cell in screen
                    .dress(theme, depth)
                    .buffer()
                    .content
                    .iter()
                    .filter(|cell| is_read(cell.symbol()))
                {
                    let shown =
                        [(black, white), (white, black)].map(|own| as_shown(cell, depth, own));
                    if shown
                        .into_iter()
                        .any(|(fore, back)| contrast(fore, back) < 3.0)
                    {
                        faint.insert(format!("{theme:?}, {depth:?}: {} on {}", cell.fg, cell.bg));
                    }
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn each_family_has_its_own_colours_and_none_is_the_snakes() {
    for name in [ThemeName::Default, ThemeName::Light, ThemeName::Colorblind] {
        for depth in [Depth::Rgb, Depth::Indexed, Depth::Sixteen] {
            let theme = Theme::load(name, depth);
            let families = Food::OPENERS.map(|food| theme.family(food));
            let tiles: HashSet<_> = families.iter().map(|family| family.quiet.style()).collect();
            assert_eq!(tiles.len(), 5, "{name:?}, {depth:?}");
            let paints = |side| {
                (0..8)
                    .map(|index| theme.body(side, index))
                    .chain([theme.head_of(side).ground])
                    .collect::<Vec<_>>()
            };
            let snake: Vec<Paint> = Side::BOTH.map(paints).concat();
            assert_ne!(
                paints(Side::First)[0],
                paints(Side::Second)[0],
                "{name:?}, {depth:?}"
            );
            for tile in families
                .iter()
                .flat_map(|family| [family.quiet, family.bright])
            {
                assert!(
                    !snake.contains(&tile.ground),
                    "{name:?}, {depth:?}: {tile:?}"
                );
            }
        }
    }
}

#[test]
fn on_a_dark_board_the_food_that_digests_is_the_brightest_thing() {
    for name in [ThemeName::Default, ThemeName::Colorblind] {
        let theme = Theme::load(name, Depth::Rgb);
        let light = |paint: Paint| contrast(paint.color(), Color::Rgb(0, 0, 0));
        let families = Food::OPENERS.map(|food| theme.family(food));
        let others = families.iter().map(|family| family.quiet.ground).chain([
            theme.head.ground,
            theme.rival_head.ground,
            theme.flash,
            theme.wall,
        ]);
        let brightest_other = others.map(light).fold(0.0, f64::max);
        assert!(
            families
                .iter()
                .all(|family| light(family.bright.ground) > brightest_other),
            "{name:?}"
        );
    }
}

#[test]
fn the_stomach_shows_in_the_snake_with_its_top_behind_the_head() {
    for (width, height, ascii) in [
        (40, 14, false),
        (80, 24, false),
        (120, 30, false),
        (80, 24, true),
    ] {
        let mut game = Harness::playing(corridor(Mode::Classic, "", "{[(", 0));
        game.resize(width, height)
            .in_ascii(ascii)
            .keys("ddds")
            .wait(1000);
        let (buffer, board) = (game.buffer(), game.app.context.layout.unwrap().board);
        let span = game.app.context.layout.unwrap().span;
        let row =
            board.y + (crate::widgets::layout::top_margin(span, ascii) + 4 * span + span / 2) / 2;
        let in_snake = board
            .positions()
            .filter(|pos| pos.y == row && pos.x <= board.x + 6 * span);
        let foods: String = in_snake
            .map(|pos| buffer[pos].symbol())
            .filter(|symbol| "{[(".contains(symbol))
            .collect();
        assert_eq!(foods, "{[(", "{}", game.text());
    }
}

/// The character of `food` on the board, and the cell to its right.
fn food_and_side(player: &Harness, food: &str) -> [Cell; 2] {
    let (buffer, board) = (player.buffer(), player.app.context.layout.unwrap().board);
    let pos = board
        .positions()
        .filter(|&pos| buffer[pos].symbol() == food)
        .last()
        .unwrap();
    [buffer[pos].clone(), buffer[(pos.x + 1, pos.y)].clone()]
}

#[test]
fn each_bite_has_one_of_three_looks_in_every_theme_and_at_every_size() {
    let eat = [("(", ")"), ("]", ";")];
    let may_eat = [("", "["), ("(", "["), ("(", ";")];
    let avoid = [("", ")"), ("{{{{", "["), ("(((((", ")")];
    for name in ThemeName::ALL {
        for (width, height, ascii) in [
            (40, 14, false),
            (80, 24, false),
            (80, 24, true),
            (120, 36, false),
            (200, 55, false),
        ] {
            let look = |&(stomach, food): &(&str, &str)| {
                let mut replay = corridor(Mode::Arcade, stomach, food, 0);
                let Supply::Fair(fair) = replay.start.rules().supply else {
                    unreachable!()
                };
                let supply = Supply::Fair(Fair {
                    foods: 0,
                    openers: 0,
                    ..fair
                });
                replay.start = replay
                    .start
                    .setup()
                    .clone()
                    .validate(Rules {
                        supply,
                        ..*replay.start.rules()
                    })
                    .unwrap();
                let mut player = Harness::playing(replay);
                player
                    .resize(width, height)
                    .dress(name, Depth::Rgb)
                    .in_ascii(ascii);
                let (buffer, layout) = (player.buffer(), player.app.context.layout.unwrap());
                let top = layout.board.y + (top_margin(layout.span, ascii) + 4 * layout.span) / 2;
                let cell = Rect::new(
                    layout.board.x + 1 + 3 * layout.span,
                    top,
                    layout.span,
                    layout.span / 2 + layout.span % 2,
                );
                let own = cell
                    .positions()
                    .find(|&pos| buffer[pos].symbol() == food)
                    .unwrap();
                let has_a_cross = cell
                    .positions()
                    .any(|pos| ["×", "x"].contains(&buffer[pos].symbol()));
                assert!(!has_a_cross || name == ThemeName::Mono);
                let tile = if buffer[own].modifier.contains(Modifier::REVERSED) {
                    Paint::Ink
                } else if buffer[own].bg == Color::Reset {
                    Paint::Paper
                } else {
                    Paint::Color(buffer[own].bg)
                };
                let (food, theme) = (
                    Food::from_symbol(food.parse().unwrap()).unwrap(),
                    &player.app.context.theme,
                );
                [Look::Eat, Look::MayEat, Look::Avoid]
                    .into_iter()
                    .find(|&look| {
                        let style = FoodStyle::new(food, look, theme);
                        style.tile.ground == tile && style.mark.is_some() == has_a_cross
                    })
            };
            for (cases, expected) in [
                (&eat[..], Look::Eat),
                (&may_eat, Look::MayEat),
                (&avoid, Look::Avoid),
            ] {
                for case in cases {
                    assert_eq!(
                        look(case),
                        Some(expected),
                        "{case:?}, {name:?}, {width}x{height}"
                    );
                }
            }
        }
    }
}

#[test]
fn in_a_puzzle_with_a_trick_only_death_is_avoided() {
    for (level, is_avoided) in [
        ("ooO.).(", true),
        ("ooO.).;", false),
        ("ooO.).\\", false),
        ("ooO.)0(", false),
    ] {
        let mut player = Harness::new(Opening::puzzle(level.parse().unwrap()));
        assert_eq!(
            food_and_side(player.resize(40, 14), ")")[1].symbol() == "×",
            is_avoided,
            "{level}"
        );
    }
}

#[test]
fn with_colour_no_punctuation_stands_beside_the_food_and_fading_still_shows() {
    let mut player = Harness::playing(turns(game(Mode::Arcade)));
    player.dress(ThemeName::Default, Depth::Rgb);
    let mut has_seen_fading = false;
    for direction in &bracket_snake::solver::autopilot::play(&mut player.game().clone())[..150] {
        let buffer = player
            .keys(&direction.letter().to_string())
            .wait(1000)
            .buffer();
        let board = player.app.context.layout.unwrap().board;
        let text: String = board.positions().map(|pos| buffer[pos].symbol()).collect();
        assert!(
            !text.contains(['!', '+', '…', '×', '░']),
            "{}",
            player.text()
        );
        let fading = player
            .game()
            .board()
            .foods()
            .filter(|&(pos, _)| player.game().is_fading(pos))
            .count();
        assert_eq!(
            board
                .positions()
                .filter(|&pos| buffer[pos].modifier.contains(Modifier::DIM))
                .count(),
            fading
        );
        has_seen_fading |= fading > 0;
    }
    assert!(has_seen_fading);
}

#[test]
fn ascii_has_a_stand_in_for_everything() {
    for (name, mut screen) in every_screen() {
        let questions = screen.text().matches('?').count();
        screen.in_ascii(true);
        assert!(screen.text().is_ascii(), "{name}");
        assert_eq!(screen.text().matches('?').count(), questions, "{name}");
    }
}

#[test]
fn a_dead_snake_can_still_be_seen_without_colour() {
    let mut game = Harness::playing(turns(game(Mode::Classic)));
    let at_the_crash = game.keys("dd").wait(1000).keys("w").text();
    assert!(at_the_crash.contains('█') && game.wait(5000).text() == at_the_crash);
}
