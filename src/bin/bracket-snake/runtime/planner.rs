//! The thread that searches for hints and steers the autopilot, the rivals and a program, so that
//! thinking never blocks a key.

use std::sync::mpsc::{self, Sender};

use bracket_snake::bot::Bot;
use bracket_snake::solver::{self, Solution, autopilot, rival};
use bracket_snake::{Opponent, Side};

use crate::app::{Event, Question, Search};
use crate::program::Program;
use crate::records::own_level::Order;
use crate::terminal::Message;

/// Runs one search to its end. There is no answer if it takes a `program` that fails.
pub fn answer(search: &Search, mut program: Option<&mut impl Bot>) -> Option<Event> {
    let solution = match search.question {
        Question::Hint => solver::hint(&search.view),
        Question::Autopilot => Solution::Found(autopilot::plan(&search.view)),
        Question::Program => Solution::Found(program?.plan(&search.view).ok()?),
        Question::Duel(pilots) => {
            let choose = |side: Side| {
                let view = search.view.clone().seen_by(side);
                match pilots[side.index()] {
                    Opponent::Human => Some(view.snake().heading()),
                    Opponent::Computer(rival) => Some(rival::next_move(rival, &view)),
                    Opponent::Program => program.as_mut()?.plan(&view).ok()?.first().copied(),
                }
            };
            Solution::Found(Side::BOTH.into_iter().map(choose).collect::<Option<_>>()?)
        }
    };
    Some(Event::Answer(search.ticket, solution))
}

/// Makes the puzzle that was ordered.
pub fn generate(order: Order) -> Event {
    Event::Generated(order, Box::new(order.generate()))
}

/// Starts the thread, and returns where to send it searches.
pub(super) fn spawn(
    messages: Sender<Message>,
    mut program: Option<Program>,
) -> Sender<Box<Search>> {
    let (searches, inbox) = mpsc::channel::<Box<Search>>();
    std::thread::spawn(move || {
        while let Ok(first) = inbox.recv() {
            // Only the newest search is still about the position on screen.
            let newest = inbox.try_iter().last().unwrap_or(first);
            if let Some(event) = answer(&newest, program.as_mut()) {
                let _ = messages.send(Message::Event(event));
            }
        }
    });
    searches
}
