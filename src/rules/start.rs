//! A starting position: unchecked as a [`Setup`], and checked as a [`Start`].

use super::reach::out_of_reach;
use crate::board::{Board, Cell};
use crate::food::Food;
use crate::grid::{Grid, Pos, Size};
use crate::rules::{Mode, Rules, Supply};
use crate::snake::Snake;
use crate::stomach::{Overflow, Stomach};

/// The highest score or step count to start from. It leaves no room for overflow.
const MAX_COUNT: u64 = 1_000_000_000_000;

/// A position as someone described it. [`Setup::validate`] makes it playable.
///
/// ```
/// use bracket_snake::{Food, Game, Mode, Pos, Setup, Size};
///
/// let snake = vec![Pos::new(2, 0), Pos::new(1, 0), Pos::new(0, 0)];
/// let setup = Setup { stomach: vec![Food::OpenRound], ..Setup::new(Size::new(6, 6), snake) };
/// let game = Game::new(&setup.validate(Mode::Classic.rules())?, 7);
/// assert_eq!(game.stomach().wanted(), Some(Food::CloseRound));
/// # Ok::<(), bracket_snake::SetupError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    /// The board's width and height.
    pub size: Size,
    /// The snake's cells, from head to tail.
    pub snake: Vec<Pos>,
    /// The second snake's cells, from head to tail. It is empty unless this is a duel.
    pub rival: Vec<Pos>,
    /// The walls inside the board.
    pub walls: Vec<Pos>,
    /// The gates of a puzzle, each with the number of foods that opens it.
    pub gates: Vec<(Pos, u8)>,
    /// The foods on the board.
    pub foods: Vec<(Pos, Food)>,
    /// The stomach, from bottom to top.
    pub stomach: Vec<Food>,
    /// The score so far.
    pub score: u64,
    /// The number of moves so far.
    pub steps: u64,
}

/// Why a [`Setup`] cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A side is 0 or longer than [`Size::MAX_SIDE`].
    #[error("the board is {0}, but each side must be from 1 to 256")]
    BadSize(Size),
    /// The edges wrap, and a side is shorter than [`Grid::MIN_WRAPPED_SIDE`].
    #[error("the board is {0}, but to wrap each side must be at least 3")]
    TooSmallToWrap(Size),
    /// The snake has fewer than [`Snake::MIN_SIZE`] cells.
    #[error("the snake needs at least three cells")]
    ShortSnake,
    /// This segment does not touch the one before it.
    #[error("the snake has a gap before {0}")]
    Gap(Pos),
    /// Something lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Pos),
    /// Two things lie on one cell.
    #[error("two things lie on {0}")]
    Overlap(Pos),
    /// The rules have no such food, or it cannot be in a stomach.
    #[error("{0} does not belong there under these rules")]
    ForeignFood(Food),
    /// The stomach has more than five foods.
    #[error(transparent)]
    Overfull(#[from] Overflow),
    /// This gate asks for more than five foods, or is not in a puzzle.
    #[error("the gate on {0} must be from 0 to 5, and in a puzzle")]
    BadGate(Pos),
    /// There are two snakes, and the rules are neither Arcade's nor Fruit's.
    #[error("a duel is played by Arcade's rules or Fruit's")]
    NoRulesForTwo,
    /// The score or the step count is above a million million.
    #[error("the score or step count is too large")]
    HugeCount,
}

/// Rules and a position that is valid under them. With a seed it makes a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Start {
    rules: Rules,
    setup: Setup,
    pub(crate) board: Board,
    pub(crate) stomach: Stomach,
}

impl Setup {
    /// A snake, head first, alone on a board.
    pub fn new(size: Size, snake: Vec<Pos>) -> Self {
        Self {
            size,
            snake,
            rival: Vec::new(),
            walls: Vec::new(),
            gates: Vec::new(),
            foods: Vec::new(),
            stomach: Vec::new(),
            score: 0,
            steps: 0,
        }
    }

