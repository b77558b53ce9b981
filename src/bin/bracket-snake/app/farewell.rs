//! What is left in the shell after quitting.

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{End, Game};

use crate::records::{daily, score_line};

/// The last game's score, and the daily game's line to share.
#[derive(Default)]
pub struct Farewell {
    score: Option<String>,
    has_been_played: bool,
    daily: Option<String>,
}

impl Farewell {
    /// Notes a game that has ended or is being left. One with no moves does not replace one that was played.
    pub fn note(&mut self, replay: &Replay, game: &Game) {
        if replay.moves.is_empty() && self.has_been_played {
            return;
        }
        self.has_been_played = !replay.moves.is_empty();
        let solved = if game.end() == Some(End::Solved) { ", solved" } else { "" };
        self.score = Some(score_line(replay.mode, game) + solved);
        let would_hide_the_attempt = replay.aid == Some(Aid::Practice) && self.daily.is_some();
        if replay.daily && game.end().is_some() && !would_hide_the_attempt {
            self.daily = Some(daily::result(replay, game));
        }
    }

    pub fn lines(&self) -> Vec<String> {
        self.score.iter().chain(&self.daily).cloned().collect()
    }
}
