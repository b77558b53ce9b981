//! Setting a game up from a position.

use bracket_snake::{Food, Mode, Overflow, Pos, Setup, SetupError, Size};

use crate::support::{foods, setup};

#[test]
fn impossible_positions_are_refused_with_the_cause() {
    let good = || setup(Size::new(5, 5), Pos::new(2, 0), "aa");
    let (head, far) = (Pos::new(2, 0), Pos::new(5, 0));
    for (setup, error) in [
        (
            Setup {
                size: Size::new(0, 5),
                ..good()
            },
            SetupError::BadSize(Size::new(0, 5)),
        ),
        (
            Setup {
                size: Size::new(5, 257),
                ..good()
            },
            SetupError::BadSize(Size::new(5, 257)),
        ),
        (setup(Size::new(5, 5), head, "a"), SetupError::ShortSnake),
        (
            Setup {
                snake: vec![Pos::new(0, 1), Pos::new(0, 0), head],
                ..good()
            },
            SetupError::Gap(head),
        ),
        (
            setup(Size::new(5, 5), head, "asdw"),
            SetupError::Overlap(head),
        ),
        (
            Setup {
                walls: vec![far],
                ..good()
            },
            SetupError::OffBoard(far),
        ),
        (
            Setup {
                foods: vec![(head, Food::OpenRound)],
                ..good()
            },
            SetupError::Overlap(head),
        ),
        (
            Setup {
                foods: vec![(Pos::new(4, 4), Food::Fruit)],
                ..good()
            },
            SetupError::ForeignFood(Food::Fruit),
        ),
        (
            Setup {
                stomach: foods(";"),
                ..good()
            },
            SetupError::ForeignFood(Food::Semicolon),
        ),
        (
            Setup {
                stomach: foods("(((((("),
                ..good()
            },
            SetupError::Overfull(Overflow),
        ),
        (
            Setup {
                score: u64::MAX,
                ..good()
            },
            SetupError::HugeCount,
        ),
    ] {
        assert_eq!(setup.validate(Mode::Classic.rules()), Err(error));
    }
    assert!(good().validate(Mode::Classic.rules()).is_ok());
}
