//! The table in `docs/testing.md`: a test for each row, and a snapshot of its input and what
//! followed.

use std::collections::VecDeque;
use std::ops::Deref;
use std::path::Path;

use bracket_snake::level::built_in;
use bracket_snake::list::{Cursor, CursorMut, List, OwnedNode};
use bracket_snake::replay::{Aid, Replay, Round};
use bracket_snake::solver::{BUDGET, Solution, solve};
use bracket_snake::{Direction, End, Food, Game, Mode, Pos, Start};
use clap::Parser;

use super::harness::{Harness, Opening};
use super::screens::worked_example;
use crate::cli::{Cli, Command, GameArgs};
use crate::levels::KnownLevel;
use crate::live_game::GamePlan;

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// A list, and what its links spelled after each operation.
struct ListCase {
    list: List<char>,
    transcript: String,
}

impl ListCase {
    fn new(letters: &str) -> Self {
        let mut case = Self {
            list: letters.chars().collect(),
            transcript: String::new(),
        };
        case.gives(&format!("the list {letters}"), letters);
        case
    }

    fn node(&mut self, letter: char) -> CursorMut<'_, char> {
        let index = self.list.iter().position(|&value| value == letter).unwrap();
        self.list.head_mut().unwrap().nth_next(index)
    }

    /// After `operation`, the `next` links must spell `expected`, and the `prev` links its reverse.
    #[track_caller]
    fn gives(&mut self, operation: &str, expected: &str) {
        let letter = |node: Cursor<'_, char>| node.value().to_string();
        let forwards: Vec<_> = std::iter::successors(self.list.head(), |node| node.next())
            .map(letter)
            .collect();
        let backwards: Vec<_> = std::iter::successors(self.list.tail(), |node| node.prev())
            .map(letter)
            .collect();
        assert_eq!(
            [forwards.concat(), backwards.concat()],
            [expected.into(), expected.chars().rev().collect::<String>()]
        );
        let [forwards, backwards] = [forwards, backwards].map(|walk| walk.join(" → "));
        self.transcript += &format!(
            "{operation}\n  head, by next: {forwards} → null\n  tail, by prev: {backwards} → \
             null\n\n"
        );
    }
}

/// A game, and each input with the screen that followed it.
struct Case {
    harness: Harness,
    transcript: String,
}

impl Deref for Case {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.harness.game()
    }
}

impl Case {
    /// The game that `args` open. They name a puzzle or a seed, so it is the same for anyone who
    /// types them.
    fn run(args: &str) -> Self {
        let command = format!("bracket-snake {args}");
        let cli = Cli::try_parse_from(command.split_whitespace()).unwrap();
        let seeded = |mode, start, flags: &GameArgs| Replay {
            aid: Some(Aid::Seed),
            ..Replay::new(mode, start, flags.seed.unwrap())
        };
        let harness = match cli.command {
            None => {
                let (mode, start) = cli.play.game.start().unwrap();
                Harness::playing(Replay {
                    turn_based: cli.play.how.turn_based,
                    ..seeded(mode, start, &cli.play.game)
                })
            }
            Some(Command::Duel(duel)) => Harness::playing(Replay {
                round: Some(Round::first(duel.rival)),
                ..seeded(
                    Mode::Duel,
                    Start::duel(Mode::Arcade, duel.game.size).unwrap(),
                    &duel.game,
                )
            }),
            Some(Command::Puzzle {
                level: Some(number),
                ..
            }) => {
                let number: usize = number.to_str().unwrap().parse().unwrap();
                Harness::new(Opening::puzzle(built_in()[number - 1].clone()))
            }
            Some(_) => panic!("{command} opens no game"),
        };
        Self::of(&format!("$ {command} --theme mono"), harness)
    }

    fn of(start: &str, harness: Harness) -> Self {
        Self {
            harness,
            transcript: format!("{start}\n"),
        }
    }

    fn note(&mut self, input: &str) -> &mut Self {
        self.transcript += &format!("\n> {input}\n{}", self.harness.text());
        self
    }

    fn look(&mut self) -> &mut Self {
        self.note("no key yet")
    }

    /// The screen is taken once the snake has glided to its cell.
    fn keys(&mut self, keys: &str) -> &mut Self {
        self.harness.keys(keys).wait(150);
        self.note(&keys.replace(' ', "Space"))
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.harness.wait(seconds * 1000);
        self.note(&format!("{seconds} s pass"))
    }

    #[track_caller]
    fn shows(&mut self, expected: &str) -> &mut Self {
        self.harness.shows(expected);
        self
    }

    /// Score, step and size, in the game and on the screen.
    #[track_caller]
    fn counts(&mut self, score: u64, step: u64, size: usize) -> &mut Self {
        assert_eq!(
            (self.score(), self.steps(), self.snake().size()),
            (score, step, size)
        );
        self.shows(&format!("Score {score} "))
            .shows(&format!("Step  {step} "))
            .shows(&format!("Size  {size} "))
    }

