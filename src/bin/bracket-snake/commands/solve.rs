//! `solve`: a shortest solution of a level file.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use bracket_snake::letters;
use bracket_snake::solver::{BUDGET, Solution, hopeless, solve};

use super::level_names::{find_level, grade_alone};
use crate::cli::{complain, wrong_call};
use crate::levels::Collection;

pub fn run(file: &Path, json: bool, out: &mut impl Write) -> Result<()> {
    if let Some(grade) = grade_alone(file).map(|grade| grade.name()) {
        return Err(wrong_call(format!(
            "{grade} is a new puzzle each time; add its seed, as in: solve {grade}-331. For a \
             file of that name, write ./{grade}"
        )));
    }
    let level = find_level(Collection::Puzzles, file, "solve")?.level;
    let view = level.game().view();
    let solution = solve(&view, BUDGET);
    if let (Solution::Found(moves), Some(par)) = (&solution, level.par)
        && moves.len() != par as usize
    {
        complain(&format!(
            "{} says par {par}, but the fewest moves are {}",
            file.display(),
            moves.len()
        ));
    }
    match solution {
        Solution::Found(moves) if json => writeln!(
            out,
            r#"{{"moves": "{}", "length": {}}}"#,
            letters(&moves),
            moves.len()
        )?,
        Solution::Found(moves) => writeln!(out, "{}", letters(&moves))?,
        Solution::Unsolvable => {
            let reason = hopeless(&view)
                .map_or("Every route was tried.".into(), |reason| reason.to_string());
            bail!("{} is unsolvable. {reason}", file.display());
        }
        Solution::GaveUp | Solution::FoundSome(_) => bail!(
            "gave up on {} after {} million positions; it may have a solution, so try less food \
             or less open floor",
            file.display(),
            BUDGET / 1_000_000
        ),
    }
    Ok(())
}
