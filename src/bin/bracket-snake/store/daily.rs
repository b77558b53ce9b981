//! One attempt at a day's game counts. The later ones are practice.

use std::path::PathBuf;

use anyhow::Result;
use bracket_snake::replay::Replay;

use super::Store;
use super::files::{remove, try_lock};
use super::saved::InPlayElsewhere;
use crate::effect::Claim;
use crate::id::Id;
use crate::live_game::{Help, Standing};

impl Store {
    /// The lock on a day's first attempt, for the time before that game has a file.
    fn daily_lock_path(&self, seed: u64) -> PathBuf {
        self.data.join("kept").join(format!("daily-{seed}.lock"))
    }

    /// Whether `replay` is a daily game, and the attempt that counts for its day is stored.
    fn is_day_played(&mut self, replay: &Replay) -> Result<bool> {
        if !replay.daily {
            return Ok(false);
        }
        self.catch_up()?;
        Ok(self.scores.dailies.contains(&replay.seed))
    }

    /// `replay`, as practice if another attempt at its day's game has counted.
    pub(super) fn judged(&mut self, mut replay: Replay) -> Result<Replay> {
        if self.is_day_played(&replay)? {
            make_practice(&mut replay);
        }
        Ok(replay)
    }

    /// Once a day's attempt is stored, its lock has nothing more to guard.
    pub(super) fn remove_daily_lock(&mut self, replay: &Replay) -> Result<()> {
        if self.is_day_played(replay)? {
            remove(&self.daily_lock_path(replay.seed))?;
        }
        Ok(())
    }

    /// The attempt to make at the daily game `fresh`: the first one if it is unfinished, or else
    /// `fresh` itself under `new_id`.
    pub fn claim_daily(&mut self, new_id: Id, fresh: Replay) -> Result<Claim> {
        // Where nothing can be read or saved, the game is played all the same.
        let fresh = self.judged(fresh.clone()).unwrap_or(fresh);
        if Standing::of(&fresh).is_practice() {
            return Ok(Claim::new(new_id, fresh));
        }
        let is_attempt = |replay: &Replay| {
            replay.daily && replay.seed == fresh.seed && !Standing::of(replay).is_practice()
        };
        let saved = self.saved_files().unwrap_or_default();
        if let Some(first) = saved.into_iter().rfind(|saved| is_attempt(&saved.replay)) {
            return self.claim(first.id);
        }
        self.daily_claim = None;
        if let Ok(lock) = try_lock(&self.daily_lock_path(fresh.seed)) {
            self.daily_claim = Some((new_id, lock.ok_or(InPlayElsewhere)?));
        }
        Ok(Claim::new(new_id, fresh))
    }
}

/// Notes in `replay` that another attempt at its day's game came first.
pub fn make_practice(replay: &mut Replay) {
    let mut standing = Standing::of(replay);
    standing.note(Help::Practice);
    standing.write_into(replay);
}
