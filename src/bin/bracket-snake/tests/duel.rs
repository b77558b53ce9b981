//! Duels, against a friend and against the computer.

use bracket_snake::replay::{Replay, Round};
use bracket_snake::{Direction, Food, Mode, Opponent, Pos, Rival, Setup, Side, Size, letters};

use super::harness::{Harness, Opening, game};
use crate::event::Event;

const COUNT_IN: u64 = 2110;
const TICK: u64 = 200;

pub fn duel(against: Opponent) -> Replay {
    Replay {
        round: Some(Round::first(against)),
        ..game(Mode::Duel)
    }
}

/// Two people, each about to swallow an opener whose closer is on the board.
pub fn two_openers() -> Harness {
    let mut replay = duel(Opponent::Human);
    let foods = [(3, 5, '('), (16, 10, '['), (8, 2, ')'), (11, 13, ']')];
    let foods = foods
        .map(|(x, y, food)| (Pos::new(x, y), Food::from_symbol(food).unwrap()))
        .to_vec();
    replay.start = Setup {
        foods,
        ..replay.start.setup().clone()
    }
    .validate(Mode::Duel.rules())
    .unwrap();
    let mut game = Harness::playing(replay);
    game.keys("\n").wait(COUNT_IN);
    game
}

fn rivals_moves(game: &Harness) -> String {
    letters(&game.replay().round.as_ref().unwrap().moves)
}

/// The first player runs into the top wall, and the second goes straight on.
pub fn lose_a_round(game: &mut Harness) -> &mut Harness {
    game.keys("w").wait(COUNT_IN + 8 * TICK)
}

#[test]
fn a_round_counts_in_with_who_is_who_and_each_player_has_a_queue() {
    let mut game = Harness::playing(duel(Opponent::Human));
    game.shows("1: WASD")
        .shows("2: arrows")
        .keys("w↓s↑")
        .shows("Round 1: go in 3")
        .wait(1500)
        .shows("Round 1: go in 1");
    assert_eq!(game.game().steps(), 0);
    game.wait(610).keys("a→↓").wait(2 * TICK).hides("1: WASD");
    assert_eq!(
        (game.moves(), rivals_moves(&game)),
        ("saa".into(), "wds".into())
    );
}

#[test]
fn no_tag_hides_a_food() {
    for seed in 0..20 {
        let game = Harness::playing(Replay {
            seed,
            ..duel(Opponent::Human)
        });
        let board: String = game
            .text()
            .lines()
            .flat_map(|line| line.chars().take(42))
            .collect();
        assert_eq!(
            board.chars().filter_map(Food::from_symbol).count(),
            game.game().board().food_count()
        );
    }
}

#[test]
fn against_the_computer_both_sets_of_keys_steer_the_player() {
    let mut game = Harness::playing(duel(Opponent::Computer(Rival::Easy)));
    assert_eq!(
        game.shows(" You ")
            .keys("↓")
            .wait(COUNT_IN)
            .keys("d")
            .wait(TICK)
            .moves(),
        "sd"
    );
}

#[test]
fn a_rival_that_has_not_answered_neither_delays_the_tick_nor_crashes() {
    let mut replay = duel(Opponent::Computer(Rival::Hard));
    let snake = |cells: [(u16, u16); 3]| cells.map(|(x, y)| Pos::new(x, y)).to_vec();
    let setup = Setup {
        rival: snake([(0, 9), (1, 9), (2, 9)]),
        ..Setup::new(Size::new(20, 16), snake([(2, 1), (1, 1), (0, 1)]))
    };
    replay.start = setup.validate(Mode::Duel.rules()).unwrap();
    let mut game = Harness::playing(replay);
    game.is_slow = true;
    game.keys("\n").wait(COUNT_IN + TICK);
    assert_eq!((game.game().steps(), game.game().end()), (2, None));
}

#[test]
fn either_player_can_turn_away_during_grace() {
    let mut game = Harness::playing(duel(Opponent::Human));
    game.keys("↓").wait(COUNT_IN + 5 * TICK);
    assert_eq!(game.game().steps(), 5, "the sixth move is held back");
    game.keys("←");
    assert_eq!(
        (
            game.game().steps(),
            game.game().rival().unwrap().snake().heading()
        ),
        (6, Direction::Left)
    );
}

