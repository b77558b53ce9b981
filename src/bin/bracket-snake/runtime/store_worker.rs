//! Carrying out the app's requests to the store.

use anyhow::Result;
use bracket_snake::Mode;
use bracket_snake::replay::{Aid, Replay};
use jiff::{Timestamp, ZonedDateTime};

use crate::app::{Event, Request};
use crate::records::{Id, Record, Records, daily};
use crate::settings::SettingsFile;
use crate::store::{self, Recording, Store};

/// Turns each request into calls to the store, and their results into events.
pub struct StoreWorker {
    store: Store,
    settings: SettingsFile,
    recording: Option<Recording>,
    /// Finished games that could not be stored yet. They are tried again.
    unstored: Vec<(Id, Replay, Timestamp)>,
    /// The games that the app was told of before they were stored.
    counted_early: Vec<Id>,
    has_complained: bool,
    /// Whether the last game handed in was kept, to be continued.
    pub is_last_game_kept: bool,
    events: Vec<Event>,
    /// Each notice is given once.
    told: Vec<String>,
}

impl StoreWorker {
    pub fn new(store: Store, settings: SettingsFile, recording: Option<Recording>) -> Self {
        let (unstored, counted_early, events, told) = Default::default();
        Self {
            store,
            settings,
            recording,
            unstored,
            counted_early,
            has_complained: false,
            is_last_game_kept: false,
            events,
            told,
        }
    }

    /// Reads what the app needs to know from the start.
    pub fn open(&mut self, now: &ZonedDateTime) -> Vec<Event> {
        self.events.push(Event::Today(now.clone()));
        self.list_kept_games();
        let games = self.new_scores();
        self.events
            .push(Event::Records(Box::new(Records::new(&games))));
        if self.store.choices().forget_overruled(&self.settings) {
            let saved = self
                .store
                .update_choices(|choices| _ = choices.forget_overruled(&self.settings));
            self.check_saved(saved);
        }
        self.take_events()
    }

    pub fn handle(&mut self, request: Request, now: &ZonedDateTime) -> Vec<Event> {
        match request {
            Request::Keep(id, replay) => self.keep(id, &replay),
            Request::Leave(id, replay) => {
                self.keep(id, &replay);
                self.store.release(id);
                self.record(&replay);
                self.list_kept_games();
            }
            Request::Release(id) => self.store.release(id),
            Request::Record(replay) => self.record(&replay),
            Request::Finish(id, replay) => self.finish(id, *replay, now.timestamp()),
            Request::Resume(id) => {
                let claimed = self
                    .store
                    .claim(id)
                    .map(|replay| Event::Claimed(id, Box::new(replay)));
                self.answer(claimed);
                self.list_kept_games();
            }
            Request::Daily(id, paced) => {
                let claimed = self.claim_daily(
                    id,
                    Replay {
                        seed: daily::seed(now.date()),
                        ..*paced
                    },
                );
                self.events.push(Event::Today(now.clone()));
                self.answer(claimed);
                self.list_kept_games();
            }
            Request::Load(id) => {
                let unstored = self
                    .unstored
                    .iter()
                    .find(|game| game.0 == id)
                    .map(|game| Ok(game.1.clone()));
                let replay = unstored.unwrap_or_else(|| self.store.replay(id));
                self.answer(replay.map(|replay| Event::Loaded(id, Box::new(replay))));
            }
            Request::Discard(id) => {
                if let Err(error) = self.store.discard(id, now.date()) {
                    self.apologise(&error);
                }
                self.is_last_game_kept = false;
                self.list_kept_games();
            }
            Request::Refresh => {
                self.list_kept_games();
                let games = self.new_scores();
                self.events
                    .extend([Event::Today(now.clone()), Event::Scores(games)]);
            }
            Request::ListLevels => {
                let files = self.store.level_files().map(Event::LevelFiles);
                self.answer(files);
            }
            Request::Reread(path, mode) => {
                let level = store::reread_level(&path, mode)
                    .map(Box::new)
                    .map_err(|error| format!("{error:#}"));
                self.events.push(Event::Reread(path, level));
            }
            Request::Remember(name, value) => {
                let saved = self
                    .store
                    .update_choices(|choices| choices.choose(name, value, &self.settings));
                self.check_saved(saved);
            }
        }
        self.take_events()
    }

