//! Reading level files.

use bracket_snake::level::{Level, Mistake, maze_stars, stars};
use bracket_snake::{End, Food, Mode, Pos, SetupError};
use proptest::prelude::*;

use crate::support::{mangled, play, seeded};

const SAMPLE: &str =
    "name: Inside out\nnote: Last in: first out.\npar: 9\n\nooO.(.[\n.####..\n....).]\n";

fn mistake(text: &str) -> (usize, usize, Mistake) {
    let error = text.parse::<Level>().unwrap_err();
    (error.line, error.column, error.mistake)
}

#[test]
fn a_level_is_solved_when_the_food_is_gone_and_the_stomach_is_empty() {
    let level: Level = SAMPLE.parse().unwrap();
    assert_eq!(
        (level.name.as_deref(), level.note.as_deref()),
        (Some("Inside out"), Some("Last in: first out."))
    );
    assert_eq!(play(&mut level.game(), "ddddssaa").end, Some(End::Solved));
    assert_eq!(
        play(&mut "ooO)(".parse::<Level>().unwrap().game(), "dd").end,
        None
    );
}

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    for saved in [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        format!("\u{feff}{SAMPLE}"),
        format!("\n\n{SAMPLE}\n \n"),
        SAMPLE.replace('\n', " \t\n"),
        SAMPLE.replace('\n', "\n\n  "),
        SAMPLE.replace("name", "NAME").replace("par:", "Par :"),
        SAMPLE.trim_end().to_owned(),
        format!("```text\n{SAMPLE}```\n"),
        SAMPLE.replace("ooO", "~~~\nooO") + "~~~",
        format!("# My level: the first\n; by me\n{SAMPLE}// the end"),
        SAMPLE.replace(".####", "// a wall\n.####"),
        SAMPLE
            .replace("ooO.(.[", "ooO ( [")
            .replace("....).]", ".   ) ]"),
    ] {
        assert_eq!(saved.parse::<Level>(), SAMPLE.parse::<Level>(), "{saved:?}");
    }
}

#[test]
fn a_level_may_name_its_author_and_begin_with_a_row_of_walls() {
    let level: Level = "Author: A\u{202e}B\n#ooO()\n######".parse().unwrap();
    assert_eq!(
        (level.author.as_deref(), level.start.setup().walls.len()),
        (Some("A B"), 7)
    );
}

