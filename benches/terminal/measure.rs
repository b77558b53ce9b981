//! Readings from a running process, and statistics.

use std::time::{Duration, Instant};

use crate::pty::{Pty, field};

pub const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// The time that all threads have spent on a core, in milliseconds.
pub fn cpu(pty: &Pty) -> f64 {
    pty.sum_over_threads("schedstat", |text| field(text, "")) as f64 / 1e6
}

/// A size from `/proc/PID/status`, in megabytes.
pub fn memory(pty: &Pty, name: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", pty.pid())).unwrap();
    field(&status, name).unwrap() as f64 * 1024.0 / 1e6
}

pub fn drain(pty: &mut Pty, duration: Duration) {
    let end = Instant::now() + duration;
    while pty
        .read(end.saturating_duration_since(Instant::now()))
        .is_some()
        && Instant::now() < end
    {}
}

/// Reads until `is_done`, and returns when the output that did it arrived.
pub fn arrival(pty: &mut Pty, is_done: impl Fn(&Pty) -> bool) -> Instant {
    let deadline = Instant::now() + Duration::from_secs(10);
    loop {
        let time = pty
            .read(deadline.saturating_duration_since(Instant::now()))
            .filter(|&time| time < deadline);
        let time = time.unwrap_or_else(|| panic!("waited in vain:\n{}", pty.text()));
        if is_done(pty) {
            return time;
        }
    }
}
