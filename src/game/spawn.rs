//! When and where food appears and fades.

use std::collections::VecDeque;

use super::random::Random;
use crate::board::{Board, Cell};
use crate::food::Food;
use crate::game::Player;
use crate::grid::Pos;
use crate::rules::{Cadence, Fair, Supply};

/// The most foods that one snake's move can call for: a match, a `;`, and one each for the foods
/// eaten and faded. The bound is what keeps an undo record a fixed size.
const MOST_PER_MOVE: usize = 4;

/// How many moves before it goes a food starts to show that it is fading.
const FADE_WARNING: u64 = 15;

/// All that a player cannot see: the random state, and when each food will fade.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Spawner {
    random: Random,
    /// Soonest first, and never two on the same move.
    expiries: VecDeque<Expiry>,
}

/// A food on the board, and the move on which it fades.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Expiry {
    pos: Pos,
    food: Food,
    step: u64,
}

/// The parts of a game that decide what appears next.
pub(crate) struct Situation<'a> {
    pub(crate) supply: &'a Supply,
    pub(crate) board: &'a mut Board,
    pub(crate) player: &'a Player,
    pub(crate) rival: Option<&'a Player>,
    pub(crate) steps: u64,
}

impl<'a> Situation<'a> {
    /// Whether food may fade or appear after this move. Most moves change none, and have nothing to
    /// record.
    #[inline]
    pub(crate) fn may_change(&self, ate: bool) -> bool {
        match self.supply {
            Supply::Fixed => false,
            Supply::Fruit(_) => ate,
            Supply::Schedule(cadences) => is_due(cadences, self.steps),
            Supply::Fair(_) => true,
        }
    }

    /// In the reading order of their heads, so that it makes no difference which side is which.
    fn players(&self) -> impl Iterator<Item = &'a Player> + use<'a> {
        let place = |player: &Player| self.board.size().index(player.snake().head());
        let (first, second) = match self.rival {
            Some(rival) if place(rival) < place(self.player) => (rival, Some(self.player)),
            _ => (self.player, self.rival),
        };
        std::iter::once(first).chain(second)
    }
}

/// What [`Spawner::after_move`] changed.
#[derive(Debug, Clone)]
pub(crate) struct Changes {
    random: Random,
    eaten: [Option<Expiry>; 2],
    faded: Option<Expiry>,
    placed: [Pos; 2 * MOST_PER_MOVE],
    placed_count: u8,
}

impl Spawner {
    /// Sets when the food that is there will fade, the `fading` first, and adds what the supply
    /// calls for.
    pub(crate) fn new(seed: u64, mut situation: Situation<'_>, fading: &[Pos]) -> Self {
        let mut spawner = Self {
            random: Random::new(seed),
            expiries: VecDeque::new(),
        };
        if let Supply::Fair(fair) = situation.supply {
            let (old, new): (Vec<_>, Vec<_>) = situation
                .board
                .foods()
                .partition(|(pos, _)| fading.contains(pos));
            for (pos, food) in old {
                spawner.schedule_expiry(
                    &Fair {
                        lifetime: 1,
                        ..*fair
                    },
                    pos,
                    food,
                    situation.steps,
                );
            }
            for (pos, food) in new {
                spawner.schedule_expiry(fair, pos, food, situation.steps);
            }
        }
        while spawner.top_up(&mut situation).is_some() {}
        spawner
    }

    /// The foods that show, after move number `steps`, that they are about to go.
    pub(crate) fn fading(&self, steps: u64) -> impl Iterator<Item = Pos> {
        let soon = self
            .expiries
            .iter()
            .take_while(move |expiry| expiry.step <= steps + FADE_WARNING);
        soon.map(|expiry| expiry.pos)
    }

    /// Fades and adds food, after a move on which [`Situation::may_change`] holds.
    pub(crate) fn after_move(&mut self, mut situation: Situation<'_>, ate: bool) -> Changes {
        let mut changes = Changes {
            random: self.random.clone(),
            eaten: [None; 2],
            faded: None,
            placed: [Pos::default(); 2 * MOST_PER_MOVE],
            placed_count: 0,
        };
        if ate {
            for (player, eaten) in situation.players().zip(&mut changes.eaten) {
                let index = self
                    .expiries
                    .iter()
                    .position(|expiry| expiry.pos == player.snake().head());
                *eaten = index.and_then(|index| self.expiries.remove(index));
            }
        }
        changes.faded = self
            .expiries
            .pop_front_if(|expiry| expiry.step <= situation.steps);
        if let Some(faded) = changes.faded {
            situation.board.set(faded.pos, Cell::Free);
        }
        for slot in &mut changes.placed[..situation.players().count() * MOST_PER_MOVE] {
            let placed = match situation.supply {
                Supply::Schedule(_) if changes.placed_count == 0 => {
                    self.place(situation.board, &Food::STACKABLE)
                }
                _ => self.top_up(&mut situation),
            };
            let Some((pos, _)) = placed else { break };
            *slot = pos;
            changes.placed_count += 1;
        }
        changes
    }

