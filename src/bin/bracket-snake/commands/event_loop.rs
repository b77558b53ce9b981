//! The event loop: it sleeps until a message or the app's deadline, runs the effects, and draws.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::planner::Planner;
use crate::app::{App, Effect, Event, Opening};
use crate::keys::Key;
use crate::settings::{Settings, SettingsFile};
use crate::store::{Claim, Report, Store, Worker};
use crate::terminal::{self, Message, Screen};
use crate::{daily, ui};

/// The most messages handled between two frames, so that a flood of keys cannot freeze the screen.
const BATCH: usize = 256;

/// All that a full-screen game needs, checked and ready.
pub struct Launch {
    pub store: Store,
    pub file: SettingsFile,
    pub settings: Settings,
    pub record: Option<PathBuf>,
    pub claim: Option<Claim>,
}

/// The app and the threads that serve it.
struct Session {
    app: App,
    messages: Sender<Message>,
    /// Gone once everything is saved.
    worker: Option<Worker>,
    planner: Option<Planner>,
    is_quitting: bool,
}

/// The session is unlocked while a frame is written. So if the terminal takes no more output, the
/// signal thread can still keep the game.
fn lock(session: &Mutex<Session>) -> MutexGuard<'_, Session> {
    session.lock().unwrap_or_else(PoisonError::into_inner)
}

fn teller(messages: &Sender<Message>) -> impl Fn(Event) + Send + 'static {
    let messages = messages.clone();
    move |event| drop(messages.send(Message::Event(event)))
}

impl Launch {
    pub fn run(self, opening: Opening) -> Result<()> {
        let (messages, inbox) = mpsc::channel();
        let app = App::new(opening, self.settings, terminal::size(), Instant::now(), rand::random());
        let worker = Some(Worker::spawn(self.store, self.file, self.record, self.claim, teller(&messages)));
        let session = Session { app, messages: messages.clone(), worker, planner: None, is_quitting: false };
        let session = Arc::new(Mutex::new(session));

        terminal::leave_on_panic();
        #[cfg(unix)]
        {
            let session = Arc::clone(&session);
            terminal::signals::watch(messages.clone(), move || {
                lock(&session).save();
                terminal::leave_raw_mode();
                std::process::exit(0);
            })?;
        }
        let entered = terminal::enter().context("cannot set the terminal up; use --plain for line mode");
        if entered.is_ok() {
            terminal::listen(messages);
            // A failed write means that the terminal is gone, which is one more way of quitting.
            let _ = serve(&session, &inbox);
        }

        let report = lock(&session).save();
        terminal::leave();
        entered?;
        say_farewell(&session, &report, &inbox);
        Ok(())
    }
}

fn serve(session: &Mutex<Session>, inbox: &Receiver<Message>) -> io::Result<()> {
    let mut screen = Screen::default();
    // The window may have changed before its changes were being listened for.
    let mut first = Some(Message::Event(Event::Resize(terminal::size())));
    loop {
        let mut events = Vec::new();
        for message in first.into_iter().chain(inbox.try_iter().take(BATCH)) {
            events.extend(translate(message, &mut screen)?);
        }
        let deadline = {
            let mut session = lock(session);
            events.into_iter().chain([Event::Tick]).for_each(|event| session.handle(event));
            if session.is_quitting {
                return Ok(());
            }
            ui::draw(&session.app, screen.blank(session.app.window));
            session.app.deadline()
        };
        screen.present()?;
        first = match deadline {
            Some(deadline) => inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => inbox.recv().ok(),
        };
    }
}

/// Does what a message asks of the terminal, and returns what the app should hear of it.
fn translate(message: Message, screen: &mut Screen) -> io::Result<Vec<Event>> {
    Ok(match message {
        Message::Event(event) => {
            if matches!(event, Event::Resize(_)) {
                screen.forget();
            }
            vec![event]
        }
        Message::Stop => vec![Event::Key(Key::CtrlC)],
        #[cfg(unix)]
        Message::SuspendKey => {
            terminal::leave();
            terminal::signals::suspend_job();
            vec![Event::Suspend]
        }
        #[cfg(unix)]
        Message::Suspend => {
            terminal::leave();
            terminal::signals::suspend();
            vec![Event::Suspend]
        }
        #[cfg(unix)]
        Message::Resume => {
            terminal::enter()?;
            screen.forget();
            vec![Event::Suspend, Event::Resize(terminal::size())]
        }
    })
}

impl Session {
    fn handle(&mut self, event: Event) {
        if self.is_quitting {
            return;
        }
        for effect in self.app.update(event, Instant::now()) {
            match effect {
                Effect::Store(errand) => {
                    self.worker.as_ref().expect("saving comes after quitting").send(errand)
                }
                Effect::Ask(ticket, question, view) => {
                    self.planner
                        .get_or_insert_with(|| Planner::spawn(teller(&self.messages)))
                        .ask(ticket, question, view);
                }
                Effect::Daily => self.handle(Event::Daily(Box::new(daily::game(Timestamp::now())))),
                Effect::Quit => self.is_quitting = true,
            }
        }
    }

    /// Quits, if that has not been done, and waits until everything is on disk.
    fn save(&mut self) -> Report {
        self.handle(Event::Key(Key::CtrlC));
        self.worker.take().map(Worker::finish).unwrap_or_default()
    }
}

fn say_farewell(session: &Mutex<Session>, report: &Report, inbox: &Receiver<Message>) {
    let (mut lines, on_screen) = {
        let app = &mut lock(session).app;
        (app.farewell(), app.notice.take().map(|(text, _)| text))
    };
    if report.kept {
        lines.push("The game is kept. To go on: bracket-snake --continue".into());
    }
    let unseen = inbox.try_iter().filter_map(|message| match message {
        Message::Event(Event::Notice(text)) => Some(text),
        _ => None,
    });
    // There may be no terminal left to say it to.
    on_screen.into_iter().chain(unseen).for_each(|notice| crate::cli::complain(&notice));
    lines.iter().for_each(|line| drop(writeln!(io::stdout(), "{line}")));
}