    /// Checks that the position is possible under `rules`.
    pub fn validate(self, rules: Rules) -> Result<Start, SetupError> {
        let sides = 1..=Size::MAX_SIDE;
        if !sides.contains(&self.size.width) || !sides.contains(&self.size.height) {
            return Err(SetupError::BadSize(self.size));
        }
        let grid = Grid {
            size: self.size,
            wraps: rules.wrap,
        };
        if grid.wraps && self.size.width.min(self.size.height) < Grid::MIN_WRAPPED_SIDE {
            return Err(SetupError::TooSmallToWrap(self.size));
        }
        check_path(&self.snake, grid)?;
        if !self.rival.is_empty() {
            check_path(&self.rival, grid)?;
            if rules.stalemate
                || rules.scoring.step > 0
                || !matches!(rules.supply, Supply::Fair(_) | Supply::Fruit(_))
            {
                return Err(SetupError::NoRulesForTwo);
            }
        }
        if self.score.max(self.steps) > MAX_COUNT {
            return Err(SetupError::HugeCount);
        }

        let mut board = Board::empty(grid);
        let snake = self
            .snake
            .iter()
            .chain(&self.rival)
            .map(|&pos| (pos, Cell::Snake));
        let walls = self.walls.iter().map(|&pos| (pos, Cell::Wall));
        let foods = self
            .foods
            .iter()
            .map(|&(pos, food)| (pos, Cell::Food(food)));
        for (pos, cell) in snake.chain(walls).chain(foods) {
            if !self.size.contains(pos) {
                return Err(SetupError::OffBoard(pos));
            }
            if board.cell(pos) != Cell::Free {
                return Err(SetupError::Overlap(pos));
            }
            if let Cell::Food(food) = cell
                && !rules.allows(food)
            {
                return Err(SetupError::ForeignFood(food));
            }
            board.set(pos, cell);
        }

        for &(pos, depth) in &self.gates {
            if usize::from(depth) > Stomach::CAPACITY || rules.supply != Supply::Fixed {
                return Err(SetupError::BadGate(pos));
            }
            if !self.size.contains(pos) {
                return Err(SetupError::OffBoard(pos));
            }
            if board.cell(pos) != Cell::Free || board.gate(pos).is_some() {
                return Err(SetupError::Overlap(pos));
            }
            board.add_gate(pos, depth);
        }

        let may_have_dead_ends =
            !self.walls.is_empty() || self.size.width.min(self.size.height) == 1;
        if may_have_dead_ends && rules.food_in_reach && rules.supply != Supply::Fixed {
            for pos in out_of_reach(&board, self.snake[0]) {
                board.make_barren(pos);
            }
        }

        let mut stomach = Stomach::default();
        for &food in &self.stomach {
            if !rules.has_stomach() || !Food::STACKABLE.contains(&food) {
                return Err(SetupError::ForeignFood(food));
            }
            stomach.push(food)?;
        }
        Ok(Start {
            rules,
            setup: self,
            board,
            stomach,
        })
    }
}

fn check_path(snake: &[Pos], grid: Grid) -> Result<(), SetupError> {
    if snake.len() < Snake::MIN_SIZE {
        return Err(SetupError::ShortSnake);
    }
    match snake
        .windows(2)
        .find(|pair| grid.distance(pair[0], pair[1]) != 1)
    {
        Some(pair) => Err(SetupError::Gap(pair[1])),
        None => Ok(()),
    }
}

impl Start {
    /// The usual start of `mode`.
    pub fn standard(mode: Mode) -> Self {
        let start = if mode == Mode::Duel {
            Self::duel(mode, None)
        } else {
            Self::custom(mode, None, None)
        };
        start.expect("the usual board holds the usual snake")
    }

    /// The usual start of `mode`, on another board or, in Fruit, with another number of fruits.
    pub fn custom(mode: Mode, size: Option<Size>, fruits: Option<u16>) -> Result<Self, SetupError> {
        let mut rules = mode.rules();
        if let (Supply::Fruit(count), Some(fruits)) = (&mut rules.supply, fruits) {
            *count = fruits;
        }
        let size = size.unwrap_or(mode.size());
        let row = mode.starting_row(size);
        Setup::new(size, [2, 1, 0].map(|x| Pos::new(x, row)).to_vec()).validate(rules)
    }

    /// A round of a duel by the rules of `mode`, from positions that a half turn of the board
    /// swaps.
    pub fn duel(mode: Mode, size: Option<Size>) -> Result<Self, SetupError> {
        let size = size.unwrap_or(Mode::Duel.size());
        let snake = [2, 1, 0].map(|x| Pos::new(x, size.height / 3));
        let turned = |pos: Pos| {
            Pos::new(
                size.width.saturating_sub(pos.x + 1),
                size.height.saturating_sub(pos.y + 1),
            )
        };
        Setup {
            rival: snake.map(turned).to_vec(),
            ..Setup::new(size, snake.to_vec())
        }
        .validate(mode.rules().for_two())
    }

    /// Whether there are two snakes.
    pub fn is_duel(&self) -> bool {
        !self.setup.rival.is_empty()
    }

    /// The same start, with edges that wrap or do not.
    pub fn with_wrap(self, wrap: bool) -> Result<Self, SetupError> {
        self.setup.validate(Rules { wrap, ..self.rules })
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position, before any food is added to it.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }
}
