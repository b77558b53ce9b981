//! What follows a live game: the same again, or the next round of a match.

use std::time::Instant;

use bracket_snake::replay::Replay;
use jiff::civil::Date;

use super::board::LiveBoard;
use super::kind::Kind;
use super::plan::GamePlan;
use super::seat::Seat;
use super::standing::Standing;
use super::timeline::Timeline;
use super::{LiveGame, Phase};
use crate::settings::Settings;

impl LiveGame {
    /// The plan for a restart. A bot that steers goes on steering.
    ///
    /// A score to beat belongs to its seed, so the new game has both or neither.
    pub fn plan_to_restart(&self, new_seed: u64, today: Date, settings: &Settings) -> GamePlan {
        let mut plan = GamePlan {
            starts_with_bot: self.bot().is_some(),
            ..self.plan.clone()
        };
        match plan.kind {
            // Only one attempt at a day's game can be under way, so plain Arcade follows it.
            Kind::Daily(_) if self.is_daily_attempt() && !self.has_ended() => {
                plan = GamePlan {
                    kind: Kind::Open(plan.kind.mode()),
                    seed: new_seed,
                    beat: None,
                    ..plan
                };
            }
            // The player asked for the game of the day, and midnight has passed since.
            Kind::Daily(date) if self.begun_on == Some(date) && date < today => {
                plan = GamePlan::daily(today)
            }
            Kind::Daily(_) => plan.starts_with_bot = false,
            Kind::Puzzle(_) => {}
            _ if plan.is_seed_chosen => {}
            _ => {
                plan = GamePlan {
                    seed: new_seed,
                    beat: None,
                    ..plan
                }
            }
        }
        self.as_now_set_up(plan, settings)
    }

    /// `plan`, changed by whichever settings this game followed.
    fn as_now_set_up(&self, mut plan: GamePlan, settings: &Settings) -> GamePlan {
        if self.has_the_chosen_board {
            plan.start = settings.start(plan.kind.mode());
        }
        plan.at_chosen_speed(settings)
    }

    /// A change of the settings applies to the next game. One with no moves is that game.
    pub fn follow_settings(&mut self, settings: &Settings) {
        if self.is_unstarted() && self.bot().is_none() && !self.saver.is_saved() {
            self.start_over(self.as_now_set_up(self.plan.clone(), settings));
        }
    }

    /// Puts the snakes on the start of `plan`, to wait for the first key.
    fn start_over(&mut self, plan: GamePlan) {
        self.board = LiveBoard::new(Timeline::at_the_end(&plan.to_replay()));
        self.plan = plan;
        self.phase = Phase::Ready;
        for seat in &mut self.seats {
            *seat = seat.bot().map_or(Seat::Keys, Seat::for_bot);
        }
    }

    /// The round after this one, and its standing. Help counts against the whole match, and not
    /// against a rematch.
    fn next_round(&self) -> Option<(GamePlan, Standing)> {
        let plan = GamePlan {
            seed: self.plan.seed.wrapping_add(1),
            rounds_won: self.round()?.next(self.game()).won,
            ..self.plan.clone()
        };
        let is_a_rematch = self.match_winner().is_some();
        let standing = if is_a_rematch {
            plan.standing()
        } else {
            self.standing.clone()
        };
        Some((plan, standing))
    }

    /// The next round as a file would hold it, unless this round has ended the match.
    pub(super) fn next_round_of_the_match(&self) -> Option<Replay> {
        let (plan, standing) = self
            .next_round()
            .filter(|_| self.match_winner().is_none())?;
        let mut replay = plan.to_replay();
        standing.write_into(&mut replay);
        replay.bots[1] = self.rivals_name();
        Some(replay)
    }

    /// Counts the next round of a duel in, or the first round of a rematch.
    pub fn start_next_round(&mut self, now: Instant) {
        let Some((plan, standing)) = self.next_round() else {
            return;
        };
        if self.match_winner().is_some() {
            self.saver.has_a_move_by_hand = false;
        }
        self.standing = standing;
        self.saver.finished_as = None;
        self.next_round_due = None;
        self.start_over(plan);
        self.go(now);
    }
}
