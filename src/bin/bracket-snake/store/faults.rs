//! Failures on demand, for the tests.

use std::cell::Cell;
use std::io;
use std::ops::Range;

thread_local! {
    static CHANGES_MADE: Cell<usize> = const { Cell::new(0) };
    static FAILING: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

/// Numbers this thread's changes to the disk from 0 again, and makes those in `failing` fail.
/// Returns how many were tried since the last call.
pub fn fail(failing: Range<usize>) -> usize {
    FAILING.set((failing.start, failing.end));
    CHANGES_MADE.replace(0)
}

pub(super) fn strike() -> io::Result<()> {
    let (start, end) = FAILING.get();
    let number = CHANGES_MADE.replace(CHANGES_MADE.get() + 1);
    if (start..end).contains(&number) {
        Err(io::ErrorKind::StorageFull.into())
    } else {
        Ok(())
    }
}
