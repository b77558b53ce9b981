//! What keeps a game out of the rankings: help, and not being the day's first attempt.
//!
//! Help in one game shows the food to come in every game with the same start and seed. So it leaves
//! a *mark*, an empty file named for the kind of help, beside each such game that may yet be
//! ranked.

use std::path::PathBuf;

use anyhow::Result;
use bracket_snake::replay::{Aid, Replay};

use super::Store;
use super::files::{remove, touch, try_lock};
use super::kept::InPlayElsewhere;
use crate::records::{Id, daily};

impl Store {
    /// Stands for a day's first attempt, which may be marked before it has begun.
    fn daily_path(&self, seed: u64) -> PathBuf {
        self.data.join("kept").join(format!("daily-{seed}"))
    }

    fn has_played_daily(&mut self, seed: u64) -> Result<bool> {
        self.catch_up()?;
        Ok(self.scores.dailies.contains(&seed))
    }

    /// Notes that `aid` is about to be given in `helped`. Until this succeeds, it must not be
    /// shown.
    pub fn mark_help(&mut self, helped: &Replay, aid: Aid) -> Result<()> {
        for kept in self.kept_files()? {
            let has_the_same_food =
                kept.replay.seed == helped.seed && kept.replay.start == helped.start;
            if has_the_same_food && kept.replay.aid.is_none() && kept.game.end().is_none() {
                touch(&self.kept_path(kept.id).with_extension(aid.name()))?.sync_all()?;
            }
        }
        let may_precede_the_attempt = daily::date(helped).is_some() && aid != Aid::Practice;
        if may_precede_the_attempt && !self.has_played_daily(helped.seed).unwrap_or(false) {
            // Where not even this can be written, no score will be either.
            let _ = touch(&self.daily_path(helped.seed).with_extension(aid.name()))
                .and_then(|mark| mark.sync_all());
        }
        Ok(())
    }

    /// Why this game is not to be ranked, if it is not.
    pub(super) fn unranked_by(&mut self, id: Id, replay: &Replay) -> Result<Option<Aid>> {
        if replay.daily && self.has_played_daily(replay.seed)? {
            return Ok(Some(Aid::Practice));
        }
        let mark = |path: PathBuf| {
            Aid::ALL
                .into_iter()
                .find(|aid| path.with_extension(aid.name()).exists())
        };
        let daily_mark = || mark(self.daily_path(replay.seed)).filter(|_| replay.daily);
        Ok(replay
            .aid
            .or_else(|| mark(self.kept_path(id)))
            .or_else(daily_mark))
    }

    /// Once a day's attempt is stored, all others are practice, whatever is marked.
    pub(super) fn forget_daily_marks(&mut self, replay: &Replay) -> Result<()> {
        if replay.daily && self.has_played_daily(replay.seed)? {
            for extension in Aid::ALL.map(Aid::name).into_iter().chain(["lock"]) {
                remove(&self.daily_path(replay.seed).with_extension(extension))?;
            }
        }
        Ok(())
    }

    /// The attempt to make at the daily game `fresh`: the first one if it is unfinished, or else
    /// `fresh` itself under `new_id`.
    pub fn claim_daily(&mut self, new_id: Id, fresh: Replay) -> Result<(Id, Replay)> {
        // Where nothing can be read or saved, the game is played all the same.
        let aid = self.unranked_by(new_id, &fresh).unwrap_or(None);
        if aid == Some(Aid::Practice) {
            return Ok((new_id, Replay { aid, ..fresh }));
        }
        let is_attempt = |replay: &Replay| {
            replay.daily && replay.seed == fresh.seed && replay.aid != Some(Aid::Practice)
        };
        let kept = self.kept_files().unwrap_or_default();
        if let Some(first) = kept.into_iter().rfind(|kept| is_attempt(&kept.replay)) {
            return Ok((first.id, self.claim(first.id)?));
        }
        self.daily_claim = None;
        if let Ok(lock) = try_lock(&self.daily_path(fresh.seed).with_extension("lock")) {
            self.daily_claim = Some((new_id, lock.ok_or(InPlayElsewhere)?));
        }
        Ok((new_id, Replay { aid, ..fresh }))
    }
}
