//! A game in progress, for one snake or two. It draws nothing, and reads no clock.
//!
//! This file opens a game, and starts and stops it. The other parts of [`LiveGame`] are in
//! `moving`, `helping`, `saving`, `puzzle` and `next_game`.

pub mod animation;
mod board;
mod command_line;
mod helping;
mod kind;
mod moving;
mod next_game;
mod plan;
mod puzzle;
mod saving;
mod seat;
mod standing;
pub mod ticker;
pub mod timeline;

use std::time::{Duration, Instant};

use bracket_snake::replay::{Replay, Round};
use bracket_snake::{Direction, Game, Opponent, Rival, Side};
use jiff::civil::Date;

pub use board::{KEYSTROKE, LiveBoard, Moment, Pose};
pub use helping::Hint;
pub use kind::{Kind, StoredFacts};
pub use plan::{Contestant, GamePlan};
pub use standing::{Help, Standing};

use crate::effect::{Bot, Claim, Effect};
use crate::id::{Dice, Id};
use crate::levels::Origin;
use crate::settings::Settings;
use puzzle::PuzzleState;
use saving::Saver;
use seat::Seat;
use ticker::Ticker;
use timeline::Timeline;

/// The count-in before a round. It is long enough for two people to find their snakes.
const ROUND_COUNT_IN: Duration = Duration::from_millis(2100);

/// The count-in after a pause.
const RESUMING: Duration = Duration::from_millis(999);

/// How a game comes to be played.
#[derive(Debug, Clone)]
pub enum Beginning {
    New(GamePlan),
    /// A saved game, or a day's game.
    Claimed(Claim),
    /// The player goes on from the end of these moves, which may be someone else's.
    TakenOver(Replay),
}

/// How far a game, or a round of a duel, has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for the first key.
    Ready,
    Running,
    Paused,
    /// The game has ended, but Game Over waits until it is on disk.
    Storing,
    Over,
}

/// One game, from its first key to its results.
pub struct LiveGame {
    plan: GamePlan,
    standing: Standing,
    board: LiveBoard,
    phase: Phase,
    /// One for each snake.
    seats: Vec<Seat>,
    ticker: Ticker,
    hint: Option<Hint>,
    puzzle: PuzzleState,
    saver: Saver,
    /// The name of the player's program at each side, where one is running.
    programs: [Option<String>; 2],
    /// The date of the first move, if that was made since the game was opened.
    begun_on: Option<Date>,
    /// Whether its board is the one in the settings, and so changes with them.
    has_the_chosen_board: bool,
    /// Whether the usual rival has taken the seat of a program that is not running.
    has_a_stand_in: bool,
    /// When a bot goes on to the next round of a duel.
    next_round_due: Option<Instant>,
    /// Whether a move has waited for a bot for long enough to say so.
    is_held_up: bool,
    dice: Dice,
    /// What it has asked for since [`Self::take_effects`].
    effects: Vec<Effect>,
}

impl LiveGame {
    /// A new game waits for the first key. One with moves behind it is paused, unless it is
    /// turn-based. `prepared` is the timeline of those moves, if it has been worked out already.
    pub fn open(
        beginning: Beginning,
        prepared: Option<Timeline>,
        settings: &Settings,
        mut dice: Dice,
        now: Instant,
    ) -> Self {
        let mut saver = Saver::new(dice.new_id(), settings.autosave);
        let (mut plan, mut standing, timeline) = match beginning {
            Beginning::New(plan) => {
                let (standing, timeline) =
                    (plan.standing(), Timeline::at_the_end(&plan.to_replay()));
                (plan, standing, timeline)
            }
            Beginning::Claimed(claim) => {
                saver.take_over(&claim);
                let replay = &claim.replay;
                (
                    plan_of_claim(&claim),
                    Standing::of(replay),
                    prepared.unwrap_or_else(|| Timeline::at_the_end(replay)),
                )
            }
            Beginning::TakenOver(replay) => (
                without_its_day(GamePlan::of(&replay)),
                Standing::of(&replay).taken_over(),
                prepared.unwrap_or_else(|| Timeline::at_the_end(&replay)),
            ),
        };
        // The rounds so far were won against another opponent, so this is a takeover too.
        let has_a_stand_in = plan.kind == Kind::Duel(Opponent::Program)
            && settings.programs[1].is_none()
            && plan.contestants.is_none();
        if has_a_stand_in {
            plan.kind = Kind::Duel(Opponent::Computer(Rival::Normal));
            standing = standing.taken_over();
        }
        let seats = Seat::all_for(&plan);
        let has_the_chosen_board = match (&plan.kind, plan.beat) {
            (Kind::Open(mode), None) => settings.is_chosen_board(*mode, &plan.start),
            _ => false,
        };
        let mut game = Self {
            phase: match (timeline.at(), plan.turn_based) {
                (0, _) => Phase::Ready,
                (_, true) => Phase::Running,
                (_, false) => Phase::Paused,
            },
            has_the_chosen_board,
            puzzle: PuzzleState::default(),
            plan,
            standing,
            board: LiveBoard::new(timeline),
            seats,
            ticker: Ticker::default(),
            hint: None,
            saver,
            programs: settings.programs.clone(),
            has_a_stand_in,
            begun_on: None,
            next_round_due: None,
            is_held_up: false,
            dice,
            effects: Vec::new(),
        };
        // A saved game has ended if it could not be stored at the time.
        if game.is_finished() {
            game.finish(now);
        } else if game.plan.starts_with_bot {
            game.toggle_bot(now);
        } else if game.is_in_the_arena() {
            game.go(now);
        }
        game
    }

