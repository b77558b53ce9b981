//! The rivals against each other, against a simulated person, and against a hunter of heads.

use std::time::{Duration, Instant};

use bracket_snake::solver::rival;
use bracket_snake::{End, Game, Mode, Rival, Side, Size, Start, View};

use crate::hunter::hunt;
use crate::median;
use crate::player::{Person, Player};

/// The rivals were tuned on seeds below 1000, so these are new to them.
const FIRST_SEED: u64 = 100_000;
const ROUNDS: u64 = 300;

/// A round that lasts this many moves counts as drawn.
const MOVE_LIMIT: u64 = 5000;

/// Who steers the first snake.
#[derive(Clone, Copy)]
enum Challenger {
    Computer(Rival),
    /// A simulated person, who nests this deep.
    Person(Player, usize),
    Hunter {
        is_wary: bool,
    },
}

impl Challenger {
    fn name(self, mode: Mode) -> String {
        match self {
            Self::Computer(rival) => rival.name().into(),
            Self::Person(player, _) if mode == Mode::Fruit => player.name.into(),
            Self::Person(player, depth) => format!("{}, {depth} deep", player.name),
            Self::Hunter { is_wary: false } => "hunter".into(),
            Self::Hunter { is_wary: true } => "wary hunter".into(),
        }
    }

    /// Plays one round against `rival`, and returns it as it ended.
    fn play(self, rival: Rival, start: &Start, seed: u64) -> Game {
        let mut game = Game::new(start, seed);
        let reply = |game: &Game| rival::next_move(rival, &game.view_of(Side::Second));
        match self {
            Self::Computer(first) => _ = rival::play(&mut game, [first, rival]),
            Self::Hunter { is_wary } => {
                while is_running(&game) {
                    game.step_both(hunt(&game, is_wary), reply(&game));
                }
            }
            Self::Person(player, depth) => {
                let mut person = Person::new(player, depth, seed);
                let interval = 1.0 / f64::from(Mode::Duel.speed());
                while is_running(&game) {
                    let step = game.step_both(person.next_move(&game, interval), reply(&game));
                    person.notice(step.outcome, interval);
                }
            }
        }
        game
    }
}

fn is_running(game: &Game) -> bool {
    game.end().is_none() && game.steps() < MOVE_LIMIT
}

fn print_pairing(mode: Mode, challenger: Challenger, rival: Rival) {
    let start = Start::duel(mode, None).expect("the usual board holds two snakes");
    let seeds = FIRST_SEED..FIRST_SEED + ROUNDS;
    let rounds: Vec<Game> = seeds
        .map(|seed| challenger.play(rival, &start, seed))
        .collect();
    let winner = |game: &Game| match game.end() {
        Some(End::Round(verdict)) => verdict.winner(),
        _ => None,
    };
    let [won, lost, drawn] = [Some(Side::First), Some(Side::Second), None]
        .map(|side| rounds.iter().filter(|game| winner(game) == side).count());
    println!(
        "| {mode} | {} | {} | {won} | {lost} | {drawn} | {:.0}% | {} |",
        challenger.name(mode),
        rival.name(),
        100.0 * won as f64 / (won + lost) as f64,
        median(rounds.iter().map(|game| game.steps() as f64).collect()),
    );
}

/// The time for one move. The best of three leaves out the pauses of a busy machine.
fn time_to_think(rival: Rival, view: &View) -> Duration {
    let time = || {
        let began = Instant::now();
        std::hint::black_box(rival::next_move(rival, view));
        began.elapsed()
    };
    time().min(time()).min(time())
}

/// The rival's slowest move in milliseconds, over its first `moves` moves against the normal one.
fn worst_ms(rival: Rival, size: Option<Size>, moves: u32) -> f64 {
    let start = Start::duel(Mode::Arcade, size).expect("the board holds two snakes");
    let mut game = Game::new(&start, FIRST_SEED);
    let mut worst = Duration::ZERO;
    for count in 1..=moves {
        worst = worst.max(time_to_think(rival, &game.view()));
        let reply = rival::next_move(Rival::Normal, &game.view_of(Side::Second));
        if game
            .step_both(rival::next_move(rival, &game.view()), reply)
            .end
            .is_some()
        {
            game = Game::new(&start, FIRST_SEED + u64::from(count));
        }
    }
    1000.0 * worst.as_secs_f64()
}

pub fn print([casual, _]: [Player; 2]) {
    println!("| rules | player | against | won | lost | drawn | won, of decided | median moves |");
    println!("|---|---|---|---|---|---|---|---|");
    for (mode, depths) in [(Mode::Arcade, 2..=4), (Mode::Fruit, 1..=1)] {
        for rival in Rival::ALL {
            print_pairing(mode, Challenger::Computer(Rival::Hard), rival);
        }
        print_pairing(mode, Challenger::Computer(Rival::Normal), Rival::Easy);
        print_pairing(mode, Challenger::Person(casual, 1), Rival::Easy);
        for depth in depths {
            print_pairing(mode, Challenger::Person(casual, depth), Rival::Normal);
        }
        for is_wary in [false, true] {
            print_pairing(mode, Challenger::Hunter { is_wary }, Rival::Normal);
        }
    }
    println!("\n| rival | worst ms a move | on 256x256 |\n|---|---|---|");
    for rival in Rival::ALL {
        let (usual, largest) = (
            worst_ms(rival, None, 2000),
            worst_ms(rival, Some(Size::new(256, 256)), 30),
        );
        println!("| {} | {usual:.2} | {largest:.0} |", rival.name());
    }
}