    /// The stomach, from the bottom.
    #[track_caller]
    fn holds(&mut self, foods: &str) -> &mut Self {
        assert_eq!(
            self.stomach()
                .slots()
                .into_iter()
                .flatten()
                .map(Food::symbol)
                .collect::<String>(),
            foods
        );
        self.shows(&format!("Stomach {}/5", foods.len()))
    }

    #[track_caller]
    fn ends(&mut self, end: End, words: &str) -> &mut Self {
        assert_eq!(self.end(), Some(end));
        self.shows(words)
    }

    fn snapshot(&mut self, name: &str) {
        if self.harness.resize(40, 14).app.context.layout.is_some() {
            self.note("the window shrinks to 40x14");
        }
        assert_snapshot(name, &self.transcript);
    }
}

#[test]
fn a_walk_stops_at_the_tail() {
    let ListCase {
        list,
        mut transcript,
    } = ListCase::new("ABCDEFGH");
    let c = list.head().unwrap().nth_next(2);
    for (links, expected) in [(3, 'F'), (20, 'H')] {
        let reached = *c.nth_next(links).value();
        assert_eq!(reached, expected);
        transcript += &format!("{links} links on from {}: {reached}\n", c.value());
    }
    assert_snapshot("list_walk", &transcript);
}

#[test]
fn a_node_goes_before_or_after_another() {
    let (mut before, mut after) = (ListCase::new("ABC"), ListCase::new("ABC"));
    before.node('B').insert_before(OwnedNode::new('N'));
    before.gives("insert N before B", "ANBC");
    after.node('B').insert_after(OwnedNode::new('N'));
    after.gives("insert N after B", "ABNC");
    assert_snapshot("list_insert", &(before.transcript + &after.transcript));
}

#[test]
fn unlinking_joins_the_neighbours() {
    let mut case = ListCase::new("ABCDE");
    for (letter, left) in [('C', "ABDE"), ('A', "BDE"), ('E', "BD")] {
        let node = case.node(letter).unlink();
        assert!(node.has_null_links());
        case.gives(&format!("unlink {letter}"), left);
    }
    assert_snapshot("list_unlink", &case.transcript);
}

#[test]
fn the_links_agree_both_ways() {
    let (mut case, mut model) = (ListCase::new("ABC"), VecDeque::from(['A', 'B', 'C']));
    for _ in 0..3 {
        let tail = case.list.unlink_tail().unwrap();
        case.list.link_head(tail);
        model.rotate_right(1);
        case.gives("relink the tail as the head", &String::from_iter(&model));
    }
    assert_snapshot("list_links", &case.transcript);
}

#[test]
fn the_tail_node_becomes_the_head() {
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
    case.snapshot("relink");
}

#[test]
fn nothing_moves_before_a_key() {
    Case::run("--seed 1")
        .wait(60)
        .counts(0, 0, 3)
        .shows("to start")
        .snapshot("start");
}

#[test]
fn a_fruit_scores_grows_and_reappears() {
    let mut case = Case::run("--mode fruit --size 10x10 --seed 35 --turn-based");
    let tail = case.look().counts(0, 0, 3).snake().tail();
    case.keys("d").counts(1, 1, 4);
    assert_eq!(
        (case.snake().tail(), case.board().count(Food::Fruit)),
        (tail, 5)
    );
    case.snapshot("eat_a_fruit");
}

#[test]
fn a_matching_bite_pops_the_top() {
    let mut case = Case::of("The example in docs/rules.md", worked_example());
    case.look().counts(76, 37, 9).holds("[{\"");
    case.keys("d").counts(77, 38, 9).holds("[{\"");
    case.keys("d")
        .counts(86, 39, 10)
        .holds("[{")
        .snapshot("digest_a_pair");
}

#[test]
fn five_pairs_pop_and_the_rest_push() {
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
    case.ends(End::Solved, "Solved").snapshot("match");
}

#[test]
fn a_stray_closer_clogs() {
    let mut case = Case::run("--size 5x5 --seed 2335 --turn-based");
    assert_eq!(
        case.keys("ddssss")
            .holds("(]")
            .shows("clogged")
            .stomach()
            .clogged(),
        2
    );
    case.snapshot("stomach_clogged");
}

#[test]
fn a_sixth_bite_kills() {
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
        .snapshot("stomach_full");
}

#[test]
fn a_wall_kills() {
    let mut case = Case::run("--seed 1 --turn-based");
    let before = case.keys("dd").counts(2, 2, 3).board().clone();
    case.keys("w")
        .ends(End::Wall, "Hit the wall.")
        .counts(2, 2, 3);
    assert_eq!(case.board(), &before);
    case.snapshot("hit_the_wall");
}

#[test]
fn the_body_kills() {
    let mut case = Case::run("--seed 208 --turn-based");
    case.keys("ddddddsa")
        .counts(14, 8, 5)
        .keys("w")
        .counts(14, 8, 5);
    case.ends(End::Body { segment: 4 }, "Hit its own body at segment 4.")
        .snapshot("hit_the_body");
}

