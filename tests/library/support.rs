use bracket_snake::{Direction, Food, Game, Mode, Pos, Rules, Setup, Size, Start, Step};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn moves(letters: &str) -> Vec<Direction> {
    letters
        .chars()
        .map(|letter| Direction::from_letter(letter).unwrap())
        .collect()
}

pub fn foods(symbols: &str) -> Vec<Food> {
    symbols
        .chars()
        .map(|symbol| Food::from_symbol(symbol).unwrap())
        .collect()
}

/// A snake with its head at `head`, and the rest spelled from head to tail.
pub fn setup(size: Size, head: Pos, body: &str) -> Setup {
    Setup::new(
        size,
        std::iter::once(head)
            .chain(size.walk(head, moves(body)))
            .collect(),
    )
}

/// A snake heading right along a corridor, with `ahead` laid out in front of it.
pub fn corridor(mode: Mode, stomach: &str, ahead: &str) -> Game {
    let mut setup = setup(Size::new(20, 20), Pos::new(2, 0), "aa");
    setup.stomach = foods(stomach);
    setup.foods = (3..).map(|x| Pos::new(x, 0)).zip(foods(ahead)).collect();
    Game::new(&setup.validate(mode.rules()).unwrap(), 1)
}

/// Makes the moves and returns the last step.
pub fn play(game: &mut Game, letters: &str) -> Step {
    moves(letters)
        .into_iter()
        .map(|direction| game.step(direction))
        .last()
        .unwrap()
}

pub fn stomach(game: &Game) -> String {
    game.stomach()
        .slots()
        .into_iter()
        .flatten()
        .map(Food::symbol)
        .collect()
}

/// The wished-for direction or the next safe one, so that random games last. A wish of 0 is
/// reckless.
pub fn steer(game: &Game, wish: u8) -> Direction {
    let mut ways = (0..4).map(|turn| Direction::ALL[(usize::from(wish) + turn) % 4]);
    ways.find(|&way| wish == 0 || !game.is_fatal(way))
        .unwrap_or(Direction::Up)
}

pub fn wishes() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), 0..400)
}

pub fn starts(modes: &'static [Mode]) -> impl Strategy<Value = (Mode, Start)> {
    (prop::sample::select(modes), 5..14u16, 5..12u16, 1..12u16).prop_map(
        |(mode, width, height, fruits)| {
            (
                mode,
                Start::custom(mode, Some(Size::new(width, height)), Some(fruits)).unwrap(),
            )
        },
    )
}

/// The same, of which some wrap, some have walls and some have a goal.
pub fn varied_starts(modes: &'static [Mode]) -> impl Strategy<Value = (Mode, Start)> {
    let walls = prop_oneof![
        Just(Vec::new()),
        prop::collection::vec(any::<prop::sample::Index>(), 0..30)
    ];
    (
        starts(modes),
        any::<bool>(),
        walls,
        prop::option::of(1..4u16),
    )
        .prop_map(|((mode, start), wrap, walls, goal)| {
            let mut setup = start.setup().clone();
            for wall in walls
                .iter()
                .map(|wall| setup.size.pos(wall.index(setup.size.area())))
            {
                if !setup.snake.contains(&wall) && !setup.walls.contains(&wall) {
                    setup.walls.push(wall);
                }
            }
            let rules = Rules {
                wrap,
                goal: goal.and_then(std::num::NonZeroU16::new),
                ..*start.rules()
            };
            (mode, setup.validate(rules).unwrap())
        })
}

/// `text` with a few bytes overwritten, dropped or doubled.
pub fn mangled(text: String) -> impl Strategy<Value = String> {
    let edit = (
        any::<prop::sample::Index>(),
        0..3u8,
        prop_oneof![any::<u8>(), b'0'..=b'9'],
    );
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = text.clone().into_bytes();
        for (index, kind, byte) in edits {
            let at = index.index(bytes.len());
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, byte),
                _ => drop(bytes.remove(at)),
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    })
}
