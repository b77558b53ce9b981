//! Storing a finished game.

use anyhow::Result;
use bracket_snake::replay::Replay;
use jiff::Timestamp;

use super::Store;
use super::files::{lock, make_folder_of, replace};
use crate::id::Id;
use crate::records::Record;

impl Store {
    /// Saves the game, then stores its replay, then its score, and only then removes the saved
    /// copy. Wherever that stops, the game is still saved or is stored whole, and calling again
    /// does no harm.
    pub fn finish(&mut self, id: Id, replay: &Replay, date: Timestamp) -> Result<()> {
        let (mut text, game) = replay.to_text_and_game()?;
        // If it cannot be saved, storing it is still worth a try.
        let _ = self.save_text(id, &text);

        // Of two attempts at a day's game that end together, only one may be taken for the first.
        let _one_at_a_time = replay
            .daily
            .then(|| lock(&self.data.join("daily.lock")))
            .transpose()?;
        if !self.is_stored(id)? {
            let judged = self.judged(replay.clone())?;
            if judged != *replay {
                text = judged.to_text()?;
            }
            make_folder_of(&self.replay_path(id))?;
            replace(&self.replay_path(id), text.as_bytes())?;
            self.add_score(&Record::new(id, date, &judged, &game))?;
        }
        self.forget(id)?;
        self.remove_daily_lock(replay)
    }

    /// Whether the game's replay and its score are both on disk.
    pub(super) fn is_stored(&mut self, id: Id) -> Result<bool> {
        if !self.replay_path(id).exists() {
            return Ok(false);
        }
        self.catch_up()?;
        Ok(self.scores.ids.contains(&id))
    }
}