#[test]
fn the_tail_makes_way_for_the_head() {
    let mut case = Case::run("--seed 13 --turn-based");
    let tail = case.keys("ddsa").counts(7, 4, 4).snake().tail();
    case.keys("w").counts(8, 5, 4);
    assert_eq!((case.snake().head(), case.end()), (tail, None));
    case.snapshot("follow_the_tail");
}

#[test]
fn food_comes_after_moves_1_4_and_7() {
    let mut case = Case::run("--seed 1 --turn-based");
    let foods = ["d", "dd", "d", "dd", "d"]
        .map(|keys| (case.keys(keys).steps(), case.board().food_count()));
    assert_eq!(foods, [(1, 1), (3, 1), (4, 2), (6, 2), (7, 3)]);
    case.snapshot("schedule");
}

#[test]
fn circling_a_full_board_ends_the_game() {
    let mut case = Case::run("--size 5x5 --seed 1 --turn-based");
    case.harness.keys(&"sawd".repeat(12)).wait(150);
    case.note("sawd 12 times")
        .keys("sa")
        .shows("Stalemate in 4");
    assert_eq!(case.board().free_count(), 0);
    case.keys("wdsa")
        .counts(57, 54, 4)
        .ends(End::Stalemate, "Stalemate:")
        .snapshot("stalemate");
}

#[test]
fn filling_the_board_wins() {
    let mut case = Case::run("--mode fruit --size 6x6 --fruits 18 --seed 77 --turn-based");
    case.keys("saasdddddwaawddwaaaawddddwaaaaas")
        .counts(32, 32, 35);
    case.keys("s")
        .counts(33, 33, 36)
        .ends(End::Filled, "you win!")
        .snapshot("win");
}

#[test]
fn moves_bites_and_pairs_add_up() {
    let mut case = Case::run("--size 5x5 --seed 1081 --turn-based");
    case.keys("ddssssaaaawwwwdddd")
        .counts(18 + 4 * 3 + 8 + 5, 18, 3 + 4)
        .holds("");
    case.keys("d")
        .ends(End::Wall, "[]\"\"")
        .snapshot("all_the_rules");
}

#[test]
fn undo_takes_a_bite_back() {
    let mut case = Case::run("--seed 13 --turn-based");
    let before: Game = case.keys("d").clone();
    case.keys("d")
        .counts(5, 2, 4)
        .holds("(")
        .keys("u")
        .counts(1, 1, 3)
        .holds("");
    assert_eq!(*case, before);
    case.snapshot("undo");
}

#[test]
fn a_clog_brings_a_semicolon() {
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
    case.snapshot("fair_food");
}

#[test]
fn a_pause_holds_until_the_count_in_ends() {
    let mut case = Case::run("--seed 1");
    case.keys("dps").wait(5).shows("Paused").counts(0, 0, 3);
    case.keys(" ")
        .shows("Go in 3")
        .counts(0, 0, 3)
        .wait(1)
        .counts(1, 1, 3);
    assert_eq!(case.snake().heading(), Direction::Right);
    case.snapshot("paused");
}

#[test]
fn par_is_the_fewest_moves() {
    let mut case = Case::run("puzzle 1");
    assert!(
        matches!(solve(&case.look().view(), BUDGET), Solution::Found(moves) if moves.len() == 7)
    );
    case.keys("dddddss")
        .ends(End::Solved, "7 moves, par 7")
        .shows("★★★")
        .snapshot("puzzle_solved");
}

#[test]
fn two_crashes_on_one_tick_are_a_draw() {
    let mut case = Case::run("duel --rival human --seed 1");
    case.keys("s↑")
        .wait(5)
        .shows("Player 1 hit the wall.")
        .shows("Player 1  ○○○")
        .shows("Player 2  ○○○");
    assert!(matches!(case.end(), Some(End::Round(verdict)) if verdict.winner().is_none()));
    case.snapshot("duel_drawn");
}

/// The text of each Rust file in `folder`, and below it.
fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None if path.is_dir() => sources(path),
        Some(extension) if extension == "rs" => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn each_row_names_real_tests_and_a_snapshot_of_its_input() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = sources(&root.join("src")) + &sources(&root.join("tests"));
    let page = std::fs::read_to_string(root.join("docs/testing.md")).unwrap();
    let rows: Vec<_> = page
        .lines()
        .skip_while(|line| !line.starts_with("| objective"))
        .skip(2)
        .take_while(|line| line.starts_with('|'))
        .collect();
    assert!(!rows.is_empty());
    let quoted = |cell: &str| {
        cell.split('`')
            .skip(1)
            .step_by(2)
            .map(String::from)
            .collect::<Vec<_>>()
    };
    for row in rows {
        let ["", _, input, _, own, others, ""] = row.split('|').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        for test in [own, others].into_iter().flat_map(quoted) {
            assert!(
                code.contains(&format!("fn {test}(")),
                "there is no test {test}"
            );
        }
        let link = own.split(['(', ')']).nth(1).expect(row);
        let snapshot = std::fs::read_to_string(root.join("docs").join(link)).expect(link);
        for typed in quoted(input) {
            assert!(snapshot.contains(&typed), "{link} does not show {typed}");
        }
    }
}
