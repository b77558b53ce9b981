//! What every screen with a board has: a timeline, its animation, and perhaps a hint.

use std::time::{Duration, Instant};

use bracket_snake::replay::Replay;
use bracket_snake::solver::Solution;
use bracket_snake::{Direction, Game, Outcome, Side};

use super::animation::{Animation, Deed};
use super::timeline::Timeline;
use crate::app::context::Context;
use crate::app::event::{Question, Ticket};
use crate::widgets::board::Pose;

/// The interval that a glide assumes when moves wait for keys.
pub const KEYSTROKE: Duration = Duration::from_millis(125);

/// A hint shows this many moves: enough to see the idea, and not the whole answer.
const HINT_MOVES: usize = 6;

/// One game on screen.
pub struct LiveBoard {
    pub timeline: Timeline,
    pub animation: Animation,
    /// That of the second snake, in a duel.
    rivals_animation: Animation,
    pub hint: Option<Hint>,
}

/// A hint that was asked for.
#[derive(Debug, PartialEq, Eq)]
pub enum Hint {
    Thinking(Ticket),
    Ready(Solution),
}

impl LiveBoard {
    pub fn new(replay: Replay, at: usize) -> Self {
        Self {
            timeline: Timeline::new(replay, at),
            animation: Animation::default(),
            rivals_animation: Animation::default(),
            hint: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn replay(&self) -> &Replay {
        &self.timeline.replay
    }

    /// Makes a move, which glides as befits `interval` between moves.
    pub fn make_move(&mut self, direction: Direction, interval: Duration, context: &Context) {
        self.timeline.choose(direction, None);
        self.advance(interval, context);
        // A hint that is being followed stays on the board.
        match &mut self.hint {
            Some(Hint::Ready(Solution::Found(moves) | Solution::FoundSome(moves)))
                if moves.len() > 1 && moves[0] == direction =>
            {
                _ = moves.remove(0)
            }
            _ => self.hint = None,
        }
    }

    /// Makes the timeline's next move, and starts its effects.
    pub fn advance(&mut self, interval: Duration, context: &Context) {
        let step = self.timeline.advance();
        let Some(span) = context.animation_span() else {
            return;
        };
        for (side, animation) in Side::BOTH
            .into_iter()
            .zip([&mut self.animation, &mut self.rivals_animation])
        {
            if let Some(player) = self.timeline.game().player(side) {
                animation.show(
                    Deed::of(side, &step),
                    player.snake(),
                    context.now,
                    span,
                    interval,
                );
            }
        }
    }

    /// When an effect next needs [`Self::tick`].
    pub fn deadline(&self) -> Option<Instant> {
        self.animation
            .deadline()
            .into_iter()
            .chain(self.rivals_animation.deadline())
            .min()
    }

    pub fn tick(&mut self, now: Instant) {
        self.animation.tick(now);
        self.rivals_animation.tick(now);
    }

    /// Ends any glide.
    pub fn settle(&mut self) {
        self.animation.settle();
        self.rivals_animation.settle();
    }

    pub fn seek(&mut self, to: usize) {
        self.timeline.seek(to);
        self.clear_effects();
    }

    pub fn undo(&mut self) {
        self.timeline.undo();
        self.clear_effects();
    }

    fn clear_effects(&mut self) {
        (self.animation, self.rivals_animation) = Default::default();
        self.hint = None;
    }

    pub fn ask_for_hint(&mut self, context: &mut Context) {
        if !matches!(self.hint, Some(Hint::Thinking(_))) {
            self.hint = Some(Hint::Thinking(context.ask(Question::Hint, self.game())));
        }
    }

    /// Takes a search's answer, if it is the hint that is awaited.
    pub fn take_answer(&mut self, ticket: Ticket, solution: &Solution) {
        if self.hint == Some(Hint::Thinking(ticket)) {
            let mut solution = solution.clone();
            if let Solution::Found(moves) | Solution::FoundSome(moves) = &mut solution {
                moves.truncate(HINT_MOVES);
            }
            self.hint = Some(Hint::Ready(solution));
        }
    }

    /// The moves of the hint that is showing.
    pub fn hinted_moves(&self) -> &[Direction] {
        if let Some(Hint::Ready(Solution::Found(moves) | Solution::FoundSome(moves))) = &self.hint {
            moves
        } else {
            &[]
        }
    }

    /// How to draw the snake of `side`, which is about to go `intended` if that is known.
    pub fn pose(&self, side: Side, intended: Option<Direction>) -> Pose<'_> {
        let animation = if side == Side::First {
            &self.animation
        } else {
            &self.rivals_animation
        };
        let heading = super::pace::heading(side, self.game());
        let deed = self
            .timeline
            .recent()
            .back()
            .map(|step| Deed::of(side, step));
        let crash = self
            .timeline
            .fatal_move(side)
            .filter(|_| deed.as_ref().is_some_and(|deed| !deed.has_won));
        let bite = animation.bite.as_ref();
        Pose {
            facing: crash
                .or(intended)
                .filter(|&way| way != heading.opposite())
                .unwrap_or(heading),
            lag: animation.lag(),
            vacated: match deed.map(|deed| deed.outcome) {
                Some(Outcome::Moved { vacated }) => Some(vacated),
                _ => None,
            },
            bite: bite.map(|bite| bite.pos),
            points: bite.and_then(|bite| bite.points),
            crash,
            wave: animation.wave.map(|(frame, _)| frame),
            remains: animation
                .dissolve
                .as_ref()
                .map(|dissolve| &dissolve.remains),
        }
    }
}
