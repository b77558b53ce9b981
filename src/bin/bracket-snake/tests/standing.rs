//! What counts as help, and what it costs.

use bracket_snake::level::{Level, built_in, mazes};
use bracket_snake::replay::Replay;
use bracket_snake::{Mode, Opponent, Rival, Side};
use jiff::ToSpan;

use super::duel::duel;
use super::golden::upgraded;
use super::harness::{Harness, Opening, game, turns};
use super::mazes::{clear, maze};
use super::own_levels::{picker, solve_it};
use super::programs::with_program;
use crate::event::Event;
use crate::id::Id;
use crate::levels::Collection;
use crate::live_game::{GamePlan, Help};
use crate::settings::keys::Key;

const DIE: &str = "wwwwwwwww";

/// Its par is 49, which takes the solver a while to prove.
const WIDE_OPEN: &str = r#"
..(....]..{.
.)...[......
....}...(...
ooO.......).
..[....]....
.{...".....}
...."..(..).
"#;

fn daily(turn_based: bool) -> Harness {
    let mut player = Harness::playing(Replay {
        turn_based,
        ..game(Mode::Classic)
    });
    player.choose("Daily").keys("\n");
    player
}

fn daily_puzzle(player: &mut Harness) -> &mut Harness {
    player.choose("Daily").keys("\t\n")
}

#[test]
fn a_bot_that_made_no_move_is_no_help() {
    let mut player = Harness::playing(game(Mode::Arcade));
    player
        .keys("→")
        .wait(400)
        .keys("pbbp")
        .wait(10_000)
        .shows("Game Over")
        .hides("Unranked");
    assert!(player.finished()[0].0.ranked);

    let mut player = Harness::playing(duel(Opponent::Computer(Rival::Easy)));
    player.keys("bb").wait(3000).shows("Steer to start");
    assert!(player.live().standing().wins_stars());
}

#[test]
fn a_hint_that_was_never_shown_is_no_help() {
    let mut player = Harness::playing(turns(game(Mode::Classic)));
    player.is_slow = true;
    player.keys("idw").serve();
    assert!(player.shows("Game Over").finished()[0].0.ranked);
}

#[test]
fn the_first_help_in_the_days_attempt_asks_for_its_key_again() {
    let mut player = daily(false);
    player
        .keys("→")
        .wait(400)
        .keys("b")
        .shows("Press b again")
        .keys("↑b")
        .wait(10_000)
        .hides("Press b");
    assert!(player.shows("Game Over").finished()[0].0.ranked);

    for (key, help) in [("u", Help::Undo), ("i", Help::Hint), ("b", Help::Autopilot)] {
        let mut player = daily(true);
        player.keys("ww").keys(key).wait(500).shows("unranked");
        assert!(player.live().standing().is_ranked());
        assert!(player.keys(key).wait(500).live().standing().has(help));
    }
}

#[test]
fn later_help_practice_and_the_daily_puzzle_do_not_ask() {
    daily(true).keys("wwuui").shows("Hint:");
    daily(true)
        .keys(DIE)
        .keys("ri")
        .shows("Practice")
        .shows("Hint:");
    daily_puzzle(&mut daily(true)).keys("i").shows("Hint:");
}

#[test]
fn a_days_attempt_is_saved_with_its_help_even_before_a_move_by_hand() {
    for (keys, named) in [("ii", "with hints"), ("bb", "with autopilot")] {
        let mut player = daily(true);
        player.keys(keys).wait(500);
        let mut player = player.killed_and_started_again();
        player
            .choose("Daily")
            .keys("\n")
            .keys(DIE)
            .keys("aaaaaaaaac")
            .shows("Unranked");
        assert!(player.clipboard.contains(named), "{}", player.clipboard);
    }
}

#[test]
fn a_takeover_that_is_left_at_once_changes_nothing_for_the_saved_game() {
    for seek in [Key::Home, Key::End] {
        let mut first = maze(&mazes()[0]);
        let replay = first.keys("dq").replay();
        first
            .beside(Opening::Watch(replay))
            .keys(" ")
            .send(Event::Key(seek))
            .keys("bq");
        let mut player = first.killed_and_started_again();
        assert_eq!(player.saved(), ["d"]);
        let id = player.app.context.saved[0].id;
        assert!(clear(player.continue_game(id)).finished()[0].0.stars > Some(0));
    }
}

#[test]
fn a_puzzle_that_was_taken_over_wins_no_stars_until_it_is_restarted() {
    let (replay, _) =
        Replay::parse(include_str!("../../../../tests/golden/puzzle.replay")).unwrap();
    let (last, fingerprint) = (
        replay.moves.last().unwrap().letter(),
        Id::of_start(&replay.start),
    );
    let mut player = Harness::new(Opening::Watch(replay));
    player.send(Event::Key(Key::End)).keys(&format!("b{last}"));
    player.shows("Solved").shows("your own moves").hides("★");
    assert_eq!(player.finished()[0].0.stars, Some(0));
    assert_eq!(
        player.app.context.records.levels.fewest_moves(fingerprint),
        None
    );
    solve_it(player.keys("r").hides("Your best")).shows("★★★");
}

#[test]
fn the_results_and_the_shared_text_name_all_the_help() {
    let mut player = Harness::playing(turns(game(Mode::Arcade)));
    player
        .keys("dui")
        .keys(DIE)
        .shows("Unranked: undo and hints.")
        .keys("c");
    assert!(
        player.clipboard.contains("with undo and hints\n"),
        "{}",
        player.clipboard
    );
    assert_eq!(player.finished()[0].0.help, [Help::Undo, Help::Hint]);

    let mut player = daily(true);
    player
        .keys(DIE)
        .keys("rb")
        .wait(500)
        .keys("b")
        .keys(DIE)
        .keys("aaaaaaaaac");
    assert!(
        player
            .shows("autopilot and")
            .clipboard
            .contains("Practice, with autopilot")
    );
}

#[test]
fn the_players_program_is_named_and_is_not_the_autopilot() {
    let (mut player, _) = with_program(turns(game(Mode::Arcade)), Side::First);
    player
        .keys("db")
        .wait(400)
        .keys("q")
        .app
        .context
        .settings
        .programs = [None, None];
    let mut player = player.killed_and_started_again();
    let id = player.app.context.saved[0].id;
    player
        .continue_game(id)
        .keys("sssssssssc")
        .shows("Unranked: your bot ada.");
    assert!(
        player.clipboard.contains("with my bot ada\n"),
        "{}",
        player.clipboard
    );
}

#[test]
fn playing_again_keeps_a_score_to_beat_and_its_seed_or_drops_both() {
    let plan = GamePlan {
        beat: Some(5),
        ..GamePlan::of(&turns(game(Mode::Classic)))
    };
    let chosen = GamePlan {
        is_seed_chosen: true,
        ..plan.clone()
    };
    for keys in ["dwr", "dwvbpr", "dwvbdwr"] {
        let again = Harness::new(Opening::plan(chosen.clone()))
            .keys(keys)
            .replay();
        assert_eq!(
            (again.seed, again.beat, again.aids()),
            (3, Some(5), [Help::Seed].into())
        );
        let again = Harness::new(Opening::plan(plan.clone()))
            .keys(keys)
            .replay();
        assert!(again.seed != 3 && again.beat.is_none() && again.aids().is_empty());
    }
}

#[test]
fn discarding_todays_puzzle_only_restarts_it_and_an_earlier_one_really_goes() {
    let mut player = Harness::playing(game(Mode::Classic));
    daily_puzzle(&mut player);
    for _ in 0..3 {
        let next = player.keys("ii").live().hinted_moves()[0];
        player.keys(&next.letter().to_string());
    }
    player.keys("q");
    let mut player = player.killed_and_started_again();
    player
        .choose("Saved games")
        .keys("\x7f\x7f")
        .shows("only restarted");
    assert_eq!(player.saved(), [""]);
    solve_it(daily_puzzle(&mut player)).keys("c");
    assert!(player.clipboard.contains("3 hints"), "{}", player.clipboard);

    player.date += 1.day();
    player.choose("Saved games").keys("\x7f\x7f");
    assert!(player.saved().is_empty());
}

#[test]
fn a_picker_that_is_open_over_midnight_gives_the_new_days_puzzle() {
    let (mut player, _) = picker(Collection::Puzzles, &[]);
    player.keys("↑").date += 1.second();
    solve_it(player.keys("\n").shows("Daily puzzle 2026-03-05")).shows("Streak: 1 day");
}

#[test]
fn stars_are_stored_and_stay_however_many_files_are_added() {
    let (mut player, folder) = picker(Collection::Puzzles, &[("a.txt", WIDE_OPEN)]);
    solve_it(player.keys("↑\n")).shows("49 moves, par 49");
    assert_eq!(player.finished()[0].0.stars, Some(3));
    for number in 0..100 {
        std::fs::write(folder.join(format!("b{number}.txt")), "ooO()").unwrap();
    }
    let mut later = player.beside(Opening::Levels(Collection::Puzzles));
    later.keys(&"↓".repeat(9)).shows("★★★ a.txt");
}

#[test]
fn a_solution_that_comes_before_the_proof_has_one_star_until_the_par_is_proven() {
    let text = "par: 99\nooO.(.)\n.......";
    let (mut player, _) = picker(Collection::Puzzles, &[("a.txt", text), ("b.txt", "ooO()")]);
    player.is_slow = true;
    let search = player.keys("↑").effects.pop_front().unwrap();
    player.keys("↑\n").serve();
    player
        .keys("dddd")
        .shows("Solved")
        .shows("★☆☆")
        .effects
        .push_back(search);
    player.serve();
    assert_eq!(player.shows("★★★").finished()[0].0.stars, None);
    player
        .beside(Opening::Levels(Collection::Puzzles))
        .shows("★★★ a.txt");

    let claimed: Level = text.parse().unwrap();
    Harness::new(Opening::puzzle(claimed))
        .keys("sdwddd")
        .shows("★☆☆")
        .shows("par 4");
}

#[test]
fn undo_and_hints_cost_no_stars_and_are_named() {
    let mut player = Harness::new(Opening::puzzle(built_in()[0].clone()));
    player
        .keys("duidddddss")
        .shows("★★★")
        .shows("With undo and hints.");
}

#[test]
fn a_saved_game_that_only_a_mark_file_unranked_is_ranked() {
    let mut player = upgraded();
    player
        .continue_game(Id(0x792c_06c4_582c_f8b5))
        .keys(DIE)
        .shows("Game Over")
        .hides("Unranked");
    assert!(player.finished().pop().unwrap().0.ranked);
}

#[test]
fn a_stored_result_keeps_its_standing_and_a_new_solution_has_its_own() {
    let mut player = Harness::new(Opening::puzzle(built_in()[0].clone()));
    player.keys("dddddssuiy").shows("Solved").hides("With ");
    player
        .keys("ridddddss")
        .shows("With hints.")
        .keys("rdddddss")
        .shows("Solved")
        .hides("With ");
    assert!(
        player
            .finished()
            .iter()
            .map(|game| game.0.help.len())
            .eq([0, 1, 0])
    );
}

#[test]
fn a_new_game_that_is_undone_to_its_start_is_not_saved() {
    assert!(
        Harness::playing(turns(game(Mode::Classic)))
            .keys("dduuq")
            .saved()
            .is_empty()
    );
    assert!(
        Harness::new(Opening::puzzle(built_in()[0].clone()))
            .keys("dddurq")
            .saved()
            .is_empty()
    );
}

#[test]
fn a_copy_of_a_built_in_level_lends_it_neither_its_name_nor_its_par() {
    let copy = include_str!("../../../../assets/levels/01.txt")
        .replace("par: 7", "par: 99")
        .replace("A pair", "Mine");
    let (mut player, _) = picker(Collection::Puzzles, &[("a.txt", &copy)]);
    player
        .keys("↑\n")
        .shows("Mine")
        .choose("Puzzles")
        .keys("\n")
        .shows("A pair")
        .shows("Par   7");
}
