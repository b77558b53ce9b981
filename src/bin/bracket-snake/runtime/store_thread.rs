//! The thread that the store works on, so that the disk never holds up a move or a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use jiff::ZonedDateTime;

use super::store_worker::StoreWorker;
use crate::effect::Request;
use crate::event::Event;
use crate::terminal::Message;

/// How long to wait for one request. A disk that takes longer is not coming back.
const PATIENCE: Duration = Duration::from_secs(15);

/// The main thread's end of it.
pub struct StoreThread {
    requests: Sender<Request>,
    /// After opening and after each request, whether the last game handed in is saved.
    progress: Receiver<bool>,
    unanswered: usize,
    is_last_game_saved: bool,
}

impl StoreThread {
    pub fn spawn(mut worker: StoreWorker, messages: Sender<Message>) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (report, progress) = mpsc::channel();
        std::thread::spawn(move || {
            let reply = |events: Vec<Event>| {
                events
                    .into_iter()
                    .for_each(|event| _ = messages.send(Message::Event(event)))
            };
            reply(worker.open(&ZonedDateTime::now()));
            let _ = report.send(false);
            for request in inbox {
                reply(worker.handle(request, &ZonedDateTime::now()));
                let _ = report.send(worker.is_last_game_saved);
            }
            reply(worker.close());
        });
        Self {
            requests,
            progress,
            unanswered: 1,
            is_last_game_saved: false,
        }
    }

    pub fn send(&mut self, request: Request) {
        self.unanswered += 1;
        // The thread ends only by a panic, which ends the process.
        let _ = self.requests.send(request);
    }

    /// Waits until every request so far is done.
    pub fn wait(&mut self) {
        while self.unanswered > 0
            && let Ok(is_saved) = self.progress.recv_timeout(PATIENCE)
        {
            self.is_last_game_saved = is_saved;
            self.unanswered -= 1;
        }
    }

    /// Lets the thread end, and returns whether the last game handed in is saved.
    pub fn finish(mut self) -> bool {
        self.wait();
        if self.unanswered > 0 {
            return false;
        }
        drop(self.requests);
        // This returns when the thread has made its last try at storing, and is gone.
        let _ = self.progress.recv_timeout(PATIENCE);
        self.is_last_game_saved
    }
}
