//! What is left in the shell after quitting.

use bracket_snake::replay::{Aid, Replay};
use bracket_snake::{End, Game};

use crate::records::score_line;

/// The last game's score, and the text to share.
#[derive(Default)]
pub struct Farewell {
    score: Option<String>,
    has_been_played: bool,
    /// Of the day's attempt, which no later game displaces.
    daily: Option<String>,
    /// Of the daily puzzle, which stays as well.
    puzzle: Option<String>,
    /// Of the last other game that was finished.
    last: Option<String>,
}

impl Farewell {
    /// Notes a game that has ended or is being left. One with no moves does not replace one that
    /// was played.
    pub fn note(&mut self, replay: &Replay, game: &Game) {
        if replay.moves.is_empty() && self.has_been_played {
            return;
        }
        self.has_been_played = !replay.moves.is_empty();
        let solved = if game.end() == Some(End::Solved) {
            ", solved"
        } else {
            ""
        };
        self.score = Some(match &replay.round {
            Some(round) => {
                let [first, second] = round.won_after(game);
                format!(
                    "Duel against {}: {first} to {second} in rounds",
                    round.against
                )
            }
            None => score_line(replay.mode, game) + solved,
        });
    }

    /// Notes the text to share of a finished game.
    pub fn share(&mut self, replay: &Replay, text: String) {
        let is_practice = replay.aid == Some(Aid::Practice);
        if replay.daily && !is_practice {
            (self.daily, self.last) = (Some(text), None);
        } else if !is_practice || self.daily.is_none() {
            self.last = Some(text);
        }
    }

    pub fn share_daily_puzzle(&mut self, text: String) {
        self.puzzle = Some(text);
    }

    pub fn lines(&self) -> Vec<String> {
        self.score
            .iter()
            .chain(&self.daily)
            .chain(&self.puzzle)
            .chain(&self.last)
            .cloned()
            .collect()
    }
}
