//! The event loop. It sleeps until a message comes or the app's deadline is due. Then it updates
//! the app, carries out the effects that the app asks for, and draws a frame. Start at [`serve`].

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

/// What is printed after quitting.
pub struct Report {
    /// For standard output.
    pub lines: Vec<String>,
    /// For standard error.
    pub notices: Vec<String>,
    /// What the player's program wrote to its standard error.
    pub remarks: Vec<String>,
    /// An error if the game ended because the player's program failed.
    pub outcome: Result<()>,
    /// The game up to that failure, if it has any moves.
    pub crashed_game: Option<Replay>,
}

/// The app and the threads that serve it.
struct Runtime {
    app: App,
    messages: Sender<Message>,
    /// It is `None` once the last game has been saved, on quitting.
    store: Option<StoreThread>,
    /// The threads that search for moves, one for each side. Each starts when it is first needed.
    planners: [Option<Sender<Box<Search>>>; 2],
    programs: Programs,
    /// This thread starts when the player first copies a text.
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
        // If a write fails, the terminal is gone. The game then quits in the usual way.
        let _ = serve(&runtime, messages, &inbox);

        // The save is started first, because leaving the full screen may block. It is waited for
        // last, so that a slow disk does not delay the return of the shell's screen.
        lock(&runtime).handle(Event::Quit);
        terminal::leave();
        let (lines, notices) = lock(&runtime).save_and_report(&inbox);
        let game = lock(&runtime).app.game().map(LiveGame::to_replay);
        let stopped = programs.stop();
        let mut report = Report {
            lines,
            notices,
            remarks: stopped.remarks,
            crashed_game: None,
            outcome: Ok(()),
        };
        report.notices.extend(stopped.notices);
        if let Some(failure) = stopped.failed {
            let seed = game.as_ref().map_or(0, |game| game.seed);
            report.outcome = Err(failure).with_context(|| format!("seed {seed}"));
            report.crashed_game = game.filter(|game| !game.moves.is_empty());
        }
        Ok(report)
    }
}

/// The loop itself. It returns when the player quits.
fn serve(
    runtime: &Mutex<Runtime>,
    messages: Sender<Message>,
    inbox: &Receiver<Message>,
) -> io::Result<()> {
    let mut display = Display::new();
    let mut deadline = show(runtime, &mut display)?;
    // The thread that reads keys starts only now, so that it does not delay the first frame.
    terminal::listen(messages);
    loop {
        for message in wait_for_messages(inbox, deadline) {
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

/// Sleeps until a message comes, and returns it with any others that are waiting. If `deadline`
/// comes first, the list is empty.
fn wait_for_messages(inbox: &Receiver<Message>, deadline: Option<Instant>) -> Vec<Message> {
    let first = match deadline {
        Some(deadline) => {
            let time_left = deadline.saturating_duration_since(Instant::now());
            inbox.recv_timeout(time_left).ok()
        }
        None => inbox.recv().ok(),
    };
    let mut messages = Vec::from_iter(first);
    messages.extend(inbox.try_iter().take(BATCH));
    messages
}

/// Draws a frame, and returns the time at which the app next needs to be woken.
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
    /// Gives `event` to the app, and carries out what the app asks for.
    fn handle(&mut self, event: Event) {
        if self.is_quitting {
            return;
        }
        // The date may have changed since the last key.
        if matches!(event, Event::Key(_)) {
            self.handle(Event::Today(ZonedDateTime::now()));
        }
        for effect in self.app.update(event, Instant::now()) {
            self.carry_out(effect);
        }
    }

    /// Slow work goes to another thread, which sends its result back as a message.
    fn carry_out(&mut self, effect: Effect) {
        let answers = self.messages.clone();
        match effect {
            Effect::Store(request) => {
                let store = self.store.as_mut().expect("it is there until quitting");
                store.send(request);
            }
            Effect::Search(search) => {
                let program = self.programs.of(search.side);
                let planner = self.planners[search.side.index()]
                    .get_or_insert_with(|| planner::spawn(answers, program));
                let _ = planner.send(search);
            }
            Effect::Generate(puzzle) => planner::work_aside(answers, move || {
                Event::Generated(Box::new(KnownLevel::generate(puzzle)))
            }),
            Effect::Prove(fingerprint, start) => planner::work_aside(answers, move || {
                Event::Proven(fingerprint, Par::prove(&start))
            }),
            Effect::Prepare(ticket, replay) => {
                planner::work_aside(answers, move || planner::prepare(ticket, &replay))
            }
            Effect::Copy(text) => {
                let clipboard = self
                    .clipboard
                    .get_or_insert_with(|| ClipboardThread::spawn(answers));
                clipboard.copy(text);
            }
            Effect::Quit => self.is_quitting = true,
        }
    }

    /// Finishes saving before Ctrl-Z stops the process. A stopped process keeps its file locks.
    #[cfg(unix)]
    fn prepare_to_stop(&mut self) {
        self.handle(Event::Interrupted);
        if let Some(store) = &mut self.store {
            store.wait();
        }
    }

    /// Quits, if that has not been done, and waits for the disk. Returns whether a game is saved.
    fn save(&mut self) -> bool {
        self.handle(Event::Quit);
        self.store.take().is_some_and(StoreThread::finish)
    }

    /// Saves, and returns the lines and the notices of the [`Report`].
    fn save_and_report(&mut self, inbox: &Receiver<Message>) -> (Vec<String>, Vec<String>) {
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