    /// Makes a last try at whatever could not be stored.
    pub fn close(&mut self) -> Vec<Event> {
        self.store_finished_games();
        self.take_events()
    }

    fn keep(&mut self, id: Id, replay: &Replay) {
        let saved = self.store.keep(id, replay);
        self.is_last_game_kept = self.check_saved(saved);
    }

    fn finish(&mut self, id: Id, replay: Replay, now: Timestamp) {
        self.is_last_game_kept = false;
        self.unstored.push((id, replay.clone(), now));
        self.store_finished_games();
        let mut games = self.new_scores();
        // A game that could not be stored still counts for as long as this process runs.
        if !games.iter().any(|game| game.id == id) {
            self.counted_early.push(id);
            games.push(Record::new(id, now, &replay, &replay.game()));
        }
        let is_ranked = games.iter().any(|game| game.id == id && game.ranked);
        let aid = if is_ranked {
            None
        } else {
            self.store
                .replay(id)
                .map_or(replay.aid, |stored| stored.aid)
        };
        self.record(&Replay { aid, ..replay });
        self.events
            .extend([Event::Scores(games), Event::Stored(id, aid)]);
    }

    fn store_finished_games(&mut self) {
        for (id, replay, date) in std::mem::take(&mut self.unstored) {
            let stored = self.store.finish(id, &replay, date);
            if !self.check_saved(stored) {
                self.unstored.push((id, replay, date));
            }
        }
    }

    fn claim_daily(&mut self, id: Id, fresh: Replay) -> Result<Event> {
        let is_played = self
            .unstored
            .iter()
            .any(|(_, game, _)| game.daily && game.seed == fresh.seed);
        let (id, replay) = if is_played {
            (
                id,
                Replay {
                    aid: Some(Aid::Practice),
                    ..fresh
                },
            )
        } else {
            self.store.claim_daily(id, fresh)?
        };
        Ok(Event::Claimed(id, Box::new(replay)))
    }

    fn record(&mut self, replay: &Replay) {
        if let Some(recording) = &mut self.recording
            && replay.mode != Mode::Puzzle
        {
            match recording.write(replay) {
                Ok(held_back) => held_back.into_iter().for_each(|notice| self.tell(notice)),
                Err(error) => self.apologise(&error),
            }
        }
    }

    fn new_scores(&mut self) -> Vec<Record> {
        let mut games = self
            .store
            .new_scores()
            .inspect_err(|error| self.apologise(error))
            .unwrap_or_default();
        games.retain(|game| !self.counted_early.contains(&game.id));
        games
    }

    fn list_kept_games(&mut self) {
        match self.store.kept_games() {
            Ok(games) => self.events.push(Event::Kept(games)),
            // A game is claimed by writing a lock, so this is one more way of not being able to
            // save.
            Err(error) => _ = self.check_saved(Err(error)),
        }
    }

    fn answer(&mut self, answer: Result<Event>) {
        match answer {
            Ok(event) => self.events.push(event),
            Err(error) => self.apologise(&error),
        }
    }

    /// Returns whether it was saved. The first failure is told, and no later one.
    fn check_saved(&mut self, saved: Result<()>) -> bool {
        if let Err(error) = &saved
            && !std::mem::replace(&mut self.has_complained, true)
        {
            self.tell(format!(
                "Cannot save in {}: {error:#}",
                self.store.folder().display()
            ));
        }
        saved.is_ok()
    }

    fn apologise(&mut self, error: &anyhow::Error) {
        self.tell(format!("Sorry, {error:#}"));
    }

    fn tell(&mut self, notice: String) {
        self.events.push(Event::Notice(notice));
    }

    fn take_events(&mut self) -> Vec<Event> {
        for notice in self.store.take_notices() {
            if !self.told.contains(&notice) {
                self.told.push(notice.clone());
                self.tell(notice);
            }
        }
        std::mem::take(&mut self.events)
    }
}
