//! The cases for the game.

use bracket_snake::solver::{BUDGET, Solution, solve};
use bracket_snake::{Direction, End, Food, Game, Pos};

use super::case::Case;
use super::page::Claim;
use crate::levels::KnownLevel;
use crate::live_game::GamePlan;
use crate::tests::harness::{Harness, Opening};
use crate::tests::screens::worked_example;

#[test]
fn the_tail_node_becomes_the_head() {
    let claim = Claim {
        title: "Move by relinking",
        objective: "A move reuses the tail node.",
        input: "Open the X-ray with `x`, and move right.",
        expected: "The tail node becomes the head, and no node is new.",
    };
    let nodes = |game: &Game| {
        game.snake()
            .segments()
            .iter()
            .map(std::ptr::from_ref)
            .collect::<Vec<_>>()
    };
    let mut case = Case::run("--seed 1 --turn-based");
    let mut before = nodes(case.keys("x"));
    before.rotate_right(1);
    assert_eq!(nodes(case.keys("d")), before);
    assert_eq!(case.snake().head(), Pos::new(3, 0));
    case.proves(claim, the_tail_node_becomes_the_head);
}

#[test]
fn nothing_moves_before_a_key() {
    let claim = Claim {
        title: "Start a game",
        objective: "A game waits for its player.",
        input: "Press no key for a minute.",
        expected: "The snake has not moved.",
    };
    Case::run("--seed 1")
        .wait(60)
        .counts(0, 0, 3)
        .shows("to start")
        .proves(claim, nothing_moves_before_a_key);
}

#[test]
fn a_fruit_scores_grows_and_reappears() {
    let claim = Claim {
        title: "Eat a fruit",
        objective: "A fruit scores, grows the snake and is replaced.",
        input: "Move right, onto a fruit.",
        expected: "The score is 1, the size is 4, and there are five fruits again.",
    };
    let mut case = Case::run("--mode fruit --size 10x10 --seed 35 --turn-based");
    let tail = case.look().counts(0, 0, 3).snake().tail();
    case.keys("d").counts(1, 1, 4);
    assert_eq!(
        (case.snake().tail(), case.board().count(Food::Fruit)),
        (tail, 5)
    );
    case.proves(claim, a_fruit_scores_grows_and_reappears);
}

#[test]
fn a_matching_bite_pops_the_top() {
    let claim = Claim {
        title: "Digest a pair",
        objective: "A matching bite pops the top of the stomach.",
        input: "With `[ { \"` in the stomach, move onto an empty cell and then onto a `\"`.",
        expected: "The score goes from 76 to 77 and then to 86. `[ {` is left.",
    };
    let mut case = Case::of(
        "(The position of the example in the rules of Classic.)",
        worked_example(),
    );
    case.look().counts(76, 37, 9).holds("[{\"");
    case.keys("d").counts(77, 38, 9).holds("[{\"");
    case.keys("d")
        .counts(86, 39, 10)
        .holds("[{")
        .proves(claim, a_matching_bite_pops_the_top);
}

#[test]
fn five_pairs_pop_and_the_rest_push() {
    let claim = Claim {
        title: "Match correctly",
        objective: "Each of the five kinds of pair is matched, and nothing else is.",
        input: "Eat `({\"\"}[''])` from left to right.",
        expected: "The stomach holds `( { \"`, then `( [ '`, and then nothing.",
    };
    let text = "ooO({\"\"}[''])";
    let level = KnownLevel::from_file(text.parse().unwrap(), "pairs".into());
    let puzzle = Harness::new(Opening::plan(GamePlan::level(level, 0)));
    let mut case = Case::of(
        &format!("$ cat pairs\n{text}\n$ bracket-snake puzzle pairs --theme mono"),
        puzzle,
    );
    case.keys("ddd")
        .holds("({\"")
        .keys("dddd")
        .holds("(['")
        .keys("ddd")
        .holds("");
    assert_eq!(case.pairs(), 5);
    case.ends(End::Solved, "Solved")
        .proves(claim, five_pairs_pop_and_the_rest_push);
}

#[test]
fn a_stray_closer_clogs() {
    let claim = Claim {
        title: "Clog the stomach",
        objective: "A closing bracket that does not match is pushed.",
        input: "Eat `(`, and then `]`.",
        expected: "`]` lies on `(`, and the stomach is clogged.",
    };
    let mut case = Case::run("--size 5x5 --seed 2335 --turn-based");
    assert_eq!(
        case.keys("ddssss")
            .holds("(]")
            .shows("clogged")
            .stomach()
            .clogged(),
        2
    );
    case.proves(claim, a_stray_closer_clogs);
}

