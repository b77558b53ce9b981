//! One bot's place in a pair: its process, which is started afresh after a failure.

use bracket_snake::bot::{Bot, Failure};
use bracket_snake::{Direction, View};
use indicatif::ProgressBar;

use crate::commands::batch::say_above;
use crate::commands::entrants::{Entrant, Player};
use crate::program::{Ending, Program};

/// After this many failures in a row, a bot loses its pair's other rounds unplayed.
const FAILURES_IN_A_ROW: u32 = 3;

/// A bot that plays the rounds of one pair.
pub struct Seat<'a> {
    entrant: &'a Entrant,
    bar: &'a ProgressBar,
    /// Started by the first question of a round, unless it still runs.
    program: Option<Program>,
    /// Why the program could not be started for this round.
    cannot_start: Option<String>,
    failures_in_a_row: u32,
}

impl<'a> Seat<'a> {
    pub fn new(entrant: &'a Entrant, bar: &'a ProgressBar) -> Self {
        Self {
            entrant,
            bar,
            program: None,
            cannot_start: None,
            failures_in_a_row: 0,
        }
    }

    /// Whether it has failed too often to be tried again.
    pub fn is_out(&self) -> bool {
        self.failures_in_a_row >= FAILURES_IN_A_ROW
    }

    /// Notes a round that it played without failing.
    pub fn note_success(&mut self) {
        self.failures_in_a_row = 0;
    }

    /// Ends its process after a failure. Returns what it did, and the remedy if there is one.
    pub fn note_failure(&mut self) -> String {
        self.failures_in_a_row += 1;
        match self.program.take().map(|program| program.stop()) {
            Some(Err(failed)) => format!("at step {}, it {}", failed.step, failed.fault),
            _ => format!(
                "it cannot be run: {}",
                self.cannot_start.take().unwrap_or_default()
            ),
        }
    }

    /// Ends its process after its last round. Returns whether that had to be killed.
    pub fn leave(&mut self) -> bool {
        let ending = self.program.take().map(|program| program.stop());
        matches!(ending, Some(Ok(Ending::Killed)))
    }
}

impl Bot for Seat<'_> {
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure> {
        let command = match &self.entrant.player {
            &Player::BuiltIn(mut rival) => return rival.plan(view),
            Player::Program(command) => command,
        };
        if let Some(program) = &mut self.program {
            return program.plan(view);
        }
        let (name, bar) = (self.entrant.name.clone(), self.bar.clone());
        let pass_on = move |line| say_above(&bar, &format!("[{name}] {line}"));
        let program = Program::start(command, pass_on)
            .inspect_err(|error| self.cannot_start = Some(error.cause.clone()))?;
        self.program.insert(program).plan(view)
    }
}
