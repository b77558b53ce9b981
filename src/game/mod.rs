//! A game in progress. It keeps no moves: [`Game::step`] hands back what undoing takes.

mod duel;
mod history;
mod judge;
pub(crate) mod opponent;
mod outcome;
mod player;
mod position;
pub(crate) mod random;
mod spawn;
mod step;
mod view;

pub use duel::{Crash, Side, Verdict};
pub use outcome::{End, Outcome, Points, Step};
pub use player::Player;
pub use position::Position;
pub use step::Undo;
pub use view::View;

use crate::board::Board;
use crate::food::Food;
use crate::grid::Pos;
use crate::rules::Rules;
use crate::rules::start::Start;
use crate::snake::Snake;
use crate::stomach::Stomach;
use history::History;
use spawn::{Situation, Spawner};

/// The whole state of one game, with one snake or two.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    player: Player,
    /// The second snake, in a duel.
    rival: Option<Player>,
    steps: u64,
    /// Absent in a [`View`], where nothing appears or fades.
    spawner: Option<Spawner>,
    end: Option<End>,
    history: History,
}

impl Game {
    /// A game from `start`, whose food `seed` decides.
    pub fn new(start: &Start, seed: u64) -> Self {
        let setup = start.setup();
        let snake = |path: &[Pos]| Snake::new(path, start.board.grid());
        let mut game = Self {
            rules: *start.rules(),
            board: start.board.clone(),
            player: Player::new(snake(&setup.snake), start.stomach, setup.score),
            rival: start
                .is_duel()
                .then(|| Player::new(snake(&setup.rival), Stomach::default(), 0)),
            steps: setup.steps,
            spawner: None,
            end: None,
            history: History::begin(),
        };
        let (spawner, situation) = game.spawner_and_situation();
        *spawner = Some(Spawner::new(seed, situation, &[]));
        game.end = game.victory();
        game
    }

    /// Splits the borrow, so that the spawner can change the board.
    fn spawner_and_situation(&mut self) -> (&mut Option<Spawner>, Situation<'_>) {
        let Self {
            rules,
            board,
            player,
            rival,
            steps,
            spawner,
            ..
        } = self;
        (
            spawner,
            Situation {
                supply: &rules.supply,
                board,
                player,
                rival: rival.as_ref(),
                steps: *steps,
            },
        )
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// One side's snake, stomach and score. The methods below speak of the first, which is always
    /// there.
    pub fn player(&self, side: Side) -> Option<&Player> {
        match side {
            Side::First => Some(&self.player),
            Side::Second => self.rival(),
        }
    }

    /// The second player, in a duel.
    pub fn rival(&self) -> Option<&Player> {
        self.rival.as_ref()
    }

    /// The snake.
    pub fn snake(&self) -> &Snake {
        &self.player.snake
    }

    /// The stomach. It stays empty in Fruit.
    pub fn stomach(&self) -> &Stomach {
        &self.player.stomach
    }

    /// The score.
    pub fn score(&self) -> u64 {
        self.player.tally.score
    }

    /// The number of moves made. A fatal move does not count.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The number of pairs digested.
    pub fn pairs(&self) -> u32 {
        self.player.tally.pairs
    }

    /// How far it is towards a goal: the pairs digested, or without a stomach the fruits eaten.
    pub fn progress(&self) -> u32 {
        self.player.tally.pairs + self.player.tally.fruits
    }

    /// The number of pairs digested since the last push or `;`.
    pub fn chain(&self) -> u32 {
        self.player.tally.chain
    }

    /// Why the game is over, if it is.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// How many more moves without a bite end the game, once the board is full.
    pub fn stalemate_in(&self) -> Option<usize> {
        let counting = self.rules.stalemate && self.board.free_count() == 0;
        counting.then(|| {
            self.player
                .snake
                .size()
                .saturating_sub(self.player.tally.idle as usize)
        })
    }

    /// Whether the food at `pos` is about to fade.
    pub fn is_fading(&self, pos: Pos) -> bool {
        self.spawner
            .iter()
            .flat_map(|spawner| spawner.fading(self.steps))
            .any(|fading| fading == pos)
    }

    /// What a move would score that digests a pair by eating `food`.
    pub fn points_for_pair(&self, food: Food) -> Points {
        self.player.points_for_pair(food, self.rules.scoring)
    }
}
