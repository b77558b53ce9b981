//! How long a key takes to show on each screen, and what a frame costs.

use std::time::{Duration, Instant};

use bracket_snake::generator::{Difficulty, generate};
use bracket_snake::replay::Replay;
use bracket_snake::solver::autopilot;
use bracket_snake::{Direction, Mode, Size, Start, letters};

use crate::commands::{RECORDS, large_maze, store_games};
use crate::home::{GAME, Home};
use crate::measure::{END_OF_FRAME, arrival, cpu, drain, memory, millis, quantile};
use crate::pty::Pty;

const PRESSES: usize = 60;

fn open(home: &Home, args: &str, (cols, rows): (u16, u16)) -> Pty {
    let mut game = Pty::spawn(home.command(GAME, args), cols, rows);
    game.wait_for("quit");
    game
}

/// Presses `keys` in turn. Each must change the screen.
fn time_keys<'a>(name: &str, game: &mut Pty, keys: impl Iterator<Item = &'a str>) {
    game.settle();
    let mut times = Vec::new();
    for key in keys.take(PRESSES) {
        let pressed = Instant::now();
        times.push(millis(
            arrival(game.send(key), |game| game.output.ends_with(END_OF_FRAME)) - pressed,
        ));
        drain(game, Duration::from_millis(60));
    }
    let (rows, cols) = game.parser.screen().size();
    println!(
        "| {name} | {cols}x{rows} | {:.2} | {:.2} |",
        quantile(&times, 0.5),
        quantile(&times, 1.0)
    );
}

/// A game in which the autopilot fills a 32x32 board.
fn long_game() -> Replay {
    let mut replay = Replay::new(
        Mode::Fruit,
        Start::custom(Mode::Fruit, Some(Size::new(32, 32)), Some(1)).unwrap(),
        9,
    );
    replay.moves = autopilot::play(&mut replay.game());
    replay
}

/// A player with as many levels as are listed, many saved games, and the largest maze.
fn crowded_home() -> Home {
    let home = Home::new();
    for number in 0..500 {
        home.write(
            &format!("config/bracket-snake/levels/{number}"),
            generate(number, Difficulty::Easy),
        );
    }
    for number in 0..200 {
        let saved = Replay {
            moves: vec![Direction::Right],
            speed: 1 + number as u8 % 60,
            ..Replay::new(Mode::Arcade, Start::standard(Mode::Arcade), number)
        };
        home.write(
            &format!("data/bracket-snake/kept/{number:016x}.replay"),
            saved.to_text().unwrap(),
        );
    }
    home.write("large", large_maze());
    home
}

/// A player who has finished the daily game on each day of ten years.
fn home_of_ten_years() -> Home {
    let home = Home::new();
    home.play_and_quit("--daily --turn-based", &"w".repeat(30));
    let path = "data/bracket-snake/scores.jsonl";
    let mut game: serde_json::Value = serde_json::from_str(&home.read(path)).unwrap();
    let days = jiff::ZonedDateTime::now()
        .date()
        .series(jiff::Span::new().days(-1));
    let mut lines = String::new();
    for (number, day) in days.take(3653).enumerate() {
        game["id"] = format!("{number:016x}").into();
        game["seed"] = day.strftime("%Y%m%d").to_string().parse().unwrap();
        lines += &format!("{game}\n");
    }
    home.write(path, lines);
    home
}

