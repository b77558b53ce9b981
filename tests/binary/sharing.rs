//! The command in a shared text opens the same game for a friend, wherever they are and whatever
//! their settings.

use serde_json::Value;

use crate::home::Home;

const ODD_SETTINGS: &str = "turn_based = true\nwrap = true\n\
    [speed]\nclassic = 1\nfruit = 1\narcade = 1\n\
                            [size]\nclassic = '7x7'\nfruit = '7x7'\narcade = '7x7'";

/// Plays `args` to its end with `keys`, and returns the stored game and the text's command.
fn play(home: &Home, args: &str, keys: &str) -> (Value, String) {
    let mut game = home.play(args);
    game.send(keys)
        .wait_for("c copy")
        .send("c")
        .wait_for("was asked to copy");
    assert!(game.raw().contains("\x1b]52;"));
    game.resize(200, 24).send("q").exit_code();
    let shell = game.text();
    let (_, command) = shell.rsplit_once(" it: bracket-snake ").expect(&shell);
    (
        home.games().remove(0),
        command.lines().next().unwrap().to_owned(),
    )
}

#[test]
fn each_kind_of_game_makes_the_round_trip() {
    let solution = |name: &str| {
        Home::new()
            .run(&format!("solve {name}"))
            .ok()
            .trim()
            .to_owned()
    };
    for (args, keys) in [
        ("--mode classic --speed 60", "s".to_owned()),
        (
            "--mode fruit --size 9x9 --fruits 2 --turn-based",
            "d".repeat(7),
        ),
        ("--mode arcade --speed 60", "w".into()),
        ("--daily 2026-01-05 --speed 60", "w".into()),
        ("--daily --turn-based", "w".repeat(9)),
        ("maze 3 --turn-based", "w".repeat(20)),
        ("puzzle 2", solution("2")),
        ("puzzle 2026-01-05", solution("2026-01-05")),
        ("puzzle easy-7", solution("easy-7")),
        (
            "duel --rival easy --mode fruit --size 12x12 --speed 60",
            "w".into(),
        ),
    ] {
        let (sent, command) = play(&Home::in_zone("WEST12"), args, &keys);
        let friend = Home::in_zone("EAST-14");
        friend.write("config/bracket-snake/settings.toml", ODD_SETTINGS);
        let (received, _) = play(&friend, &command, &keys);
        for field in [
            "mode",
            "rules",
            "seed",
            "turn_based",
            "daily",
            "against",
            "generated",
        ] {
            assert_eq!(sent[field], received[field], "{field} of {command}");
        }
        assert!(
            sent["turn_based"] == true || sent["speed"] == received["speed"],
            "{command}"
        );
    }
}
