//! Playing puzzles.

use bracket_snake::level::{Level, built_in};

use super::harness::{Harness, Opening};
use super::own_levels::solve_it;
use crate::settings::theme::{Depth, ThemeName};

fn level(number: usize) -> Harness {
    Harness::new(Opening::puzzle(built_in()[number - 1].clone()))
}

#[test]
fn solving_gives_stars_saves_the_best_and_leads_on() {
    let mut game = level(1);
    game.keys("ddddddssa")
        .shows("Solved")
        .shows("★★☆")
        .shows("9 moves, par 7");
    game.keys("rdddddss")
        .shows("★★★")
        .keys("rddddddssa\n")
        .shows("Nesting");
    game.choose("Puzzles")
        .keys("←")
        .shows("A pair: par 7, best 7")
        .shows("3 of 144 stars");
}

#[test]
fn undo_and_redo_work_after_a_death_and_a_restart() {
    let mut game = level(5);
    game.keys("ddddddsss")
        .shows("Game Over")
        .keys("u")
        .hides("Game Over")
        .keys("y")
        .shows("Game Over");
    assert_eq!(game.keys("r").moves(), "");
    assert_eq!(game.keys("yy").moves(), "dd");
    assert_eq!(game.keys("usyy").moves(), "ds");
}

#[test]
fn undo_takes_back_a_restart_even_after_other_moves() {
    assert_eq!(level(1).keys("ddddru").moves(), "dddd");
    assert_eq!(level(1).keys("ddddrsdrrusuuuu").moves(), "dddd");
}

#[test]
fn a_wall_or_the_body_is_a_bump_that_costs_no_move() {
    assert_eq!(level(2).keys("swad").hides("Game Over").moves(), "d");
    assert_eq!(
        Harness::new(Opening::puzzle(
            "ooooooO(.\n........)".parse::<Level>().unwrap()
        ))
        .keys("saw")
        .moves(),
        "sa"
    );
}

#[test]
fn a_plainly_lost_position_says_so_until_it_is_undone() {
    level(4)
        .keys("dd")
        .shows("Cannot be won")
        .shows("closing bracket")
        .keys("u")
        .hides("Cannot be won");
    level(5).keys("dddddd").shows("The stomach is full");
    level(8).keys("dds").shows("no way out");
}

#[test]
fn a_hint_stays_while_it_is_followed() {
    level(1)
        .keys("i")
        .shows("→")
        .keys("d")
        .shows("→")
        .keys("w")
        .hides("→");
}

#[test]
fn the_par_of_a_level_from_a_file_is_worked_out() {
    Harness::new(Opening::puzzle(
        "par: 99\nooO.(.)".parse::<Level>().unwrap(),
    ))
    .shows("Par   4");
}

#[test]
fn every_level_has_large_cells_and_its_whole_note_at_80x24() {
    for (index, built_in) in built_in().iter().enumerate() {
        let mut game = level(index + 1);
        let layout = game.app.context.layout.unwrap();
        assert!(layout.span >= 4 && !layout.slim, "level {}", index + 1);
        game.shows(built_in.note.as_ref().unwrap().rsplit(' ').next().unwrap());
    }
}

#[test]
fn redoing_a_solution_does_not_store_it_again() {
    assert_eq!(
        level(1)
            .keys("dddddssuyuy")
            .shows("Solved")
            .finished()
            .len(),
        1
    );
}

#[test]
fn picking_the_level_in_play_goes_back_to_it() {
    assert_eq!(level(1).keys("ddm\n\n").moves(), "dd");
}

fn own(text: &str) -> Harness {
    Harness::new(Opening::puzzle(text.parse::<Level>().unwrap()))
}

#[test]
fn the_first_hint_is_the_trick_and_the_second_is_moves() {
    own("note: A lane.\nhint: Just go.\nooO(.)")
        .hides("Just go.")
        .keys("i")
        .shows("Just go.")
        .hides("Hint:")
        .keys("i")
        .shows("Hint: → → →");
}

#[test]
fn a_gate_bumps_until_the_stomach_holds_its_number() {
    let mut game = own("ooO1)2\n..(.##");
    assert_eq!(
        game.shows("gate 2 is shut")
            .hides("a gate is open")
            .keys("d")
            .shows("needs 1 inside")
            .game()
            .steps(),
        0
    );
    game.keys("s")
        .shows("a gate is open")
        .keys("dwd")
        .shows("Solved")
        .keys("?")
        .shows("is open only");
}

#[test]
fn the_gauge_says_when_a_bite_will_pass_and_when_a_semicolon_would_help() {
    own("ooO\\]")
        .keys("d")
        .shows("next bite is safe")
        .keys("d")
        .shows("Solved")
        .shows("\\]");
    own("ooO];")
        .keys("d")
        .hides("Cannot be won")
        .shows("to empty")
        .keys("d")
        .shows("Solved");
}

#[test]
fn finishing_a_chapter_is_celebrated_once_and_so_is_the_last_level() {
    let mut game = level(7);
    for _ in 0..5 {
        solve_it(&mut game).keys("\n");
    }
    solve_it(&mut game)
        .keys("\n")
        .shows("Chapter complete")
        .shows("18 of 18 stars")
        .keys("\n")
        .shows("Puzzle 13");
    solve_it(&mut game.beside(Opening::puzzle(built_in()[11].clone())))
        .keys("\n")
        .shows("Puzzle 13");
    solve_it(&mut level(built_in().len()))
        .keys("\n")
        .shows("The end");
}

#[test]
fn a_gate_is_a_solid_door_while_shut_and_a_frame_while_open() {
    for (width, height) in [(40, 14), (80, 24)] {
        let mut game = own("ooO1)....\n..(.#####");
        game.resize(width, height)
            .dress(ThemeName::Default, Depth::Rgb);
        let behind_the_number = |game: &Harness| {
            let (buffer, board) = (game.buffer(), game.app.context.layout.unwrap().board);
            buffer[board
                .positions()
                .find(|&pos| buffer[pos].symbol() == "1")
                .unwrap()]
            .bg
        };
        let theme = game.app.context.theme.clone();
        assert!(theme.gate.ground != theme.wall);
        assert_eq!(behind_the_number(&game), theme.gate.ground.color());
        assert_eq!(behind_the_number(game.keys("s")), theme.floor.color());
    }
}
