//! The check value. It guards against accidents, not against a determined forger.

use crate::board::Cell;
use crate::food::Food;
use crate::game::{Game, Side};

/// 64-bit FNV-1a. The standard library's hashers may change between releases, and this must not.
pub(super) struct Check(pub(super) u64);

impl Check {
    /// Hashes the words of `text`, so that line ends and spacing make no difference.
    pub(super) fn of_text(text: &str) -> Self {
        let mut check = Self(0xcbf2_9ce4_8422_2325);
        for word in text.split_whitespace() {
            check.add(word.bytes().chain(*b" "));
        }
        check
    }

    /// Goes on to hash the board, and the order and the stomach of each snake.
    pub(super) fn with_state(mut self, game: &Game) -> u64 {
        let symbol = |food: Food| food.symbol() as u8;
        self.add(game.board().cells().iter().map(|&cell| match cell {
            Cell::Free => b'.',
            Cell::Wall => b'#',
            Cell::Snake => b'o',
            Cell::Food(food) => symbol(food),
        }));
        for player in Side::BOTH.into_iter().filter_map(|side| game.player(side)) {
            self.add(
                player
                    .snake()
                    .positions()
                    .flat_map(|pos| [pos.x as u8, pos.y as u8]),
            );
            self.add(player.stomach().slots().into_iter().flatten().map(symbol));
        }
        self.0
    }

    fn add(&mut self, bytes: impl Iterator<Item = u8>) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}