#[test]
fn each_players_match_bears_their_number_and_the_snakes_differ_without_colour() {
    two_openers()
        .shows(")1")
        .shows("]2")
        .shows("▚▚ Player 2")
        .in_ascii(true)
        .shows("@<")
        .shows("O>")
        .shows("%% Player 2");
}

#[test]
fn a_match_is_stored_round_by_round_outside_the_tables_and_offers_a_rematch() {
    let mut game = Harness::playing(duel(Opponent::Human));
    lose_a_round(&mut game)
        .shows("Player 2 wins the round")
        .shows("Player 1 hit the wall.")
        .shows("0 to 1");
    lose_a_round(game.keys("\n"))
        .keys("\n")
        .shows("Match point");
    lose_a_round(&mut game)
        .shows("Player 2 wins the match")
        .shows("●●●")
        .shows("Enter rematch");
    let rounds = game.finished();
    assert_eq!(
        rounds
            .iter()
            .map(|round| round.1.round.as_ref().unwrap().won[1])
            .collect::<Vec<_>>(),
        [0, 1, 2]
    );
    assert!(
        game.app.context.records.tables.is_empty() && rounds.iter().all(|round| !round.0.ranked)
    );
    game.keys("v")
        .shows("Move 0 of 6")
        .wait(3000)
        .shows("Player 1 hit the wall.")
        .keys(",,")
        .shows("Move 4 of 6");
    game.keys("\x1b\n").shows("Round 1: go in 3").hides("●");
}

#[test]
fn the_menu_shows_the_strongest_rival_beaten_but_not_the_autopilots_wins() {
    for (keys, state) in [("\n", "won against easy"), ("b", "no match won yet")] {
        let mut replay = duel(Opponent::Computer(Rival::Easy));
        replay.round.as_mut().unwrap().won = [2, 0];
        replay.start = Setup {
            score: 149,
            foods: vec![(Pos::new(3, 5), Food::OpenRound)],
            ..replay.start.setup().clone()
        }
        .validate(Mode::Duel.rules())
        .unwrap();
        let mut game = Harness::playing(replay);
        game.keys(keys).wait(COUNT_IN + 5 * TICK).shows("the match");
        assert_eq!(game.game().end().unwrap().round_winner(), Some(Side::First));
        game.beside(Opening::Menu).shows(state);
    }
}

#[test]
fn a_duel_pauses_and_is_saved_within_a_round_and_between_two() {
    let mut game = two_openers();
    let before = game
        .send(Event::FocusLost)
        .shows("Paused")
        .wait(5000)
        .game()
        .clone();
    let mut again = game.killed_and_started_again();
    assert_eq!(again.keys("c").shows("Paused").game(), &before);

    let mut game = Harness::playing(duel(Opponent::Human));
    lose_a_round(&mut game)
        .keys("m")
        .shows("Duel, 0 to 1")
        .keys("q");
    game.killed_and_started_again()
        .shows("Duel, 0 to 1")
        .keys("c")
        .shows("Player 2  ●○○");
}

#[test]
fn a_match_outlasts_a_kill_between_two_rounds_and_is_saved_only_once() {
    let mut game = Harness::playing(duel(Opponent::Human));
    lose_a_round(&mut game);
    assert_eq!(game.saved(), [""]);
    let mut game = game.killed_and_started_again();
    lose_a_round(game.shows("Duel, 0 to 1").keys("c")).keys("\nq");
    assert_eq!((game.saved().len(), game.finished().len()), (1, 2));
    game.killed_and_started_again().shows("Duel, 0 to 2");
}

#[test]
fn the_menu_leads_to_a_duel_against_anyone_by_either_rules() {
    let mut game = Harness::menu();
    game.choose("Duel")
        .select("A friend")
        .keys("→\n")
        .shows("Player 2")
        .shows("Score 0/15 ");
    assert!(!game.game().rules().has_stomach());
}

#[test]
fn the_first_snake_is_named_for_whoever_steers_it_now() {
    let mut game = Harness::playing(duel(Opponent::Computer(Rival::Easy)));
    game.keys("b")
        .shows("Autopilot")
        .keys("b")
        .hides("Autopilot")
        .keys("w")
        .wait(6000)
        .shows("You hit the wall");
}