#[test]
fn a_sixth_bite_kills() {
    let claim = Claim {
        title: "Overflow the stomach",
        objective: "Any bite on a full stomach is fatal.",
        input: "Eat five foods, and then one that matches the top.",
        expected: "The sixth bite ends the game, and the stomach stays as it was.",
    };
    let mut case = Case::run("--size 5x5 --seed 140 --turn-based");
    case.keys("ddssssaaaawwwwddddss")
        .holds("{\"[\"'")
        .counts(35, 20, 8);
    case.keys("s").ends(
        End::FullStomach(Food::SingleQuote),
        "Bit ' on a full stomach.",
    );
    case.holds("{\"[\"'")
        .counts(35, 20, 8)
        .proves(claim, a_sixth_bite_kills);
}

#[test]
fn a_wall_kills() {
    let claim = Claim {
        title: "Hit a wall",
        objective: "A wall ends the game.",
        input: "Move right twice, and then up into the wall.",
        expected: "The game ends. The score, the step and the size do not change.",
    };
    let mut case = Case::run("--seed 1 --turn-based");
    let before = case.keys("dd").counts(2, 2, 3).board().clone();
    case.keys("w")
        .ends(End::Wall, "Hit the wall.")
        .counts(2, 2, 3);
    assert_eq!(case.board(), &before);
    case.proves(claim, a_wall_kills);
}

#[test]
fn the_body_kills() {
    let claim = Claim {
        title: "Hit the body",
        objective: "The snake's own body ends the game.",
        input: "Grow to size 5, and then turn in a tight circle.",
        expected: "The game ends at segment 4.",
    };
    let mut case = Case::run("--seed 208 --turn-based");
    case.keys("ddddddsa")
        .counts(14, 8, 5)
        .keys("w")
        .counts(14, 8, 5);
    case.ends(End::Body { segment: 4 }, "Hit its own body at segment 4.")
        .proves(claim, the_body_kills);
}

#[test]
fn the_tail_makes_way_for_the_head() {
    let claim = Claim {
        title: "Follow the tail",
        objective: "The head may enter the cell that the tail is leaving.",
        input: "Grow to size 4, and then turn in a tight circle.",
        expected: "The head takes the tail's cell, and the game goes on.",
    };
    let mut case = Case::run("--seed 13 --turn-based");
    let tail = case.keys("ddsa").counts(7, 4, 4).snake().tail();
    case.keys("w").counts(8, 5, 4);
    assert_eq!((case.snake().head(), case.end()), (tail, None));
    case.proves(claim, the_tail_makes_way_for_the_head);
}

#[test]
fn food_comes_after_moves_1_4_and_7() {
    let claim = Claim {
        title: "Keep the schedule",
        objective: "Classic's food appears on time.",
        input: "Move right seven times.",
        expected: "A new food appears after moves 1, 4 and 7.",
    };
    let mut case = Case::run("--seed 1 --turn-based");
    let foods = ["d", "dd", "d", "dd", "d"]
        .map(|keys| (case.keys(keys).steps(), case.board().food_count()));
    assert_eq!(foods, [(1, 1), (3, 1), (4, 2), (6, 2), (7, 3)]);
    case.proves(claim, food_comes_after_moves_1_4_and_7);
}

#[test]
fn circling_a_full_board_ends_the_game() {
    let claim = Claim {
        title: "End a stalemate",
        objective: "A snake cannot score for ever on a full board.",
        input: "Go round in a circle until the board is full, and then make four more moves.",
        expected: "Four moves with no bite end the game.",
    };
    let mut case = Case::run("--size 5x5 --seed 1 --turn-based");
    case.harness.keys(&"sawd".repeat(12)).wait(150);
    case.note("sawd 12 times")
        .keys("sa")
        .shows("Stalemate in 4");
    assert_eq!(case.board().free_count(), 0);
    case.keys("wdsa")
        .counts(57, 54, 4)
        .ends(End::Stalemate, "Stalemate:")
        .proves(claim, circling_a_full_board_ends_the_game);
}

#[test]
fn filling_the_board_wins() {
    let claim = Claim {
        title: "Win a game",
        objective: "A snake that fills the board wins.",
        input: "Eat 33 fruits on a board of 36 cells.",
        expected: "The size is 36, and the game is won.",
    };
    let mut case = Case::run("--mode fruit --size 6x6 --fruits 18 --seed 77 --turn-based");
    case.keys("saasdddddwaawddwaaaawddddwaaaaas")
        .counts(32, 32, 35);
    case.keys("s")
        .counts(33, 33, 36)
        .ends(End::Filled, "you win!")
        .proves(claim, filling_the_board_wins);
}

