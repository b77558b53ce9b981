//! What a bot is, and the harness that has bots play a game out.
//!
//! ```
//! use bracket_snake::solver::autopilot::Autopilot;
//! use bracket_snake::{Game, Mode, Start, View, bot};
//!
//! let mut straight_on = |view: &View| view.snake().heading();
//! let mut round = Game::new(&Start::duel(Mode::Fruit, None)?, 1);
//! bot::duel(&mut round, [&mut Autopilot, &mut straight_on])?;
//! assert!(round.end().is_some_and(|end| end.is_win()));
//! # Ok::<(), bot::Failure>(())
//! ```

use std::collections::VecDeque;

use crate::game::{Game, Side, View};
use crate::grid::Direction;

/// A game is stopped after this many moves for each cell without a bite.
pub const IDLE_MOVES_PER_CELL: usize = 20;

/// Why a bot could not go on.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Something that steers a snake. Any function from a [`View`] to a [`Direction`] is one.
pub trait Bot {
    /// The next moves of the view's first snake, at least one. It is asked again once all are made.
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure>;
}

impl<F: FnMut(&View) -> Direction> Bot for F {
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure> {
        Ok(vec![self(view)])
    }
}

/// Plays `game` to its end, or until the snake has long gone without a bite. Returns the moves.
pub fn play(game: &mut Game, bot: &mut dyn Bot) -> Result<Vec<Direction>, Failure> {
    let mut seat = Seat::new(Side::First, bot);
    play_out(game, |game| {
        seat.next_move(game)
            .map(|direction| _ = game.step(direction))
    })?;
    Ok(seat.made)
}

/// Plays a round of a duel in the same way. Returns each side's moves.
pub fn duel(
    game: &mut Game,
    [first, second]: [&mut dyn Bot; 2],
) -> Result<[Vec<Direction>; 2], Failure> {
    let (mut first, mut second) = (
        Seat::new(Side::First, first),
        Seat::new(Side::Second, second),
    );
    play_out(game, |game| {
        let moves = (first.next_move(game)?, second.next_move(game)?);
        game.step_both(moves.0, moves.1);
        Ok(())
    })?;
    Ok([first.made, second.made])
}

fn play_out(
    game: &mut Game,
    mut make_move: impl FnMut(&mut Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let idle_limit = IDLE_MOVES_PER_CELL * game.board().size().area();
    let segments =
        |game: &Game| game.snake().size() + game.rival().map_or(0, |rival| rival.snake().size());
    let mut idle = 0;
    while game.end().is_none() && idle < idle_limit {
        let before = segments(game);
        make_move(game)?;
        idle = if segments(game) == before {
            idle + 1
        } else {
            0
        };
    }
    Ok(())
}

/// A bot at one side of a game, with the moves that it has planned and made.
struct Seat<'a> {
    side: Side,
    bot: &'a mut dyn Bot,
    planned: VecDeque<Direction>,
    made: Vec<Direction>,
}

impl<'a> Seat<'a> {
    fn new(side: Side, bot: &'a mut dyn Bot) -> Self {
        Self {
            side,
            bot,
            planned: VecDeque::new(),
            made: Vec::new(),
        }
    }

    fn next_move(&mut self, game: &Game) -> Result<Direction, Failure> {
        if self.planned.is_empty() {
            self.planned = self.bot.plan(&game.view_of(self.side))?.into();
        }
        let direction = self.planned.pop_front().ok_or("the bot planned no move")?;
        self.made.push(direction);
        Ok(direction)
    }
}
