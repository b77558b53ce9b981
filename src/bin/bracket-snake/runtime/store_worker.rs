//! Carrying out the app's requests to the store.

use anyhow::Result;
use bracket_snake::Mode;
use bracket_snake::replay::Replay;
use jiff::{Timestamp, ZonedDateTime};

use crate::effect::{Claim, Request, Unfinished};
use crate::event::Event;
use crate::id::Id;
use crate::live_game::timeline::Timeline;
use crate::records::{Record, Records};
use crate::settings::SettingsFile;
use crate::store::{self, Recording, Store, make_practice};

/// Turns each request into calls to the store, and their results into events.
pub struct StoreWorker {
    store: Store,
    settings: SettingsFile,
    recording: Option<Recording>,
    /// Finished games that could not be stored yet. They are tried again.
    unstored: Vec<Finished>,
    /// The games that the app was told of before they were stored.
    counted_early: Vec<Id>,
    has_complained: bool,
    /// Whether the last game handed in was saved, to be continued.
    pub is_last_game_saved: bool,
    events: Vec<Event>,
    /// Each notice is given once.
    told: Vec<String>,
}

/// A game that has ended.
struct Finished {
    id: Id,
    replay: Replay,
    date: Timestamp,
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
            is_last_game_saved: false,
            events,
            told,
        }
    }

    /// Reads what the app needs to know from the start.
    pub fn open(&mut self, now: &ZonedDateTime) -> Vec<Event> {
        self.events.push(Event::Today(now.clone()));
        self.list_saved_games();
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
            Request::Save(game) => self.save(&game),
            Request::Leave(game) => {
                self.save(&game);
                self.store.release(game.id);
                self.record(&game.replay);
                self.list_saved_games();
            }
            Request::Release(id) => self.store.release(id),
            Request::Record(replay) => self.record(&replay),
            Request::Forget(id) => {
                let forgotten = self.store.forget(id);
                self.check_saved(forgotten);
                self.is_last_game_saved = false;
            }
            Request::Finish(id, replay) => self.finish(id, *replay, now.timestamp()),
            Request::Continue(id) => {
                let claimed = self
                    .store
                    .claim(id)
                    .map(|claim| Event::Claimed(Box::new(claim)));
                self.answer(claimed);
                self.list_saved_games();
            }
            Request::Daily(id, fresh) => {
                let claimed = self
                    .claim_daily(id, *fresh)
                    .map(|claim| Event::Claimed(Box::new(claim)));
                self.answer(claimed);
                self.list_saved_games();
            }
            Request::Load(id) => {
                let replay = self.replay(id);
                self.answer(replay.map(|replay| Event::Loaded(id, Box::new(replay))));
            }
            Request::LoadResult(id) => {
                let result = self.replay(id).map(|replay| {
                    let timeline = Timeline::at_the_end(&replay);
                    Event::LoadedResult(id, Box::new(replay), Box::new(timeline))
                });
                self.answer(result);
            }
            Request::Discard(id) => {
                match self.store.discard(id, now.date()) {
                    Ok(true) => {}
                    Ok(false) => self.tell(
                        "Today's puzzle was only restarted, so its hints still count.".into(),
                    ),
                    Err(error) => self.apologise(&error),
                }
                self.is_last_game_saved = false;
                self.list_saved_games();
            }
            Request::Refresh => {
                self.list_saved_games();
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

    fn save(&mut self, game: &Unfinished) {
        let saved = self.store.save(game.id, &game.replay);
        self.is_last_game_saved = self.check_saved(saved);
        if let Some(file) = game.file.as_ref().filter(|_| self.is_last_game_saved) {
            let noted = self.store.note_level_file(game.id, file);
            self.check_saved(noted);
        }
    }

    /// The replay of a finished game, even if it could not be stored.
    fn replay(&self, id: Id) -> Result<Replay> {
        match self.unstored.iter().find(|game| game.id == id) {
            Some(game) => Ok(game.replay.clone()),
            None => self.store.replay(id),
        }
    }

    fn finish(&mut self, id: Id, mut replay: Replay, date: Timestamp) {
        self.is_last_game_saved = false;
        self.unstored.push(Finished {
            id,
            replay: replay.clone(),
            date,
        });
        self.store_finished_games();
        let mut games = self.new_scores();
        // A game that could not be stored still counts for as long as this process runs.
        if !games.iter().any(|game| game.id == id) {
            self.counted_early.push(id);
            games.push(Record::new(id, date, &replay, &replay.game()));
        }
        let is_practice = games.iter().any(|game| game.id == id && game.practice);
        if is_practice {
            make_practice(&mut replay);
        }
        self.record(&replay);
        self.events
            .extend([Event::Scores(games), Event::Stored { id, is_practice }]);
    }

    fn store_finished_games(&mut self) {
        for game in std::mem::take(&mut self.unstored) {
            let stored = self.store.finish(game.id, &game.replay, game.date);
            if !self.check_saved(stored) {
                self.unstored.push(game);
            }
        }
    }

    /// An attempt that could not be stored yet has counted all the same.
    fn claim_daily(&mut self, id: Id, mut fresh: Replay) -> Result<Claim> {
        let is_played = |game: &Finished| game.replay.daily && game.replay.seed == fresh.seed;
        if self.unstored.iter().any(is_played) {
            make_practice(&mut fresh);
        }
        self.store.claim_daily(id, fresh)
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

    fn list_saved_games(&mut self) {
        match self.store.saved_games() {
            Ok(games) => self.events.push(Event::SavedGames(games)),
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