#[test]
fn moves_bites_and_pairs_add_up() {
    let claim = Claim {
        title: "Add up a score",
        objective: "Moves, bites and pairs all score together.",
        input: "Make 18 moves that eat `[]` and `\"\"`.",
        expected: "The score is 18 + 12 + 8 + 5 = 43.",
    };
    let mut case = Case::run("--size 5x5 --seed 1081 --turn-based");
    case.keys("ddssssaaaawwwwdddd")
        .counts(18 + 4 * 3 + 8 + 5, 18, 3 + 4)
        .holds("");
    case.keys("d")
        .ends(End::Wall, "[]\"\"")
        .proves(claim, moves_bites_and_pairs_add_up);
}

#[test]
fn undo_takes_a_bite_back() {
    let claim = Claim {
        title: "Undo a bite",
        objective: "Undo restores the game exactly.",
        input: "Eat a `(`, and then press `u`.",
        expected: "The food is back, and the game is as it was before the bite.",
    };
    let mut case = Case::run("--seed 13 --turn-based");
    let before: Game = case.keys("d").clone();
    case.keys("d")
        .counts(5, 2, 4)
        .holds("(")
        .keys("u")
        .counts(1, 1, 3)
        .holds("");
    assert_eq!(*case, before);
    case.proves(claim, undo_takes_a_bite_back);
}

#[test]
fn a_clog_brings_a_semicolon() {
    let claim = Claim {
        title: "Keep food fair",
        objective: "Arcade offers a way out of a clog.",
        input: "Eat a `)` on an empty stomach.",
        expected: "A `;` appears, and the board still has 12 other foods.",
    };
    let mut case = Case::run("--mode arcade --seed 9 --turn-based");
    let total = |game: &Game, foods: &[Food]| {
        foods
            .iter()
            .map(|&food| game.board().count(food))
            .sum::<usize>()
    };
    for (keys, stomach, semicolons) in [("ddd", "", 0), ("d", ")", 1)] {
        case.keys(keys).holds(stomach);
        assert_eq!(case.board().count(Food::Semicolon), semicolons);
        assert!(total(&case, &Food::STACKABLE) >= 12 && total(&case, &Food::OPENERS) >= 4);
    }
    case.proves(claim, a_clog_brings_a_semicolon);
}

#[test]
fn a_pause_holds_until_the_count_in_ends() {
    let claim = Claim {
        title: "Pause a game",
        objective: "Nothing moves during a pause or its count-in.",
        input: "Start, pause and press `s`. Wait, and then press Space.",
        expected: "The snake moves only after the count-in. The `s` does not turn it.",
    };
    let mut case = Case::run("--seed 1");
    case.keys("dps").wait(5).shows("Paused").counts(0, 0, 3);
    case.keys(" ")
        .shows("Go in 3")
        .counts(0, 0, 3)
        .wait(1)
        .counts(1, 1, 3);
    assert_eq!(case.snake().heading(), Direction::Right);
    case.proves(claim, a_pause_holds_until_the_count_in_ends);
}

#[test]
fn par_is_the_fewest_moves() {
    let claim = Claim {
        title: "Prove a par",
        objective: "Par is the fewest moves that solve a puzzle.",
        input: "Solve puzzle 1 in seven moves.",
        expected: "It earns three stars, and the solver finds nothing shorter.",
    };
    let mut case = Case::run("puzzle 1");
    assert!(
        matches!(solve(&case.look().view(), BUDGET), Solution::Found(moves) if moves.len() == 7)
    );
    case.keys("dddddss")
        .ends(End::Solved, "7 moves, par 7")
        .shows("★★★")
        .proves(claim, par_is_the_fewest_moves);
}

#[test]
fn two_crashes_on_one_tick_are_a_draw() {
    let claim = Claim {
        title: "Judge two snakes",
        objective: "Neither snake of a duel moves first.",
        input: "Steer both snakes at a wall that is equally far from each.",
        expected: "Both crash on the same tick, and the round is drawn.",
    };
    let mut case = Case::run("duel --rival human --seed 1");
    case.keys("s↑")
        .wait(5)
        .shows("Player 1 hit the wall.")
        .shows("Player 1  ○○○")
        .shows("Player 2  ○○○");
    assert!(matches!(case.end(), Some(End::Round(verdict)) if verdict.winner().is_none()));
    case.proves(claim, two_crashes_on_one_tick_are_a_draw);
}
