//! The harness, what a bot can do with a view, and the starter in `examples`.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use bracket_snake::bot::{self, Bot, Failure};
use bracket_snake::level::Level;
use bracket_snake::solver::autopilot::Autopilot;
use bracket_snake::{Direction, End, Game, Mode, Rival, Side, Size, Start, View, letters};

#[path = "../../examples/starter.rs"]
mod starter;

fn level(text: &str) -> Game {
    text.parse::<Level>().unwrap().game()
}

fn after(mut game: Game, moves: &str) -> Game {
    moves
        .chars()
        .for_each(|letter| _ = game.step(Direction::from_letter(letter).unwrap()));
    game
}

/// A bot that has these plans, and then fails.
struct Scripted(Vec<&'static str>);

impl Bot for Scripted {
    fn plan(&mut self, _: &View) -> Result<Vec<Direction>, Failure> {
        let plan = self.0.pop().ok_or("out of ideas")?;
        Ok(plan.chars().filter_map(Direction::from_letter).collect())
    }
}

#[test]
fn a_plan_is_followed_until_the_game_ends_and_a_failure_stops_the_game() {
    let play = |plans| {
        let mut game = level("ooO...\n....()");
        let moves = bot::play(&mut game, &mut Scripted(plans));
        (
            moves
                .map(|moves| letters(&moves))
                .map_err(|failure| failure.to_string()),
            game.steps(),
        )
    };
    assert_eq!(play(vec!["dddww", "s"]), (Ok("sddd".into()), 4));
    assert_eq!(play(vec!["dd"]), (Err("out of ideas".into()), 2));
    assert_eq!(play(vec![""]), (Err("the bot planned no move".into()), 0));
}

#[test]
fn a_bot_that_only_circles_is_stopped() {
    let mut game = level("ooO...\n....()");
    let mut circle = [
        Direction::Down,
        Direction::Left,
        Direction::Up,
        Direction::Right,
    ]
    .into_iter()
    .cycle();
    let moves = bot::play(&mut game, &mut |_: &View| circle.next().unwrap()).unwrap();
    assert_eq!(
        (moves.len(), game.end()),
        (12 * bot::IDLE_MOVES_PER_CELL, None)
    );
}

#[test]
fn in_a_duel_each_bot_sees_its_own_snake_first() {
    let mut game = Game::new(&Start::duel(Mode::Arcade, None).unwrap(), 1);
    let (rivals_head, mut heads) = (game.rival().unwrap().snake().head(), Vec::new());
    let mut second = |view: &View| {
        heads.push(view.snake().head());
        view.snake().heading()
    };
    let moves = bot::duel(&mut game, [&mut Rival::Hard, &mut second]).unwrap();
    assert_eq!(
        (heads[0], heads.len(), moves[0].len()),
        (rivals_head, moves[1].len(), moves[1].len())
    );
}

#[test]
fn a_position_prints_as_a_level_does_with_the_stomachs() {
    let game = after(level("ooO[{#\n.2;}]."), "dd");
    assert_eq!(game.position().to_string(), "ooooO#\n.2;}].\nO holds [{");
    let duel = Game::new(&Start::duel(Mode::Fruit, None).unwrap(), 1)
        .position()
        .to_string();
    assert!(duel.contains("ooO") && duel.contains("Xxx"), "{duel}");
}

#[test]
fn positions_are_equal_by_any_route_and_differ_by_the_order_of_a_coil_or_by_the_stomach() {
    let open = level("ooO.....\n........\n......()");
    let routes = ["sdddd", "dsddd", "ssdwddd"].map(|moves| after(open.clone(), moves).position());
    assert_eq!(HashSet::from(routes).len(), 1);

    let coils = ["dsa", "sdw"].map(|body| level(&format!("body: {body}\nOo..\noo()")));
    assert_eq!(coils[0].picture(), coils[1].picture());
    assert_ne!(coils[0].position(), coils[1].position());

    let fed = ["ooO(.])", "ooO[.])"].map(|text| after(level(text), "d"));
    assert_eq!(fed[0].picture(), fed[1].picture());
    assert_ne!(fed[0].position(), fed[1].position());
}

#[test]
fn a_rollout_follows_the_bots_seed_and_never_the_games() {
    let play_out = |mut game: Game| bot::play(&mut game, &mut Autopilot).unwrap();
    let [one, other] = [1, 2].map(|seed| Game::new(&Start::standard(Mode::Classic), seed).view());
    let foods = |game: Game| after(game, "ssssdddd").board().foods().collect::<Vec<_>>();
    assert_eq!(foods(one.with_seed(7)), foods(other.with_seed(7)));
    assert_ne!(foods(one.with_seed(7)), foods(one.with_seed(8)));
    assert_eq!(foods(Game::clone(&one)), []);

    let small = Start::custom(Mode::Fruit, Some(Size::new(6, 6)), None).unwrap();
    assert!(play_out(Game::new(&small, 1).view().with_seed(7)).len() > 33);
}

#[test]
fn games_that_were_made_from_one_view_refuse_each_others_undo_records() {
    let view = Game::new(&Start::duel(Mode::Arcade, None).unwrap(), 1).view();
    for mut other in [
        view.with_seed(2),
        Game::clone(&view),
        Game::clone(&view.clone().seen_by(Side::Second)),
    ] {
        let record = other.step(Direction::Up).undo;
        for mut game in [
            view.with_seed(1),
            Game::clone(&view.clone().seen_by(Side::Second)),
        ] {
            game.step(Direction::Up);
            assert!(catch_unwind(AssertUnwindSafe(|| game.undo(record.clone()))).is_err());
        }
    }
}

#[test]
fn a_view_shows_what_is_fading_and_a_rollout_starts_from_the_same_position() {
    let mut game = Game::new(&Start::standard(Mode::Arcade), 4);
    let mut fading = 0;
    for _ in 0..300 {
        let (view, rollout) = (game.view(), game.view().with_seed(9));
        assert_eq!(rollout.position(), game.position());
        for (pos, _) in game.board().foods() {
            assert_eq!(
                [view.is_fading(pos), rollout.is_fading(pos)],
                [game.is_fading(pos); 2]
            );
            fading += usize::from(view.is_fading(pos));
        }
        game.step(starter::choose(&view));
    }
    assert!(fading > 0);
}

#[test]
fn the_starter_runs_and_finishes_its_games_with_a_fair_score() {
    starter::main().unwrap();
    for (mode, fewest) in [(Mode::Classic, 4), (Mode::Fruit, 40), (Mode::Arcade, 15)] {
        let mut progress = 0;
        for seed in 0..10 {
            let mut game = Game::new(&Start::standard(mode), seed);
            bot::play(&mut game, &mut starter::choose).unwrap();
            assert!(
                game.end().is_some(),
                "it circles in {mode} {seed}:\n{}",
                game.position()
            );
            progress += game.progress();
        }
        assert!(progress >= 10 * fewest, "{mode}: {progress}");
    }
}

#[test]
fn the_starter_takes_a_win() {
    let mut game = level("......\nooO().\n......");
    assert_eq!(
        letters(&bot::play(&mut game, &mut starter::choose).unwrap()),
        "dd"
    );
    assert_eq!(game.end(), Some(End::Solved));
}
