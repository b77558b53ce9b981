//! Gliding and effects. They only decorate: the game is always a step ahead of them.

use std::time::{Duration, Instant};

use bracket_snake::list::List;
use bracket_snake::{End, Outcome, Points, Pos, Segment, Side, Snake, Step};

/// Frames closer together than this cost more than they show.
const GLIDE_FRAME: Duration = Duration::from_millis(33);
const BITE_TIME: Duration = Duration::from_millis(250);
const PAIR_TIME: Duration = Duration::from_millis(700);
const BEST_TIME: Duration = Duration::from_millis(1500);
const WAVE_FRAME: Duration = Duration::from_millis(80);
const WAVE_FRAMES: usize = 16;
const DISSOLVE_DELAY: Duration = Duration::from_millis(200);
const DISSOLVE_FRAME: Duration = Duration::from_millis(40);
const DISSOLVE_FRAMES: usize = 16;

/// What a step meant for one snake.
pub struct MoveResult {
    pub outcome: Outcome,
    points: Points,
    pub has_won: bool,
    /// The index of the segment at which it dies, if it does.
    dies_at: Option<usize>,
}

impl MoveResult {
    pub fn of(side: Side, step: &Step) -> Self {
        let own = (step.outcome, step.points);
        let (outcome, points) = if side == Side::First {
            own
        } else {
            step.rival.unwrap_or(own)
        };
        let has_won = match step.end {
            Some(End::Round(verdict)) => verdict.winner() == Some(side),
            end => end.is_some_and(End::is_win),
        };
        let hit = step.end.and_then(End::index_hit).unwrap_or(0);
        Self {
            outcome,
            points,
            has_won,
            dies_at: (outcome == Outcome::Stopped && !has_won).then_some(hit),
        }
    }
}

/// Whatever effects are under way on one snake.
#[derive(Default)]
pub struct Animation {
    glide: Option<Glide>,
    pub bite: Option<BiteFlash>,
    best_until: Option<Instant>,
    /// The frame of the wave that runs down a winning snake, and when the next is due.
    pub wave: Option<(usize, Instant)>,
    pub dissolve: Option<Dissolve>,
}

/// The snake sliding into the cell that it has already moved to.
struct Glide {
    /// The half blocks in one cell.
    span: u16,
    frames: u16,
    shown: u16,
    frame_time: Duration,
    due: Instant,
}

/// The cell of a bite, lit for a moment.
pub struct BiteFlash {
    pub pos: Pos,
    /// What the pair scored, if it digested one.
    pub points: Option<u64>,
    until: Instant,
}

/// A copy of the snake's list, losing nodes on both sides of the segment that was hit.
pub struct Dissolve {
    pub remains: List<Segment>,
    /// The index at which the gap opens.
    gap: usize,
    per_frame: usize,
    due: Instant,
}

impl Animation {
    /// How many half blocks the drawn snake is behind the real one.
    pub fn lag(&self) -> u16 {
        self.glide.as_ref().map_or(0, |glide| {
            glide.span - glide.span * glide.shown / glide.frames
        })
    }

    pub fn is_celebrating(&self) -> bool {
        self.best_until.is_some()
    }

    /// Starts the effects of a step that was just made.
    pub fn show(
        &mut self,
        result: MoveResult,
        snake: &Snake,
        now: Instant,
        span: u16,
        interval: Duration,
    ) {
        let glide_time = interval * 2 / 5;
        let frames = (1 + (glide_time.as_micros() / GLIDE_FRAME.as_micros()) as u16).min(span);
        self.glide = (frames > 1 && result.outcome != Outcome::Stopped).then(|| {
            let frame_time = glide_time / u32::from(frames - 1);
            Glide {
                span,
                frames,
                shown: 1,
                frame_time,
                due: now + frame_time,
            }
        });

        self.wave = result.has_won.then_some((0, now + WAVE_FRAME));
        let pos = snake.head();
        match result.outcome {
            Outcome::Stopped => {
                self.dissolve = result.dies_at.map(|gap| Dissolve::new(snake, gap, now))
            }
            Outcome::Moved { .. } => {}
            Outcome::Digested { .. } => {
                self.bite = Some(BiteFlash {
                    pos,
                    points: Some(result.points.for_pair()),
                    until: now + PAIR_TIME,
                });
            }
            _ => {
                self.bite = Some(BiteFlash {
                    pos,
                    points: None,
                    until: now + BITE_TIME,
                })
            }
        }
    }

    pub fn celebrate(&mut self, now: Instant) {
        self.best_until = Some(now + BEST_TIME);
    }

    /// Puts the snake on its cells, so that a turn shows at once.
    pub fn settle(&mut self) {
        self.glide = None;
    }

    pub fn deadline(&self) -> Option<Instant> {
        let dissolve = self
            .dissolve
            .as_ref()
            .filter(|dissolve| !dissolve.remains.is_empty());
        let glide = self.glide.as_ref().map(|glide| glide.due);
        let bite = self.bite.as_ref().map(|bite| bite.until);
        [
            glide,
            bite,
            self.best_until,
            self.wave.map(|(_, due)| due),
            dissolve.map(|dissolve| dissolve.due),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    pub fn tick(&mut self, now: Instant) {
        while let Some(glide) = self.glide.as_mut().filter(|glide| glide.due <= now) {
            glide.shown += 1;
            glide.due += glide.frame_time;
            self.glide.take_if(|glide| glide.shown == glide.frames);
        }
        self.bite.take_if(|bite| bite.until <= now);
        if let Some((frame, _)) = self.wave.take_if(|(_, due)| *due <= now) {
            self.wave = (frame < WAVE_FRAMES).then_some((frame + 1, now + WAVE_FRAME));
        }
        self.best_until.take_if(|until| *until <= now);
        if let Some(dissolve) = self
            .dissolve
            .as_mut()
            .filter(|dissolve| dissolve.due <= now)
        {
            dissolve.due = now + DISSOLVE_FRAME;
            (0..dissolve.per_frame).for_each(|_| dissolve.unlink_one());
        }
    }
}

impl Dissolve {
    fn new(snake: &Snake, gap: usize, now: Instant) -> Self {
        Self {
            remains: snake.segments().clone(),
            gap,
            per_frame: snake.size().div_ceil(DISSOLVE_FRAMES),
            due: now + DISSOLVE_DELAY,
        }
    }

    /// Takes the node on the tail's side of the gap, and the next time the one on the head's side.
    fn unlink_one(&mut self) {
        if let Some(head) = self.remains.head_mut() {
            head.nth_next(self.gap).unlink();
        }
        self.gap = self
            .gap
            .saturating_sub(self.remains.len() % 2)
            .min(self.remains.len());
    }
}