    /// Takes back what [`Self::after_move`] did, the random draws included.
    pub(crate) fn undo(&mut self, board: &mut Board, changes: Changes) {
        for &pos in changes.placed[..usize::from(changes.placed_count)]
            .iter()
            .rev()
        {
            board.set(pos, Cell::Free);
            self.expiries.pop_back_if(|expiry| expiry.pos == pos);
        }
        if let Some(faded) = changes.faded {
            board.set(faded.pos, Cell::Food(faded.food));
            self.expiries.push_front(faded);
        }
        for eaten in changes.eaten.into_iter().flatten() {
            let index = self
                .expiries
                .partition_point(|expiry| expiry.step < eaten.step);
            self.expiries.insert(index, eaten);
        }
        self.random = changes.random;
    }

    /// Adds one food if the board is short of one and has room for it.
    fn top_up(&mut self, situation: &mut Situation<'_>) -> Option<(Pos, Food)> {
        match situation.supply {
            Supply::Fruit(count) if situation.board.count(Food::Fruit) < usize::from(*count) => {
                self.place(situation.board, &[Food::Fruit])
            }
            Supply::Fair(fair) => self.top_up_fairly(fair, situation),
            _ => None,
        }
    }

    /// Adds one food for the first guarantee of `fair` that the board does not meet.
    fn top_up_fairly(&mut self, fair: &Fair, situation: &mut Situation<'_>) -> Option<(Pos, Food)> {
        let board = &*situation.board;
        let total = |foods: &[Food]| foods.iter().map(|&food| board.count(food)).sum::<usize>();
        let needs_semicolon = situation
            .players()
            .any(|player| player.stomach().is_stuck())
            && board.count(Food::Semicolon) == 0;
        let missing_match = situation
            .players()
            .filter_map(|player| player.stomach().wanted())
            .find(|&wanted| board.count(wanted) == 0);
        let choices: &[Food] = if needs_semicolon {
            &[Food::Semicolon]
        } else if let Some(wanted) = missing_match {
            &[wanted]
        } else if total(&Food::OPENERS) < usize::from(fair.openers) {
            &Food::OPENERS
        } else if total(&Food::STACKABLE) < usize::from(fair.foods) {
            &Food::STACKABLE
        } else {
            return None;
        };

        // Walling off the cells ahead for a moment takes them out of the draw.
        let ahead = situation.players().map(Player::snake).flat_map(|snake| {
            board.grid().walk(
                snake.head(),
                std::iter::repeat_n(snake.heading(), usize::from(fair.clear_ahead)),
            )
        });
        let lane: Vec<Pos> = ahead.filter(|&pos| board.cell(pos) == Cell::Free).collect();
        let board = &mut *situation.board;
        for &pos in &lane {
            board.set(pos, Cell::Wall);
        }
        let placed = self.place(board, choices);
        for &pos in &lane {
            board.set(pos, Cell::Free);
        }

        let (pos, food) = placed?;
        self.schedule_expiry(fair, pos, food, situation.steps);
        Some((pos, food))
    }

    /// Draws a free cell, and then one of `choices` to put on it.
    fn place(&mut self, board: &mut Board, choices: &[Food]) -> Option<(Pos, Food)> {
        let spots = board.spots().len();
        if spots == 0 {
            return None;
        }
        let pos = board
            .size()
            .pos(board.spots().nth(self.random.below(spots))?);
        let food = self.random.pick(choices);
        board.set(pos, Cell::Food(food));
        Some((pos, food))
    }

    /// Sets when a new food fades. A `;` never does.
    fn schedule_expiry(&mut self, fair: &Fair, pos: Pos, food: Food, steps: u64) {
        if food != Food::Semicolon {
            let gap = u64::from(fair.fade_gap.max(1));
            let earliest = self.expiries.back().map_or(0, |last| last.step + gap);
            let step = earliest.max(steps + u64::from(fair.lifetime));
            self.expiries.push_back(Expiry { pos, food, step });
        }
    }
}

/// Whether the schedule adds a food after move number `steps`.
fn is_due(cadences: &[Cadence], steps: u64) -> bool {
    let Some(cadence) = cadences
        .iter()
        .rfind(|cadence| u64::from(cadence.first) <= steps)
    else {
        return false;
    };
    let since_first = steps - u64::from(cadence.first);
    since_first.is_multiple_of(u64::from(cadence.every.get()))
}
