//! Reading damaged score files.

use proptest::prelude::*;

use super::harness::{Harness, Opening, seeded};
use crate::event::Event;
use crate::levels::Collection;
use crate::records::{Reading, Records};

const SAMPLE: &[u8] = include_bytes!("../../../../tests/golden/scores.jsonl");

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rubbish_anywhere_costs_at_most_the_one_game_that_it_lands_in(
        at in 0..SAMPLE.len(),
        rubbish in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..40),
            prop::collection::vec(b'0'..=b'9', 0..19),
        ],
    ) {
        let bytes = [&SAMPLE[..at], &rubbish, &SAMPLE[at..]].concat();
        let mut sound = Vec::new();
        let reading = Reading::new(bytes.as_slice(), |line| {
            sound.extend(line.iter().chain(b"\n"))
        })
        .unwrap();
        prop_assert!(reading.games.len() >= 3);

        let mended = Reading::new(sound.as_slice(), |_| {}).unwrap();
        prop_assert_eq!((&mended.games, mended.damaged.len()), (&reading.games, 0));
        let mut screen = Harness::new(Opening::Levels(Collection::Puzzles));
        screen
            .send(Event::Records(Box::new(Records::new(&reading.games))))
            .shows("stars")
            .choose("Scores")
            .shows("Scores:");
    }
}

#[test]
fn what_a_version_with_other_modes_wrote_is_skipped_and_left_as_it_is() {
    let first = Harness::menu();
    let folder = first.store().folder().to_owned();
    let line = str::from_utf8(SAMPLE).unwrap().lines().next().unwrap();
    let scores = [
        r#""mode":"zen""#,
        r#""mode":"fruit","help":["oracle"]"#,
        r#""mode":"duel","against":"expert""#,
    ]
    .map(|names| line.replace(r#""mode":"classic""#, names) + "\n")
    .concat();
    let saved = include_str!("../../../../tests/golden/kept.replay").replace("arcade", "zen");
    std::fs::create_dir_all(folder.join("kept")).unwrap();
    std::fs::write(folder.join("scores.jsonl"), &scores).unwrap();
    std::fs::write(folder.join("kept/00000000000000ab.replay"), &saved).unwrap();

    first
        .beside(Opening::Levels(Collection::Puzzles))
        .shows("does not have")
        .hides("damaged");
    assert_eq!(first.store().all_scores().unwrap(), []);
    assert_eq!(
        std::fs::read_to_string(folder.join("scores.jsonl")).unwrap(),
        scores
    );
    assert_eq!(
        std::fs::read_to_string(folder.join("kept/00000000000000ab.replay")).unwrap(),
        saved
    );
}
