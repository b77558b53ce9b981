//! Who steers one snake: a person's keys, or a bot.

use std::collections::VecDeque;

use bracket_snake::{Direction, Game, Opponent, Side};

use super::plan::GamePlan;
use crate::effect::{Bot, Ticket};

/// The seat behind one snake.
#[derive(Debug)]
pub enum Seat {
    Keys,
    Bot {
        bot: Bot,
        /// The question that it has not answered yet.
        asked: Option<Ticket>,
        /// The moves that it has planned, the next one first.
        planned: VecDeque<Direction>,
    },
}

impl Seat {
    pub fn for_bot(bot: Bot) -> Self {
        Self::Bot {
            bot,
            asked: None,
            planned: VecDeque::new(),
        }
    }

    /// The seats that a game begins with, one for each snake.
    pub fn all_for(plan: &GamePlan) -> Vec<Self> {
        match (&plan.contestants, plan.kind.opponent()) {
            (Some(both), _) => both.iter().map(|one| Self::for_bot(one.bot)).collect(),
            (None, Some(opponent)) => vec![Self::Keys, Self::for_opponent(opponent)],
            (None, None) => vec![Self::Keys],
        }
    }

    fn for_opponent(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Human => Self::Keys,
            Opponent::Computer(rival) => Self::for_bot(Bot::Rival(rival)),
            Opponent::Program => Self::for_bot(Bot::Program),
        }
    }

    pub fn bot(&self) -> Option<Bot> {
        match self {
            Self::Keys => None,
            Self::Bot { bot, .. } => Some(*bot),
        }
    }

    /// If its bot has no plan and was not asked for one, notes that it is now asked under `ticket`,
    /// and returns that bot.
    pub fn ask(&mut self, ticket: Ticket) -> Option<Bot> {
        match self {
            Self::Bot {
                bot,
                asked,
                planned,
            } if asked.is_none() && planned.is_empty() => {
                *asked = Some(ticket);
                Some(*bot)
            }
            _ => None,
        }
    }

    /// Takes the moves, if they answer its question.
    pub fn take_answer(&mut self, ticket: Ticket, moves: &[Direction]) {
        if let Self::Bot { asked, planned, .. } = self
            && *asked == Some(ticket)
        {
            *asked = None;
            planned.extend(moves);
        }
    }

    /// Whether the game must wait for its answer.
    ///
    /// A person plays against a rival, so outside the arena the game never waits for one. The
    /// autopilot and a program are there to be watched, so only their own moves will do.
    pub fn holds_up_the_game(&self, is_in_the_arena: bool) -> bool {
        match self {
            Self::Keys => false,
            Self::Bot {
                bot: Bot::Rival(_), ..
            } if !is_in_the_arena => false,
            Self::Bot { asked, .. } => asked.is_some(),
        }
    }

    /// Its move for this tick. `facing` is where the keys, or else the last move, point the snake.
    pub fn take_move(&mut self, side: Side, facing: Direction, game: &Game) -> Direction {
        let Self::Bot { asked, planned, .. } = self else {
            return facing;
        };
        if let Some(direction) = planned.pop_front() {
            return direction;
        }
        // The answer is late, and will be about an old position. Any safe move will do instead.
        *asked = None;
        let mut directions = std::iter::once(facing).chain(Direction::ALL);
        directions
            .find(|&direction| !game.would_crash(side, direction))
            .unwrap_or(facing)
    }
}
