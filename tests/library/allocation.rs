//! A plain move allocates nothing.

use bracket_snake::{Game, Mode, Pos, Size};

use crate::support::{corridor, moves, setup};

#[test]
fn a_plain_move_allocates_nothing() {
    let circle = moves("sawd");
    for mode in [Mode::Classic, Mode::Fruit] {
        let mut game = Game::new(
            &setup(Size::new(30, 30), Pos::new(1, 0), "asd")
                .validate(mode.rules())
                .unwrap(),
            1,
        );
        let counted = allocation_counter::measure(|| {
            for &direction in circle.iter().cycle().take(500) {
                game.step(direction);
            }
        });
        assert_eq!((game.steps(), counted.count_total), (500, 0));
    }
}

#[test]
fn a_bite_allocates_one_node() {
    let (mut game, right) = (corridor(Mode::Classic, "", "("), moves("d")[0]);
    assert_eq!(
        allocation_counter::measure(|| _ = game.step(right)).count_total,
        1
    );
}
