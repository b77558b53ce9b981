//! A game in progress. It keeps no history: [`Game::step`] hands back what undoing takes.

mod history;
mod outcome;
mod step;
mod view;

pub use outcome::{End, Outcome, Points, Step};
pub use step::Undo;
pub use view::View;

use crate::board::Board;
use crate::food::Food;
use crate::grid::Pos;
use crate::rules::Rules;
use crate::snake::Snake;
use crate::spawn::{Situation, Spawner};
use crate::start::Start;
use crate::stomach::Stomach;
use history::History;

/// The whole state of one game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    snake: Snake,
    stomach: Stomach,
    tally: Tally,
    /// Absent in a [`View`], where nothing appears or fades.
    spawner: Option<Spawner>,
    end: Option<End>,
    history: History,
}

/// The running counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Tally {
    score: u64,
    steps: u64,
    pairs: u32,
    fruits: u32,
    chain: u32,
    idle: u32,
}

impl Game {
    /// A game from `start`, whose food `seed` decides.
    pub fn new(start: &Start, seed: u64) -> Self {
        let setup = start.setup();
        let mut game = Self {
            rules: *start.rules(),
            board: start.board.clone(),
            snake: Snake::new(&setup.snake, start.board.grid()),
            stomach: start.stomach,
            tally: Tally { score: setup.score, steps: setup.steps, ..Tally::default() },
            spawner: None,
            end: None,
            history: History::begin(),
        };
        let (spawner, situation) = game.spawner_and_situation();
        *spawner = Some(Spawner::new(seed, situation));
        game.end = game.victory();
        game
    }

    /// Splits the borrow, so that the spawner can change the board.
    fn spawner_and_situation(&mut self) -> (&mut Option<Spawner>, Situation<'_>) {
        let Self { rules, board, snake, stomach, tally, spawner, .. } = self;
        (spawner, Situation { supply: &rules.supply, board, snake, stomach, steps: tally.steps })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The snake.
    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// The stomach. It stays empty in Fruit.
    pub fn stomach(&self) -> &Stomach {
        &self.stomach
    }

    /// The score.
    pub fn score(&self) -> u64 {
        self.tally.score
    }

    /// The number of moves made. A fatal move does not count.
    pub fn steps(&self) -> u64 {
        self.tally.steps
    }

    /// The number of pairs digested.
    pub fn pairs(&self) -> u32 {
        self.tally.pairs
    }

    /// How far it is towards a goal: the pairs digested, or without a stomach the fruits eaten.
    pub fn progress(&self) -> u32 {
        self.tally.pairs + self.tally.fruits
    }

    /// The number of pairs digested since the last push or `;`.
    pub fn chain(&self) -> u32 {
        self.tally.chain
    }

    /// Why the game is over, if it is.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// How many more moves without a bite end the game, once the board is full.
    pub fn stalemate_in(&self) -> Option<usize> {
        let counting = self.rules.stalemate && self.board.free_count() == 0;
        counting.then(|| self.snake.size().saturating_sub(self.tally.idle as usize))
    }

    /// Whether the food at `pos` is about to fade.
    pub fn is_fading(&self, pos: Pos) -> bool {
        self.spawner.as_ref().is_some_and(|spawner| spawner.is_fading(pos, self.tally.steps))
    }

    /// What a move would score that digests a pair by eating `food`.
    pub fn points_for_pair(&self, food: Food) -> Points {
        let scoring = self.rules.scoring;
        Points {
            step: scoring.step,
            bite: scoring.bite,
            pair: if food.is_quote() { scoring.quotes } else { scoring.brackets },
            times: if scoring.chain { self.tally.chain + 1 } else { 1 },
        }
    }
}
