//! The threads that think: for hints, bots, pars and new puzzles. Thinking never holds up a key.

use std::sync::mpsc::{self, Sender};

use bracket_snake::bot;
use bracket_snake::replay::Replay;
use bracket_snake::solver::{self, autopilot, rival};

use crate::effect::{Bot, Question, Search, Ticket};
use crate::event::Event;
use crate::live_game::timeline::Timeline;
use crate::program::Program;
use crate::terminal::Message;

/// Runs one search to its end. There is no answer if it takes a `program` that fails.
pub fn answer(search: &Search, program: Option<&mut impl bot::Bot>) -> Option<Event> {
    let Search { ticket, view, .. } = search;
    let moves = match search.question {
        Question::Hint => return Some(Event::Hint(*ticket, solver::hint(view))),
        Question::Moves(Bot::Autopilot) => autopilot::plan(view),
        Question::Moves(Bot::Rival(strength)) => vec![rival::next_move(strength, view)],
        Question::Moves(Bot::Program) => program?.plan(view).ok()?,
    };
    Some(Event::Moves(*ticket, moves))
}

/// Plays a long game through.
pub fn prepare(ticket: Ticket, replay: &Replay) -> Event {
    Event::Prepared(ticket, Some(Box::new(Timeline::at_the_end(replay))))
}

/// Does `work` on a thread of its own, so that it waits behind no search.
pub(super) fn work_aside(messages: Sender<Message>, work: impl FnOnce() -> Event + Send + 'static) {
    std::thread::spawn(move || _ = messages.send(Message::Event(work())));
}

/// Starts one side's planner, and returns where to send it searches.
pub(super) fn spawn(
    messages: Sender<Message>,
    mut program: Option<Program>,
) -> Sender<Box<Search>> {
    let (searches, inbox) = mpsc::channel::<Box<Search>>();
    std::thread::spawn(move || {
        while let Ok(first) = inbox.recv() {
            // Only the newest search is still about the position on screen.
            let newest = inbox.try_iter().last().unwrap_or(first);
            // A program's fault ends the game as `q` would.
            let event = answer(&newest, program.as_mut()).unwrap_or(Event::Quit);
            let _ = messages.send(Message::Event(event));
        }
    });
    searches
}
