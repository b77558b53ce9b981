//! Hints where the exact search gives up.

use bracket_snake::level::Level;
use bracket_snake::solver::{Solution, hint};
use bracket_snake::{End, letters};

use crate::support::play;

const TWENTY_FOODS: &str = r#"
ooO.'..)........
......].......".
....}'.(....[...
..(........'....
...{.......]....
................
.....}.)....[...
.....{..........
..............."
......(.........
..).............
...............'"#;

#[test]
fn a_hint_in_a_wide_open_level_leads_to_some_solution() {
    let mut game = TWENTY_FOODS.parse::<Level>().unwrap().game();
    let Solution::FoundSome(moves) = hint(&game.view()) else {
        panic!("the hint should settle for any solution")
    };
    assert_eq!(play(&mut game, &letters(&moves)).end, Some(End::Solved));
}
