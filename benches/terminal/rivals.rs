//! The same drive for each game: round a square, with each turn at another point in the tick.
//! The games take turns, since what a process costs swings widely from one minute to the next.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::home::{GAME, Home};
use crate::measure::{END_OF_FRAME, arrival, cpu, drain, memory, millis, quantile};
use crate::pty::{Pty, field};

const STARTS: usize = 101;
const ROUNDS: usize = 15;
const TURNS_A_ROUND: usize = 2;
const SIDE: usize = 8;
const PAUSE: Duration = Duration::from_secs(2);

/// The name under which another build of this game can be installed, to be compared with.
const EARLIER: &str = "bracket-snake-earlier";

/// The arrow's last byte, and the face that bracket-snake then shows.
const SQUARE: [(char, &str); 4] = [('B', "▼"), ('D', "◄"), ('A', "▲"), ('C', "►")];

struct Contender {
    name: &'static str,
    program: &'static str,
    args: &'static str,
    window: (u16, u16),
    /// Some text near the end of its first screen.
    first_screen: &'static str,
    start_key: &'static str,
    /// The character that is its head. bracket-snake glides, so its moves are read from `Step`.
    head: Option<&'static str>,
}

const OURS: Contender = Contender {
    name: "bracket-snake",
    program: GAME,
    args: "--mode fruit --seed 1",
    window: (80, 24),
    first_screen: "quit",
    start_key: "d",
    head: None,
};

const NSNAKE: Contender = Contender {
    name: "nsnake",
    program: "nsnake",
    args: "",
    first_screen: "Quit",
    start_key: "\r",
    head: Some("@"),
    ..OURS
};

const STILL: Contender = Contender {
    name: "with `--no-motion`",
    args: "--mode fruit --seed 1 --no-motion",
    ..OURS
};

const LARGE: Contender = Contender {
    name: "at 240×67",
    window: (240, 67),
    ..OURS
};

const CONTENDERS: [Contender; 8] = [
    OURS,
    STILL,
    LARGE,
    NSNAKE,
    Contender {
        name: "the earlier build",
        program: EARLIER,
        ..OURS
    },
    Contender {
        name: "earlier, with `--no-motion`",
        program: EARLIER,
        ..STILL
    },
    Contender {
        name: "earlier, at 240×67",
        program: EARLIER,
        ..LARGE
    },
    Contender {
        name: "rsnaker",
        program: "rsnake",
        first_screen: "good",
        start_key: "r",
        head: Some("🎄"),
        ..NSNAKE
    },
];

impl Contender {
    fn find(&self) -> Option<PathBuf> {
        let folders = std::env::split_paths(&std::env::var_os("PATH")?).collect::<Vec<_>>();
        folders
            .into_iter()
            .chain(["/usr/games".into()])
            .map(|folder| folder.join(self.program))
            .find(|path| path.is_file())
    }

    /// Starts it, and returns how long its first screen took.
    fn open(&self, home: &Home, program: &str) -> (Pty, f64) {
        let mut game = Pty::spawn(
            home.command(program, self.args),
            self.window.0,
            self.window.1,
        );
        let shown = arrival(&mut game, |game| game.text().contains(self.first_screen));
        let took = millis(shown - game.started);
        (game, took)
    }

    /// Something that changes on every move: the head's row and column, or the step count.
    fn place(&self, game: &Pty) -> Option<(u16, u16)> {
        let Some(head) = self.head else {
            return Some((0, game.number("Step")? as u16));
        };
        let mut cells =
            (0..self.window.1).flat_map(|row| (0..self.window.0).map(move |col| (row, col)));
        cells.find(|&(row, col)| {
            game.parser
                .screen()
                .cell(row, col)
                .is_some_and(|cell| cell.contents() == head)
        })
    }

    fn next_move(&self, game: &mut Pty, place: &mut Option<(u16, u16)>) -> Instant {
        let time = arrival(game, |game| {
            self.place(game).is_some_and(|now| Some(now) != *place)
        });
        *place = self.place(game);
        time
    }

