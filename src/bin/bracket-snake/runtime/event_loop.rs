//! The event loop: it sleeps until a message or the app's deadline, runs the effects, and draws.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result};
use bracket_snake::replay::Replay;
use jiff::ZonedDateTime;

use super::clipboard::ClipboardThread;
use super::programs::Programs;
use super::store_thread::StoreThread;
use super::store_worker::StoreWorker;
use super::{Launch, planner};
use crate::app::App;
use crate::effect::{Effect, Search};
use crate::event::Event;
use crate::levels::{KnownLevel, Par};
use crate::live_game::LiveGame;
use crate::terminal::{self, Display, Message};
use crate::ui::Destination;

/// The most messages handled between two frames, so that a flood of keys cannot freeze the screen.
const BATCH: usize = 256;

/// What is left in the shell after quitting.
pub struct Report {
    /// For standard output.
    pub lines: Vec<String>,
    /// For standard error.
    pub notices: Vec<String>,
    /// What the player's program wrote to its standard error.
    pub remarks: Vec<String>,
    /// The program's fault, if that is what ended the game.
    pub outcome: Result<()>,
    /// The game up to that fault, if it has any moves.
    pub crashed_game: Option<Replay>,
}

/// The app and the threads that serve it.
struct Runtime {
    app: App,
    messages: Sender<Message>,
    /// There until everything is saved.
    store: Option<StoreThread>,
    /// One for each side, started by its first search.
    planners: [Option<Sender<Box<Search>>>; 2],
    programs: Programs,
    /// Started by the first copy.
    clipboard: Option<ClipboardThread>,
    is_quitting: bool,
}

/// The runtime is unlocked while a frame is written. So if the terminal takes no more output, the
/// signal thread can still save the game.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Launch {
    /// Takes over the terminal until the player quits.
    pub fn run(self, opening: Destination) -> Result<Report> {
        #[cfg(unix)]
        terminal::signals::wait_for_foreground();
        let (messages, inbox) = mpsc::channel();
        let programs = Programs::start(&self.programs, self.contestants)?;
        let worker = StoreWorker::new(self.store, self.file, self.recording);
        let runtime = Arc::new(Mutex::new(Runtime {
            app: App::new(
                opening,
                self.settings,
                terminal::size(),
                Instant::now(),
                rand::random(),
            ),
            messages: messages.clone(),
            store: Some(StoreThread::spawn(worker, messages.clone())),
            planners: [None, None],
            programs: programs.clone(),
            clipboard: None,
            is_quitting: false,
        }));

        terminal::leave_on_panic();
        #[cfg(unix)]
        {
            let (runtime, programs) = (Arc::clone(&runtime), programs.clone());
            terminal::signals::watch(messages.clone(), move || {
                lock(&runtime).save();
                programs.stop();
            })?;
        }
        // The size is read again now that its changes are being listened for.
        lock(&runtime).handle(Event::Resize(terminal::size()));
        if let Err(error) = terminal::enter() {
            terminal::leave();
            programs.stop();
            return Err(error).context("cannot set the terminal up; use --plain for line mode");
        }
        // A failed write means that the terminal is gone, which is one more way of quitting.
        let _ = serve(&runtime, messages, &inbox);

        // Saving begins first, in case leaving blocks, but the shell does not wait for a slow disk.
        lock(&runtime).handle(Event::Quit);
        terminal::leave();
        let (lines, mut notices) = lock(&runtime).last_words(&inbox);
        let game = lock(&runtime).app.game().map(LiveGame::to_replay);
        let seed = game.as_ref().map_or(0, |game| game.seed);
        let stopped = programs.stop();
        notices.extend(stopped.notices);
        Ok(Report {
            lines,
            notices,
            remarks: stopped.remarks,
            crashed_game: game.filter(|game| stopped.failed.is_some() && !game.moves.is_empty()),
            outcome: stopped
                .failed
                .map_or(Ok(()), Err)
                .with_context(|| format!("seed {seed}")),
        })
    }
}

