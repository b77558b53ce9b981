//! What `bot --games` and a league share: seeds, cores, a progress bar, and Ctrl-C.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Mutex;
use std::thread;

use anyhow::Result;
use bracket_snake::Start;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::wrong_call;
use crate::program::interruption::{interrupt, is_interrupted};

/// The `count` seeds from `first`, or from 1.
pub fn seeds(first: Option<u64>, count: u32) -> Result<RangeInclusive<u64>> {
    let first = first.unwrap_or(1);
    match first.checked_add(u64::from(count - 1)) {
        Some(last) => Ok(first..=last),
        None => Err(wrong_call(
            "the seeds would run past the largest; use a smaller --seed",
        )),
    }
}

/// `seed 1`, or `seeds 1 to 20`.
pub fn seeds_in_words(first: u64, last: u64) -> String {
    if first == last {
        format!("seed {first}")
    } else {
        format!("seeds {first} to {last}")
    }
}

/// `20x15`, or `20x15, wrap`.
pub fn board_in_words(start: &Start) -> String {
    let wrap = if start.rules().wrap { ", wrap" } else { "" };
    format!("{}{wrap}", start.setup().size)
}

/// Does `work` for each job, on all cores. No job is begun after an error or an interruption.
pub fn on_all_cores<Job>(
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Result<()> + Sync,
) -> Result<()> {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().ok()?.next().filter(|_| !is_interrupted());
    let worker = || {
        std::iter::from_fn(next_job)
            .try_for_each(&work)
            .inspect_err(|_| interrupt())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().expect("a game does not panic"))
    })
}

/// A bar on standard error, if that is a terminal. It is ASCII, which every locale shows.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len}")
        .expect("the template is valid")
        .progress_chars("#>-");
    let bar = ProgressBar::new(length)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}

/// Prints a line to standard error, above the bar.
pub fn say_above(bar: &ProgressBar, line: &str) {
    bar.suspend(|| _ = io::stderr().write_all(format!("{line}\n").as_bytes()));
}

/// Runs `play`, for which Ctrl-C is an interruption. So it can end its bots and print what it has.
/// The process then dies of the signal, as a shell or a script expects.
#[cfg(unix)]
pub fn interruptibly(play: impl FnOnce() -> Result<()>) -> Result<()> {
    use crate::terminal::signals;

    /// After this long, `play` is stuck on its output.
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(5);

    signals::before_ending(|| {
        interrupt();
        thread::sleep(PATIENCE);
    })?;
    let outcome = play();
    signals::pass_on_ending_signal();
    outcome
}

/// Runs `play`, for which Ctrl-C is an interruption. So it can end its bots and print what it has.
#[cfg(windows)]
pub fn interruptibly(play: impl FnOnce() -> Result<()>) -> Result<()> {
    ctrlc::set_handler(interrupt)?;
    play()?;
    anyhow::ensure!(!is_interrupted(), "stopped by Ctrl-C");
    Ok(())
}