    /// Plays one round, and adds what it measures to `readings`.
    fn play_round(&self, program: &str, round: usize, readings: &mut Readings) {
        let home = new_home();
        let (mut game, _) = self.open(&home, program);
        drain(&mut game, Duration::from_millis(100));
        drain(game.send(self.start_key), Duration::from_millis(60));
        let mut place = self.place(&game);
        let (mut moves, turns, mut pressed) = (Vec::new(), &mut readings.turns, None);
        let (began, cpu_before, bytes_before) = (Instant::now(), cpu(&game), game.output.len());
        for (turn, (arrow, face)) in (round * TURNS_A_ROUND..).zip(&SQUARE[..TURNS_A_ROUND]) {
            for _ in 0..SIDE {
                moves.push(self.next_move(&mut game, &mut place));
                // The rivals show a turn only by making the move.
                turns.extend(
                    pressed
                        .take()
                        .map(|pressed| millis(moves[moves.len() - 1] - pressed)),
                );
            }
            drain(&mut game, Duration::from_millis(5 + turn as u64 * 37 % 100));
            let introducer = if game.parser.screen().application_cursor() {
                'O'
            } else {
                '['
            };
            let now = Instant::now();
            game.send(&format!("\x1b{introducer}{arrow}"));
            match self.head {
                Some(_) => pressed = Some(now),
                // In large cells the face is drawn in pixels, so there any frame that ends counts.
                None if self.window != OURS.window => turns.push(millis(
                    arrival(&mut game, |game| game.output.ends_with(END_OF_FRAME)) - now,
                )),
                None => turns.push(millis(
                    arrival(&mut game, |game| game.text().contains(face)) - now,
                )),
            }
        }
        let seconds = began.elapsed().as_secs_f64();
        readings.cpu.push((cpu(&game) - cpu_before) / seconds);
        readings
            .output
            .push((game.output.len() - bytes_before) as f64 / 1000.0 / seconds);
        readings
            .intervals
            .extend(moves.windows(2).map(|pair| millis(pair[1] - pair[0])));
        readings.memory.push(memory(&game, "VmHWM:"));
        if round == 0 {
            drain(game.send("p"), Duration::from_secs(1));
            let wakeups_before = game.wakeups();
            drain(&mut game, PAUSE);
            readings.wakeups = (game.wakeups() - wakeups_before) as f64 / PAUSE.as_secs_f64();
        }
    }
}

/// What all the rounds of one contender have measured.
#[derive(Default)]
struct Readings {
    starts: Vec<f64>,
    turns: Vec<f64>,
    intervals: Vec<f64>,
    cpu: Vec<f64>,
    output: Vec<f64>,
    memory: Vec<f64>,
    wakeups: f64,
}

impl Readings {
    fn cells(&self) -> [String; 8] {
        let median = |values: &[f64]| quantile(values, 0.5);
        let beat = median(&self.intervals);
        let jitter: Vec<f64> = self
            .intervals
            .iter()
            .map(|time| (time - beat).abs())
            .collect();
        let [least, usual, most] = [0.0, 0.5, 1.0].map(|share| quantile(&self.cpu, share));
        [
            format!("{:.1}", 1000.0 / beat),
            format!("{:.2} ms", median(&self.turns)),
            format!("{usual:.2} ms/s ({least:.1} to {most:.1})"),
            format!("{:.1} kB/s", median(&self.output)),
            format!("{:.0}", self.wakeups),
            format!("{:.2} ms", quantile(&jitter, 0.99)),
            format!("{:.1} ms", median(&self.starts)),
            format!("{:.1} MB", median(&self.memory)),
        ]
    }
}

/// Counts with valgrind. A short game is taken from a longer one, which leaves only their frames.
fn instructions_a_frame(program: &str) -> u64 {
    let play = |seconds: u64| {
        let home = Home::new();
        let mut command = home.command(
            "valgrind",
            "--tool=cachegrind --cache-sim=no --cachegrind-out-file=count -q",
        );
        command.args([program, "--mode", "fruit", "--seed", "1", "--wrap"]);
        let mut game = Pty::spawn(command, OURS.window.0, OURS.window.1);
        drain(
            game.wait_for("quit").send("d"),
            Duration::from_secs(seconds),
        );
        game.send("q").exit_code();
        let frames = game
            .output
            .windows(END_OF_FRAME.len())
            .filter(|&end| end == END_OF_FRAME);
        let instructions = field(&home.read("count"), "summary:").unwrap();
        (instructions, frames.count() as u64)
    };
    let (short, long) = (play(1), play(6));
    (long.0 - short.0) / (long.1 - short.1)
}

fn new_home() -> Home {
    let home = Home::new();
    home.write(
        ".local/share/nsnake/settings.ini",
        "[game]\nstarting_speed=7\nteleport=1\n",
    );
    home
}

pub fn run() {
    let mut found = Vec::new();
    for contender in CONTENDERS {
        match contender.find() {
            Some(path) => found.push((
                contender,
                path.to_string_lossy().into_owned(),
                Readings::default(),
            )),
            None => println!(
                "{} is skipped: `{}` is not installed.\n",
                contender.name, contender.program
            ),
        }
    }
    let home = new_home();
    for _ in 0..STARTS {
        for (contender, program, readings) in &mut found {
            readings.starts.push(contender.open(&home, program).1);
        }
    }
    for round in 0..ROUNDS {
        for (contender, program, readings) in &mut found {
            contender.play_round(program, round, readings);
        }
    }

    println!(
        "| | moves a second | turn key to screen | CPU in play | output | wakeups a second, \
         paused | move jitter, p99 | start to first frame | peak memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (contender, _, readings) in &found {
        println!("| {} | {} |", contender.name, readings.cells().join(" | "));
    }
    for (contender, program, _) in &found {
        if contender.args == OURS.args && contender.window == OURS.window {
            println!(
                "\n{}: {} instructions a frame",
                contender.name,
                instructions_a_frame(program)
            );
        }
    }
}
