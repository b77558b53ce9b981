//! Nothing is lost and nothing is ranked unfairly, however a game is left and whatever the disk
//! does.

use bracket_snake::Mode;
use bracket_snake::level::built_in;
use bracket_snake::replay::{Aid, Replay};

use super::harness::{Harness, Opening, game, mono, turns};
use crate::event::Event;
use crate::levels::Collection;
use crate::store::faults;

fn turn_based() -> Harness {
    Harness::playing(turns(game(Mode::Classic)))
}

/// Runs `save` with each of its changes to the disk failing in turn: alone, and with all after it.
fn under_each_fault(prepare: impl Fn() -> Harness, save: &str, check: impl Fn(Harness)) {
    let mut game = prepare();
    faults::fail(0..0);
    game.keys(save);
    let changes = faults::fail(0..0);
    assert!(changes > 0);
    for failing in (0..changes).flat_map(|first| [first..first + 1, first..usize::MAX]) {
        println!("failing changes {failing:?} of {changes}");
        let mut game = prepare();
        faults::fail(failing);
        game.keys(save);
        faults::fail(0..0);
        check(game);
    }
}

fn saved_after(keys: &str) -> Harness {
    let mut game = turn_based();
    game.keys(keys).keys("p");
    game
}

#[test]
fn whichever_step_of_finishing_fails_the_game_is_still_saved_or_stored_whole() {
    under_each_fault(
        || saved_after("dd"),
        "dw",
        |game| {
            let (saved, stored) = (game.saved(), game.finished());
            assert!(
                saved == ["dd"] || saved == ["dddw"] || (saved.is_empty() && stored.len() == 1),
                "{saved:?}"
            );
            assert!(
                stored
                    .iter()
                    .all(|(record, replay)| record.steps == 3 && replay.moves.len() == 4)
            );

            let mut next = game.killed_and_started_again();
            if !next.saved().is_empty() {
                next.keys("cdw");
            }
            assert_eq!((next.saved().len(), next.finished().len()), (0, 1));
        },
    );
}

#[test]
fn a_game_that_could_not_be_stored_is_stored_once_on_quitting() {
    under_each_fault(turn_based, "dw", |mut game| {
        game.shows("Best  1")
            .keys("rddw")
            .shows("Rank 1 of 2.")
            .keys("q");
        assert_eq!((game.saved().len(), game.finished().len()), (0, 2));
    });
}

#[test]
fn whichever_step_of_keeping_fails_the_old_moves_or_the_new_are_there() {
    under_each_fault(
        || saved_after("dd"),
        "sq",
        |game| assert!(game.saved() == ["dd"] || game.saved() == ["dds"]),
    );
}

#[test]
fn a_game_that_ever_had_help_stays_unranked_however_it_is_left() {
    for help in ["i", "u", "bp", "iuuq", "uuq"] {
        let mut game = saved_after("sd");
        game.keys(help).wait(250);
        let mut next = game.killed_and_started_again();
        next.keys("csssssssssss")
            .keys("dddddddddd")
            .shows("Unranked");
        assert!(!next.finished()[0].0.ranked, "{help}");
    }
}

#[test]
fn what_is_seen_in_another_game_or_a_replay_changes_no_standing() {
    let seeded = Replay {
        aid: Some(Aid::Seed),
        ..turns(game(Mode::Classic))
    };
    for (opening, keys) in [
        (Opening::Watch(turns(game(Mode::Classic))), "bs"),
        (Opening::Play(seeded), "s"),
    ] {
        let mut game = saved_after("sd");
        game.beside(opening).keys(keys).shows("Step  1");
        assert!(game.keys("ww").hides("Unranked").finished()[0].0.ranked);
    }
}

#[test]
fn help_in_one_game_leaves_the_others_ranked() {
    let mut game = saved_after("sd");
    game.keys("ris").shows("Step  1");
    let first = game.app.context.saved[0].id;
    assert_eq!(game.store().claim(first).unwrap().replay.aid, None);
}

#[test]
fn every_kind_of_pause_keeps_the_game_and_no_other_terminal_takes_it() {
    let pauses: [fn(&mut Harness) -> &mut Harness; 5] = [
        |game| game.keys("p"),
        |game| game.keys("m"),
        |game| game.send(Event::FocusLost),
        |game| game.send(Event::Interrupted),
        |game| game.resize(10, 3),
    ];
    let puzzle = || Harness::new(Opening::puzzle(built_in()[0].clone()));
    for (index, pause) in pauses.into_iter().enumerate() {
        let games = [Harness::playing(game(Mode::Classic)), turn_based()]
            .into_iter()
            .chain((index > 0).then(puzzle));
        for mut game in games {
            assert_eq!(pause(game.keys("s").wait(250)).saved(), ["s"]);
            assert_eq!(
                game.beside(Opening::Levels(Collection::Puzzles))
                    .app
                    .context
                    .saved,
                []
            );
        }
    }
}

#[test]
fn restarting_a_paused_game_keeps_it() {
    let mut game = Harness::playing(game(Mode::Classic));
    assert_eq!(
        game.keys("d")
            .wait(500)
            .keys("pr")
            .shows("continue Classic")
            .moves(),
        ""
    );
    assert_eq!(game.keys("c").shows("Paused").moves(), "dd");
}

#[test]
fn a_puzzle_is_saved_short_of_a_fatal_bite_and_not_once_it_is_solved() {
    let level = |number: usize| Opening::puzzle(built_in()[number - 1].clone());
    assert_eq!(
        Harness::new(level(5))
            .keys("ddddddsss")
            .shows("Game Over")
            .keys("q")
            .saved(),
        ["ddddddss"]
    );

    let mut game = Harness::new(level(1));
    game.keys("dddq").beside(level(2)).hides("c continue");
    let mut next = game.beside(level(1));
    next.shows("c continue")
        .keys("c")
        .shows("Puzzle 1")
        .keys("ddss")
        .shows("Solved")
        .keys("q");
    assert_eq!((next.saved().len(), next.finished().len()), (0, 1));
}

#[test]
fn where_a_closed_window_gives_no_warning_the_game_is_saved_as_it_goes() {
    let mut settings = mono();
    settings.autosave = true;
    let mut game = Harness::with(Opening::Play(game(Mode::Classic)), settings);
    assert_eq!(game.keys("d").wait(1000).saved(), ["dd"]);
    assert_eq!(game.keys("p").wait(1000).app.deadline(), None);
}

/// On Windows, a virus scanner or an indexer opens each new file in this way.
#[test]
fn a_game_is_saved_while_another_program_has_its_file_open() {
    let mut player = Harness::playing(turns(game(Mode::Classic)));
    player.keys("dp");
    let name = format!("bracket-snake/kept/{}.replay", player.live().id());
    let _scanner = std::fs::File::open(player.folder.path().join(name)).unwrap();
    assert_eq!(player.keys("pdp").saved(), ["dd"]);
}