pub fn run() {
    let (home, long) = (Home::new(), long_game());
    home.write("starter.py", include_str!("../../examples/starter.py"));
    store_games(&home, RECORDS);
    let (crowded, decade) = (crowded_home(), home_of_ten_years());
    let cycle = |keys: &'static [&'static str]| keys.iter().copied().cycle();

    println!("| key to screen | window | median ms | worst ms |\n|---|---|---|---|");
    for window in [(80, 24), (240, 67)] {
        let game = &mut open(&home, "--turn-based --seed 1", window);
        time_keys(
            "Classic: a move and its undo",
            game,
            cycle(&["s", "d", "u", "u"]),
        );
        time_keys("X-ray", game, cycle(&["x"]));
        time_keys("help", game, cycle(&["?"]));
        time_keys("menu", game, cycle(&["m"]));
        time_keys("next theme", game.setting("Theme"), cycle(&["l"]));
        time_keys(
            "scores of 100,000 games",
            game.send("m")
                .wait_for("Settings")
                .select("Scores")
                .send("\r"),
            cycle(&["j", "j", "k"]),
        );
        time_keys(
            "menu, as the first screen",
            &mut open(&home, "", window),
            cycle(&["j"]),
        );
        time_keys(
            "level picker",
            &mut open(&home, "puzzle", window),
            cycle(&["l", "j"]),
        );
        time_keys(
            "maze picker",
            &mut open(&home, "maze", window),
            cycle(&["l", "j"]),
        );
        time_keys(
            "maze: a move and its undo",
            &mut open(&home, "maze 20 --turn-based --seed 1", window),
            cycle(&["s", "u"]),
        );
        time_keys(
            "duel: pause and resume",
            open(&home, "duel --rival hard", window).send("\r"),
            cycle(&["p"]),
        );
        time_keys(
            "puzzle: a move and its undo",
            &mut open(&home, "puzzle 30", window),
            cycle(&["d", "u"]),
        );
        let game = &mut open(&home, "--turn-based --seed 1", window);
        time_keys(
            "X-ray: a move and its undo",
            game.send("x"),
            cycle(&["s", "d", "u", "u"]),
        );
        time_keys(
            "c, after a game",
            open(&decade, "--turn-based", window)
                .send("dw")
                .wait_for("Game Over"),
            cycle(&["c", "x"]),
        );
        let game = &mut open(&decade, "", window);
        game.select("Daily").send("\r").wait_for("longest");
        time_keys("calendar of ten years", game, cycle(&["h", ",", "\t"]));
        time_keys(
            "arena: pause and speed",
            &mut open(&home, "arena starter.py hard", window),
            cycle(&["p", "+", "-"]),
        );
        let game = &mut open(
            &home,
            "bot --mode fruit --seed 1 -- python3 starter.py",
            window,
        );
        time_keys(
            "a program's game: take over and hand back",
            game.send("p"),
            cycle(&["b"]),
        );
        time_keys(
            "picker with 500 files",
            &mut open(&crowded, "puzzle", window),
            cycle(&["k"]),
        );
        let game = &mut open(&crowded, "", window);
        time_keys(
            "200 saved games",
            game.select("Saved").send("\r"),
            cycle(&["j"]),
        );
    }

    let mut vast = Replay::new(
        Mode::Fruit,
        Start::custom(Mode::Fruit, Some(Size::new(64, 60)), Some(1)).unwrap(),
        9,
    );
    vast.moves = autopilot::play(&mut vast.game());
    home.write("vast", vast.to_text().unwrap());
    let name = format!("seek in a replay of {} moves", vast.moves.len());
    time_keys(
        &name,
        open(&home, "replay vast", (240, 67))
            .wait_for("Move ")
            .send("p"),
        cycle(&["\x1b[F", "h", "h", "l", "\x1b[H"]),
    );
    let (before, last) = long.moves.split_at(long.moves.len() - PRESSES - 1);
    let game = &mut open(
        &home,
        "--mode fruit --size 32x32 --fruits 1 --seed 9 --turn-based",
        (240, 67),
    );
    game.send(&letters(before))
        .wait_for(&format!("Step  {}", before.len()));
    let name = format!("a snake of {} on 1024 cells", game.number("Size").unwrap());
    time_keys(&name, game, letters(last).split_inclusive(|_| true));
    time_keys(
        &format!("{name}, in the X-ray"),
        game.send("x"),
        cycle(&["u", "y"]),
    );
    let game = &mut open(&crowded, "maze large --turn-based --seed 1", (300, 135));
    time_keys(
        "a maze of 128x128: a move and its undo",
        game,
        cycle(&["d", "u"]),
    );
    time_keys("a maze of 128x128: a hint", game, cycle(&["i", "d", "u"]));

    println!(
        "\n| the autopilot's game as a replay | window | CPU ms a frame | CPU ms/s \
         |\n|---|---|---|---|"
    );
    for (mode, window) in Mode::OPEN
        .into_iter()
        .flat_map(|mode| [(mode, (80, 24)), (mode, (240, 67))])
    {
        let mut replay = Replay::new(mode, Start::standard(mode), 9);
        replay.moves = autopilot::play(&mut replay.game());
        home.write("game", replay.to_text().unwrap());
        let mut game = open(&home, "replay game", window);
        drain(game.send("lll"), Duration::from_secs(1));
        let frames = |game: &Pty| {
            game.output
                .windows(END_OF_FRAME.len())
                .filter(|&bytes| bytes == END_OF_FRAME)
                .count()
        };
        let before = (cpu(&game), frames(&game));
        drain(&mut game, Duration::from_secs(5));
        let (spent, drawn) = (cpu(&game) - before.0, frames(&game) - before.1);
        println!(
            "| {mode} | {}x{} | {:.3} | {:.1} |",
            window.0,
            window.1,
            spent / drawn as f64,
            spent / 5.0
        );
    }
}

/// The autopilot at top speed for ten minutes, playing again whenever it has won.
pub fn soak() {
    let home = Home::new();
    let mut game = home.play("bot --mode fruit --speed 60");
    println!("| minute | resident MB | of which its own data |\n|---|---|---|");
    for second in 1..=600 {
        drain(game.send("r"), Duration::from_secs(1));
        game.output.clear();
        if second % 60 == 0 {
            println!(
                "| {} | {:.2} | {:.2} |",
                second / 60,
                memory(&game, "VmRSS:"),
                memory(&game, "RssAnon:")
            );
        }
    }
}
