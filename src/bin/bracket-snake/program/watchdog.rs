//! Noticing a program that takes too long.
//!
//! The thread that asks blocks on the pipes itself, which is quickest, and so another keeps the
//! time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;

/// The time is counted in ticks, so that time spent stopped by Ctrl-Z is only one of them.
const TICKS_ALLOWED: u32 = 50;

/// The count of a watchdog that has been dropped.
const DISMISSED: u64 = u64::MAX;

/// A thread that sleeps unless something is being waited for.
pub struct Watchdog {
    /// It goes up as each wait begins and ends, so it is odd during one.
    count: Arc<AtomicU64>,
    thread: Thread,
}

impl Watchdog {
    pub fn start(timeout: Duration, on_timeout: impl FnOnce() + Send + 'static) -> Self {
        let count = Arc::new(AtomicU64::new(0));
        let watched = Arc::clone(&count);
        let watch = move || {
            let (mut last, mut ticks) = (0, 0);
            loop {
                let now = watched.load(Ordering::SeqCst);
                (last, ticks) = (now, if now == last { ticks + 1 } else { 0 });
                if now == DISMISSED {
                    return;
                } else if now.is_multiple_of(2) {
                    thread::park();
                } else if ticks < TICKS_ALLOWED {
                    thread::sleep(timeout / TICKS_ALLOWED);
                } else {
                    return on_timeout();
                }
            }
        };
        Self {
            count,
            thread: thread::spawn(watch).thread().clone(),
        }
    }

    /// Runs `wait` against the clock.
    pub fn guard<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.count.fetch_add(1, Ordering::SeqCst);
        self.thread.unpark();
        let result = wait();
        self.count.fetch_add(1, Ordering::SeqCst);
        result
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.count.store(DISMISSED, Ordering::SeqCst);
        self.thread.unpark();
    }
}
