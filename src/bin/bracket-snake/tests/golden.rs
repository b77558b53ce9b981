//! A player's folder as version 0.2.0 wrote it. All of it must open, with the same ranks, stars
//! and streak, in every later version.

use std::fs;
use std::path::{Path, PathBuf};

use bracket_snake::Mode;
use bracket_snake::replay::Replay;

use super::harness::{Harness, Opening, game};
use crate::settings::Settings;

fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden/0.2.0")
        .join(name)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// The game, started in a copy of that folder on the last day that was played in it.
pub fn upgraded() -> Harness {
    let first = Harness::menu();
    copy_folder(&golden(""), first.store().folder());
    let mut player = first.beside(Opening::Play(game(Mode::Classic)));
    player.date = "2027-01-06T12:00[+00:00]".parse().unwrap();
    player
}

#[test]
fn every_score_is_read_and_printed_as_it_was_written() {
    let games = upgraded().store().all_scores().unwrap();
    let lines: Vec<_> = games
        .iter()
        .map(|game| serde_json::to_string(game).unwrap())
        .collect();
    let written = fs::read_to_string(golden("scores.jsonl")).unwrap();
    assert_eq!(lines, written.lines().collect::<Vec<_>>());
}

#[test]
fn every_replay_is_written_back_word_for_word_and_can_be_wrapped_anew() {
    let files = ["replays", "kept"]
        .into_iter()
        .flat_map(|name| fs::read_dir(golden(name)).unwrap());
    let texts: Vec<_> = files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    // A mark file is empty.
    let replays: Vec<_> = texts.iter().filter(|text| !text.is_empty()).collect();
    assert_eq!(replays.len(), 36);
    for text in replays {
        let (replay, _) = Replay::parse(text).unwrap();
        assert_eq!(&replay.to_text().unwrap(), text);
        assert_eq!(
            Replay::parse(&text.replace("moves: w", "moves: w\n"))
                .unwrap()
                .0,
            replay
        );
    }
}

#[test]
fn the_ranks_the_stars_and_the_streak_are_the_same() {
    let mut player = upgraded();
    let tables = &player.app.context.records.tables;
    let ranked: Vec<_> = tables
        .iter()
        .map(|table| (table.top.len(), table.games))
        .collect();
    let expected = [
        (0, 1),
        (1, 1),
        (0, 2),
        (1, 1),
        (1, 4),
        (1, 1),
        (0, 1),
        (1, 1),
        (0, 1),
        (1, 2),
    ];
    assert_eq!(ranked, expected);

    player
        .choose("Puzzles")
        .shows("6 of 144 stars")
        .shows("★☆☆ The Lane");
    player
        .choose("Mazes")
        .shows("3 of 60 stars")
        .shows("★★☆ The Yard");
    player
        .choose("Daily")
        .shows("Streak  2 days")
        .shows("solved in 23 moves");
    player.choose("Duel").shows("★ beaten");
}

#[test]
fn every_saved_game_goes_on_from_where_it_was() {
    let saved = upgraded().app.context.saved.clone();
    assert_eq!(saved.len(), 11);
    for game in saved {
        let text = fs::read_to_string(golden(&format!("kept/{}.replay", game.id))).unwrap();
        let mut player = upgraded();
        player.continue_game(game.id);
        assert_eq!(player.game(), &Replay::parse(&text).unwrap().1);
    }
}

#[test]
fn the_settings_and_the_menus_choices_take_effect() {
    let player = upgraded();
    let store = player.store();
    let settings = Settings::default().with(&store.settings().unwrap(), &store.choices());
    let sizes =
        [Mode::Classic, Mode::Fruit, Mode::Arcade].map(|mode| settings.size(mode).to_string());
    assert_eq!(sizes, ["14x10", "20x16", "30x20"]);
    assert_eq!(
        (settings.theme.name(), settings.speed(Mode::Arcade)),
        ("light", 6)
    );
    assert!(!settings.wrap);
    assert!(
        Settings::default()
            .with(&store.settings().unwrap(), &Default::default())
            .wrap
    );
}
