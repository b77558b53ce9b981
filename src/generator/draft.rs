//! A level that is not yet graded: a snake, and a balanced expression laid along a walk from its
//! head.

use super::difficulty::Recipe;
use super::expression::expression;
use super::walls::Walls;
use crate::food::Food;
use crate::game::Game;
use crate::game::random::Random;
use crate::grid::{Direction, Pos};
use crate::level::Level;

/// Walls, a snake, food and gates.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) walls: Walls,
    /// From the tail to the head.
    pub(super) snake: Vec<Pos>,
    pub(super) foods: Vec<(Pos, Food)>,
    pub(super) gates: Vec<(Pos, usize)>,
}

impl Draft {
    /// A draft that can most likely be solved. `None` if chance led nowhere.
    pub(super) fn new(recipe: &Recipe, random: &mut Random) -> Option<Self> {
        let walls = Walls::build(random.pick(&recipe.sizes), random)?;
        // Good walls are rarer than good walks, so they get several chances.
        let (snake, walk) = (0..10).find_map(|_| {
            let snake = straight_snake(&walls, recipe.snake_length, random)?;
            let walk = walk(&walls, &snake, recipe, random)?;
            Some((snake, walk))
        })?;
        let foods = spread(
            &expression(recipe.pairs, recipe.kinds, random),
            &walk,
            random,
        )?;
        Some(Self {
            walls,
            snake,
            foods,
            gates: Vec::new(),
        })
    }

    /// The rows of a level file.
    pub(super) fn grid(&self) -> String {
        let size = self.walls.size;
        let mut text = String::new();
        for pos in size.positions() {
            text.push(self.symbol(pos));
            if pos.x + 1 == size.width {
                text.push('\n');
            }
        }
        text
    }

    /// An attempt at this draft. It is read from the text, so what is graded is what will be
    /// played.
    pub(super) fn game(&self) -> Option<Game> {
        Some(self.grid().parse::<Level>().ok()?.game())
    }

    /// Whether `pos` is floor with nothing on it.
    pub(super) fn is_bare(&self, pos: Pos) -> bool {
        self.symbol(pos) == '.'
    }

    fn symbol(&self, pos: Pos) -> char {
        if let Some((_, food)) = self.foods.iter().find(|(place, _)| *place == pos) {
            food.symbol()
        } else if let Some(&(_, depth)) = self.gates.iter().find(|(place, _)| *place == pos) {
            char::from(b'0' + depth as u8)
        } else if self.snake.last() == Some(&pos) {
            'O'
        } else if self.snake.contains(&pos) {
            'o'
        } else if self.walls.is_floor(pos) {
            '.'
        } else {
            '#'
        }
    }
}

/// A snake that lies in a line, if there is room where chance puts it.
fn straight_snake(walls: &Walls, length: usize, random: &mut Random) -> Option<Vec<Pos>> {
    let direction = random.pick(&Direction::ALL);
    let mut snake = vec![random.pick(&walls.floor())];
    while snake.len() < length {
        snake.push(walls.exit(*snake.last()?, direction)?);
    }
    Some(snake)
}

/// The new cells, in order, that a growing snake visits on a random walk. `None` if it is soon
/// stuck.
fn walk(walls: &Walls, snake: &[Pos], recipe: &Recipe, random: &mut Random) -> Option<Vec<Pos>> {
    let longest = *recipe.par.end();
    let mut trail = snake.to_vec();
    let mut new_cells = Vec::new();
    for moves in 0..longest {
        let length = snake.len() + 2 * recipe.pairs * moves / longest;
        let body = &trail[trail.len() - length..];
        let free: Vec<Pos> = walls
            .exits(*trail.last()?)
            .filter(|pos| !body.contains(pos))
            .collect();
        // New ground comes first, so that the food ends up all over the board.
        let unseen: Vec<Pos> = free
            .iter()
            .copied()
            .filter(|pos| !trail.contains(pos))
            .collect();
        if !unseen.is_empty() {
            let next = random.pick(&unseen);
            new_cells.push(next);
            trail.push(next);
        } else if !free.is_empty() {
            trail.push(random.pick(&free));
        } else {
            return (moves > *recipe.par.start()).then_some(new_cells);
        }
    }
    Some(new_cells)
}

/// Cuts `cells` into one stretch for each food, and puts the food somewhere in it.
fn spread(foods: &[Food], cells: &[Pos], random: &mut Random) -> Option<Vec<(Pos, Food)>> {
    if cells.len() < 2 * foods.len() {
        return None;
    }
    let start = |n: usize| n * cells.len() / foods.len();
    Some(
        (0..foods.len())
            .map(|n| (random.pick(&cells[start(n)..start(n + 1)]), foods[n]))
            .collect(),
    )
}
