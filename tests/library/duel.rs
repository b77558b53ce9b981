//! Two snakes: each way in which they can meet, a naive model, and the symmetry of the sides.

use bracket_snake::replay::{Replay, ReplayError, Round};
use bracket_snake::{
    Cell, Crash, Direction, End, Food, Game, Mode, Opponent, Pos, Rules, Setup, SetupError, Side,
    Size, Start, Supply, Verdict,
};
use proptest::prelude::*;

use crate::support::{foods, moves, seeded, setup};

type Spelled = ((u16, u16), &'static str);

/// Two snakes by Fruit's rules, with no fruit but that given.
fn position(first: Spelled, second: Spelled, fruits: &[(u16, u16)], goal: u16) -> Game {
    let path = |((x, y), body): Spelled| setup(Size::new(12, 9), Pos::new(x, y), body);
    let foods = fruits
        .iter()
        .map(|&(x, y)| (Pos::new(x, y), Food::Fruit))
        .collect();
    let rules = Rules {
        supply: Supply::Fruit(0),
        goal: goal.try_into().ok(),
        ..Mode::Fruit.rules()
    };
    Game::new(
        &Setup {
            rival: path(second).snake,
            foods,
            ..path(first)
        }
        .validate(rules)
        .unwrap(),
        1,
    )
}

fn verdict(game: &mut Game, letters: &str) -> Option<Verdict> {
    let both = moves(letters);
    game.step_both(both[0], both[1]).end.map(|end| {
        if let End::Round(verdict) = end {
            verdict
        } else {
            panic!("{end}")
        }
    })
}

#[test]
fn heads_on_the_same_cell_go_to_the_longer_snake() {
    let longer = |longer| Some(Verdict::HeadsMet { longer });
    assert_eq!(
        verdict(&mut position(((4, 4), "aaa"), ((6, 4), "dd"), &[], 0), "da"),
        longer(Some(Side::First))
    );
    assert_eq!(
        verdict(
            &mut position(((4, 4), "aa"), ((6, 4), "dd"), &[(5, 4)], 0),
            "da"
        ),
        longer(None)
    );
}

#[test]
fn heads_that_swap_go_to_the_longer_snake() {
    let mut game = position(((4, 4), "aa"), ((5, 4), "ddd"), &[], 0);
    assert_eq!(
        verdict(&mut game, "da"),
        Some(Verdict::HeadsMet {
            longer: Some(Side::Second)
        })
    );
}

#[test]
fn a_head_into_the_others_neck_loses_however_long_it_is() {
    let mut game = position(((4, 4), "aaaa"), ((5, 4), "dd"), &[], 0);
    assert_eq!(
        verdict(&mut game, "dw"),
        Some(Verdict::Crashed([Some(Crash::OtherSnake), None]))
    );
    assert_eq!(
        game.rival().unwrap().snake().head(),
        Pos::new(5, 4),
        "the fatal beat changes nothing"
    );
}

#[test]
fn the_others_tail_can_be_followed_but_not_while_it_bites() {
    let mut game = position(((4, 4), "aa"), ((7, 4), "aa"), &[(9, 4)], 0);
    assert_eq!(verdict(&mut game, "dd"), None);
    assert_eq!(game.board().cell(Pos::new(5, 4)), Cell::Snake);
    assert_eq!(
        verdict(&mut game, "dd"),
        Some(Verdict::Crashed([Some(Crash::OtherSnake), None]))
    );
}

#[test]
fn both_crashing_is_a_draw() {
    let drawn = verdict(&mut position(((4, 0), "aa"), ((7, 4), "aa"), &[], 0), "wa").unwrap();
    assert_eq!(
        (drawn, drawn.winner()),
        (
            Verdict::Crashed([Some(Crash::Wall), Some(Crash::Itself)]),
            None
        )
    );
}

#[test]
fn both_reaching_the_goal_play_on_until_one_leads() {
    let mut game = position(((4, 1), "aa"), ((4, 6), "aa"), &[(5, 1), (5, 6), (6, 6)], 1);
    assert_eq!(verdict(&mut game, "dd"), None);
    assert_eq!(
        verdict(&mut game, "dd"),
        Some(Verdict::Outscored(Side::Second))
    );
}

#[test]
fn a_bite_on_a_full_stomach_loses_even_against_a_shorter_head() {
    let rival = setup(Size::new(12, 9), Pos::new(6, 4), "dd").snake;
    let (stomach, foods) = (foods("((((("), vec![(Pos::new(5, 4), Food::OpenCurly)]);
    let start = Setup {
        rival,
        stomach,
        foods,
        ..setup(Size::new(12, 9), Pos::new(4, 4), "aaa")
    };
    let mut game = Game::new(&start.validate(Mode::Duel.rules()).unwrap(), 1);
    assert_eq!(
        verdict(&mut game, "da"),
        Some(Verdict::Crashed([
            Some(Crash::FullStomach(Food::OpenCurly)),
            None
        ]))
    );
}

#[test]
fn only_arcade_and_fruit_have_rules_for_two() {
    assert_eq!(
        Start::duel(Mode::Classic, None),
        Err(SetupError::NoRulesForTwo)
    );
}

#[test]
fn a_match_goes_to_three_rounds_and_a_draw_counts_for_nobody() {
    let after = |letters| {
        let mut game = Game::new(&Start::standard(Mode::Duel), 1);
        verdict(&mut game, letters);
        game
    };
    let round = Round {
        won: [2, 1],
        ..Round::first(Opponent::Human)
    };
    assert_eq!(
        (round.next(&after("ad")).won, round.next(&after("aa")).won),
        ([2, 1], [2, 2])
    );
    assert_eq!(
        (
            round.match_winner(&after("dd")),
            round.next(&after("dd")).won
        ),
        (Some(Side::First), [0, 0])
    );
}

/// One snake of the model, in vectors and strings.
#[derive(Debug, Clone, PartialEq)]
struct Model {
    cells: Vec<Pos>,
    stomach: String,
    score: u64,
    chain: u64,
}

impl Model {
    fn of(game: &Game, side: Side) -> Self {
        let player = game.player(side).unwrap();
        let stomach = player
            .stomach()
            .slots()
            .into_iter()
            .flatten()
            .map(Food::symbol)
            .collect();
        Self {
            cells: player.snake().positions().collect(),
            stomach,
            score: player.score(),
            chain: player.chain().into(),
        }
    }

    fn swallow(&mut self, bite: char) {
        let tried = format!("{}{bite}", self.stomach);
        let pair = ["()", "[]", "{}", "\"\"", "''"]
            .into_iter()
            .position(|pair| tried.ends_with(pair));
        match (bite, pair) {
            ('*', _) => self.score += 1,
            (';', _) => (self.stomach, self.chain) = (String::new(), 0),
            (_, Some(pair)) => {
                self.stomach.pop();
                self.chain += 1;
                self.score += 3 + self.chain * [8, 8, 8, 5, 5][pair];
            }
            (_, None) => (self.stomach, self.chain, self.score) = (tried, 0, self.score + 3),
        }
    }
}

/// Moves both snakes regardless, and then looks at what overlaps. The food is taken from `game`.
fn naive_beat(snakes: &mut [Model; 2], game: &Game, moves: [Direction; 2]) -> Option<Verdict> {
    let targets = [0, 1].map(|n| game.board().grid().neighbour(snakes[n].cells[0], moves[n]));
    let bites = targets.map(|to| {
        game.board()
            .foods()
            .find(|food| Some(food.0) == to)
            .map(|food| food.1)
    });
    let chokes =
        |n: usize| bites[n].filter(|food| snakes[n].stomach.len() == 5 && food.symbol() != ';');
    let bodies = [0, 1].map(|n| {
        let grows = bites[n].is_some() && chokes(n).is_none();
        snakes[n].cells[..snakes[n].cells.len() - usize::from(!grows)].to_vec()
    });
    let swap = (0..2).all(|n| targets[n] == Some(snakes[1 - n].cells[0]));
    let crashes = [0, 1].map(|n| match targets[n] {
        None => Some(Crash::Wall),
        Some(to) if bodies[n].contains(&to) => Some(Crash::Itself),
        Some(to) if bodies[1 - n].contains(&to) && !swap => Some(Crash::OtherSnake),
        Some(_) => chokes(n).map(Crash::FullStomach),
    });
    let more =
        |[a, b]: [u64; 2]| (a != b).then_some(if a > b { Side::First } else { Side::Second });
    if crashes != [None, None] {
        return Some(Verdict::Crashed(crashes));
    }
    if swap || targets[0] == targets[1] {
        return Some(Verdict::HeadsMet {
            longer: more([0, 1].map(|n| snakes[n].cells.len() as u64)),
        });
    }
    for (n, snake) in snakes.iter_mut().enumerate() {
        snake.cells = [vec![targets[n].unwrap()], bodies[n].clone()].concat();
        bites[n]
            .into_iter()
            .for_each(|food| snake.swallow(food.symbol()));
    }
    let scores = [snakes[0].score, snakes[1].score];
    more(scores)
        .filter(|_| scores[0].max(scores[1]) >= game.rules().goal.unwrap().get().into())
        .map(Verdict::Outscored)
}

fn starts() -> impl Strategy<Value = Start> {
    (
        prop::sample::select(&[Mode::Arcade, Mode::Fruit][..]),
        5..12u16,
        5..10u16,
        any::<bool>(),
        3..60u16,
    )
        .prop_map(|(mode, width, height, wrap, goal)| {
            let start = Start::duel(mode, Some(Size::new(width, height))).unwrap();
            start
                .setup()
                .clone()
                .validate(Rules {
                    wrap,
                    goal: goal.try_into().ok(),
                    ..*start.rules()
                })
                .unwrap()
        })
}

fn wishes() -> impl Strategy<Value = Vec<[u8; 2]>> {
    prop::collection::vec(any::<[u8; 2]>(), 0..150)
}

/// The wished-for directions or the next safe ones, so that rounds last. A low wish is reckless.
fn steer(game: &Game, wishes: [u8; 2]) -> [Direction; 2] {
    Side::BOTH.map(|side| {
        let wish = usize::from(wishes[side.index()]);
        let mut ways = (0..4).map(|turn| Direction::ALL[(wish + turn) % 4]);
        ways.find(|&way| wish < 4 || !game.would_crash(side, way))
            .unwrap_or(Direction::Up)
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_duel_agrees_with_a_naive_model(start in starts(), seed: u64, wishes in wishes()) {
        let mut game = Game::new(&start, seed);
        let mut snakes = Side::BOTH.map(|side| Model::of(&game, side));
        for wish in wishes {
            let moves = steer(&game, wish);
            let expected = naive_beat(&mut snakes, &game, moves);
            prop_assert_eq!(
                game.step_both(moves[0], moves[1]).end,
                expected.map(End::Round)
            );
            prop_assert_eq!(&Side::BOTH.map(|side| Model::of(&game, side)), &snakes);
            for pos in game.board().size().positions() {
                let is_covered = snakes.iter().any(|snake| snake.cells.contains(&pos));
                prop_assert_eq!(game.board().cell(pos) == Cell::Snake, is_covered);
            }
            if expected.is_some() {
                break;
            }
        }
    }

    #[test]
    fn swapping_the_players_mirrors_the_result(start in starts(), seed: u64, wishes in wishes()) {
        let Setup { snake, rival, .. } = start.setup().clone();
        let swapped = Setup {
            snake: rival,
            rival: snake,
            ..start.setup().clone()
        }
        .validate(*start.rules())
        .unwrap();
        let (mut game, mut mirror) = (Game::new(&start, seed), Game::new(&swapped, seed));
        for wish in wishes {
            let [first, second] = steer(&game, wish);
            game.step_both(first, second);
            mirror.step_both(second, first);
            prop_assert_eq!(game.view_of(Side::First), mirror.view_of(Side::Second));
        }
    }

    #[test]
    fn arcades_promises_hold_for_both_snakes(seed: u64, wishes in wishes()) {
        let mut game = Game::new(
            &Start::duel(Mode::Arcade, Some(Size::new(12, 10))).unwrap(),
            seed,
        );
        for wish in wishes {
            let ([first, second], before) = (steer(&game, wish), game.board().clone());
            game.step_both(first, second);
            let board = game.board();
            for player in Side::BOTH.map(|side| game.player(side).unwrap()) {
                prop_assert!(
                    player
                        .stomach()
                        .wanted()
                        .is_none_or(|wanted| board.count(wanted) > 0)
                );
                prop_assert!(!player.stomach().is_stuck() || board.count(Food::Semicolon) == 1);
                for pos in board
                    .grid()
                    .walk(player.snake().head(), [player.snake().heading(); 3])
                {
                    prop_assert!(
                        !matches!(board.cell(pos), Cell::Food(_))
                            || board.cell(pos) == before.cell(pos)
                    );
                }
            }
        }
    }

    #[test]
    fn undo_takes_every_beat_back_exactly(start in starts(), seed: u64, wishes in wishes()) {
        let (mut game, mut history) = (Game::new(&start, seed), Vec::new());
        for wish in wishes {
            let [first, second] = steer(&game, wish);
            history.push((
                game.clone(),
                if wish[0] % 7 == 0 {
                    game.step(first)
                } else {
                    game.step_both(first, second)
                },
            ));
        }
        for (before, step) in history.into_iter().rev() {
            game.undo(step.undo);
            prop_assert_eq!(&game, &before);
        }
    }

    #[test]
    fn a_round_is_read_back_from_its_replay(
        start in starts(),
        seed: u64,
        wishes in wishes(),
        won in [0..3u8, 0..3u8],
    ) {
        let (mut game, mut replay) = (
            Game::new(&start, seed),
            Replay::new(Mode::Duel, start, seed),
        );
        let mut round = Round {
            won,
            ..Round::first(Opponent::ALL[seed as usize % 4])
        };
        for wish in wishes {
            if game.end().is_none() {
                let [first, second] = steer(&game, wish);
                game.step_both(first, second);
                replay.moves.push(first);
                round.moves.push(second);
            }
        }
        replay.round = Some(round);
        prop_assert_eq!(
            Replay::parse(&replay.to_text().unwrap()),
            Ok((replay.clone(), game))
        );
        replay.moves.push(Direction::Up);
        prop_assert_eq!(replay.to_text(), Err(ReplayError::BadRound));
    }
}
