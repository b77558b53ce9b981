//! Scores, saved games and settings on a real disk, and under faults.

use std::time::Duration;

use rustix::process::Signal;

use crate::home::{GAME, Home};
use crate::pty::Pty;

const SCORES: &str = "data/bracket-snake/scores.jsonl";
const SETTINGS: &str = "config/bracket-snake/settings.toml";

fn finish_games(home: &Home, count: usize) {
    let mut game = home.play("--turn-based");
    for finished in 1..=count {
        let results = if finished == 1 {
            "Game Over".into()
        } else {
            format!("of {finished}.")
        };
        game.send("rdw").wait_for(&results);
    }
}

/// The one stored game is the one that `game` ended at a wall. A ranked game cannot be given a
/// seed, and any move but the first may bite, so its score and size are taken from what the player
/// was told.
#[track_caller]
fn assert_stored(home: &Home, game: &Pty, steps: u64) {
    assert_eq!(
        home.checked_games(),
        [format!("{}. Hit the wall.\n", game.score_left())]
    );
    assert_eq!(home.games()[0]["steps"], steps);
}

#[test]
fn a_game_is_on_disk_with_its_replay_when_game_over_shows() {
    let home = Home::new();
    home.play("--turn-based --seed 5")
        .send("ddw")
        .wait_for("Game Over")
        .signal(Signal::KILL);
    let game = &home.games()[0];
    let fields = ["mode", "steps", "size", "seed", "ranked"].map(|name| game[name].to_string());
    assert_eq!(fields, ["\"classic\"", "2", "3", "5", "false"]);
    assert!(
        game["date"]
            .as_str()
            .unwrap()
            .parse::<jiff::Timestamp>()
            .is_ok()
    );
    assert_eq!(
        home.run("replay --check").ok(),
        "Classic: Score 2, Step 2, Size 3. Hit the wall.\n"
    );
    home.play("replay").wait_for("End of replay");
}

#[test]
fn sixteen_games_that_end_together_are_all_saved() {
    let home = Home::new();
    let mut games: Vec<Pty> = (0..16)
        .map(|seed| home.play(&format!("--turn-based --seed {seed}")))
        .collect();
    games.iter_mut().for_each(|game| _ = game.send("dw"));
    games
        .iter_mut()
        .for_each(|game| _ = game.wait_for("Game Over"));
    let mut seeds: Vec<_> = home
        .games()
        .iter()
        .map(|game| game["seed"].as_u64().unwrap())
        .collect();
    seeds.sort_unstable();
    assert_eq!(seeds, Vec::from_iter(0..16));
}

#[test]
fn sigkill_while_saving_loses_no_earlier_game() {
    let home = Home::new();
    finish_games(&home, 1);
    let mut known = home.games();
    for round in 0..30u64 {
        let mut game = home.play("--turn-based");
        let stored = home.read(SCORES).len();
        game.send(&"dwr".repeat(200));
        crate::pty::wait("a new score", || home.read(SCORES).len() > stored);
        std::thread::sleep(Duration::from_micros(round * 7919 % 30_000));
        drop(game);
        let now = home.games();
        assert_eq!(now[..known.len()], known);
        known = now;
    }
    assert!(known.len() > 30);
    for game in known.iter().rev().take(20) {
        home.run(&format!("replay --check {}", game["id"].as_str().unwrap()))
            .ok();
    }
}

#[test]
fn a_damaged_score_file_is_salvaged_set_aside_and_told_of_once() {
    let home = Home::new();
    finish_games(&home, 4);
    let text = home.read(SCORES);
    let lines: Vec<&str> = text.lines().collect();
    let torn = &lines[1][..40];
    home.write(
        SCORES,
        [
            lines[0].as_bytes(),
            b"\n",
            torn.as_bytes(),
            b"\xff\x1b[2J",
            lines[2].as_bytes(),
            lines[3].as_bytes(),
        ]
        .concat(),
    );
    home.run("replay --check").ok();
    home.play("--mode classic")
        .wait_for("The score file was damaged. Kept 3 games");
    assert!(
        home.read("data/bracket-snake/scores.damaged")
            .contains(torn)
    );
    assert!(
        home.run("scores")
            .ok()
            .starts_with("Classic, turn-based: 3 games")
    );
}

