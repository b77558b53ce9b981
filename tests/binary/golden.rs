//! Files written by or for the first release. They must open, whole, in every later one.

use crate::home::Home;

const SCORES: &str = "data/bracket-snake/scores.jsonl";
#[cfg(unix)]
const SETTINGS: &str = "config/bracket-snake/settings.toml";

#[test]
fn the_scores_open() {
    let home = Home::new();
    home.write(SCORES, include_str!("../golden/scores.jsonl"));
    let stored: Vec<serde_json::Value> = home
        .read(SCORES)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(home.games(), stored);
    #[cfg(unix)]
    {
        home.play("--turn-based")
            .wait_for(&format!("Best  {}", stored[0]["score"]));
        home.play("puzzle").wait_for("3 of 144 stars");
    }
}

#[test]
#[cfg(unix)]
fn a_saved_game_goes_on_with_its_position_its_help_and_its_food() {
    let home = Home::new();
    home.write(
        "data/bracket-snake/kept/856a0dfd40087804.replay",
        include_str!("../golden/kept.replay"),
    );
    let mut game = home.play("--continue");
    game.wait_for("Arcade · turn-based").wait_for("Stomach 2/5");
    assert_eq!(
        ["Score", "Step", "Size"].map(|name| game.number(name)),
        [Some(42), Some(60), Some(9)]
    );
    game.send(&"d".repeat(14)).wait_for("Unranked: chosen seed");
    assert_eq!(
        home.checked_games(),
        ["Arcade: Score 69, Step 73, Size 10. Hit the wall.\n"]
    );
}

#[test]
#[cfg(unix)]
fn every_line_of_the_settings_takes_effect() {
    let home = Home::new();
    home.write(SETTINGS, include_str!("../golden/settings.toml"));
    for (mode, speed) in [("classic", 6), ("fruit", 11), ("arcade", 7)] {
        home.play(&format!("--real-time --mode {mode}"))
            .wait_for(&format!("speed {speed}"));
    }
    let mut game = home.play("--mode classic");
    game.wait_for("turn-based")
        .send("sdwpz")
        .wait_for("Step  3")
        .send(" ")
        .wait_for("Paused");
    assert!(game.raw().is_ascii());
    game.send("m").wait_for("colorblind");
}

#[test]
#[cfg(unix)]
fn the_menus_choices_still_beat_the_settings() {
    let home = Home::new();
    home.write(SETTINGS, include_str!("../golden/settings.toml"));
    home.write(
        "data/bracket-snake/menu.json",
        include_str!("../golden/menu.json"),
    );
    home.play("--real-time")
        .wait_for("speed 8")
        .send("m")
        .wait_for("lcd")
        .send("q")
        .exit_code();
    assert_eq!(
        home.read("data/bracket-snake/menu.json"),
        include_str!("../golden/menu.json")
    );
}

#[test]
#[cfg(unix)]
fn a_level_opens_and_is_still_the_one_that_was_solved() {
    let home = Home::new();
    home.write("level", include_str!("../golden/level.txt"));
    home.write(SCORES, include_str!("../golden/level-progress.jsonl"));
    home.write(
        "data/bracket-snake/replays/0a4ecd5a893f52b2.replay",
        include_str!("../golden/level-solution.replay"),
    );
    let mut game = home.play("puzzle level");
    game.wait_for("The coil")
        .wait_for("Unwind, then eat.")
        .send("ddssa")
        .wait_for("Solved")
        .send("q")
        .exit_code();
    assert_eq!(home.games()[0]["rules"], home.games()[1]["rules"]);
    assert_eq!(
        home.checked_games(),
        ["Puzzle: Score 33, Step 5, Size 8. Digested everything: solved!\n"; 2]
    );
}
