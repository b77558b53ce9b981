//! What is left in the shell after quitting.

use bracket_snake::End;

use crate::live_game::LiveGame;
use crate::records::score_line;
use crate::records::share::{SharedText, Subject};

/// The last game's score, and the text to share.
#[derive(Default)]
pub struct ShellLines {
    score: Option<String>,
    has_been_played: bool,
    /// Of the day's attempt, which no later game displaces.
    daily: Option<String>,
    /// Of the daily puzzle, which stays as well.
    puzzle: Option<String>,
    /// Of the last other game that was finished.
    last: Option<String>,
    /// What the player last asked to have copied.
    copied: Option<String>,
}

impl ShellLines {
    /// Notes a game that has ended or is being left. One with no moves does not replace one that
    /// was played.
    pub fn note(&mut self, live: &LiveGame) {
        let (game, has_moves) = (live.game(), !live.board().timeline.is_empty());
        if self.has_been_played && !has_moves {
            return;
        }
        self.has_been_played = has_moves;
        let solved = if game.end() == Some(End::Solved) {
            ", solved"
        } else {
            ""
        };
        self.score = Some(match live.round() {
            Some(round) => {
                let [first, second] = round.won_after(game);
                let sides = match &live.plan().contestants {
                    Some([one, other]) => format!("{} against {}", one.name, other.name),
                    None => format!("Duel against {}", round.against),
                };
                format!("{sides}: {first} to {second} in rounds")
            }
            None => score_line(live.kind().mode(), game) + solved,
        });
    }

    /// Notes the text to share of a finished game.
    pub fn share(&mut self, SharedText { text, subject }: SharedText) {
        match subject {
            Subject::DailyAttempt => (self.daily, self.last) = (Some(text), None),
            Subject::DailyPuzzle => self.puzzle = Some(text),
            Subject::DailyPractice if self.daily.is_some() => {}
            Subject::DailyPractice | Subject::Challenge => self.last = Some(text),
            Subject::Other => {}
        }
    }

    pub fn note_copied(&mut self, text: String) {
        self.copied = Some(text);
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for text in [
            &self.score,
            &self.daily,
            &self.puzzle,
            &self.last,
            &self.copied,
        ]
        .into_iter()
        .flatten()
        {
            if !lines.contains(text) {
                lines.push(text.clone());
            }
        }
        lines
    }
}
