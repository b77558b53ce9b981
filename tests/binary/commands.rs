//! The command line, and the commands that need no screen.

use crate::home::{Home, hard_level};

#[test]
fn a_wrong_call_gets_one_line_and_status_2() {
    let home = Home::new();
    for (args, cause) in [
        ("--mode snake", "classic, fruit, arcade"),
        ("--speed 0", "1 to 60"),
        ("--speed 61", "1 to 60"),
        ("--speed -3", "1 to 60"),
        ("--size 4x9", "5x5 to 256x256"),
        ("--size 257x9", "5x5 to 256x256"),
        ("--size big", "WIDTHxHEIGHT"),
        ("--seed -1", "whole number"),
        ("--fruits 3", "--mode fruit"),
        ("--mode fruit --fruits 0", "1 to 200"),
        ("--mode fruit --size 5x5 --fruits 13", "1 to 12"),
        ("--daily --seed 1", "--daily"),
        ("--daily --mode fruit", "always Arcade"),
        ("--continue --plain", "--continue"),
        ("--theme dark", "lcd"),
        ("--sped 3", "--speed"),
        ("puzzle 0", "1 to 48"),
        ("puzzle 99999999999999999999999", "1 to 48"),
        ("maze 21", "1 to 20"),
        ("maze --plain", "NUMBER | FILE"),
        ("--daily --wrap", "--wrap"),
        ("bot --maze 1 --wrap", "--wrap"),
        ("duel --mode classic", "arcade, fruit"),
        ("duel --rival nobody", "easy, normal, hard, human"),
        (
            "bot --rival easy --mode classic --games 1",
            "Arcade's rules or Fruit's",
        ),
        ("--ascii puzzle 1", "after the subcommand"),
        ("solve", "PUZZLE"),
        ("daily", "use --daily"),
        ("bot --json", "--games"),
        ("bot --games 0", "--games"),
        (
            "bot --games 2 --seed 18446744073709551615",
            "smaller --seed",
        ),
    ] {
        home.run(args).fails(2, cause);
    }
}

#[test]
fn help_version_man_and_completions_are_printed() {
    let home = Home::new();
    for (args, expected) in [
        ("--help", "Examples:"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("--help", "settings.toml"),
        ("man", ".TH bracket-snake 1"),
        ("man", "\\-\\-games"),
        ("solve 1", "dddddss"),
        ("completions bash", "--turn-based"),
        ("scores", "No finished game yet"),
        ("scores --all --json", "[]"),
    ] {
        assert!(home.run(args).ok().contains(expected), "{args}");
    }
}

#[test]
fn list_demo_prints_the_list_both_ways_after_each_operation() {
    let output = Home::new().run("list-demo").ok();
    let drawings = |direction: &str| -> Vec<String> {
        let lines = output
            .lines()
            .filter_map(|line| line.trim().strip_prefix(direction));
        lines
            .map(|line| line.chars().filter(char::is_ascii_uppercase).collect())
            .collect()
    };
    let forwards = drawings("forwards:");
    assert_eq!(
        forwards,
        [
            "ABCDEFGH", "ABC", "ANBC", "ABNC", "ABC", "AB", "CAB", "CABD", "ABD", "ZBD"
        ]
    );
    assert!(
        drawings("backwards:")
            .iter()
            .map(|letters| String::from_iter(letters.chars().rev()))
            .eq(forwards)
    );
}

#[test]
fn list_demo_walks_the_links_lists_the_writes_and_checks_brackets() {
    let output = Home::new().run("list-demo").ok();
    for expected in [
        "null <- A <-> N <-> B <-> C -> null",
        "to the head: C -> B -> A -> null",
        "to the tail: C -> D -> E -> F -> G -> H -> null",
        "3rd next: F",
        "changed:   A.next = N, N.prev = A, N.next = B, B.prev = N\n",
        "changed:   B.next = N, N.prev = B, N.next = C, C.prev = N\n",
        "changed:   B.next = null, tail = B\n",
        "changed:   no link\n  the original is still ABD",
        "read )  not balanced: the top is [",
        "not balanced: ( is still open",
        "read (  push (  { [ ( _ _",
    ] {
        assert!(
            output.contains(expected),
            "{expected:?} is not in:\n{output}"
        );
    }
    assert!(output.ends_with("pop {   _ _ _ _ _\n  balanced: the stack is empty at the end\n"));
}

#[test]
fn solve_prints_a_shortest_solution_or_says_why_not() {
    let home = Home::new();
    home.write("easy", "ooO(.\n....)\n");
    assert_eq!(home.run("solve ./easy").ok().trim().len(), 3);
    home.write("line", "ooO.(.)");
    assert_eq!(
        home.run("solve line --json").ok(),
        "{\"moves\": \"dddd\", \"length\": 4}\n"
    );
    home.write("boast", "par: 3\nooO.(.)");
    assert!(
        home.run("solve boast")
            .err
            .contains("says par 3, but the fewest moves are 4")
    );
    home.write("latin", b"name: caf\xe9\nooO()");
    home.run("solve latin").fails(1, "save it as UTF-8");
    home.write("hard", hard_level());
    home.run("solve ./hard").fails(1, "gave up");
    home.write("backwards", "ooO)(");
    home.run("solve backwards").fails(1, "unsolvable");
    home.write("curly", "\nooO\u{201c}\"");
    home.run("solve curly")
        .fails(1, "curly, line 2, column 4: this is a curly quote");
    home.run("solve missing").fails(1, "cannot read missing");
}

#[test]
fn a_level_a_replay_and_the_settings_may_be_in_utf_16() {
    let home = Home::new();
    let orders: [fn(u16) -> [u8; 2]; 2] = [u16::to_le_bytes, u16::to_be_bytes];
    for order in orders {
        let utf_16 = |text: &str| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(order)
                .collect::<Vec<_>>()
        };
        home.write("level", utf_16("name: Café\r\nooO.(.)\r\n"));
        assert_eq!(home.run("solve level").ok(), "dddd\n");
        home.write("game", utf_16(include_str!("../golden/fruit.replay")));
        assert!(home.run("replay --check game").ok().contains("Score 77"));
        #[cfg(unix)]
        {
            home.write(
                "config/bracket-snake/settings.toml",
                utf_16("[speed]\r\nclassic = 9"),
            );
            home.play("--mode classic").wait_for("speed 9");
        }
    }
}

