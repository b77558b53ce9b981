//! The same drive for each game: round a square, with each turn at another point in the tick.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::home::{GAME, Home};
use crate::measure::{END_OF_FRAME, arrival, cpu, drain, memory, millis, quantile};
use crate::pty::Pty;

const STARTS: usize = 101;
const TURNS: usize = 48;
const SIDE: usize = 8;
const PAUSE: Duration = Duration::from_secs(3);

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

const CONTENDERS: [Contender; 6] = [
    OURS,
    Contender {
        name: "with `--no-motion`",
        args: "--mode fruit --seed 1 --no-motion",
        ..OURS
    },
    NSNAKE,
    Contender {
        name: "bracket-snake at 240×67",
        window: (240, 67),
        ..OURS
    },
    Contender {
        name: "nsnake at 240×67",
        window: (240, 67),
        ..NSNAKE
    },
    // Last, because the drive sometimes kills it, which ends the run.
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

    fn measure(&self, program: &str, starts: &[f64]) -> [String; 8] {
        let home = new_home();
        let (mut game, _) = self.open(&home, program);
        drain(&mut game, Duration::from_millis(300));
        drain(game.send(self.start_key), Duration::from_millis(60));
        let mut place = self.place(&game);
        let (mut moves, mut turns, mut pressed) = (Vec::new(), Vec::new(), None);
        let (began, cpu_before, bytes_before) = (Instant::now(), cpu(&game), game.output.len());
        for (turn, (arrow, face)) in SQUARE.into_iter().cycle().take(TURNS).enumerate() {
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
        let cpu_in_play = (cpu(&game) - cpu_before) / began.elapsed().as_secs_f64();
        let output = (game.output.len() - bytes_before) as f64 / millis(began.elapsed());
        let intervals: Vec<f64> = moves
            .windows(2)
            .map(|pair| millis(pair[1] - pair[0]))
            .collect();
        let beat = quantile(&intervals, 0.5);
        let jitter: Vec<f64> = intervals
            .iter()
            .map(|interval| (interval - beat).abs())
            .collect();

        drain(game.send("p"), Duration::from_secs(1));
        let wakeups_before = game.wakeups();
        drain(&mut game, PAUSE);
        [
            format!("{:.1}", 1000.0 / beat),
            format!("{:.2} ms", quantile(&turns, 0.5)),
            format!("{cpu_in_play:.1} ms/s"),
            format!("{output:.1} kB/s"),
            format!(
                "{:.0}",
                (game.wakeups() - wakeups_before) as f64 / PAUSE.as_secs_f64()
            ),
            format!("{:.2} ms", quantile(&jitter, 0.99)),
            format!("{:.1} ms", quantile(starts, 0.5)),
            format!("{:.1} MB", memory(&game, "VmHWM:")),
        ]
    }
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
            Some(path) => found.push((contender, path.to_string_lossy().into_owned(), Vec::new())),
            None => println!(
                "{} is skipped: `{}` is not installed.\n",
                contender.name, contender.program
            ),
        }
    }
    // The starts take turns, so that a busy moment is shared by all.
    let home = new_home();
    for _ in 0..STARTS {
        for (contender, program, starts) in &mut found {
            starts.push(contender.open(&home, program).1);
        }
    }

    println!(
        "| | moves a second | turn key to screen | CPU in play | output | wakeups a second, \
         paused | move jitter, p99 | start to first frame | peak memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (contender, program, starts) in found {
        println!(
            "| {} | {} |",
            contender.name,
            contender.measure(&program, &starts).join(" | ")
        );
    }
}
