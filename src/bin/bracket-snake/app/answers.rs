//! What the app does when slow work comes back: a claim, a puzzle, a file, a replay or the
//! clipboard.

use std::path::{Path, PathBuf};

use bracket_snake::level::Level;
use bracket_snake::replay::Replay;
use bracket_snake::text::printable;

use super::App;
use crate::effect::{Claim, Effect, Request};
use crate::event::Copied;
use crate::id::Id;
use crate::levels::{Generated, KnownLevel, Origin};
use crate::live_game::Beginning;
use crate::live_game::timeline::Timeline;
use crate::records::share;
use crate::ui::{Change, Destination, Purpose};

/// It stands above a text until the clipboard has answered.
const COPYING: &str = "Copying…\n";

/// It shows until the store has read a replay, which for a very long game takes a while.
const READING: &str = "Reading the game…";

/// Something that the player has asked for, and that takes a moment.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Awaited {
    Puzzle(Generated),
    File(PathBuf),
    Replay(Id, Purpose),
}

impl App {
    /// Plays the game that the store has claimed, or goes back to it if it is the one in play.
    pub(super) fn take_claim(&mut self, claim: &Claim) {
        if self.game().is_some_and(|game| game.id() == claim.id) {
            self.outbox.change(Change::CloseAll);
        } else {
            self.outbox
                .go(Destination::game(Beginning::Claimed(claim.clone())));
        }
    }

    pub(super) fn take_generated(&mut self, known: &KnownLevel) {
        if let Origin::Generated(puzzle) = known.origin
            && self.awaited == Some(Awaited::Puzzle(puzzle))
        {
            self.outbox.play_level(known.clone(), &self.context);
        }
    }

    /// Plays the level in a file that was picked, or in the file of the level in play if that has
    /// changed. A mistake in the file leaves everything as it is.
    pub(super) fn take_reread(&mut self, path: &Path, read: &Result<Box<Level>, String>) {
        let was_picked = self.awaited == Some(Awaited::File(path.to_owned()));
        let in_play = self.game().filter(|game| game.kind().file() == Some(path));
        if !was_picked && in_play.is_none() {
            return;
        }
        let level_in_play = in_play.and_then(|game| game.plan().level.as_ref());
        match read {
            Ok(level) if !was_picked && level_in_play == Some(level) => {}
            Ok(level) => {
                let known = KnownLevel::from_file(*level.clone(), path.to_owned());
                self.outbox.play_level(known, &self.context);
            }
            Err(mistake) => {
                self.notices.tip = Some(printable(mistake));
                if was_picked {
                    self.outbox.store(Request::ListLevels);
                }
            }
        }
    }

    /// Asks the store for a finished game.
    pub(super) fn fetch(&mut self, id: Id, purpose: Purpose) {
        self.awaited = Some(Awaited::Replay(id, purpose));
        self.effects.push(Effect::Store(match purpose {
            Purpose::Watch => Request::Load(id),
            Purpose::ShowText | Purpose::CopyText => Request::LoadResult(id),
        }));
        self.notices.tip = Some(READING.into());
    }

    pub(super) fn take_replay(&mut self, id: Id, replay: &Replay) {
        if self.awaited == Some(Awaited::Replay(id, Purpose::Watch)) {
            self.outbox.go(Destination::watch(replay.clone()));
        }
    }

    pub(super) fn take_result(&mut self, id: Id, replay: &Replay, timeline: &Timeline) {
        let text = share::of_stored(replay, timeline, &self.context.records.days).text;
        match self.awaited {
            Some(Awaited::Replay(wanted, Purpose::ShowText)) if wanted == id => {
                self.notices.tip = Some(text)
            }
            Some(Awaited::Replay(wanted, Purpose::CopyText)) if wanted == id => self.copy(text),
            _ => return,
        }
        self.awaited = None;
    }

    /// The player has what they asked for, or has gone elsewhere.
    pub(super) fn stop_waiting(&mut self) {
        self.awaited = None;
        self.stop_reading();
    }

    pub(super) fn stop_reading(&mut self) {
        self.notices.tip.take_if(|tip| tip == READING);
    }

    /// The text is shown and left in the shell too, since no clipboard is certain.
    pub(super) fn copy(&mut self, text: String) {
        self.notices.tip = Some(format!("{COPYING}{text}"));
        self.shell_lines.note_copied(text.clone());
        self.effects.push(Effect::Copy(text));
    }

    /// Says how the copying went, if the text is still on the screen.
    pub(super) fn take_copied(&mut self, copied: Copied) {
        let Some(text) = self
            .notices
            .tip
            .as_ref()
            .and_then(|tip| tip.strip_prefix(COPYING))
        else {
            return;
        };
        let words = match copied {
            Copied::ToTheDesktop => "Copied. It is also printed when you quit:",
            Copied::ByAskingTheTerminal => {
                "Your terminal was asked to copy this, but it may not. It is printed on quitting:"
            }
        };
        self.notices.tip = Some(format!("{words}\n{text}"));
    }
}
