//! Whether the player has asked for everything to end, with `q` or Ctrl-C.
//!
//! It holds for the whole process, as a signal does. Whoever waits for a bot looks here now and
//! then, and ends that bot itself.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, no bot is asked for a move, and each has only a moment to exit.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}
