//! The settings file, the menu's choices and the key bindings.

use bracket_snake::{Direction, Mode};
use proptest::prelude::*;

use super::harness::{Harness, Opening, game, seeded, turns};
use crate::settings::keys::{Action, BINDABLE, Key};
use crate::settings::theme::ThemeName;
use crate::settings::{Choices, Settings, SettingsFile};

const SAMPLE: &str = "theme = \"lcd\"\nmotion = false\nascii = true\n\n[speed]\nfruit = \
    12\n\n[size]\narcade = \"30x20\"\n\n[keys]\nup = [\"z\", \"space\"]\n";

fn settings(text: &str, choices: &Choices) -> Settings {
    Settings::default().with(&SettingsFile::parse(text).unwrap(), choices)
}

#[test]
fn the_file_sets_the_theme_speeds_motion_ascii_and_keys() {
    let settings = settings(SAMPLE, &Choices::default());
    assert_eq!(
        (settings.theme, settings.motion, settings.ascii),
        (ThemeName::Lcd, false, true)
    );
    assert_eq!(
        [Mode::Classic, Mode::Fruit, Mode::Arcade].map(|mode| settings.speed(mode)),
        [4, 12, 5]
    );
    assert_eq!(settings.size(Mode::Arcade).to_string(), "30x20");
    let up = Some(Action::Steer(Direction::Up));
    assert_eq!(
        ['Z', ' ', 'w'].map(|key| settings.keys.action(Key::Char(key))),
        [up, up, None]
    );
}

#[test]
fn the_file_reads_the_same_however_it_was_saved() {
    let shouted = SAMPLE.to_uppercase();
    for saved in [
        SAMPLE.replace('\n', "  \r\n\r\n"),
        format!("\u{feff}{SAMPLE}"),
        shouted,
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace(' ', "\u{a0}"),
        format!("```toml\n{SAMPLE}```"),
        SAMPLE.replace("true", "True"),
    ] {
        assert_eq!(
            SettingsFile::parse(&saved),
            SettingsFile::parse(SAMPLE),
            "{saved:?}"
        );
    }
}

#[test]
fn a_mistake_gets_its_line_and_the_remedy() {
    for (text, line, remedy) in [
        ("\ntheme = \"dark\"", 2, "use \"default\", \"light\""),
        ("theme = \u{201c}lcd\u{201d}", 1, "straight quotes"),
        ("ascii = true\ncolour = 1", 2, "the settings are theme"),
        ("motion = 1", 1, "use true or false"),
        ("[size]\nfruit = \"4x4\"", 2, "from 5x5"),
        ("speed = 8", 1, "under [speed]"),
        ("[speed]\n\nfruit = 61", 3, "from 1 to 60"),
        ("[keys]\njump = \"j\"", 2, "use up, left"),
        ("[keys]\nup = \"zz\"", 2, "one character"),
        ("[keys]\nup = \"\\u001b\"", 2, "one character"),
        ("[keys]\nup = \"z\"\ndown = \"Z\"", 3, "each key one action"),
        ("ascii = true\nASCII = false", 2, "duplicate key"),
        (
            "[keys]\nup = \"z\"\ntheme = \"lcd\"",
            3,
            "above the first [",
        ),
        ("[speed]\nmotion = false", 2, "above the first ["),
    ] {
        let error = SettingsFile::parse(text).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("line {line}: ")) && error.contains(remedy),
            "{error}"
        );
    }
}

#[test]
fn a_menu_choice_beats_the_file_until_the_file_is_edited() {
    let (light, lcd) = ("theme = \"light\"", "theme = \"lcd\"");
    let mut choices = Choices::default();
    choices.choose(
        "theme".into(),
        "mono".into(),
        &SettingsFile::parse(light).unwrap(),
    );
    assert_eq!(
        [light, lcd, ""].map(|text| settings(text, &choices).theme),
        [ThemeName::Mono, ThemeName::Lcd, ThemeName::Default]
    );
    assert!(choices.forget_overruled(&SettingsFile::parse(lcd).unwrap()));
    assert_eq!(settings(light, &choices).theme, ThemeName::Light);
}

#[test]
fn on_azerty_q_steers_and_the_screen_shows_the_key_that_quits() {
    let azerty = settings(
        "[keys]\nup = \"z\"\nleft = \"q\"\ndown = \"s\"\nright = \"d\"",
        &Choices::default(),
    );
    let mut game = Harness::with(Opening::Play(turns(game(Mode::Classic))), azerty);
    game.shows("ZQSD steer").shows("o quit").keys("ssqz");
    assert_eq!((game.moves().as_str(), game.has_quit), ("ssaw", false));
    assert!(game.keys("?↓↓↓").shows("o     quit").keys("o").has_quit);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_settings_with_a_key_for_every_action_or_an_error(
        text in prop_oneof![
            ".*",
            "\\[keys\\]\n((up|left|quit|menu|help) = \\[(\"[a-z?]\",){0,9}\\]\n){0,3}",
            "([a-z\\[\\]\"=. 0-9]{0,12}\n){0,4}",
        ],
    ) {
        match SettingsFile::parse(&text) {
            Ok(file) => {
                let keys = Settings::default().with(&file, &Choices::default()).keys;
                for (_, action, _) in BINDABLE {
                    let key = keys.label(action).replace("Space", " ").parse().unwrap();
                    prop_assert_eq!(keys.action(Key::Char(key)), Some(action));
                }
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