fn serve(
    runtime: &Mutex<Runtime>,
    messages: Sender<Message>,
    inbox: &Receiver<Message>,
) -> io::Result<()> {
    let mut display = Display::new();
    let mut deadline = show(runtime, &mut display)?;
    // The thread for keys starts only now, as it would delay the first frame.
    terminal::listen(messages);
    loop {
        let first = match deadline {
            Some(deadline) => inbox
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok(),
            None => inbox.recv().ok(),
        };
        for message in first.into_iter().chain(inbox.try_iter().take(BATCH)) {
            #[cfg(unix)]
            if matches!(message, Message::Suspend) {
                lock(runtime).prepare_to_stop();
            }
            for event in terminal::act_on(message, &mut display)? {
                lock(runtime).handle(event);
            }
        }
        lock(runtime).handle(Event::Tick);
        if lock(runtime).is_quitting {
            return Ok(());
        }
        deadline = show(runtime, &mut display)?;
    }
}

/// Draws a frame, and returns when the app next needs to be woken.
fn show(runtime: &Mutex<Runtime>, display: &mut Display) -> io::Result<Option<Instant>> {
    let deadline = {
        let runtime = lock(runtime);

        display.draw(&runtime.app);
        runtime.app.deadline()
    };
    display.present()?;
    Ok(deadline)
}

impl Runtime {
    fn handle(&mut self, event: Event) {
        if self.is_quitting {
            return;
        }
        if matches!(event, Event::Key(_)) {
            self.handle(Event::Today(ZonedDateTime::now()));
        }
        for effect in self.app.update(event, Instant::now()) {
            match effect {
                Effect::Store(request) => self
                    .store
                    .as_mut()
                    .expect("it is there until quitting")
                    .send(request),
                Effect::Search(search) => {
                    let program = self.programs.of(search.side);
                    let spawn = || planner::spawn(self.messages.clone(), program);
                    let _ = self.planners[search.side.index()]
                        .get_or_insert_with(spawn)
                        .send(search);
                }
                Effect::Generate(puzzle) => planner::work_aside(self.messages.clone(), move || {
                    Event::Generated(Box::new(KnownLevel::generate(puzzle)))
                }),
                Effect::Prove(fingerprint, start) => {
                    planner::work_aside(self.messages.clone(), move || {
                        Event::Proven(fingerprint, Par::prove(&start))
                    })
                }
                Effect::Prepare(ticket, replay) => {
                    planner::work_aside(self.messages.clone(), move || {
                        planner::prepare(ticket, &replay)
                    })
                }
                Effect::Copy(text) => {
                    let spawn = || ClipboardThread::spawn(self.messages.clone());
                    self.clipboard.get_or_insert_with(spawn).copy(text);
                }
                Effect::Quit => self.is_quitting = true,
            }
        }
    }

    /// A stopped process may never go on, and would hold its locks all the while.
    #[cfg(unix)]
    fn prepare_to_stop(&mut self) {
        self.handle(Event::Interrupted);
        self.store.iter_mut().for_each(StoreThread::wait);
    }

    /// Quits, if that has not been done, and waits for the disk. Returns whether a game is saved.
    fn save(&mut self) -> bool {
        self.handle(Event::Quit);
        self.store.take().is_some_and(StoreThread::finish)
    }

    /// Saves, and returns the lines and the notices of the [`Report`].
    fn last_words(&mut self, inbox: &Receiver<Message>) -> (Vec<String>, Vec<String>) {
        let is_saved = self.save();
        if let Some(clipboard) = self.clipboard.take() {
            clipboard.finish();
        }
        // The store's last answers may change what there is to say.
        for message in inbox.try_iter() {
            if let Message::Event(
                answer @ (Event::Notice(_) | Event::Scores(_) | Event::Stored { .. }),
            ) = message
            {
                self.app.update(answer, Instant::now());
            }
        }
        let mut lines = self.app.shell_lines.lines();
        if is_saved {
            lines.push("The game is saved. To go on: bracket-snake --continue".into());
        }
        (lines, self.app.notices.warnings.clone())
    }
}
