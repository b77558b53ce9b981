//! Random play in every kind of game, against a model of the rule on ranks and stars.

use std::collections::BTreeSet;

use bracket_snake::level::{Level, built_in};
use bracket_snake::replay::Replay;
use bracket_snake::solver::autopilot;
use bracket_snake::{Direction, End, Mode, Opponent, Rival, Side, Size, Start};
use proptest::prelude::*;

use super::harness::{Harness, Opening, game, seeded, turns};
use super::programs::with_program;
use crate::live_game::{GamePlan, Help, Kind};
use crate::records::Record;

/// The whole rule. It is told only what the player could see happen.
#[derive(Debug, Default)]
struct Model(BTreeSet<Help>);

impl Model {
    fn is_ranked(&self, mode: Mode) -> bool {
        self.0.is_empty() && mode != Mode::Puzzle && mode != Mode::Duel
    }

    fn wins_stars(&self) -> bool {
        self.0
            .is_disjoint(&[Help::Autopilot, Help::Program, Help::Takeover].into())
    }

    fn new_game(&mut self) {
        self.0.retain(|&help| help == Help::Seed);
    }
}

#[derive(Debug, Clone, Copy)]
enum Input {
    GoodMove,
    AnyMove(usize),
    /// Straight on, as far as it goes.
    Crash,
    Undo,
    Redo,
    Hint,
    Bot,
    Pause,
    Wait,
    Restart,
    TakeOver(usize),
    Continue {
        is_killed: bool,
    },
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let input = prop_oneof![
            20 => Just(Input::GoodMove),
            8 => (0..4usize).prop_map(Input::AnyMove),
            8 => Just(Input::Wait),
    2 => Just(Input::Crash),
            3 => Just(Input::Undo),
            1 => Just(Input::Redo),
            1 => Just(Input::Hint),
            2 => Just(Input::Bot),
            2 => Just(Input::Pause),
            4 => Just(Input::Restart),
            2 => (0..4usize).prop_map(Input::TakeOver),
            2 => any::<bool>().prop_map(|is_killed| Input::Continue { is_killed }),
        ];
    prop::collection::vec(input, 120)
}

const KINDS: usize = 9;

/// Small boards, so that games end soon.
fn open(kind: usize) -> Harness {
    let start = Start::custom(Mode::Classic, Some(Size::new(5, 5)), None).unwrap();
    let small = Replay::new(Mode::Classic, start, 3);
    let maze: Level = "goal: 1\nooO.(.\n.....)\n......".parse().unwrap();
    let plan = match kind {
        0 => GamePlan::of(&small),
        1 => GamePlan::of(&turns(small)),
        2 => GamePlan {
            is_seed_chosen: true,
            ..GamePlan::of(&turns(small))
        },
        3 => return with_program(turns(small), Side::First).0,
        4 => GamePlan::of(&turns(maze.replay(1))),
        5 => GamePlan::of(&built_in()[0].replay(0)),
        6 => {
            let start = Start::duel(Mode::Fruit, Some(Size::new(6, 6))).unwrap();
            GamePlan::duel(Opponent::Computer(Rival::Easy), start, 3, 20)
        }
        _ => {
            let mut player = Harness::playing(turns(game(Mode::Classic)));
            player
                .choose("Daily")
                .keys(if kind == 7 { "\n" } else { "\t\n" });
            return player;
        }
    };
    Harness::playing(plan.to_replay())
}