#[test]
fn a_mistake_gets_its_line_column_and_cause() {
    for (text, expected) in [
        ("ooO.\u{201c}.\"", (1, 5, Mistake::CurlyQuote('"'))),
        ("\n  ooO'\u{2019}", (2, 7, Mistake::CurlyQuote('\''))),
        ("ooO()\n..O..", (2, 3, Mistake::TwoHeads)),
        ("ooo()", (1, 1, Mistake::NoHead)),
        ("oooO(\n.o..)", (1, 2, Mistake::BranchingBody)),
        ("ooO(o)", (1, 5, Mistake::LooseBody)),
        ("oO(\noo)", (1, 2, Mistake::AmbiguousBody)),
        ("oO()", (1, 2, Mistake::Setup(SetupError::ShortSnake))),
        (".O()", (1, 2, Mistake::Setup(SetupError::ShortSnake))),
        (
            "ooO()\n....",
            (
                2,
                5,
                Mistake::UnevenRow {
                    row: 2,
                    found: 4,
                    expected: 5,
                },
            ),
        ),
        ("ooO(x)", (1, 5, Mistake::UnknownCell('x'))),
        ("My first level\nooO()", (1, 1, Mistake::StrayWords)),
        ("ooO()\n# too late", (2, 3, Mistake::UnknownCell('t'))),
        ("ooO*", (1, 4, Mistake::ForeignFood(Food::Fruit))),
        ("ooO(:)", (1, 5, Mistake::UnknownCell(':'))),
        (
            "#######\n#  (  #\n       \n#ooO) #",
            (3, 1, Mistake::SpacesAtTheEdge),
        ),
        (
            "#  (  #\n  ooO  \n#  )  #",
            (2, 3, Mistake::SpacesAtTheEdge),
        ),
        ("  ooO  \n#.(.).#", (1, 3, Mistake::SpacesAtTheEdge)),
        ("XXXXXXX\nXooO()X", (1, 1, Mistake::UnknownCell('X'))),
        ("#X#####\n#ooO()#", (1, 2, Mistake::UnknownCell('X'))),
        ("Look:\n```\nooO?)\n```", (3, 4, Mistake::UnknownCell('?'))),
        ("Look: ```ooO?)```", (1, 13, Mistake::UnknownCell('?'))),
        ("name: x\n", (1, 1, Mistake::NoGrid)),
        (
            "Other: x\nooO()",
            (1, 1, Mistake::UnknownKey("other".into())),
        ),
        (
            "par: 2\nPAR: 3\nooO()",
            (2, 1, Mistake::RepeatedKey("par".into())),
        ),
        ("wrap: maybe\nooO()", (1, 7, Mistake::BadWrap)),
        ("mode: classic\nooO()", (1, 7, Mistake::BadMode)),
        ("goal: 0\nooO()", (1, 7, Mistake::BadGoal)),
        ("speed: 61\nooO()", (1, 8, Mistake::BadSpeed)),
        (
            "mode: fruit\nooO(\n....",
            (2, 4, Mistake::ForeignFood(Food::OpenRound)),
        ),
        ("goal: 3\nooO...", (2, 3, Mistake::NoRoom)),
        ("goal: 1\nooO.#(\n....##", (2, 6, Mistake::FoodOutOfReach)),
        ("goal: 3\nooO.\n....", (1, 7, Mistake::GoalTooHigh(2))),
        (
            "wrap: yes\nooO()",
            (
                2,
                3,
                Mistake::Setup(SetupError::TooSmallToWrap(bracket_snake::Size::new(5, 1))),
            ),
        ),
        ("par: two\nooO()", (1, 6, Mistake::BadPar)),
        ("ooO()\npar: 2", (2, 1, Mistake::KeyAfterGrid)),
        ("body: ax\nooO()", (1, 8, Mistake::BadBodyLetter)),
        ("body: ad\nooO()", (1, 8, Mistake::BodyStrays)),
        ("body: aa\noooO()", (2, 1, Mistake::BodyFallsShort)),
    ] {
        assert_eq!(mistake(text), expected, "{text:?}");
    }
}

#[test]
fn a_coil_needs_a_body_line_only_when_its_path_is_in_doubt() {
    let tail = |text: &str| text.parse::<Level>().unwrap().game().snake().tail();
    assert_eq!(tail("body: asd\noO(\noo)"), Pos::new(1, 1));
    assert_eq!(tail("body: SAW\noO(\noo)"), Pos::new(0, 0));
    assert_eq!(tail("oO(.\nooo)"), Pos::new(2, 1));
}

#[test]
fn levels_go_up_to_64_by_64() {
    let grid = |width: usize, height: usize| {
        format!(
            "ooO(){}\n{}",
            ".".repeat(width - 5),
            format!("{}\n", ".".repeat(width)).repeat(height - 1)
        )
    };
    assert!(grid(64, 64).parse::<Level>().is_ok());
    assert_eq!(mistake(&grid(65, 2)), (1, 65, Mistake::TooLarge));
    assert_eq!(mistake(&grid(5, 65)), (65, 1, Mistake::TooLarge));
    assert_eq!(mistake(&grid(500, 500)).2, Mistake::TooLong);
}

#[test]
fn mazes_go_up_to_128_by_128() {
    let maze = |side: usize| {
        format!(
            "goal: 5\nooO{}\n{}",
            ".".repeat(side - 3),
            format!("{}\n", ".".repeat(side)).repeat(side - 1)
        )
    };
    assert!(maze(128).parse::<Level>().is_ok());
    assert_eq!(mistake(&maze(129)).2, Mistake::TooLarge);
}

#[test]
fn a_mode_or_a_goal_makes_a_maze_which_needs_no_food() {
    let room = "ooO..\n.....\n.....";
    for (keys, has_stomach, speed) in [
        ("goal: 2", true, 5),
        ("MODE: Fruit", false, 8),
        ("mode: arcade\nspeed: 9", true, 9),
    ] {
        let maze: Level = format!("{keys}\n{room}").parse().unwrap();
        assert_eq!(
            (
                maze.mode(),
                maze.start.rules().has_stomach(),
                maze.replay(1).speed
            ),
            (Mode::Maze, has_stomach, speed)
        );
    }
    assert_eq!(Level::parse_maze(room).unwrap().mode(), Mode::Maze);
}

