//! Reading level files.

use bracket_snake::level::{Level, Mistake, stars};
use bracket_snake::{End, Pos, SetupError};
use proptest::prelude::*;

use crate::support::{mangled, play, seeded};

const SAMPLE: &str = "name: Inside out\nnote: Last in: first out.\npar: 9\n\nooO.(.[\n.####..\n....).]\n";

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
    assert_eq!(play(&mut "ooO)(".parse::<Level>().unwrap().game(), "dd").end, None);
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
        SAMPLE.replace("ooO.(.[", "ooO ( [").replace("....).]", ".   ) ]"),
    ] {
        assert_eq!(saved.parse::<Level>(), SAMPLE.parse::<Level>(), "{saved:?}");
    }
}

#[test]
fn a_level_may_name_its_author_and_begin_with_a_row_of_walls() {
    let level: Level = "Author: A\u{202e}B\n#ooO()\n######".parse().unwrap();
    assert_eq!((level.author.as_deref(), level.start.setup().walls.len()), (Some("A B"), 7));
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
        ("ooO()\n....", (2, 5, Mistake::UnevenRow { row: 2, found: 4, expected: 5 })),
        ("ooO(x)", (1, 5, Mistake::UnknownCell('x'))),
        ("My first level\nooO()", (1, 1, Mistake::StrayWords)),
        ("ooO()\n# too late", (2, 3, Mistake::UnknownCell('t'))),
        ("ooO*", (1, 4, Mistake::UnknownCell('*'))),
        ("ooO(:)", (1, 5, Mistake::UnknownCell(':'))),
        ("ooO..", (1, 1, Mistake::NoFood)),
        ("name: x\n", (1, 1, Mistake::NoGrid)),
        ("Other: x\nooO()", (1, 1, Mistake::UnknownKey("other".into()))),
        ("par: 2\nPAR: 3\nooO()", (2, 1, Mistake::RepeatedKey("par".into()))),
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
        format!("ooO(){}\n{}", ".".repeat(width - 5), format!("{}\n", ".".repeat(width)).repeat(height - 1))
    };
    assert!(grid(64, 64).parse::<Level>().is_ok());
    assert_eq!(mistake(&grid(65, 2)), (1, 65, Mistake::TooLarge));
    assert_eq!(mistake(&grid(5, 65)), (65, 1, Mistake::TooLarge));
    assert_eq!(mistake(&grid(500, 500)).2, Mistake::TooLong);
}

#[test]
fn a_solid_block_of_body_is_refused_without_trying_every_path() {
    let block = format!("O(){}\n{}", "o".repeat(61), format!("{}\n", "o".repeat(64)).repeat(63));
    assert_eq!(mistake(&block).2, Mistake::AmbiguousBody);
}

#[test]
fn escape_codes_in_a_level_stay_out_of_its_text_and_its_errors() {
    let level: Level = "name: \x1b[31mred\u{9b}\nnote: a\x07b\nooO()".parse().unwrap();
    let errors =
        ["ooO\x1b()", "a\x1b[2J: x\nooO()"].map(|text| text.parse::<Level>().unwrap_err().to_string());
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
        text in prop_oneof![mangled(SAMPLE.into()), ".*", "(body: [wasd]{0,5}\n)?([ooO.#()]{3}\n){1,4}"]
    ) {
        match text.parse::<Level>() {
            Ok(level) => prop_assert_eq!(level.game().end(), None),
            Err(error) => prop_assert!(error.line <= text.split(['\r', '\n']).count()),
        }
    }
}
