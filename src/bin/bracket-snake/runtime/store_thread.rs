//! The thread that the store works on, so that the disk never holds up a move or a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use jiff::ZonedDateTime;

use super::StoreWorker;
use crate::app::{Event, Request};
use crate::terminal::Message;

/// How long quitting waits for one request. A disk that takes longer is not coming back.
const QUIT_PATIENCE: Duration = Duration::from_secs(15);

/// The main thread's end of it.
pub struct StoreThread {
    requests: Sender<Request>,
    /// After each request, whether the last game handed in is kept.
    progress: Receiver<bool>,
}

impl StoreThread {
    pub fn spawn(mut worker: StoreWorker, messages: Sender<Message>) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (report, progress) = mpsc::channel();
        std::thread::spawn(move || {
            let reply = |events: Vec<Event>| {
                events.into_iter().for_each(|event| _ = messages.send(Message::Event(event)))
            };
            reply(worker.open(&ZonedDateTime::now()));
            for request in inbox {
                reply(worker.handle(request, &ZonedDateTime::now()));
                let _ = report.send(worker.is_last_game_kept);
            }
            reply(worker.close());
        });
        Self { requests, progress }
    }

    pub fn send(&self, request: Request) {
        // The thread ends only by a panic, which ends the process.
        let _ = self.requests.send(request);
    }

    /// Waits until every request is done, and returns whether the last game handed in is kept.
    pub fn finish(self) -> bool {
        drop(self.requests);
        std::iter::from_fn(|| self.progress.recv_timeout(QUIT_PATIENCE).ok()).last().unwrap_or(false)
    }
}