#[test]
fn a_resaved_score_file_and_lines_from_a_newer_version_are_not_damage() {
    let home = Home::new();
    finish_games(&home, 2);
    let resaved = format!(
        "\u{feff}{}{{\"format\":2}}",
        home.read(SCORES).replace('\n', " \r\n\r\n")
    );
    home.write(SCORES, &resaved);
    home.play("--turn-based").send("dw").wait_for("of 3.");
    assert!(home.read(SCORES).starts_with(&resaved));
    home.run("scores").ok();
}

#[test]
fn where_nothing_can_be_saved_the_game_plays_and_says_so_once() {
    let home = Home::new();
    home.write("data", "not a folder");
    let mut game = home.play("--turn-based");
    game.send("dw")
        .wait_for("Game Over")
        .wait_for("Cannot save")
        .send("rddw")
        .wait_for("of 2.")
        .send("rdq");
    assert_eq!(game.exit_code(), 0);
    // A key clears a notice after four seconds, which a busy machine may have taken.
    let (told, may_be_cleared) = (
        game.text().matches("Cannot save").count(),
        game.started.elapsed().as_secs() >= 4,
    );
    assert!(
        told == 1 || (told == 0 && may_be_cleared),
        "{}",
        game.text()
    );
    assert!(!game.text().contains("is saved"));
}

#[test]
fn a_full_disk_harms_no_old_data() {
    let home = Home::new();
    finish_games(&home, 2);
    let before = home.read(SCORES);
    // One block of 512 bytes has room for only part of a third line.
    let mut command = home.command("sh", "-c");
    command.arg(format!("ulimit -f 1; exec '{GAME}' --turn-based"));
    Pty::spawn(command, 80, 24)
        .wait_for("Score")
        .send("dw")
        .wait_for("Game Over")
        .wait_for("Cannot save");
    assert_eq!(home.read(SCORES), before);
}

