//! The thread that searches for hints and steers the autopilot, so that thinking never blocks a key.

use std::sync::mpsc::{self, Sender};

use bracket_snake::View;
use bracket_snake::solver::{self, Solution, autopilot};

use crate::app::{Event, Question, Ticket};

pub struct Planner(Sender<(Ticket, Question, Box<View>)>);

impl Planner {
    pub fn spawn(tell: impl Fn(Event) + Send + 'static) -> Self {
        let (questions, inbox) = mpsc::channel::<(Ticket, Question, Box<View>)>();
        std::thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                // Only the newest question is still about the position on screen.
                let (ticket, question, view) = inbox.try_iter().last().unwrap_or(first);
                let answer = match question {
                    Question::Hint => solver::hint(&view),
                    Question::Autopilot => Solution::Found(autopilot::plan(&view)),
                };
                tell(Event::Answer(ticket, answer));
            }
        });
        Self(questions)
    }

    pub fn ask(&self, ticket: Ticket, question: Question, view: Box<View>) {
        // The thread ends only by a panic, which ends the process.
        let _ = self.0.send((ticket, question, view));
    }
}
