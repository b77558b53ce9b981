//! The three looks of food, and the two snakes of a duel, as people with each kind of colour
//! vision see them.
//!
//! Colour blindness is simulated with the matrices of Machado, Oliveira and Fernandes (2009), at
//! full severity. A distance is the CIE76 ΔE in CIELAB, where about 2 can just be noticed.

use bracket_snake::{Food, Side};
use ratatui::style::Color;

use crate::settings::theme::{Depth, Paint, Theme, ThemeName};
use crate::widgets::look::Look;
use crate::widgets::tile::FoodStyle;

/// Two things that must be told apart are at least this far from each other.
const LEAST_DISTANCE: f64 = 25.0;

/// Two looks also differ by this much in lightness alone, which runs from 0 to 100.
const LEAST_LIGHTNESS: f64 = 12.0;

/// A food to eat, and one to avoid, are at least this far from the floor.
const LEAST_FROM_THE_FLOOR: f64 = 30.0;

type Matrix = [[f64; 3]; 3];

#[rustfmt::skip]
const VISIONS: [(&str, Matrix); 4] = [
    ("typical vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// From linear sRGB to XYZ, with each row divided by that of white.
const TO_XYZ: Matrix = [
    [0.4339, 0.3762, 0.1899],
    [0.2126, 0.7152, 0.0722],
    [0.0177, 0.1095, 0.8728],
];

fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| (row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2]).clamp(0.0, 1.0))
}

fn lab(paint: Paint, vision: Matrix) -> [f64; 3] {
    let channels = match paint.color() {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(index) => {
            let rgb = anstyle_lossy::xterm_to_rgb(index.into(), Default::default());
            [rgb.0, rgb.1, rgb.2]
        }
        other => panic!("{other} depends on the terminal"),
    };
    let linear = channels
        .map(|channel| f64::from(channel) / 255.0)
        .map(|value| {
            if value <= 0.04045 {
                value / 12.92
            } else {
                ((value + 0.055) / 1.055).powf(2.4)
            }
        });
    let [x, y, z] = times(TO_XYZ, times(vision, linear)).map(|value| {
        if value > 0.008856 {
            value.cbrt()
        } else {
            7.787 * value + 16.0 / 116.0
        }
    });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The whole distance, and that in lightness alone.
fn distances(a: Paint, b: Paint, vision: Matrix) -> (f64, f64) {
    let (a, b) = (lab(a, vision), lab(b, vision));
    let whole = (0..3)
        .map(|axis| (a[axis] - b[axis]).powi(2))
        .sum::<f64>()
        .sqrt();
    (whole, (a[0] - b[0]).abs())
}

/// Runs `faults` on each theme that has colours, in RGB and in 256 colours, with each vision.
fn assert_no_faults(faults: impl Fn(&Theme, Matrix) -> Vec<String>) {
    let mut found = Vec::new();
    for name in ThemeName::ALL
        .into_iter()
        .filter(|&name| name != ThemeName::Mono)
    {
        for depth in [Depth::Rgb, Depth::Indexed] {
            for (vision_name, vision) in VISIONS {
                for fault in faults(&Theme::load(name, depth), vision) {
                    found.push(format!("{name:?}, {depth:?}, {vision_name}: {fault}"));
                }
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn tiles(look: Look, theme: &Theme) -> Vec<Paint> {
    let foods = Food::OPENERS.into_iter().chain([Food::Semicolon]);
    let mut tiles: Vec<_> = foods
        .map(|food| FoodStyle::new(food, look, theme).tile.ground)
        .collect();
    tiles.dedup();
    tiles
}

#[test]
fn the_simulation_confuses_what_colour_blind_people_confuse() {
    let [red, green] = [Color::Rgb(200, 60, 40), Color::Rgb(90, 140, 30)].map(Paint::Color);
    assert!(distances(red, green, VISIONS[0].1).0 > 70.0);
    assert!(distances(red, green, VISIONS[2].1).0 < 10.0);
}

#[test]
fn the_three_looks_stay_apart_and_differ_in_lightness() {
    assert_no_faults(|theme, vision| {
        let mut faults = Vec::new();
        for (one, other) in [
            (Look::Eat, Look::MayEat),
            (Look::Eat, Look::Avoid),
            (Look::MayEat, Look::Avoid),
        ] {
            for (a, b) in pairs(tiles(one, theme), tiles(other, theme)) {
                let (whole, lightness) = distances(a, b, vision);
                if whole < LEAST_DISTANCE || lightness < LEAST_LIGHTNESS {
                    faults.push(format!(
                        "{one:?} {}, {other:?} {}: {whole:.0}, {lightness:.0}",
                        a.color(),
                        b.color()
                    ));
                }
            }
        }
        faults
    });
}

#[test]
fn the_best_bite_and_the_worst_both_stand_out_from_the_floor() {
    assert_no_faults(|theme, vision| {
        let loud = [tiles(Look::Eat, theme), tiles(Look::Avoid, theme)].concat();
        let faint = loud
            .into_iter()
            .filter(|&tile| distances(tile, theme.floor, vision).0 < LEAST_FROM_THE_FLOOR);
        faint
            .map(|tile| format!("{} is faint", tile.color()))
            .collect()
    });
}

#[test]
fn the_two_snakes_stay_apart_and_the_second_is_striped() {
    assert_no_faults(|theme, vision| {
        let snake = |side| {
            (0..8)
                .map(|place| theme.body(side, place))
                .chain([theme.head_of(side).ground])
                .collect()
        };
        let mut faults = Vec::new();
        for (a, b) in pairs(snake(Side::First), snake(Side::Second)) {
            let (whole, _) = distances(a, b, vision);
            if whole < LEAST_DISTANCE {
                faults.push(format!("{}, {}: {whole:.0}", a.color(), b.color()));
            }
        }
        let (_, stripes) = distances(
            theme.body(Side::Second, 0),
            theme.body(Side::Second, 1),
            vision,
        );
        faults.extend((stripes < LEAST_LIGHTNESS / 2.0).then(|| format!("stripes: {stripes:.0}")));
        faults.sort();
        faults.dedup();
        faults
    });
}

fn pairs(ones: Vec<Paint>, others: Vec<Paint>) -> Vec<(Paint, Paint)> {
    ones.iter()
        .flat_map(|&one| others.iter().map(move |&other| (one, other)))
        .collect()
}