#[test]
fn files_go_to_the_xdg_folders_and_nowhere_else() {
    let home = Home::new();
    home.play("--turn-based")
        .send("dwrd")
        .setting("Theme")
        .send("\rq")
        .exit_code();
    let names = |folder| {
        std::fs::read_dir(home.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (names(""), names("data")),
        (vec!["data".into()], vec!["bracket-snake".into()])
    );
}

#[test]
fn a_long_game_resumes_with_the_same_position_and_food_to_come() {
    let home = Home::new();
    let bot: serde_json::Value =
        serde_json::from_str(&home.run("bot --mode arcade --games 1 --json").ok()).unwrap();
    let (first, rest) = bot[0]["moves"].as_str().unwrap().split_at(1000);
    home.play_and_quit("--mode arcade --seed 1 --turn-based", first);
    let mut game = home.play("--continue");
    game.wait_for("Step  1000")
        .send(&rest[..500])
        .send("q")
        .exit_code();
    home.pipe(
        "--plain --mode arcade --seed 1 --record whole",
        &[first, &rest[..500]].concat(),
    )
    .ok();
    assert_eq!(
        home.run("replay --check").ok(),
        home.run("replay --check whole").ok()
    );
}

#[test]
fn continue_takes_the_newest_with_its_own_speed_and_then_the_one_before() {
    let home = Home::new();
    assert_eq!(
        home.open("--continue")
            .wait_for("no game to continue")
            .exit_code(),
        1
    );
    home.play_and_quit("--turn-based", "dd");
    home.play("--mode fruit --speed 1 --wrap")
        .send("d")
        .wait_until("a move", |game| matches!(game.number("Step"), Some(1..)))
        .signal(Signal::TERM)
        .fatal_signal();
    let mut newest = home.play("--continue");
    newest.wait_for("Fruit · speed 1").wait_for("Paused");
    home.play("--mode classic")
        .wait_for("c continue")
        .send("c")
        .wait_for("Classic · turn-based")
        .wait_for("Step  2");
}

#[test]
fn a_game_is_continued_by_one_process_and_finished_once() {
    let home = Home::new();
    home.play_and_quit("--turn-based", "dd");
    let saved = home.saved().remove(0);
    let copy = std::fs::read(&saved).unwrap();

    drop(home.play("--continue"));
    let mut first = home.play("--continue");
    assert_eq!(
        home.open("--continue")
            .wait_for("open in another terminal")
            .exit_code(),
        1
    );
    first.send("w").wait_for("Game Over");
    // As if it had died after storing the score, but before removing the saved game.
    std::fs::write(&saved, copy).unwrap();
    assert_eq!(
        (home.open("--continue").exit_code(), home.games().len()),
        (1, 1)
    );
}

#[test]
fn a_damaged_saved_game_is_set_aside_and_the_one_before_is_still_there() {
    let home = Home::new();
    home.play_and_quit("--turn-based", "dd");
    home.write(
        "data/bracket-snake/kept/00000000000000ff.replay",
        "bracket-snake replay 1\nmode: cla",
    );
    home.play("--mode classic")
        .wait_for("set aside")
        .wait_for("continue Classic");
    assert!(
        home.path("data/bracket-snake/kept/00000000000000ff.damaged")
            .exists()
    );
}

#[test]
fn menu_choices_persist_until_a_flag_or_an_edit_overrules_them() {
    let home = Home::new();
    home.write(SETTINGS, "[speed]\nclassic = 9\n");
    home.play("--mode classic")
        .wait_for("speed 9")
        .setting("Classic speed")
        .send("llq")
        .exit_code();
    home.play("--mode classic").wait_for("speed 11");
    home.play("--speed 2").wait_for("speed 2");
    assert_eq!(home.read(SETTINGS), "[speed]\nclassic = 9\n");
    home.write(SETTINGS, "[speed]\nclassic = 7\n");
    home.play("--mode classic")
        .wait_for("speed 7")
        .send("q")
        .exit_code();
    home.write(SETTINGS, "[speed]\nclassic = 9\n");
    home.play("--mode classic").wait_for("speed 9");
}

#[test]
fn a_mistake_in_the_settings_is_told_before_the_screen_is_taken() {
    let home = Home::new();
    home.write(SETTINGS, "\nmotion = 3\n");
    let mut game = home.open("--mode classic");
    assert_eq!(game.exit_code(), 1);
    assert!(
        game.raw()
            .contains("settings.toml, line 2: cannot set motion: use true or false")
            && !game.raw().contains('\x1b')
    );
}

#[test]
fn a_score_that_could_not_be_stored_is_tried_again() {
    let home = Home::new();
    home.write("data", "not a folder");
    let mut game = home.play("--turn-based");
    game.send("dw").wait_for("Game Over");
    std::fs::remove_file(home.path("data")).unwrap();
    game.send("q").exit_code();
    assert_eq!(
        home.checked_games(),
        ["Classic: Score 1, Step 1, Size 3. Hit the wall.\n"]
    );
}

#[test]
fn a_saved_game_that_ends_while_it_cannot_be_stored_stays_saved_and_is_stored_later() {
    for obstacle in ["replays", "scores.lock/file", "scores.jsonl/file"] {
        for next_start in ["", "--continue"] {
            let home = Home::new();
            home.play_and_quit("--turn-based", "dd");
            home.write(&format!("data/bracket-snake/{obstacle}"), "in the way");
            let mut game = home.play("--continue");
            game.send("dw")
                .wait_for("Game Over")
                .wait_for("Cannot save")
                .send("q")
                .exit_code();
            assert_eq!(home.saved().len(), 1);

            let obstacle = home
                .path("data/bracket-snake")
                .join(obstacle.split('/').next().unwrap());
            std::fs::remove_dir_all(&obstacle)
                .or_else(|_| std::fs::remove_file(&obstacle))
                .unwrap();
            home.play_and_quit(next_start, "");
            assert_stored(&home, &game, 3);
            assert!(home.saved().is_empty());
        }
    }
}

#[test]
fn a_file_that_is_a_symbolic_link_stays_one() {
    let home = Home::new();
    home.write("dotfiles/other", "");
    home.write("data/bracket-snake/other", "");
    let link = home.path("data/bracket-snake/menu.json");
    std::os::unix::fs::symlink("../../dotfiles/menu.json", &link).unwrap();
    for speed in ["5", "6"] {
        home.play("--mode classic")
            .setting("Classic speed")
            .send("lq")
            .exit_code();
        assert!(link.is_symlink() && home.read("dotfiles/menu.json").contains(speed));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn where_locking_or_syncing_fails_games_are_still_saved_continued_and_stored() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    for (call, error) in [
        (libc::SYS_flock, libc::ENOLCK),
        (libc::SYS_fsync, libc::ENOTSUP),
    ] {
        // The filter applies to this thread, and to the processes that it starts.
        let without_the_call = move || {
            let calls = [(call, Vec::new())].into();
            let (refusal, machine) = (
                SeccompAction::Errno(error as u32),
                std::env::consts::ARCH.try_into().unwrap(),
            );
            let filter = SeccompFilter::new(calls, SeccompAction::Allow, refusal, machine).unwrap();
            seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
            let file = tempfile::tempfile().unwrap();
            assert!(file.try_lock().is_err() || file.sync_all().is_err());

            let home = Home::new();
            home.play_and_quit("--turn-based", "dd");
            assert_stored(&home, &home.play_and_quit("--continue", "w"), 2);
        };
        std::thread::spawn(without_the_call).join().unwrap();
    }
}

#[test]
fn the_folders_that_it_makes_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.play_and_quit("--turn-based", "dd");
    for folder in ["data", "data/bracket-snake"] {
        let mode = std::fs::metadata(home.path(folder))
            .unwrap()
            .permissions()
            .mode();
        assert_eq!(mode & 0o777, 0o700, "{folder}");
    }
}

#[test]
fn a_paused_game_outlasts_sigkill() {
    let home = Home::new();
    let mut game = home.play("--turn-based");
    game.send("ddp").wait_for("Paused");
    crate::pty::wait("the saved game", || !home.saved().is_empty());
    drop(game);
    home.play("--continue")
        .wait_for("Step  2")
        .send("s")
        .wait_for("Step  3");
}

#[test]
fn a_puzzle_is_saved_like_any_other_game() {
    let home = Home::new();
    assert!(
        home.play_and_quit("puzzle 1", "dddd")
            .text()
            .contains("The game is saved")
    );
    home.play("--continue")
        .wait_for("A pair")
        .wait_for("Step  4")
        .send("dss")
        .wait_for("Solved");
}

#[test]
fn continue_names_the_folder_that_it_cannot_write_in() {
    let home = Home::new();
    home.play_and_quit("--turn-based", "dd");
    // Permissions do not stop root, but a folder in a lock's place does.
    let lock = home.saved()[0].with_extension("lock");
    std::fs::remove_file(&lock)
        .and_then(|()| std::fs::create_dir(&lock))
        .unwrap();
    let mut game = home.open("--continue");
    assert_eq!(game.exit_code(), 1);
    assert!(game.raw().contains(&format!(
        "{}: Is a directory",
        home.path("data/bracket-snake").display()
    )));
}

#[test]
fn a_pipe_in_place_of_any_of_the_games_files_stops_neither_play_nor_quitting() {
    for name in [
        "scores.jsonl",
        "scores.lock",
        "menu.json",
        "kept.lock",
        "kept/00000000000000ff.replay",
    ] {
        let home = Home::new();
        home.make_pipe(&format!("data/bracket-snake/{name}"));
        assert_eq!(
            home.play("--turn-based")
                .send("dw")
                .wait_for("Game Over")
                .send("rd")
                .setting("Motion")
                .send("lq")
                .exit_code(),
            0,
            "{name}"
        );
    }
}
