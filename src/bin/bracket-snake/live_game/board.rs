//! What every screen with a board has: a timeline, and its animation.

use std::time::{Duration, Instant};

use bracket_snake::list::List;
use bracket_snake::{Direction, Game, Outcome, Pos, Segment, Side};

use jiff::civil::Date;

use super::animation::{Animation, MoveResult};
use super::timeline::Timeline;

/// The interval that a glide assumes when moves wait for keys.
pub const KEYSTROKE: Duration = Duration::from_millis(125);

/// The time of an event, and what a move that is made then needs to know.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub now: Instant,
    pub today: Date,
    /// The side of a cell on the screen, or `None` if nothing is to be animated.
    pub span: Option<u16>,
}

/// One game on screen.
pub struct LiveBoard {
    pub timeline: Timeline,
    pub animation: Animation,
    /// The animation of the second snake, in a duel.
    rivals_animation: Animation,
}

/// How the snake looks at this instant, beyond what the game knows.
pub struct Pose<'a> {
    /// Where the head looks: a turn shows here before the move is made.
    pub facing: Direction,
    /// How many pixels the head is short of its cell.
    pub lag: u16,
    /// The cell that the tail left on the last move.
    pub vacated: Option<Pos>,
    /// Where a bite is still lit up.
    pub bite: Option<Pos>,
    /// What that bite scored, if it digested a pair.
    pub points: Option<u64>,
    /// The move that killed the snake.
    pub crash: Option<Direction>,
    /// How far a wave of colour has run down a snake that has won.
    pub wave: Option<usize>,
    /// The segments that are left of a snake that is dissolving.
    pub remains: Option<&'a List<Segment>>,
}

impl Pose<'_> {
    /// A snake that is doing nothing.
    pub fn still(game: &Game) -> Self {
        Self {
            facing: game.snake().heading(),
            lag: 0,
            vacated: None,
            bite: None,
            points: None,
            crash: None,
            wave: None,
            remains: None,
        }
    }
}

impl LiveBoard {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            timeline,
            animation: Animation::default(),
            rivals_animation: Animation::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// Makes the timeline's next move, and starts its effects.
    pub fn advance(&mut self, interval: Duration, moment: Moment) {
        let step = self.timeline.advance();
        let Some(span) = moment.span else {
            return;
        };
        for (side, animation) in Side::BOTH
            .into_iter()
            .zip([&mut self.animation, &mut self.rivals_animation])
        {
            if let Some(player) = self.timeline.game().player(side) {
                animation.show(
                    MoveResult::of(side, &step),
                    player.snake(),
                    moment.now,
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
    }

    /// How to draw the snake of `side`, which is about to go `intended` if that is known.
    pub fn pose(&self, side: Side, intended: Option<Direction>) -> Pose<'_> {
        let animation = if side == Side::First {
            &self.animation
        } else {
            &self.rivals_animation
        };
        let heading = super::ticker::heading(side, self.game());
        let result = self
            .timeline
            .recent()
            .back()
            .map(|step| MoveResult::of(side, step));
        let crash = self
            .timeline
            .fatal_move(side)
            .filter(|_| result.as_ref().is_some_and(|result| !result.has_won));
        let bite = animation.bite.as_ref();
        Pose {
            facing: crash
                .or(intended)
                .filter(|&direction| direction != heading.opposite())
                .unwrap_or(heading),
            lag: animation.lag(),
            vacated: match result.map(|result| result.outcome) {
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
