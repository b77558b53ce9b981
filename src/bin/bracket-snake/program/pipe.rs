//! A pipe to a program, on which nobody waits for ever.
//!
//! Killing a program closes its pipes. But a child of its may have left the process group, and
//! still hold them open.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::interruption::is_interrupted;

/// How often a wait looks whether it is still wanted.
const LOOK_EVERY: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 100_000_000,
};

/// A pipe that has any room takes this many bytes without a wait.
const SURE_TO_FIT: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

/// One end of a pipe.
pub struct Pipe<T> {
    end: T,
    is_cut: Arc<AtomicBool>,
}

impl<T: AsFd> Pipe<T> {
    /// Any wait on it fails once `is_cut` is set.
    pub fn new(end: T, is_cut: &Arc<AtomicBool>) -> Self {
        Self {
            end,
            is_cut: Arc::clone(is_cut),
        }
    }

    fn wait_until(&self, ready: PollFlags) -> io::Result<()> {
        let mut watched = [PollFd::new(&self.end, ready)];
        while retry_on_intr(|| poll(&mut watched, Some(&LOOK_EVERY)))? == 0 {
            if self.is_cut.load(Ordering::SeqCst) || is_interrupted() {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
        }
        Ok(())
    }
}

impl<T: AsFd + Read> Read for Pipe<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wait_until(PollFlags::IN)?;
        self.end.read(buffer)
    }
}

impl<T: AsFd + Write> Write for Pipe<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wait_until(PollFlags::OUT)?;
        self.end.write(&bytes[..bytes.len().min(SURE_TO_FIT)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.end.flush()
    }
}
