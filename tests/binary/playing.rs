//! Whole games, and steering, in a real terminal.

use bracket_snake::letters;
use bracket_snake::replay::Replay;

use crate::home::Home;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Sends `keys` in one write, lets the snake run into something, and returns the moves it made.
/// They are sent during a count-in, so a busy machine has a second to read them all before a move.
fn moves_after(keys: &str) -> String {
    recorded_moves(&format!("pp{keys}"))
}

fn recorded_moves(keys: &str) -> String {
    let home = Home::new();
    let mut game = home.play("--seed 1 --speed 30 --record game");
    game.send(keys).wait_for("Game Over");
    letters(&Replay::parse(&home.read("game")).unwrap().0.moves)
}

#[test]
fn a_whole_game_a_restart_and_the_score_left_in_the_shell() {
    let home = Home::new();
    let mut game = home.play("--seed 1 --speed 30");
    game.wait_for("Stomach 0/5")
        .send("d")
        .wait_for("Game Over")
        .wait_for("Hit the wall.");
    assert_eq!(
        [
            game.number("Score"),
            game.number("Step"),
            game.number("Size")
        ],
        [Some(7), Some(7), Some(3)]
    );
    game.send("\r")
        .wait_for("Step  0")
        .send("s")
        .wait_for("Game Over")
        .send("q");
    assert_eq!(game.exit_code(), 0);
    assert_eq!(
        game.text().lines().next(),
        Some("Classic: Score 9, Step 9, Size 3")
    );
}

#[test]
fn down_and_left_in_one_write_take_two_moves() {
    assert_eq!(moves_after(&[DOWN, LEFT].concat()), "saaa");
}

#[test]
fn a_first_key_of_up_or_left_goes_straight_ahead() {
    assert_eq!([recorded_moves(UP), recorded_moves(LEFT)], ["dddddddd"; 2]);
}

#[test]
fn at_most_three_turns_wait() {
    assert_eq!(
        moves_after(&[DOWN, RIGHT].concat().repeat(10)),
        "sdsssssssss"
    );
}

#[test]
fn a_held_key_does_not_delay_the_next_turn() {
    assert_eq!(
        moves_after(&[&RIGHT.repeat(30), DOWN].concat()),
        "ssssssssss"
    );
}

#[test]
fn caps_lock_vi_keys_and_the_russian_layout_work() {
    let home = Home::new();
    let mut game = home.play("--turn-based --mode fruit --record game");
    game.send("WDSSAhjlllkцвыыыфP").wait_for("Paused");
    game.send("Q").exit_code();
    assert_eq!(
        letters(&Replay::parse(&home.read("game")).unwrap().0.moves),
        "wdssaasdddwwdsssa"
    );
}

#[test]
fn a_pasted_paragraph_neither_steers_nor_quits() {
    let home = Home::new();
    let mut game = home.play("--turn-based");
    game.send(&format!(
        "\x1b[200~{}\x1b[201~d",
        "a quick sad word\r".repeat(100)
    ))
    .wait_for("Step  1")
    .settle();
    assert_eq!(game.number("Step"), Some(1));
}

#[test]
fn a_pause_holds_the_game_until_it_is_resumed() {
    let home = Home::new();
    let mut game = home.play("--speed 20");
    game.send("p\rp").wait_for("Paused").send("s").settle();
    let paused_at = game.number("Step").unwrap();
    assert_eq!(
        (game.settle().number("Step"), game.text().contains("Paused")),
        (Some(paused_at), true)
    );
    game.send(" ").wait_for("Game Over");
    assert_eq!(game.number("Step"), Some(7));
}

#[test]
fn eating_the_last_fruit_is_a_win() {
    let home = Home::new();
    let bot: serde_json::Value = serde_json::from_str(
        &home
            .run("bot --mode fruit --size 6x6 --games 1 --json")
            .ok(),
    )
    .unwrap();
    let mut game = home.play("--mode fruit --size 6x6 --seed 1 --turn-based");
    game.send(bot[0]["moves"].as_str().unwrap())
        .wait_for("you win");
    assert_eq!(game.number("Size"), Some(36));
}

#[test]
fn the_autopilot_can_be_watched_and_a_hint_asked_for() {
    let home = Home::new();
    home.play("bot --mode fruit --size 6x6 --speed 60")
        .wait_for("you win")
        .wait_for("Unranked");
    home.play("puzzle 7").send("ii").wait_for("Hint: →");
}

#[test]
fn puzzle_progress_is_there_on_the_next_start() {
    let home = Home::new();
    home.play("puzzle 1")
        .send("dddddss")
        .wait_for("Solved")
        .send("q")
        .exit_code();
    home.play("puzzle")
        .wait_for("3 of 144 stars")
        .wait_for("Nesting: par");
    assert_eq!(
        home.run("scores").ok(),
        "Puzzle 1: A pair: 3 stars, best 7, par 7\n"
    );
    assert!(
        home.run("scores --all")
            .ok()
            .ends_with("  Puzzle 1: A pair\n")
    );
}

