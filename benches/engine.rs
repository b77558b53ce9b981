//! The engine alone: `cargo bench --bench engine`.

use bracket_snake::generator::{Difficulty, generate};
use bracket_snake::level::built_in;
use bracket_snake::replay::Replay;
use bracket_snake::solver::{BUDGET, autopilot, solve};
use bracket_snake::{Direction, Game, Mode, Pos, Rules, Setup, Size, Start, Supply};
use divan::Bencher;
use divan::counter::ItemsCount;

fn main() {
    divan::main();
}

/// A tour of every cell: down the first column, and back up in rows.
fn tour(size: Size) -> Vec<Pos> {
    let row = |y: u16| {
        (1..size.width).map(move |x| Pos::new(if y % 2 == 1 { x } else { size.width - x }, y))
    };
    (0..size.height)
        .map(|y| Pos::new(0, y))
        .chain((0..size.height).rev().flat_map(row))
        .collect()
}

/// A snake of `length` on an empty 256x256 board, and the moves of one whole tour.
fn touring(length: usize) -> (Start, Vec<Direction>) {
    let size = Size::new(256, 256);
    let mut cells = tour(size);
    let snake = cells[..length].iter().rev().copied().collect();
    cells.rotate_left(length - 1);
    let moves = cells
        .iter()
        .zip(cells.iter().cycle().skip(1))
        .filter_map(|(from, &to)| from.direction_to(to));
    let rules = Rules {
        supply: Supply::Fruit(0),
        ..Mode::Fruit.rules()
    };
    (
        Setup::new(size, snake).validate(rules).unwrap(),
        moves.collect(),
    )
}

#[divan::bench(args = [10, 60_000])]
fn plain_move(bencher: Bencher, length: usize) {
    let (start, moves) = touring(length);
    let mut game = Game::new(&start, 1);
    bencher
        .counter(ItemsCount::new(moves.len()))
        .bench_local(|| {
            moves
                .iter()
                .for_each(|&direction| _ = divan::black_box(game.step(direction)));
        });
    assert_eq!(game.end(), None);
}

/// The autopilot's games from start to end, with their bites and their food.
#[divan::bench(args = Mode::OPEN)]
fn whole_game(bencher: Bencher, mode: Mode) {
    let mut replay = Replay::new(mode, Start::standard(mode), 5000);
    replay.moves = autopilot::play(&mut replay.game());
    bencher
        .counter(ItemsCount::new(replay.moves.len()))
        .bench(|| replay.game());
}

#[divan::bench(args = [100_000, 1_000_000, 10_000_000], sample_count = 5)]
fn read_and_check_a_replay(bencher: Bencher, length: usize) {
    let (start, moves) = touring(10);
    let moves = moves.into_iter().cycle().take(length).collect();
    let text = Replay {
        moves,
        ..Replay::new(Mode::Fruit, start, 1)
    }
    .to_text()
    .unwrap();
    bencher
        .counter(ItemsCount::new(length))
        .bench(|| Replay::parse(&text).unwrap());
}

#[divan::bench(sample_count = 10)]
fn solve_every_built_in_level() {
    built_in()
        .iter()
        .for_each(|level| _ = divan::black_box(solve(&level.game().view(), BUDGET)));
}

/// A new seed for each sample, since some take far longer than others.
#[divan::bench(args = Difficulty::ALL, sample_count = 100, sample_size = 1)]
fn generate_a_level(bencher: Bencher, difficulty: Difficulty) {
    let mut seeds = 100_000..;
    bencher.bench_local(|| seeds.next().map(|seed| generate(seed, difficulty)));
}
