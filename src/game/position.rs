//! Where everything is, as a value to print, compare and hash.

use std::fmt;

use super::{Game, Side};
use crate::board::Cell;
use crate::grid::Pos;
use crate::stomach::Stomach;

/// The board, the snakes and the stomachs, without the score or the way that they came about.
///
/// ```
/// use std::collections::HashSet;
/// use bracket_snake::{Direction, Game, Mode, Start};
///
/// let game = Game::new(&Start::standard(Mode::Classic), 1);
/// assert!(game.position().to_string().starts_with("ooO.......\n"));
///
/// let mut copy = Game::clone(&game.view());
/// let mut seen = HashSet::new();
/// let lap = [Direction::Down, Direction::Right, Direction::Up, Direction::Left];
/// let mut circle = lap.into_iter().cycle();
/// while seen.insert(copy.position()) {
///     copy.step(circle.next().unwrap());
/// }
/// assert_eq!(copy.steps(), 6);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    picture: String,
    /// The picture does not show the order of a coiled body.
    players: Vec<(Vec<Pos>, Stomach)>,
}

impl Game {
    /// Where everything is now.
    pub fn position(&self) -> Position {
        let players = Side::BOTH.into_iter().filter_map(|side| self.player(side));
        Position {
            picture: self.picture(),
            players: players
                .map(|player| (player.snake.positions().collect(), player.stomach))
                .collect(),
        }
    }

    /// The board as a level file draws it, with a line for each row. A rival is `xxX`.
    pub fn picture(&self) -> String {
        let size = self.board.size();
        let symbol = |cell: &Cell| match cell {
            Cell::Free => b'.',
            Cell::Wall => b'#',
            Cell::Snake => b'o',
            Cell::Food(food) => food.symbol() as u8,
        };
        let mut cells: Vec<u8> = self.board.cells().iter().map(symbol).collect();
        for (pos, depth) in self
            .board
            .gates()
            .filter(|&(pos, _)| self.board.cell(pos) == Cell::Free)
        {
            cells[size.index(pos)] = b'0' + depth;
        }
        cells[size.index(self.snake().head())] = b'O';
        if let Some(rival) = &self.rival {
            rival
                .snake
                .positions()
                .for_each(|pos| cells[size.index(pos)] = b'x');
            cells[size.index(rival.snake.head())] = b'X';
        }
        let rows: Vec<&[u8]> = cells.chunks(size.width.into()).collect();
        String::from_utf8(rows.join(&b'\n')).expect("every symbol is ASCII")
    }
}

/// The picture, and under it each stomach that holds anything.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.picture)?;
        for ((_, stomach), head) in self.players.iter().zip(['O', 'X']) {
            if !stomach.is_empty() {
                write!(f, "\n{head} holds {stomach}")?;
            }
        }
        Ok(())
    }
}