/// Gives `input`, and tells the model what came of it.
fn give(input: Input, mut player: Harness, model: &mut Model) -> Harness {
    let live = player.live();
    let (had_ended, id, kind) = (live.has_ended(), live.id(), live.kind().clone());
    let (moves, was_match_over) = (player.moves(), live.match_winner().is_some());
    let is_daily = matches!(kind, Kind::Daily(_));
    let bot = if player.program.is_some() {
        Help::Program
    } else {
        Help::Autopilot
    };
    match input {
        Input::GoodMove | Input::AnyMove(_) | Input::Wait => {
            let direction = match input {
                Input::AnyMove(index) => Some(Direction::ALL[index]),
                Input::GoodMove if player.game().end().is_none() => {
                    Some(autopilot::plan(&player.game().view())[0])
                }
                _ => None,
            };
            player
                .keys(&String::from_iter(direction.map(Direction::letter)))
                .wait(250);
            if player.live().bot().is_some() && player.moves().len() > moves.len() {
                model.0.insert(bot);
            }
        }
        Input::Crash => {
            let heading = player.game().snake().heading().letter().to_string();
            player.keys(&heading.repeat(20));
        }
        Input::Undo => {
            if player.keys("u").moves() != moves {
                model.0.insert(Help::Undo);
                model
                    .0
                    .extend((had_ended && is_daily).then_some(Help::Practice));
            }
        }
        Input::Hint => {
            if player.keys("i").live().hint().is_some() || player.live().trick().is_some() {
                model.0.insert(Help::Hint);
            }
        }
        Input::Redo => _ = player.keys("y"),
        Input::Bot => _ = player.keys("b"),
        Input::Pause => _ = player.keys("p"),
        Input::Restart => {
            player.keys(if had_ended && kind.opponent().is_some() {
                "\n"
            } else {
                "r"
            });
            let is_a_solved_puzzle = had_ended && kind.is_puzzle();
            if player.live().id() != id || was_match_over || is_a_solved_puzzle {
                let has_the_days_hints = kind.is_puzzle()
                    && kind.day().is_some()
                    && player.live().standing().hints() > 0;
                model.new_game();
                model.0.extend(has_the_days_hints.then_some(Help::Hint));
                let is_practice = matches!(player.live().kind(), Kind::Daily(_));
                model.0.extend(is_practice.then_some(Help::Practice));
            }
        }
        Input::TakeOver(count) if had_ended => {
            let replay = player.replay();
            let program = player.program.take();
            player = player.keys("q").beside(Opening::Watch(replay));
            player.program = program;
            player.keys(&".".repeat(count)).keys("b");
            model.0.remove(&Help::Practice);
            model.0.insert(Help::Takeover);
        }
        Input::Continue { is_killed } if is_saved_after_leaving(&mut player, is_killed) => {
            let program = player.program.take();
            player = player.killed_and_started_again();
            player.continue_game(id).program = program;
        }
        Input::TakeOver(_) | Input::Continue { .. } => {}
    }
    // Undo or redo may lead back to a result that is stored, and that result stands.
    if matches!(input, Input::Undo | Input::Redo) && player.live().has_ended() {
        let id = player.live().finished_as();
        let (stored, _) = player
            .finished()
            .into_iter()
            .find(|(game, _)| Some(game.id) == id)
            .unwrap();
        model
            .0
            .retain(|&help| help == Help::Hint && kind.is_puzzle() && kind.day().is_some());
        model.0.extend(stored.help);
    }
    player
}

/// A game that is killed has only what was saved on the way, and that must hold all its help.
fn is_saved_after_leaving(player: &mut Harness, is_killed: bool) -> bool {
    if !is_killed {
        player.keys("q");
    }
    let file = format!("kept/{}.replay", player.live().id());
    player.store().folder().join(file).exists()
}

fn check(stored: &Record, player: &mut Harness, model: &Model) {
    assert_eq!(BTreeSet::from_iter(stored.help.iter().copied()), model.0);
    assert_eq!(stored.ranked, model.is_ranked(stored.mode));
    let has_won_a_level = matches!(player.game().end(), Some(End::Solved | End::Cleared));
    assert_eq!(
        stored.stars > Some(0),
        has_won_a_level && model.wins_stars()
    );
    let has_won_a_match = player.live().match_winner() == Some(Side::First);
    assert_eq!(stored.won_match, has_won_a_match && model.wins_stars());

    player.clipboard.clear();
    let results = player.resize(200, 50).text();
    let shared = player.keys("c").resize(80, 24).clipboard.clone();
    let words = [
        (Help::Undo, "undo"),
        (Help::Hint, "hint"),
        (Help::Autopilot, "autopilot"),
        (Help::Program, "bot"),
        (Help::Takeover, "takeover"),
        (Help::Practice, "Practice"),
    ];
    for (help, word) in words {
        let first_line = shared
            .lines()
            .next()
            .unwrap_or_default()
            .replace("no hints", "");
        assert!(
            shared.is_empty() || first_line.contains(word) == model.0.contains(&help),
            "{shared}"
        );
        let above_the_footer = results.trim_end().rsplit_once('\n').unwrap().0;
        assert!(
            !model.0.contains(&help) || above_the_footer.contains(word),
            "{word}:\n{results}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn ranks_stars_and_the_named_help_follow_the_rule(inputs in inputs()) {
        let mut endings = 0;
        for kind in 0..KINDS {
            let mut player = open(kind);
            let mut model = Model::default();
            model
                .0
                .extend(player.live().plan().is_seed_chosen.then_some(Help::Seed));
            let mut checked = None;
            for &input in &inputs {
                player = give(input, player, &mut model);
                let latest = player.app.context.records.latest.clone();
                if let Some(stored) = latest.filter(|stored| Some(stored.id) != checked) {
                    checked = Some(stored.id);
                    endings += 1;
                    check(&stored, &mut player, &model);
                }
                let standing = player.live().standing();
                prop_assert_eq!(
                    &BTreeSet::from_iter(standing.help()),
                    &model.0,
                    "kind {}",
                    kind
                );
            }
        }
        prop_assert!(endings > 0);
    }
}
