//! The bots that `arena` is given: what each argument runs, and what it is called.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::Result;
use bracket_snake::{Opponent, Rival};

use crate::cli::{ArenaArgs, TimeoutArgs, wrong_call};
use crate::effect::Bot;
use crate::live_game::Contestant;
use crate::program::BotCommand;
use crate::program::answer::shortened;
use crate::store::file_name_part;

const MOST_BOTS: usize = 100;

/// One bot in the arena.
pub struct Entrant {
    /// No other entrant has it.
    pub name: String,
    /// Its name in the names of files. No other entrant has it, in any letter case.
    pub file_name: String,
    pub player: Player,
}

/// What makes an entrant's moves.
pub enum Player {
    BuiltIn(Rival),
    Program(BotCommand),
}

impl Entrant {
    pub fn command(&self) -> Option<&BotCommand> {
        match &self.player {
            Player::BuiltIn(_) => None,
            Player::Program(command) => Some(command),
        }
    }

    /// What a replay calls it, when it steers the second snake.
    pub fn as_opponent(&self) -> Opponent {
        match self.player {
            Player::BuiltIn(rival) => Opponent::Computer(rival),
            Player::Program(_) => Opponent::Program,
        }
    }

    pub fn contestant(&self) -> Contestant {
        let bot = match self.player {
            Player::BuiltIn(rival) => Bot::Rival(rival),
            Player::Program(_) => Bot::Program,
        };
        Contestant {
            name: self.name.clone(),
            bot,
        }
    }
}

impl Player {
    fn of(argument: &OsStr, patience: &TimeoutArgs) -> Result<Self> {
        let text = argument.to_string_lossy();
        if let Some(rival) = Rival::from_name(&text) {
            return Ok(Self::BuiltIn(rival));
        }
        let path = Path::new(argument);
        let words: Vec<OsString> = if path.is_file() {
            // Without a folder, it would be looked for among the installed programs.
            vec![Path::new(".").join(path).into()]
        } else {
            let words = shell_words::split(&text).map_err(|_| {
                wrong_call(format!(
                    "the bot \"{}\" is no file, and as a command it lacks a closing quote",
                    shortened(&text)
                ))
            })?;
            words.into_iter().map(OsString::from).collect()
        };
        let command = patience.command(&words).ok_or_else(|| {
            wrong_call("a bot is empty; use easy, normal, hard, a file or a command")
        })?;
        Ok(Self::Program(command))
    }

    fn name(&self) -> String {
        match self {
            Self::BuiltIn(rival) => rival.name().to_owned(),
            Self::Program(command) => command.name(),
        }
    }

    /// Its name after that of its folder, as in `ada/bot`, if it is in one.
    fn name_with_folder(&self) -> String {
        let folder = match self {
            Self::BuiltIn(_) => None,
            Self::Program(command) => command.main_word().parent().and_then(Path::file_name),
        };
        match folder {
            Some(folder) => format!("{}/{}", shortened(&folder.to_string_lossy()), self.name()),
            None => self.name(),
        }
    }
}

/// The entrants, in the order of the arguments.
pub fn read(args: &ArenaArgs) -> Result<Vec<Entrant>> {
    let count = args.bots.len();
    if !(2..=MOST_BOTS).contains(&count) {
        return Err(wrong_call(format!(
            "an arena takes 2 to {MOST_BOTS} bots, not {count}"
        )));
    }
    let players = args
        .bots
        .iter()
        .map(|argument| Player::of(argument, &args.patience));
    let players = players.collect::<Result<Vec<Player>>>()?;

    let plain_names: Vec<String> = players.iter().map(Player::name).collect();
    let is_shared = |name: &String| plain_names.iter().filter(|other| *other == name).count() > 1;
    let (mut names, mut file_names) = (HashSet::new(), HashSet::new());
    let mut entrants = Vec::new();
    for (player, name) in players.into_iter().zip(&plain_names) {
        let name = if is_shared(name) {
            player.name_with_folder()
        } else {
            name.clone()
        };
        let name = numbered(&name, |name| names.insert(name.to_owned()));
        let file_name = numbered(&file_name_part(&name), |name| {
            file_names.insert(name.to_lowercase())
        });
        entrants.push(Entrant {
            name,
            file_name,
            player,
        });
    }
    Ok(entrants)
}

/// The first of `name`, `name-2`, `name-3` and so on that `claim` finds free.
fn numbered(name: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let (mut candidate, mut number) = (name.to_owned(), 1);
    while !claim(&candidate) {
        number += 1;
        candidate = format!("{name}-{number}");
    }
    candidate
}

/// The two sides of a match to watch.
pub fn two_of(entrants: Vec<Entrant>) -> Result<[Entrant; 2]> {
    entrants.try_into().map_err(|_| {
        wrong_call("a match on the screen is between two bots; add --games N for a league")
    })
}