#[test]
fn esc_and_the_next_key_both_count_when_they_arrive_together() {
    Home::new()
        .play("--turn-based")
        .send("m")
        .wait_for("Menu")
        .send("\x1bd")
        .wait_for("Step  1");
}

#[test]
fn the_shared_text_is_copied_and_its_command_gives_a_friend_the_same_game_whatever_their_settings()
{
    let home = Home::new();
    let mut game = home.play("--mode fruit --size 9x7 --fruits 20 --turn-based");
    game.send("ddddddd")
        .wait_for("Game Over")
        .send("c")
        .wait_for("was asked to copy")
        .send("q")
        .exit_code();
    let (raw, score) = (game.raw(), home.games()[0]["score"].as_u64().unwrap());
    let shared = raw[raw.rfind("bracket-snake Fruit").unwrap()..]
        .trim()
        .replace('\r', "");
    let mut copying = Vec::new();
    crossterm::queue!(
        copying,
        crossterm::clipboard::CopyToClipboard::to_clipboard_from(&shared)
    )
    .unwrap();
    assert!(raw.contains(&String::from_utf8(copying).unwrap()));

    let friend = Home::new();
    friend.write(
        "config/bracket-snake/settings.toml",
        "[size]\nfruit = '30x20'",
    );
    let mut rematch = friend.play(shared.split_once("Beat it: bracket-snake").unwrap().1);
    assert_eq!(rematch.number("Beat"), Some(score));
    rematch.send("ddddddd").wait_for("a tie");
    assert_eq!(friend.checked_games(), home.checked_games());
}

#[test]
fn the_bare_command_opens_the_menu_and_any_flag_about_a_game_opens_its_board() {
    let home = Home::new();
    let mut game = home.play("--theme light");
    game.wait_for("bracket-snake")
        .send("\x1b[B")
        .wait_for("► Arcade")
        .send("\r")
        .wait_for("Arcade · speed 5");
    for flag in [
        "--mode classic",
        "--speed 4",
        "--size 10x10",
        "--wrap",
        "--real-time",
        "--record x",
    ] {
        home.play(flag).wait_for("Classic · speed 4");
    }
}

#[test]
fn esc_pauses_unless_the_rest_of_an_arrow_follows() {
    let home = Home::new();
    let mut game = home.play("--turn-based");
    game.send("d")
        .wait_for("Step  1")
        .send("\x1b")
        .wait_for("Paused");
    game.send("\x1b[C")
        .wait_for("Step  2")
        .send("m")
        .wait_for("Menu");
    // This is how tmux passes on Esc and a key that follows within half a second.
    game.send("\x1bS").wait_for("Step  3");
}

#[test]
fn two_people_play_a_round_in_a_terminal_and_its_replay_checks() {
    let home = Home::new();
    let mut game = home.open("duel --rival human --speed 20 --seed 1");
    game.wait_for("2: arrows")
        .send("\x1b[B")
        .wait_for("Player 1 wins the round")
        .send("q");
    assert_eq!(game.exit_code(), 0);
    assert!(
        home.run("replay --check")
            .ok()
            .ends_with("Player 2 hit the wall.\n")
    );
    assert!(
        home.run("scores --all")
            .ok()
            .ends_with("Duel against a friend, speed 20 (1 to 0)\n")
    );
    assert_eq!(
        home.run("scores").ok(),
        "Duel: 1 round; strongest rival beaten: none\n"
    );
    assert_eq!(
        home.open("--continue")
            .wait_for("Player 1  ●○○")
            .send("q")
            .exit_code(),
        0
    );
}

#[test]
fn the_bot_shows_a_progress_bar_on_a_terminal_and_then_a_summary() {
    let home = Home::new();
    assert!(
        home.open("bot --mode fruit --size 6x6 --games 4")
            .wait_for("ends: won 4")
            .raw()
            .contains("0/4")
    );
}

#[test]
fn a_wrapped_game_goes_round_and_is_continued_with_open_edges() {
    let home = Home::new();
    home.play("--turn-based --wrap")
        .send("wq")
        .wait_for("Step 1")
        .exit_code();
    home.play("--continue")
        .wait_for("┊")
        .send("w")
        .wait_for("Step  2");
}

#[test]
fn a_duel_goes_at_the_speed_in_the_settings_whoever_steers() {
    for args in ["duel --rival easy --seed 1", "bot --rival easy --seed 1"] {
        let home = Home::new();
        home.write("config/bracket-snake/settings.toml", "[speed]\narcade = 60");
        home.play(args).send("\r").wait_for("next round");
        assert_eq!(home.games()[0]["speed"], 60, "{args}");
    }
}
