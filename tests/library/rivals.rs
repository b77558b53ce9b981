//! The computer's side of a duel.

#[path = "../../benches/players/hunter.rs"]
mod hunter;

use bracket_snake::solver::{autopilot, rival};
use bracket_snake::{Direction, End, Game, Mode, Rival, Side, Size, Start, Verdict};

const MODES: [Mode; 2] = [Mode::Arcade, Mode::Fruit];

fn duel(mode: Mode, seed: u64) -> Game {
    Game::new(&Start::duel(mode, None).unwrap(), seed)
}

/// How many of `rounds` rounds the first side wins, when `play` plays them.
fn wins(mode: Mode, rounds: u64, play: impl Fn(&mut Game)) -> usize {
    let is_won = |&seed: &u64| {
        let mut game = duel(mode, seed);
        play(&mut game);
        matches!(game.end(), Some(End::Round(verdict)) if verdict.winner() == Some(Side::First))
    };
    (0..rounds).filter(is_won).count()
}

/// Whether the first snake lives through this move, whatever the other does.
fn is_safe(game: &mut Game, direction: Direction) -> bool {
    Direction::ALL.into_iter().all(|reply| {
        let step = game.step_both(direction, reply);
        game.undo(step.undo);
        match step.end {
            Some(End::Round(Verdict::Crashed([crash, _]))) => crash.is_none(),
            Some(End::Round(Verdict::HeadsMet { longer })) => longer == Some(Side::First),
            _ => true,
        }
    })
}

#[test]
fn each_rival_beats_the_one_below() {
    for mode in MODES {
        for rivals in [[Rival::Hard, Rival::Normal], [Rival::Normal, Rival::Easy]] {
            let won = wins(mode, 12, |game| _ = rival::play(game, rivals));
            assert!(won >= 9, "{rivals:?} in {mode}: {won} of 12");
        }
    }
}

#[test]
fn hunting_the_head_loses_to_normal() {
    for (mode, is_wary) in MODES
        .into_iter()
        .flat_map(|mode| [(mode, false), (mode, true)])
    {
        let won = wins(mode, 12, |game| {
            while game.end().is_none() && game.steps() < 2000 {
                let reply = hunter::hunt(&game.view_of(Side::Second), is_wary);
                game.step_both(rival::next_move(Rival::Normal, &game.view()), reply);
            }
        });
        assert!(won >= 9, "{mode}, wary {is_wary}: {won} of 12");
    }
}

/// Small boards are where safe moves run short.
#[test]
fn no_rival_risks_its_life_while_a_safe_move_exists() {
    let boards = [(5, 5, false), (5, 5, true), (8, 6, false), (8, 6, true)];
    for (mode, (width, height, wrap)) in MODES
        .into_iter()
        .flat_map(|mode| boards.map(|board| (mode, board)))
    {
        let start = Start::duel(mode, Some(Size::new(width, height)))
            .unwrap()
            .with_wrap(wrap)
            .unwrap();
        for (seed, rival) in (0..6).zip(Rival::ALL.into_iter().cycle()) {
            let mut game = Game::new(&start, seed);
            while game.end().is_none() && game.steps() < 150 {
                let [first, second] = Side::BOTH.map(|side| checked_move(rival, &game, side));
                game.step_both(first, second);
            }
        }
    }
}

/// The rival's move, which must be safe if any is, and must not crash unless all do.
fn checked_move(rival: Rival, game: &Game, side: Side) -> Direction {
    let view = game.view_of(side);
    let (chosen, mut copy) = (rival::next_move(rival, &view), Game::clone(&view));
    for other in Direction::ALL {
        assert!(
            is_safe(&mut copy, chosen) || !is_safe(&mut copy, other),
            "{rival:?} in {view:?}"
        );
        assert!(
            !game.would_crash(side, chosen) || game.would_crash(side, other),
            "{rival:?} in {view:?}"
        );
    }
    chosen
}

#[test]
fn rounds_end_on_small_and_wrapped_boards_and_their_moves_play_again() {
    for mode in MODES {
        for (side, wrap) in [(5, false), (5, true), (12, true)] {
            let start = Start::duel(mode, Some(Size::new(side, side)))
                .unwrap()
                .with_wrap(wrap)
                .unwrap();
            let (mut game, mut again) = (Game::new(&start, 1), Game::new(&start, 1));
            let [first, second] = rival::play(&mut game, [Rival::Hard, Rival::Easy]);
            assert!(game.end().is_some(), "{mode}, {side} wide, wrap {wrap}");
            for (first, second) in first.into_iter().zip(second) {
                again.step_both(first, second);
            }
            assert_eq!((again.end(), again.steps()), (game.end(), game.steps()));
        }
    }
}

#[test]
fn the_autopilot_of_a_duel_is_the_hard_rival() {
    let mut game = duel(Mode::Arcade, 1);
    while game.end().is_none() {
        let hard = rival::next_move(Rival::Hard, &game.view());
        assert_eq!(autopilot::plan(&game.view()), [hard]);
        game.step_both(
            hard,
            rival::next_move(Rival::Easy, &game.view_of(Side::Second)),
        );
    }
}
