//! The cells that only later puzzles have: `;`, the escape and the gates.

use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use bracket_snake::solver::{Hopeless, hopeless};
use bracket_snake::{End, Food, Game, Mode, Outcome, Pos};

use crate::support::{corridor, moves, play, stomach};

fn game(text: &str) -> Game {
    text.parse::<Level>().unwrap().game()
}

#[test]
fn a_semicolon_empties_even_a_clogged_or_full_stomach() {
    for held in ["", "([", "(]", "((((("] {
        let mut game = corridor(Mode::Puzzle, held, ";(");
        assert_eq!(play(&mut game, "d").outcome, Outcome::Flushed);
        assert_eq!((stomach(&game).as_str(), game.end()), ("", None));
    }
}

#[test]
fn an_escaped_bite_grows_the_snake_and_leaves_the_stomach_alone() {
    for symbol in r"[])';\".chars() {
        let mut game = corridor(Mode::Puzzle, "(", &format!(r"\{symbol})"));
        assert_eq!(
            play(&mut game, "dd").outcome,
            Outcome::Passed(Food::from_symbol(symbol).unwrap())
        );
        assert_eq!((stomach(&game).as_str(), game.snake().size()), ("(", 5));
        assert_eq!(
            play(&mut game, "d").end,
            Some(End::Solved),
            "only one bite is escaped"
        );
    }
}

#[test]
fn an_escape_waits_for_the_next_bite() {
    assert_eq!(play(&mut game(r"ooO\...]"), "ddddd").end, Some(End::Solved));
}

#[test]
fn an_escape_kills_on_a_full_stomach() {
    let mut game = corridor(Mode::Puzzle, "(((((", r"\");
    assert_eq!(
        play(&mut game, "d").end,
        Some(End::FullStomach(Food::Escape))
    );
}

#[test]
fn undo_takes_an_escape_back_and_gives_it_back() {
    let mut game = game(r"ooO\]()");
    let (escape, passed) = (play(&mut game, "d"), play(&mut game, "d"));
    game.undo(passed.undo);
    assert!(game.stomach().is_escaping());
    game.undo(escape.undo);
    assert!(!game.stomach().is_escaping());
}

#[test]
fn semicolons_and_escapes_must_be_eaten_too() {
    for text in ["ooO();", r"ooO()\"] {
        let mut game = game(text);
        assert_eq!(play(&mut game, "dd").end, None);
        assert_eq!(play(&mut game, "d").end, Some(End::Solved));
    }
}

#[test]
fn a_gate_is_a_wall_unless_the_stomach_holds_exactly_its_number() {
    for gate in 0..=5 {
        for held in 0..=5 {
            let mut game = game(&format!("ooO{:.<5}{gate};", "(".repeat(held)));
            assert_eq!(
                play(&mut game, "dddddd").end,
                (held != gate).then_some(End::Wall)
            );
        }
    }
}

#[test]
fn the_body_follows_freely_and_the_gate_stays() {
    let mut game = game("wrap: yes\nooO0(..\n#####)#\n#######");
    assert_eq!(play(&mut game, "ddddddd").end, None);
    assert_eq!(game.board().gate(Pos::new(3, 0)), Some(0));
    assert_eq!(play(&mut game, "d").end, Some(End::Wall));
}

#[test]
fn a_maze_has_neither_gates_nor_escapes() {
    let maze = |cell| Level::parse_maze(&format!("ooO..\n..{cell}..\n....."));
    assert!(maze('.').is_ok() && maze('1').is_err() && maze('\\').is_err());
}

#[test]
fn trouble_is_not_hopeless_while_a_semicolon_or_an_escape_can_mend_it() {
    for (text, keys, reason) in [
        ("ooO);", "d", None),
        ("ooO(((((;", "ddddd", None),
        ("ooO;)(", "dd", Some(Hopeless::Clogged)),
        (r"ooO.\]", "d", None),
        (r"ooO\]", "d", None),
        (r"ooO\]]", "d", Some(Hopeless::Unpaired(Food::CloseSquare))),
        ("ooO(0)", "d", Some(Hopeless::Trapped)),
    ] {
        let mut game = game(text);
        play(&mut game, keys);
        assert_eq!(hopeless(&game.view()), reason, "{text}");
    }
}

#[test]
fn a_replay_keeps_every_new_cell() {
    let level: Level = r"ooO(\]1[2;0()".parse().unwrap();
    let replay = Replay {
        moves: moves("dddddddddd"),
        ..Replay::new(Mode::Puzzle, level.start, 0)
    };
    let (read, game) = Replay::parse(&replay.to_text().unwrap()).unwrap();
    assert_eq!(
        (read, game.end(), game.board().gates().count()),
        (replay, Some(End::Solved), 3)
    );
}