    pub fn plan(&self) -> &GamePlan {
        &self.plan
    }

    pub fn kind(&self) -> &Kind {
        &self.plan.kind
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn board(&self) -> &LiveBoard {
        &self.board
    }

    /// The position.
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Storing | Phase::Over)
    }

    /// Whether no move has been made, not even one that was undone.
    pub fn is_unstarted(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Paused) && self.board.timeline.is_empty()
    }

    /// Whether it has begun, and there is more of it to play. Between two rounds, a match has.
    pub fn is_under_way(&self) -> bool {
        let has_begun = self.board.timeline.at() > 0 || self.plan.rounds_won != [0, 0];
        match self.round() {
            Some(_) => has_begun && self.match_winner().is_none(),
            None => has_begun && !self.has_ended(),
        }
    }

    /// Whether this is the attempt at a day's game that counts.
    pub fn is_daily_attempt(&self) -> bool {
        matches!(self.plan.kind, Kind::Daily(_)) && !self.standing.is_practice()
    }

    /// The bot that steers the player's snake, if one does.
    pub fn bot(&self) -> Option<Bot> {
        self.seats[0].bot()
    }

    /// Whether two bots play it, and the player only watches.
    pub fn is_in_the_arena(&self) -> bool {
        self.plan.contestants.is_some()
    }

    /// Whether each move waits for a key.
    pub fn waits_for_keys(&self) -> bool {
        self.plan.turn_based && self.bot().is_none()
    }

    pub fn has_a_stand_in(&self) -> bool {
        self.has_a_stand_in
    }

    /// What is left of a count-in: 3, 2 or 1.
    pub fn count_in(&self) -> Option<u8> {
        self.ticker.count_in()
    }

    /// Where the snake of `side` is about to go.
    pub fn facing(&self, side: Side) -> Direction {
        self.ticker.facing(side, self.game())
    }

    /// In a duel, how the match stood before this round. It holds no moves.
    pub fn round(&self) -> Option<Round> {
        Some(Round {
            won: self.plan.rounds_won,
            ..Round::first(self.plan.kind.opponent()?)
        })
    }

    /// The side that has won the match with this round.
    pub fn match_winner(&self) -> Option<Side> {
        self.round()?.match_winner(self.game())
    }

    /// The id under which it is saved.
    pub fn id(&self) -> Id {
        self.saver.id
    }

    /// The game so far, as a file would hold it.
    pub fn to_replay(&self) -> Replay {
        let mut replay = self.plan.to_replay();
        self.board.timeline.write_past_into(&mut replay);
        self.standing.write_into(&mut replay);
        if self.plan.kind.is_puzzle() && self.plan.kind.day().is_some() {
            replay.hints = self.standing.hints();
        }
        replay.bots[1] = self.rivals_name();
        replay
    }

    /// The name of the program that steers the second snake, if one does.
    fn rivals_name(&self) -> Option<String> {
        if let Some([_, second]) = &self.plan.contestants {
            return Some(second.name.clone());
        }
        self.programs[1]
            .clone()
            .filter(|_| self.plan.kind == Kind::Duel(Opponent::Program))
    }

    /// What it wants the store and the planners to do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// When it next needs [`Self::tick`]. `None` means that it is idle.
    pub fn deadline(&self) -> Option<Instant> {
        let next_move = self.ticker.due().filter(|_| !self.waits_for_a_bot());
        let deadlines = [
            next_move,
            self.board.deadline(),
            self.saver.autosave_due,
            self.hold_up_due().filter(|_| !self.is_held_up),
            self.next_round_due,
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Does whatever is due.
    pub fn tick(&mut self, moment: Moment) {
        self.board.tick(moment.now);
        if self.saver.take_autosave(moment.now) {
            self.save();
        }
        if self.next_round_due.is_some_and(|due| due <= moment.now) {
            self.start_next_round(moment.now);
        } else {
            self.move_if_due(moment);
        }
        self.is_held_up = self.hold_up_due().is_some_and(|due| due <= moment.now);
    }

    /// Starts the game, or goes on after a pause.
    ///
    /// A duel counts in first. So does a pause, if the player has to steer against the clock.
    pub fn go(&mut self, now: Instant) {
        let is_the_first_key = self.phase == Phase::Ready;
        self.phase = Phase::Running;
        if self.waits_for_keys() {
            return;
        }
        let is_duel = self.plan.kind.opponent().is_some();
        if is_duel && self.board.timeline.at() == 0 {
            self.ticker.start_count_in(now, ROUND_COUNT_IN);
        } else if is_duel || (self.bot().is_none() && !is_the_first_key) {
            self.ticker.start_count_in(now, RESUMING);
        } else {
            self.ticker.start(now, self.interval());
        }
        self.ask_the_bots();
    }

    /// Pauses the game, or goes on if it is paused.
    pub fn toggle_pause(&mut self, now: Instant) {
        if self.phase == Phase::Paused {
            self.go(now)
        } else {
            self.pause()
        }
    }

    /// Goes on at once after a pause that the player did not mean.
    pub fn take_pause_back(&mut self, now: Instant) {
        self.phase = Phase::Running;
        if !self.waits_for_keys() {
            self.ticker.start(now, self.interval());
        }
    }

    fn pause(&mut self) {
        self.phase = Phase::Paused;
        self.ticker.stop();
        self.save();
    }

    /// The player can no longer see the game. One that waits for keys anyway need only be saved.
    pub fn interrupt(&mut self) {
        self.next_round_due = None;
        if self.phase == Phase::Running && !self.waits_for_keys() {
            self.pause();
        } else {
            self.save();
        }
    }

    /// The process is being suspended. A puzzle has no pause, so it is only saved.
    pub fn suspend(&mut self) {
        if self.phase == Phase::Running && !self.plan.kind.is_puzzle() {
            self.pause();
        }
        self.interrupt();
    }

    /// The window has changed its size, or lost the focus. A bot plays on, since it is there to be
    /// watched from another window.
    pub fn disturb(&mut self) {
        self.board.settle();
        if self.bot().is_none() {
            self.interrupt();
        }
    }

    /// The time from one move to the next, in real time.
    fn interval(&self) -> Duration {
        ticker::interval(self.game(), self.plan.speed)
    }
}

/// A saved game holds only the name and the position of its level. The store also knows its file,
/// and has read the level's words from there if the position is still the same.
fn plan_of_claim(claim: &Claim) -> GamePlan {
    let mut plan = GamePlan::of(&claim.replay);
    if let Kind::Maze(Origin::Own { file, .. }) | Kind::Puzzle(Origin::Own { file, .. }) =
        &mut plan.kind
    {
        file.clone_from(&claim.file);
    }
    if let Some(level) = &claim.level {
        plan.level = Some(level.clone());
    }
    plan
}

/// Moves from a replay are no attempt at a day's game or puzzle, and do not count for the streak.
fn without_its_day(mut plan: GamePlan) -> GamePlan {
    match plan.kind {
        Kind::Daily(_) => plan.kind = Kind::Open(plan.kind.mode()),
        Kind::Puzzle(_) if plan.kind.day().is_some() => {
            plan.kind = Kind::Puzzle(Origin::own(&plan.kind.name(), None));
            plan.seed = 0;
        }
        _ => {}
    }
    plan
}