#[test]
fn a_file_name_cannot_turn_the_direction_of_an_error() {
    for args in [
        "solve a\u{202e}b",
        "replay --check a\u{2067}b",
        "--a\u{202e}b",
    ] {
        let error = Home::new().run(args).err;
        assert!(error.contains("a b") && error.is_ascii(), "{error:?}");
    }
}

#[test]
fn files_past_the_limits_are_refused_without_being_read() {
    let home = Home::new();
    home.write("data/bracket-snake/scores.jsonl", "");
    let scores = std::fs::File::options()
        .write(true)
        .open(home.path("data/bracket-snake/scores.jsonl"))
        .unwrap();
    scores.set_len(1 << 30).unwrap();
    home.run("scores").fails(1, "limit of 256 MiB");
    let endless = if cfg!(unix) {
        "/dev/zero"
    } else {
        "data/bracket-snake/scores.jsonl"
    };
    home.run(&format!("solve {endless}"))
        .fails(1, "limit of 64 KiB");
    home.run(&format!("replay {endless} --check"))
        .fails(1, "limit of 16 MiB");
}

#[test]
fn a_generated_puzzle_is_solved_in_its_par_in_line_mode() {
    let home = Home::at_noon(jiff::Timestamp::now());
    let text = home.run("generate --seed 7 --difficulty HARD").ok();
    home.write("level", &text);
    let moves = home.run("solve level").ok();
    assert!(text.contains(&format!("par: {}\n", moves.trim().len())));
    assert!(
        home.pipe("puzzle level --plain", &moves)
            .ok()
            .ends_with("Digested everything: solved!\n")
    );
    assert!(
        home.pipe("puzzle daily --plain", &home.run("solve daily").ok())
            .ok()
            .contains("\nSolved\n")
    );
}

#[test]
fn a_maze_opened_as_a_puzzle_says_which_command_plays_it() {
    let home = Home::new();
    home.write("room", "mode: fruit\nooO..\n.....");
    for command in ["puzzle", "solve"] {
        home.run(&format!("{command} room"))
            .fails(1, "bracket-snake maze room");
    }
    home.write("room", "goal: many\nooO..\n.....");
    home.run("maze room")
        .fails(1, "room, line 1, column 7: goal must be");
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let home = Home::new();
    for args in [
        "list-demo",
        "man",
        "completions zsh",
        "scores --all --json",
        "bot --mode fruit --games 1 --json",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.process(args).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{args}"
        );
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_what_follows_a_subcommand() {
    let home = Home::new();
    home.write("completions", home.run("completions bash").ok());
    for (command, begun, completed) in [("duel", "--r", "--rival"), ("arena", "--rep", "--replays")]
    {
        let script = format!(
            r#"source completions
            read -r _ _ function _ <<< "$(complete -p bracket-snake | sed 's/.* -F/complete -F/')"
            COMP_WORDS=(bracket-snake {command} {begun}) COMP_CWORD=2
            "$function" bracket-snake {begun} {command}
            echo "${{COMPREPLY[*]}}""#
        );
        let mut bash = std::process::Command::new("bash");
        let output = bash
            .args(["-c", &script])
            .current_dir(home.path(""))
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), completed);
    }
}

#[test]
fn the_man_page_puts_two_hyphens_before_a_program() {
    let page = Home::new().run("man").ok();
    assert!(
        page.contains(r"bracket\-snake bot [OPTIONS] [\-\- <PROGRAM>...]"),
        "{page}"
    );
}
