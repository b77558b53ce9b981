//! The engine against a deliberately naive model, and undo against plain copies.

use bracket_snake::{Direction, End, Food, Game, Mode, Pos, Start, Supply};
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::support::{seeded, steer, stomach, varied_starts, wishes};

type Point = (i32, i32);

/// Classic and Fruit in vectors and strings, with a search for everything.
struct Model {
    size: Point,
    wraps: bool,
    walls: Vec<Point>,
    /// Where food may appear.
    fertile: Vec<Point>,
    goal: Option<usize>,
    progress: usize,
    fruits: Option<u16>,
    snake: Vec<Point>,
    foods: Vec<(Point, char)>,
    stomach: String,
    score: u64,
    steps: u64,
    idle: usize,
    random: Xoshiro256PlusPlus,
}

fn point(pos: Pos) -> Point {
    (pos.x.into(), pos.y.into())
}

impl Model {
    fn new(start: &Start, seed: u64) -> Self {
        let setup = start.setup();
        let mut model = Self {
            size: (setup.size.width.into(), setup.size.height.into()),
            fruits: if let Supply::Fruit(count) = start.rules().supply {
                Some(count)
            } else {
                None
            },
            snake: setup.snake.iter().copied().map(point).collect(),
            wraps: start.rules().wrap,
            walls: setup.walls.iter().copied().map(point).collect(),
            fertile: Vec::new(),
            goal: start.rules().goal.map(|goal| goal.get().into()),
            progress: 0,
            foods: Vec::new(),
            stomach: String::new(),
            score: 0,
            steps: 0,
            idle: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        };
        model.find_fertile_cells();
        (0..model.fruits.unwrap_or(0)).for_each(|_| model.place("*"));
        model
    }

    fn next(&self, (x, y): Point, letter: char) -> Option<Point> {
        let (x, y) = match letter {
            'w' => (x, y - 1),
            'a' => (x - 1, y),
            's' => (x, y + 1),
            _ => (x + 1, y),
        };
        let to = (x.rem_euclid(self.size.0), y.rem_euclid(self.size.1));
        ((self.wraps || to == (x, y)) && !self.walls.contains(&to)).then_some(to)
    }

    fn find_fertile_cells(&mut self) {
        let around = |cell: Point| {
            "wasd"
                .chars()
                .filter_map(|letter| self.next(cell, letter))
                .collect::<Vec<_>>()
        };
        let mut cells = vec![self.snake[0]];
        while let Some(new) = cells
            .iter()
            .flat_map(|&cell| around(cell))
            .find(|cell| !cells.contains(cell))
        {
            cells.push(new);
        }
        while let Some(end) = cells.iter().position(|&cell| {
            around(cell)
                .iter()
                .filter(|next| cells.contains(next))
                .count()
                < 2
        }) {
            cells.remove(end);
        }
        self.fertile = cells;
    }

    fn spots(&self) -> Vec<Point> {
        self.free()
            .into_iter()
            .filter(|cell| self.fertile.contains(cell))
            .collect()
    }

    fn free(&self) -> Vec<Point> {
        let all = (0..self.size.1).flat_map(|y| (0..self.size.0).map(move |x| (x, y)));
        all.filter(|cell| {
            !self.walls.contains(cell)
                && !self.snake.contains(cell)
                && self.foods.iter().all(|food| food.0 != *cell)
        })
        .collect()
    }

    fn place(&mut self, symbols: &str) {
        let free = self.spots();
        if !free.is_empty() {
            let mut below =
                |n: usize| (u128::from(self.random.next_u64()) * n as u128 / (1 << 64)) as usize;
            let food = (
                free[below(free.len())],
                symbols.as_bytes()[below(symbols.len())] as char,
            );
            self.foods.push(food);
            self.foods.sort_by_key(|&((x, y), _)| (y, x));
        }
    }

    fn step(&mut self, direction: Direction) -> Option<End> {
        let Some(to) = self.next(self.snake[0], direction.letter()) else {
            return Some(End::Wall);
        };
        let bite = self
            .foods
            .iter()
            .find(|food| food.0 == to)
            .map(|food| food.1);
        let mut moved = [vec![to], self.snake.clone()].concat();
        if bite.is_none() {
            moved.pop();
        }
        if let Some(segment) = (1..moved.len()).find(|&index| moved[index] == to) {
            return Some(End::Body { segment });
        }
        if let (Some(bite), 5) = (bite, self.stomach.len()) {
            return Some(End::FullStomach(Food::from_symbol(bite).unwrap()));
        }

        self.idle = if bite.is_none() && self.free().is_empty() {
            self.idle + 1
        } else {
            0
        };
        self.snake = moved;
        self.foods.retain(|food| food.0 != to);
        self.steps += 1;
        match (self.fruits, bite) {
            (Some(_), Some(_)) => {
                self.score += 1;
                self.progress += 1;
                self.place("*");
            }
            (Some(_), None) => {}
            (None, bite) => self.classic(bite),
        }
        if self.goal == Some(self.progress) {
            return Some(End::Cleared);
        }
        if bite.is_some() && self.foods.is_empty() && self.spots().is_empty() {
            return Some(End::Filled);
        }
        (self.fruits.is_none() && self.idle == self.snake.len()).then_some(End::Stalemate)
    }

    fn classic(&mut self, bite: Option<char>) {
        self.score += 1;
        if let Some(bite) = bite {
            self.score += 3;
            self.stomach.push(bite);
            for (pair, points) in [("()", 8), ("[]", 8), ("{}", 8), ("\"\"", 5), ("''", 5)] {
                if let Some(rest) = self.stomach.strip_suffix(pair) {
                    self.stomach = rest.to_owned();
                    self.score += points;
                    self.progress += 1;
                    break;
                }
            }
        }
        let early = [
            1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48,
        ];
        if early.contains(&self.steps) || self.steps >= 49 {
            self.place("()[]{}\"'");
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_engine_agrees_with_a_naive_model(
        (_, start) in varied_starts(&[Mode::Classic, Mode::Fruit]), seed: u64, wishes in wishes()
    ) {
        let (mut game, mut model) = (Game::new(&start, seed), Model::new(&start, seed));
        prop_assume!(game.end().is_none());
        for wish in wishes {
            let direction = steer(&game, wish);
            prop_assert_eq!(game.step(direction).end, model.step(direction));
            prop_assert_eq!(
                &game.snake().positions().map(point).collect::<Vec<_>>(),
                &model.snake
            );
            let foods: Vec<_> = game
                .board()
                .foods()
                .map(|(pos, food)| (point(pos), food.symbol()))
                .collect();
            prop_assert_eq!(&foods, &model.foods);
            prop_assert_eq!(
                (game.score(), game.steps(), &stomach(&game)),
                (model.score, model.steps, &model.stomach)
            );
            if game.end().is_some() {
                break;
            }
        }
    }

    /// Equal games have equal random states, so this covers the food to come.
    #[test]
    fn undo_takes_every_step_back_exactly(
        (_, start) in varied_starts(&Mode::OPEN),
        seed: u64,
        wishes in wishes(),
    ) {
        let mut game = Game::new(&start, seed);
        let history: Vec<_> = wishes
            .into_iter()
            .map(|wish| (game.clone(), game.step(steer(&game, wish))))
            .collect();
        for (before, step) in history.into_iter().rev() {
            game.undo(step.undo);
            prop_assert_eq!(&game, &before);
        }
    }
}