#[test]
fn a_maze_is_cleared_on_its_last_pair_with_stars_for_nesting() {
    for (foods, stars) in [("()[]{}", 1), ("([]){}", 2), ("([{}])", 3)] {
        let maze: Level = format!("goal: 3\nooO{foods}\n{}", ".........\n".repeat(4))
            .parse()
            .unwrap();
        let mut game = maze.game();
        assert_eq!((play(&mut game, "ddddd").end, maze_stars(&game)), (None, 0));
        assert_eq!(
            (play(&mut game, "d").end, maze_stars(&game)),
            (Some(End::Cleared), stars)
        );
    }
}

#[test]
fn a_snake_may_start_across_an_edge_that_wraps() {
    let level: Level = "wrap: yes\noO().o\n......\n......".parse().unwrap();
    assert_eq!(level.game().snake().tail(), Pos::new(5, 0));
}

#[test]
fn a_solid_block_of_body_is_refused_without_trying_every_path() {
    let block = format!(
        "O(){}\n{}",
        "o".repeat(61),
        format!("{}\n", "o".repeat(64)).repeat(63)
    );
    assert_eq!(mistake(&block).2, Mistake::AmbiguousBody);
}

#[test]
fn escape_codes_in_a_level_stay_out_of_its_text_and_its_errors() {
    let level: Level = "name: \x1b[31mred\u{9b}\nnote: a\x07b\nooO()"
        .parse()
        .unwrap();
    let errors = ["ooO\x1b()", "a\x1b[2J: x\nooO()"]
        .map(|text| text.parse::<Level>().unwrap_err().to_string());
    let shown = [level.name.unwrap(), level.note.unwrap(), errors.concat()].concat();
    assert!(!shown.contains(char::is_control), "{shown:?}");
}

#[test]
fn stars_follow_the_par() {
    assert_eq!([20, 21, 25, 26].map(|moves| stars(moves, 20)), [3, 2, 2, 1]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_a_level_or_an_error_that_points_into_it(
        text in prop_oneof![
            mangled(SAMPLE.into()),
            ".*",
            "(body: [wasd]{0,5}\n)?([ooO.#()]{3}\n){1,4}",
        ],
    ) {
        match text.parse::<Level>() {
            Ok(level) => prop_assert_eq!(level.game().end(), None),
            Err(error) => prop_assert!(error.line <= text.split(['\r', '\n']).count()),
        }
    }
}

#[test]
fn a_level_from_a_chat_plays_with_any_text_around_its_fence() {
    let clean: Level = "name: Lane\nooO.(\n....)".parse().unwrap();
    for pasted in [
        "Hi, try this:\n```\nname: Lane\nooO.(\n....)\n```\nGood luck (really)!",
        "name: Lane\nHere: it is\n...\n```text\nooO.(\n   \n....)\n```\n:)",
        "Hi, try this: ```ooO.(\n....)``` Bye\nName: Lane",
        "Hi\n~~~\nname: Lane\nooO.(\n....)\n~~~\n....",
        "name: Lane\nooO.(\n....)\n```",
    ] {
        assert_eq!(pasted.parse(), Ok(clean.clone()), "{pasted}");
    }
}

#[test]
fn one_rule_says_whether_a_file_is_a_puzzle_or_a_maze() {
    let mode = |text: &str| text.parse::<Level>().unwrap().mode();
    let [fed, bare] = ["ooO()\n.....\n.....", "ooO..\n.....\n....."];
    assert_eq!([mode(fed), mode(bare)], [Mode::Puzzle, Mode::Maze]);
    assert_eq!(
        [
            mode(&format!("goal: 1\n{fed}")),
            mode(&format!("mode: arcade\n{fed}"))
        ],
        [Mode::Maze; 2]
    );
    assert_eq!(Level::parse_maze(fed).unwrap().mode(), Mode::Maze);
}
