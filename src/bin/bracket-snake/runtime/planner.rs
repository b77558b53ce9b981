//! The thread that searches for hints and steers the autopilot and the rivals, so that thinking never blocks a key.

use std::sync::mpsc::{self, Sender};

use bracket_snake::Side;
use bracket_snake::solver::{self, Solution, autopilot, rival};

use crate::app::{Event, Question, Search};
use crate::records::own_level::Order;
use crate::terminal::Message;

/// Runs one search to its end.
pub fn answer(search: &Search) -> Event {
    let solution = match search.question {
        Question::Hint => solver::hint(&search.view),
        Question::Autopilot => Solution::Found(autopilot::plan(&search.view)),
        Question::Duel(pilots) => {
            let choose = |side: Side| {
                let view = search.view.view_of(side);
                pilots[side.index()].map_or(view.snake().heading(), |pilot| rival::next_move(pilot, &view))
            };
            Solution::Found(Side::BOTH.map(choose).into())
        }
    };
    Event::Answer(search.ticket, solution)
}

/// Makes the puzzle that was ordered.
pub fn generate(order: Order) -> Event {
    Event::Generated(order, Box::new(order.generate()))
}

/// Starts the thread, and returns where to send it searches.
pub(super) fn spawn(messages: Sender<Message>) -> Sender<Box<Search>> {
    let (searches, inbox) = mpsc::channel::<Box<Search>>();
    std::thread::spawn(move || {
        while let Ok(first) = inbox.recv() {
            // Only the newest search is still about the position on screen.
            let newest = inbox.try_iter().last().unwrap_or(first);
            let _ = messages.send(Message::Event(answer(&newest)));
        }
    });
    searches
}
