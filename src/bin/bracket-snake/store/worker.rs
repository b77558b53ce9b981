//! The thread that runs the app's errands, so that the disk never holds up a move or a key.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use bracket_snake::Mode;
use bracket_snake::replay::Replay;
use jiff::Timestamp;

use super::files::replace;
use super::kept::SetAside;
use super::{Claim, Store, read_replay, write_replay};
use crate::app::{Errand, Event, Offer};
use crate::records::{Id, Record, Records};
use crate::settings::SettingsFile;

pub struct Worker {
    errands: Sender<Errand>,
    thread: JoinHandle<Report>,
}

/// What the player should know after quitting.
#[derive(Default)]
pub struct Report {
    /// Whether the last game handed in was kept, to be continued.
    pub kept: bool,
}

struct Clerk<F> {
    store: Store,
    settings: SettingsFile,
    /// Where `--record` wants a copy of each game.
    record: Option<PathBuf>,
    /// A finished game there is not replaced by one that was only begun.
    has_recorded_an_ending: bool,
    claims: Vec<Claim>,
    /// Games that could not be stored yet. They count all the same, and are tried again.
    unsaved: Vec<Record>,
    has_complained: bool,
    report: Report,
    tell: F,
}

impl Worker {
    pub fn spawn(
        store: Store,
        settings: SettingsFile,
        record: Option<PathBuf>,
        claim: Option<Claim>,
        tell: impl Fn(Event) + Send + 'static,
    ) -> Self {
        let (errands, inbox) = mpsc::channel();
        let claims = claim.into_iter().collect();
        let report = Report::default();
        let mut clerk = Clerk {
            store,
            settings,
            record,
            claims,
            unsaved: Vec::new(),
            has_complained: false,
            has_recorded_an_ending: false,
            report,
            tell,
        };
        let thread = thread::spawn(move || {
            clerk.open_up();
            inbox.into_iter().for_each(|errand| clerk.run(errand));
            clerk.store_scores();
            clerk.report
        });
        Self { errands, thread }
    }

    pub fn send(&self, errand: Errand) {
        // The thread ends only by a panic, which ends the process.
        let _ = self.errands.send(errand);
    }

    /// Waits until every errand is done.
    pub fn finish(self) -> Report {
        drop(self.errands);
        self.thread.join().unwrap_or_default()
    }
}

impl<F: Fn(Event)> Clerk<F> {
    fn open_up(&mut self) {
        self.send_offer();
        self.send_records();
        if self.store.choices().forget_overruled(&self.settings) {
            let saved = self.store.update_choices(|choices| _ = choices.forget_overruled(&self.settings));
            self.check_saved(saved);
        }
    }

    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Finish(id, replay) => self.finish(id, &replay),
            Errand::Keep(id, replay) => {
                let saved = self.store.keep(id, &replay);
                self.report.kept = self.check_saved(saved);
                self.claims.retain(|claim| claim.id != id);
                self.run(Errand::Record(replay));
                self.send_offer();
            }
            Errand::Record(replay) => {
                if !self.has_recorded_an_ending {
                    self.record(&replay);
                }
            }
            Errand::Resume => match self.store.claim() {
                Ok(Some((claim, replay))) => {
                    (self.tell)(Event::Resumed(claim.id, Box::new(replay)));
                    self.claims.push(claim);
                    self.send_offer();
                }
                Ok(None) => (self.tell)(Event::Offer(None)),
                Err(error) => self.warn(&error),
            },
            Errand::Open(id) => match read_replay(&self.store.replay_path(id)) {
                Ok((replay, _)) => (self.tell)(Event::Opened(Box::new(replay))),
                Err(error) => self.warn(&error),
            },
            Errand::Remember(setting) => {
                let saved = self.store.update_choices(|choices| choices.choose(setting, &self.settings));
                self.check_saved(saved);
            }
        }
    }

    /// The replay goes first, then the score, and the kept copy goes last: a crash between any two
    /// leaves the game either still to be finished, or finished once.
    fn finish(&mut self, id: Id, replay: &Replay) {
        let now = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        let record = Record::new(id, now, replay, &replay.game());
        let text = replay.to_text().map_err(anyhow::Error::from);
        self.check_saved(text.and_then(|text| Ok(replace(&self.store.replay_path(id), text.as_bytes())?)));
        self.unsaved.push(record);
        self.store_scores();
        self.report.kept = false;
        self.claims.retain(|claim| claim.id != id);
        self.has_recorded_an_ending |= self.record(replay);
        self.send_records();
        (self.tell)(Event::Stored(id));
    }

    fn store_scores(&mut self) {
        while let Some(&game) = self.unsaved.first()
            && self.check_saved(self.store.add_score(&game))
        {
            self.unsaved.remove(0);
            self.check_saved(self.store.forget(game.id));
        }
    }

    /// Returns whether the game was written to the file that `--record` names.
    fn record(&self, replay: &Replay) -> bool {
        let path = self.record.as_ref().filter(|_| replay.mode != Mode::Puzzle);
        path.is_some_and(|path| write_replay(path, replay).inspect_err(|error| self.warn(error)).is_ok())
    }

    fn send_records(&self) {
        let mut scores = self.store.read_scores().inspect_err(|error| self.warn(error)).unwrap_or_default();
        scores.games.extend(&self.unsaved);
        (self.tell)(Event::Records(Records::new(&scores.games)));
        scores.notice.into_iter().for_each(|notice| (self.tell)(Event::Notice(notice)));
    }

    fn send_offer(&mut self) {
        match self.store.find_kept(|_, replay, game| Offer { mode: replay.mode, score: game.score() }) {
            Ok(offer) => (self.tell)(Event::Offer(offer)),
            Err(error) if error.is::<SetAside>() => {
                self.warn(&error);
                self.send_offer();
            }
            // A game is claimed by writing a lock, so this is one more way of not being able to save.
            Err(error) => _ = self.check_saved(Err(error)),
        }
    }

    /// Returns whether it was saved. The first failure is told, and no later one.
    fn check_saved(&mut self, saved: Result<()>) -> bool {
        if let Err(error) = &saved
            && !std::mem::replace(&mut self.has_complained, true)
        {
            (self.tell)(Event::Notice(format!("Cannot save in {}: {error:#}", self.store.data.display())));
        }
        saved.is_ok()
    }

    fn warn(&self, error: &anyhow::Error) {
        (self.tell)(Event::Notice(format!("Sorry, {error:#}")));
    }
}
