//! The programs that steer on the screen, from their start to their last words.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use bracket_snake::Side;

use super::remarks::Remarks;
use crate::program::interruption::interrupt;
use crate::program::{BotCommand, Ending, Failed, Program};

/// The program of each side, where there is one.
#[derive(Clone, Default)]
pub struct Programs {
    running: [Option<(String, Program)>; 2],
    remarks: Arc<Mutex<Remarks>>,
}

/// How the programs ended.
pub struct Stopped {
    /// What they wrote to their standard error.
    pub remarks: Vec<String>,
    /// For the player, about each that had to be killed.
    pub notices: Vec<String>,
    pub failed: Option<Failed>,
}

impl Programs {
    /// `names` mark each program's standard error, where two bots play each other.
    pub fn start(commands: &[Option<BotCommand>; 2], names: Option<[String; 2]>) -> Result<Self> {
        let mut programs = Self::default();
        for (index, command) in commands.iter().enumerate() {
            let Some(command) = command else { continue };
            let remarks = Arc::clone(&programs.remarks);
            let mark = names.as_ref().map(|names| format!("[{}] ", names[index]));
            let mark = mark.unwrap_or_default();
            let program = Program::start(command, move |line| {
                let mut remarks = remarks.lock().unwrap_or_else(PoisonError::into_inner);
                remarks.add(format!("{mark}{line}"));
            })?;
            programs.running[index] = Some((command.as_typed(), program));
        }
        Ok(programs)
    }

    pub fn of(&self, side: Side) -> Option<Program> {
        let (_, program) = self.running[side.index()].as_ref()?;
        Some(program.clone())
    }

    /// The player is waiting for the shell, so each has only a moment to exit.
    pub fn stop(&self) -> Stopped {
        interrupt();
        let (mut notices, mut failed) = (Vec::new(), None);
        for (name, program) in self.running.iter().flatten() {
            match program.stop() {
                Ok(Ending::Exited) => {}
                Ok(Ending::Killed) => notices.push(format!(
                    "the bot \"{name}\" had not exited half a second after its input ended, and \
                     was killed"
                )),
                Err(failure) => failed = failed.or(Some(failure)),
            }
        }
        let mut remarks = self.remarks.lock().unwrap_or_else(PoisonError::into_inner);
        Stopped {
            remarks: remarks.take(),
            notices,
            failed,
        }
    }
}
