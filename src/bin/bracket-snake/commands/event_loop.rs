//! The event loop: it sleeps until a message or the app's deadline, runs the effects, and draws.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result};

use super::planner::Planner;
use crate::app::{App, Effect, Event, Opening};
use crate::settings::{Settings, SettingsFile};
use crate::store::{Recording, Report, Store, StoreWorker, Worker};
use crate::terminal::{self, Message, Screen};
use crate::{cli, ui};

/// The most messages handled between two frames, so that a flood of keys cannot freeze the screen.
const BATCH: usize = 256;

/// All that a full-screen game needs, checked and ready.
pub struct Launch {
    pub store: Store,
    pub file: SettingsFile,
    pub settings: Settings,
    pub recording: Option<Recording>,
}

/// The app and the threads that serve it.
struct Host {
    app: App,
    messages: Sender<Message>,
    /// There until everything is saved.
    worker: Option<Worker>,
    planner: Option<Planner>,
    is_quitting: bool,
}

/// The host is unlocked while a frame is written. So if the terminal takes no more output, the
/// signal thread can still keep the game.
fn lock(host: &Mutex<Host>) -> MutexGuard<'_, Host> {
    host.lock().unwrap_or_else(PoisonError::into_inner)
}

fn teller(messages: &Sender<Message>) -> impl Fn(Event) + Send + 'static {
    let messages = messages.clone();
    move |event| drop(messages.send(Message::Event(event)))
}

impl Launch {
    pub fn run(self, opening: Opening) -> Result<()> {
        #[cfg(unix)]
        terminal::signals::wait_for_foreground();
        let (messages, inbox) = mpsc::channel();
        let app = App::new(opening, self.settings, terminal::size(), Instant::now(), rand::random());
        let worker =
            Worker::spawn(StoreWorker::new(self.store, self.file, self.recording), teller(&messages));
        let host =
            Host { app, messages: messages.clone(), worker: Some(worker), planner: None, is_quitting: false };
        let host = Arc::new(Mutex::new(host));

        terminal::leave_on_panic();
        #[cfg(unix)]
        {
            let host = Arc::clone(&host);
            terminal::signals::watch(messages.clone(), move || {
                lock(&host).save();
                terminal::leave_raw_mode();
            })?;
        }
        // The size is read again now that its changes are being listened for.
        lock(&host).handle(Event::Resize(terminal::size()));
        terminal::enter()
            .inspect_err(|_| terminal::leave())
            .context("cannot set the terminal up; use --plain for line mode")?;
        // A failed write means that the terminal is gone, which is one more way of quitting.
        let mut screen = Screen::default();
        let _ = show_first_frame(&host, &mut screen).and_then(|()| {
            terminal::listen(messages.clone());
            serve(&host, &inbox, &mut screen)
        });

        // Saving begins first, in case leaving blocks, but the shell does not wait for a slow disk.
        lock(&host).handle(Event::Quit);
        terminal::leave();
        let report = lock(&host).save();
        say_farewell(&host, &report, &inbox);
        #[cfg(unix)]
        terminal::signals::pass_on_ending_signal();
        Ok(())
    }
}

/// It comes before the thread for input, which would only delay it.
fn show_first_frame(host: &Mutex<Host>, screen: &mut Screen) -> io::Result<()> {
    lock(host).draw(screen);
    screen.present()
}

fn serve(host: &Mutex<Host>, inbox: &Receiver<Message>, screen: &mut Screen) -> io::Result<()> {
    loop {
        let deadline = lock(host).app.deadline();
        let first = match deadline {
            Some(deadline) => inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => inbox.recv().ok(),
        };
        let mut events = Vec::new();
        for message in first.into_iter().chain(inbox.try_iter().take(BATCH)) {
            events.extend(translate(message, screen)?);
        }
        {
            let mut host = lock(host);
            events.into_iter().chain([Event::Tick]).for_each(|event| host.handle(event));
            if host.is_quitting {
                return Ok(());
            }
            host.draw(screen);
        }
        screen.present()?;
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
        Message::Repaint => {
            screen.forget();
            Vec::new()
        }
        #[cfg(unix)]
        Message::SuspendKey if !terminal::signals::has_job_control() => vec![Event::Interrupted],
        #[cfg(unix)]
        Message::SuspendKey => {
            terminal::leave();
            terminal::signals::suspend_job();
            vec![Event::Interrupted]
        }
        #[cfg(unix)]
        Message::Suspend => {
            terminal::leave();
            terminal::signals::suspend();
            vec![Event::Interrupted]
        }
        #[cfg(unix)]
        Message::Resume => {
            terminal::enter()?;
            screen.forget();
            vec![Event::Interrupted, Event::Resize(terminal::size())]
        }
    })
}

impl Host {
    fn handle(&mut self, event: Event) {
        if self.is_quitting {
            return;
        }
        for effect in self.app.update(event, Instant::now()) {
            match effect {
                Effect::Store(request) => {
                    // After saving, there is nothing new to store.
                    if let Some(worker) = &self.worker {
                        worker.send(request);
                    }
                }
                Effect::Ask(ticket, question, view) => {
                    self.planner
                        .get_or_insert_with(|| Planner::spawn(teller(&self.messages)))
                        .ask(ticket, question, view);
                }
                Effect::Quit => self.is_quitting = true,
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.wants_mouse = self.app.is_steered();
        ui::draw(&self.app, screen.blank(self.app.window));
    }

    /// Quits, if that has not been done, and waits until everything is on disk.
    fn save(&mut self) -> Report {
        self.handle(Event::Quit);
        self.worker.take().map(Worker::finish).unwrap_or_default()
    }
}

fn say_farewell(host: &Mutex<Host>, report: &Report, inbox: &Receiver<Message>) {
    let (mut lines, on_screen) = {
        let app = &mut lock(host).app;
        (app.farewell(), std::mem::take(&mut app.notices.lines))
    };
    if report.kept {
        lines.push("The game is kept. To go on: bracket-snake --continue".into());
    }
    let unseen = inbox.try_iter().filter_map(|message| match message {
        Message::Event(Event::Notice(text)) => Some(text),
        _ => None,
    });
    // There may be no terminal left to say it to.
    on_screen.into_iter().chain(unseen).for_each(|notice| cli::complain(&notice));
    lines.iter().for_each(|line| drop(writeln!(io::stdout(), "{line}")));
}
