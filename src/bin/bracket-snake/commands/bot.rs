//! `bot --games`: the autopilot without a screen, on all cores.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use bracket_snake::replay::Replay;
use bracket_snake::solver::{autopilot, rival};
use bracket_snake::{End, Game, Rival, Side, Start, Verdict, letters};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::cli::{BotArgs, wrong_call};
use crate::records::counted;

/// One game, as `--json` prints it.
#[derive(Serialize)]
struct Played {
    seed: u64,
    score: u64,
    steps: u64,
    size: u64,
    pairs: u64,
    end: &'static str,
    moves: String,
    #[serde(flatten)]
    round: Option<PlayedRound>,
    #[serde(skip)]
    time: Duration,
}

/// What a round of a duel adds to that.
#[derive(Serialize)]
struct PlayedRound {
    winner: Option<&'static str>,
    rival_score: u64,
    rival_moves: String,
}

pub fn run(args: &BotArgs, games: u32, out: &mut impl Write) -> Result<()> {
    let (_, Replay { mode, start, .. }) = super::games::for_bot(args)?;
    let first = args.game.seed.unwrap_or(1);
    let last = first.checked_add(u64::from(games - 1));
    let last =
        last.ok_or_else(|| wrong_call("the seeds would run past the largest; use a smaller --seed"))?;

    let (bar, taken) = (ProgressBar::new(games.into()), AtomicU32::new(0));
    bar.tick();
    let work = || {
        let numbers =
            std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed)).take_while(|&n| n < games);
        numbers
            .map(|n| play(&start, args.rival, first + u64::from(n), args.json))
            .inspect(|_| bar.inc(1))
            .collect::<Vec<_>>()
    };
    let mut played: Vec<Played> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a game does not panic")).collect()
    });
    bar.finish_and_clear();
    played.sort_unstable_by_key(|game| game.seed);

    if args.json {
        serde_json::to_writer(&mut *out, &played).map_err(std::io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    writeln!(
        out,
        "{mode} {}: {}, seeds {first} to {last}",
        start.setup().size,
        counted(games.into(), if start.is_duel() { "round" } else { "game" })
    )?;
    if let Some(rival) = args.rival {
        let count = |winner| {
            played.iter().flat_map(|game| &game.round).filter(|round| round.winner == winner).count()
        };
        let (won, lost, drawn) = (count(Some("bot")), count(Some("rival")), count(None));
        writeln!(out, "against {}: won {won}, lost {lost}, drawn {drawn}", rival.name())?;
    }
    summarise(&played, start.rules().has_stomach(), out)
}

fn play(start: &Start, against: Option<Rival>, seed: u64, with_moves: bool) -> Played {
    let (mut game, began) = (Game::new(start, seed), Instant::now());
    let moves = match against {
        Some(against) => rival::play(&mut game, [Rival::Hard, against]),
        None => [autopilot::play(&mut game), Vec::new()],
    };
    let [moves, rival_moves] = moves.map(|moves| if with_moves { letters(&moves) } else { String::new() });
    let winner = game.end().and_then(End::round_winner);
    Played {
        round: game.rival().map(|rival| PlayedRound {
            winner: winner.map(|side| if side == Side::First { "bot" } else { "rival" }),
            rival_score: rival.score(),
            rival_moves,
        }),
        seed,
        score: game.score(),
        steps: game.steps(),
        size: game.snake().size() as u64,
        pairs: game.pairs().into(),
        end: match game.end() {
            Some(End::Wall) => "wall",
            Some(End::Body { .. }) => "body",
            Some(End::FullStomach(_)) => "full stomach",
            Some(End::Stalemate) => "stalemate",
            Some(End::Filled | End::Solved) => "won",
            Some(End::Cleared) => "cleared",
            Some(End::Round(Verdict::Crashed(_))) => "crash",
            Some(End::Round(Verdict::HeadsMet { .. })) => "heads",
            Some(End::Round(Verdict::Outscored(_))) => "goal",
            None => "stalled",
        },
        moves,
        time: began.elapsed(),
    }
}

fn summarise(played: &[Played], has_pairs: bool, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{:<6}{:>10}{:>10}{:>12}{:>10}", "", "min", "median", "mean", "max")?;
    let figures = |game: &Played| [game.score, game.steps, game.size, game.pairs];
    for (column, name) in
        ["score", "steps", "size", "pairs"].into_iter().enumerate().take(3 + usize::from(has_pairs))
    {
        let mut values: Vec<u64> = played.iter().map(|game| figures(game)[column]).collect();
        values.sort_unstable();
        let count = values.len();
        let median = (values[(count - 1) / 2] + values[count / 2]) as f64 / 2.0;
        let mean = values.iter().sum::<u64>() as f64 / count as f64;
        writeln!(out, "{name:<6}{:>10}{median:>10}{mean:>12.1}{:>10}", values[0], values[count - 1])?;
    }
    let mut ends = BTreeMap::new();
    played.iter().for_each(|game| *ends.entry(game.end).or_insert(0) += 1);
    let ends: Vec<_> = ends.iter().map(|(end, count)| format!("{end} {count}")).collect();
    let seconds: f64 = played.iter().map(|game| game.time.as_secs_f64()).sum();
    let steps: u64 = played.iter().map(|game| game.steps).sum();
    writeln!(out, "ends: {}", ends.join(", "))?;
    Ok(writeln!(out, "time: {:.3} ms a move", 1000.0 * seconds / steps.max(1) as f64)?)
}
