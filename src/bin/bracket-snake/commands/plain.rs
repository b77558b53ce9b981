//! Line mode: letters in, plain text out.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;
use bracket_snake::replay::{MAX_MOVES, Replay};
use bracket_snake::{Direction, End, Game, Mode, Stomach};

use super::level_names::{find_level, grade_alone};
use crate::cli::{HowToPlayArgs, complain};
use crate::levels::{Collection, KnownLevel, Origin};
use crate::live_game::GamePlan;
use crate::records::share;
use crate::store::Recording;

const PROMPT: &str = "Control the snake (a,s,d,w): ";

pub fn run(plan: GamePlan, args: &HowToPlayArgs, out: &mut impl Write) -> Result<()> {
    let mut replay = GamePlan {
        turn_based: true,
        beat: args.beat,
        ..plan
    }
    .to_replay();
    let Some(path) = args.record.clone() else {
        return play(&mut replay, out, |_| Ok(()));
    };
    let mut recording = Recording::open(path, &replay)?;
    // Someone at a keyboard may end with Ctrl-C, so their record is kept up to date.
    let is_kept_up = io::stdin().is_terminal() && !recording.is_stream();
    let mut record = |replay: &Replay| {
        if replay.moves.is_empty() {
            Ok(None)
        } else {
            recording.write(replay)
        }
    };
    let played = play(&mut replay, out, |replay| {
        if is_kept_up {
            record(replay).map(drop)
        } else {
            Ok(())
        }
    });
    let flushed = out.flush();
    record(&replay)?
        .iter()
        .for_each(|held_back| complain(held_back));
    played.and(Ok(flushed?))
}

pub fn puzzle(name: &Path, out: &mut impl Write) -> Result<()> {
    let KnownLevel { level, origin } = find_level(Collection::Puzzles, name, "puzzle")?;
    // The player has not seen the seed, and needs it to play this puzzle again.
    if let (Some(_), Origin::Generated(puzzle)) = (grade_alone(name), origin) {
        writeln!(out, "Puzzle {}", puzzle.name())?;
    }
    let par = level.par.map(|par| format!("Par: {par}"));
    for line in level.name.iter().chain(&level.note).chain(&par) {
        writeln!(out, "{line}")?;
    }
    play(&mut level.replay(0), out, |_| Ok(()))
}

fn play(
    replay: &mut Replay,
    out: &mut impl Write,
    mut before_waiting: impl FnMut(&Replay) -> Result<()>,
) -> Result<()> {
    let mut game = replay.game();
    let mut input = io::stdin().lock();
    write_screen(replay.mode, &game, out)?;
    loop {
        out.flush()?;
        before_waiting(replay)?;
        let bytes = input.fill_buf()?;
        let (text, length) = (String::from_utf8_lossy(bytes).into_owned(), bytes.len());
        input.consume(length);
        if length == 0 {
            return Ok(writeln!(out)?);
        }
        for letter in keys(&text) {
            writeln!(out)?;
            match Direction::from_letter(letter) {
                None if letter.eq_ignore_ascii_case(&'q') => return Ok(()),
                None => {
                    let name = if letter.is_ascii_graphic() {
                        format!("'{letter}'")
                    } else {
                        "That".into()
                    };
                    write!(
                        out,
                        "{name} is not a move. Use w, a, s or d, or q to quit.\n{PROMPT}"
                    )?;
                }
                Some(direction) => {
                    // One move past the limit is enough for the record to be refused.
                    if replay.moves.len() <= MAX_MOVES {
                        replay.moves.push(direction);
                    }
                    if game.step(direction).end.is_some() {
                        return Ok(write_ending(replay, &game, out)?);
                    }
                    write_screen(replay.mode, &game, out)?;
                }
            }
        }
    }
}

/// The keys in `text`. An arrow counts as one, or the `A` that ends Up would steer left.
fn keys(text: &str) -> impl Iterator<Item = char> {
    let mut rest = text
        .chars()
        .filter(|&letter| !letter.is_whitespace() && letter != '\u{feff}')
        .peekable();
    std::iter::from_fn(move || {
        let key = rest.next()?;
        if key == '\x1b' && rest.next_if(|next| matches!(next, '[' | 'O')).is_some() {
            rest.find(|last| ('@'..='~').contains(last));
        }
        Some(key)
    })
}

fn write_counts(mode: Mode, game: &Game, out: &mut impl Write) -> io::Result<()> {
    let name = if mode == Mode::Classic {
        "Mark"
    } else {
        "Score"
    };
    writeln!(
        out,
        "{name}: {}\nStep: {}\nSize: {}",
        game.score(),
        game.steps(),
        game.snake().size()
    )
}

fn write_screen(mode: Mode, game: &Game, out: &mut impl Write) -> io::Result<()> {
    write_counts(mode, game, out)?;
    if let Some(goal) = game.rules().goal {
        writeln!(out, "Goal: {} of {goal}", game.progress())?;
    }
    if game.stomach().is_escaping() {
        writeln!(out, "The next bite is escaped.")?;
    }
    if game.rules().wrap {
        writeln!(out, "The edges wrap.")?;
    }
    let (size, has_stomach) = (game.board().size(), game.rules().has_stomach());
    let (side, edge) = match has_stomach {
        true => ("|", format!("+{}+\n", "-".repeat(size.width.into()))),
        false => ("", String::new()),
    };
    if has_stomach {
        write!(
            out,
            "Stomach Stack ({}/{}):",
            game.stomach().len(),
            Stomach::CAPACITY
        )?;
        for slot in game.stomach().slots() {
            out.write_all(&[b' ', slot.map_or('_', |food| food.symbol()) as u8])?;
        }
        write!(out, "\nfrom bottom to top\n{edge}")?;
    }
    let picture = if has_stomach {
        game.picture().replace('.', " ")
    } else {
        game.picture()
    };
    for row in picture.lines() {
        [side, row, side, "\n"]
            .into_iter()
            .try_for_each(|part| out.write_all(part.as_bytes()))?;
    }
    write!(out, "{edge}{PROMPT}")
}

fn write_ending(replay: &Replay, game: &Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{}",
        match game.end() {
            Some(End::Cleared) => "Cleared",
            Some(End::Solved) => "Solved",
            _ => "Game Over",
        }
    )?;
    write_counts(replay.mode, game, out)?;
    if let Some(end) = game.end() {
        writeln!(out, "{end}")?;
    }
    if let Some(beat) = replay.beat {
        writeln!(
            out,
            "Against {beat}: {}.",
            share::verdict(game.score(), beat)
        )?;
    }
    if replay.daily {
        writeln!(out, "{}", share::for_line_mode(replay))?;
    }
    Ok(())
}
