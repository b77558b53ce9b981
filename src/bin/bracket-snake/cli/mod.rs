//! The commands and their flags.

mod errors;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use bracket_snake::generator::Difficulty;
use bracket_snake::{Mode, Opponent, Rival, Size, Start};
use clap::{ArgGroup, Args, Parser, Subcommand};

use crate::program::BotCommand;
use crate::settings::theme::ThemeName;
use crate::settings::{Settings, parse_size, parse_speed};
pub use errors::{complain, one_line, wrong_call};
use values::{difficulty, game_count, mode_among, opponent, rival, seconds, theme, whole_number};

const EXAMPLES: &str = "\
Examples:
  bracket-snake                          Open the menu
  bracket-snake --mode arcade            Play a longer game, with chains
  bracket-snake --mode fruit --size 30x20 --speed 12
  bracket-snake puzzle 1                 Learn the rules in a tiny puzzle
  bracket-snake puzzle daily             Solve today's puzzle
  bracket-snake --daily 2027-01-02       Play the game of that day
  bracket-snake puzzle hard              Solve a new hard puzzle
  bracket-snake maze 1                   Clear the first of twenty mazes
  bracket-snake duel --rival human       Play a friend, on WASD and the arrows
  bracket-snake --continue               Continue your newest saved game
  bracket-snake bot --mode fruit         Watch the autopilot
  bracket-snake bot -- python3 bot.py    Watch a bot of your own
  bracket-snake arena --games 9 *.py     Play a league between bots
  echo ddss | bracket-snake --plain      Play through a pipe

In the game, the arrows or WASD steer. p pauses, m opens the menu, ? shows the
rules, and q quits.

Files:
  ~/.config/bracket-snake/settings.toml  Your settings, such as: theme = \"light\"
  ~/.config/bracket-snake/levels/        Your own puzzles and mazes
  ~/.local/share/bracket-snake/          Scores, replays and saved games
XDG_CONFIG_HOME and XDG_DATA_HOME choose other folders. Windows uses %APPDATA%.";

/// How long a program has for a move, unless `--timeout` says otherwise.
const USUAL_TIMEOUT: Duration = Duration::from_secs(5);

const ARENA_EXAMPLES: &str = "\
Examples:
  bracket-snake arena bots/ada.py hard                Watch one match
  bracket-snake arena --games 20 bots/*.py normal     Play a league
  bracket-snake arena --games 20 'node bob.js' easy   A bot that needs a command

`bracket-snake bot --help` says what a bot reads and prints.
A bot runs with your rights, so run only bots that you trust.";

const PROTOCOL: &str = r#"Before each move, PROGRAM reads one line of JSON.
The snake's head comes first, and the top of the stomach comes last:
  {"width": 10, "height": 10, "wrap": false, "walls": [], "step": 38, "score": 77,
   "snake": [[5, 4], [4, 4], [3, 4]], "stomach": "[{",
   "foods": [{"x": 6, "y": 4, "food": "}"}], ...}
[0, 0] is the top left cell, and y grows downwards.
PROGRAM then prints one line, and flushes it: up, down, left or right."#;

/// Snake with a stack for a stomach. Eat brackets and quotes, and digest the matching pairs.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a puzzle, or pick one from the list
    Puzzle {
        /// Which puzzle: a number, a level file, daily, a date, or a name such as hard-331. The
        /// words easy, normal and hard each make a new puzzle
        #[arg(value_name = "PUZZLE")]
        level: Option<PathBuf>,
        /// Line mode: read w, a, s and d from standard input, and print plain text
        #[arg(long, requires = "level")]
        plain: bool,
        #[command(flatten)]
        display: DisplayArgs,
    },
    /// Play a maze in real time, or pick one from the list
    Maze(MazeArgs),
    /// Play a duel against the computer or a friend
    Duel(DuelArgs),
    /// Print a new puzzle as a level file
    Generate {
        /// The same seed gives the same puzzle [default: a random one]
        #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
        seed: Option<u64>,
        /// How hard the puzzle is
        #[arg(
            long,
            value_name = "GRADE",
            default_value = "normal",
            ignore_case = true,
            value_parser = difficulty()
        )]
        difficulty: Difficulty,
    },
    /// Print a shortest solution of a puzzle
    Solve {
        /// Which puzzle: a number, a level file, daily, a date, or a name such as hard-331
        #[arg(value_name = "PUZZLE")]
        file: PathBuf,
        /// Print it as JSON, such as {"moves": "dds", "length": 3}
        #[arg(long)]
        json: bool,
    },
    /// Watch the autopilot or your own bot, or test it on many games
    Bot(BotArgs),
    /// Watch two bots duel, or play a league between many
    Arena(ArenaArgs),
    /// Watch a replay, or check one
    Replay {
        /// A replay file, or an id that `scores` prints [default: the last game]
        file: Option<PathBuf>,
        /// Check the replay without showing it, and print its result
        #[arg(long)]
        check: bool,
        #[command(flatten)]
        display: DisplayArgs,
    },
    /// Print the score tables
    Scores {
        /// Print every game, and not only the top ten of each table
        #[arg(long)]
        all: bool,
        /// Print an array of games as JSON
        #[arg(long)]
        json: bool,
    },
    /// Show each operation of the linked list on a list of letters
    ListDemo,
    /// Print a completion script for a shell
    Completions {
        /// The shell that you use
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

// A doc comment on these groups would replace the help of each command that takes them in.

// The flags that describe a game.
#[derive(Args)]
pub struct GameArgs {
    /// What to play [default: classic]
    #[arg(long, ignore_case = true, value_parser = mode_among(Mode::OPEN))]
    pub mode: Option<Mode>,
    /// Choose where the food appears, with any number. The game is then unranked
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[arg(
        help = speed_help(&Mode::OPEN),
        long,
        value_name = "MOVES_PER_SECOND",
        value_parser = parse_speed,
        allow_negative_numbers = true
    )]
    pub speed: Option<u8>,
    /// The size of the board, from 5x5 to 256x256
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<Size>,
    /// The number of fruits in Fruit, up to half the cells [default: 5]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub fruits: Option<i64>,
    /// Open the edges, so that each one leads to the opposite edge
    #[arg(long)]
    pub wrap: bool,
}

// The flags of the bare command.
#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Play today's daily game, or the game of a date such as 2027-01-02
    #[arg(long, value_name = "DATE", conflicts_with_all = ["seed", "size", "fruits", "wrap"])]
    pub daily: Option<Option<String>>,
    /// Continue the newest saved game
    #[arg(
        long = "continue",
        conflicts_with_all = [
            "mode", "seed", "speed", "size", "fruits", "wrap", "daily", "beat", "turn_based",
            "real_time", "plain",
        ]
    )]
    pub resume: bool,
    #[command(flatten)]
    pub how: HowToPlayArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
}

// How a game is played, whichever it is.
#[derive(Args)]
pub struct HowToPlayArgs {
    /// Show a score to beat. The game then ignores the board and the speed in your settings
    #[arg(long, value_name = "SCORE", value_parser = whole_number, allow_negative_numbers = true)]
    pub beat: Option<u64>,
    /// Make one move for each key, with undo and hints
    #[arg(long)]
    pub turn_based: bool,
    /// Play in real time, even if your settings say turn-based
    #[arg(long, conflicts_with_all = ["turn_based", "plain"])]
    pub real_time: bool,
    /// Line mode: read w, a, s and d from standard input, and print plain text
    #[arg(long)]
    pub plain: bool,
    /// Write a replay of the game to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
#[command(
    group(ArgGroup::new("one_game")
        .args(["seed", "beat", "plain", "record"])
        .multiple(true)
        .requires("level"))
)]
pub struct MazeArgs {
    /// A maze's number, or a level file
    #[arg(value_name = "NUMBER | FILE")]
    pub level: Option<PathBuf>,
    /// Choose where the food appears, with any number. The game is then unranked
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// The speed, from 1 to 60 [default: the maze's own]
    #[arg(
        long,
        value_name = "MOVES_PER_SECOND",
        value_parser = parse_speed,
        allow_negative_numbers = true
    )]
    pub speed: Option<u8>,
    #[command(flatten)]
    pub how: HowToPlayArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Args)]
#[command(
    mut_arg("mode", |mode| mode
        .value_parser(mode_among([Mode::Arcade, Mode::Fruit]))
        .help("Whose rules to play by [default: arcade]")),
    mut_arg("seed", |seed| seed.help("Choose where the food appears, with any number")),
    mut_arg("speed", |speed| speed.help(speed_help(&[Mode::Arcade, Mode::Fruit]))),
    mut_arg("fruits", |fruits| fruits.hide(true))
)]
pub struct DuelArgs {
    /// Who steers the other snake
    #[arg(
        long,
        value_name = "WHO",
        default_value = "normal",
        ignore_case = true,
        value_parser = opponent()
    )]
    pub rival: Opponent,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(flatten)]
    pub patience: TimeoutArgs,
    /// The command that runs your own bot as the rival. See `bot --help`
    #[arg(last = true, conflicts_with = "rival")]
    pub program: Vec<OsString>,
}

#[derive(Args)]
#[command(
    after_help = PROTOCOL,
    mut_arg("seed", |seed| seed
        .value_name("FIRST")
        .help("The seed of the first game. With --games, the default is 1"))
)]
pub struct BotArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Play this maze, by its number or its file
    #[arg(
        long,
        value_name = "NUMBER | FILE",
        conflicts_with_all = ["mode", "size", "fruits", "wrap"]
    )]
    pub maze: Option<PathBuf>,
    /// Play duels against this rival. They have Arcade's rules, unless you add --mode fruit
    #[arg(
        long,
        value_name = "WHO",
        ignore_case = true,
        value_parser = rival(),
        conflicts_with = "maze"
    )]
    pub rival: Option<Rival>,
    /// Play this many games without a screen, up to a million, and print a summary
    #[arg(long, value_name = "N", value_parser = game_count())]
    pub games: Option<u32>,
    /// Print every game as JSON instead of the summary
    #[arg(long, requires = "games")]
    pub json: bool,
    /// Have the autopilot play the same seeds, and compare the two
    #[arg(long, requires_all = ["games", "program"], conflicts_with = "json")]
    pub compare: bool,
    /// Write a replay of each game into this folder
    #[arg(long, value_name = "DIR", requires = "games")]
    pub replays: Option<PathBuf>,
    #[command(flatten)]
    pub patience: TimeoutArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
    /// The command that runs your own bot. Without one, the autopilot plays
    #[arg(last = true)]
    pub program: Vec<OsString>,
}

#[derive(Args)]
#[command(
    after_help = ARENA_EXAMPLES,
    mut_arg("mode", |mode| mode
        .value_parser(mode_among([Mode::Arcade, Mode::Fruit]))
        .help("Whose rules to play by [default: arcade]")),
    mut_arg("seed", |seed| seed
        .value_name("FIRST")
        .help("The seed of the first round. With --games, the default is 1")),
    mut_arg("speed", |speed| speed
        .help(speed_help(&[Mode::Arcade, Mode::Fruit]))
        .conflicts_with("games")),
    mut_arg("fruits", |fruits| fruits.hide(true))
)]
pub struct ArenaArgs {
    /// Two to 100 bots. Each is easy, normal, hard, a program's file, or a command in quotes
    #[arg(value_name = "BOT", required = true)]
    pub bots: Vec<OsString>,
    /// Play a league without a screen. Every pair plays this many seeds, from both sides
    #[arg(long, value_name = "N", value_parser = game_count())]
    pub games: Option<u32>,
    /// Print every round as JSON instead of the table
    #[arg(long, requires = "games")]
    pub json: bool,
    /// Write a replay of each round into this folder
    #[arg(long, value_name = "DIR", requires = "games")]
    pub replays: Option<PathBuf>,
    #[command(flatten)]
    pub patience: TimeoutArgs,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
}

// The flag of every command that runs a program.
#[derive(Args)]
pub struct TimeoutArgs {
    /// How long a bot has for each move, and to exit at the end. 0 is no limit [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
}

// The flags of every command that has a full screen.
#[derive(Args)]
pub struct DisplayArgs {
    /// Choose the colours
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = theme())]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    /// Turn off smooth movement and effects
    #[arg(long)]
    pub no_motion: bool,
}

fn speed_help(modes: &[Mode]) -> String {
    let usual: Vec<String> = modes
        .iter()
        .map(|mode| format!("{} in {mode}", mode.speed()))
        .collect();
    let (slowest, fastest) = Mode::SPEEDS.into_inner();
    format!(
        "The speed, from {slowest} to {fastest} [default: {}]",
        usual.join(", ")
    )
}

impl PlayArgs {
    /// Whether any flag says what to play, or how. Without one, the menu opens.
    pub fn describes_a_game(&self) -> bool {
        let GameArgs {
            mode,
            seed,
            speed,
            size,
            fruits,
            wrap,
        } = self.game;
        let HowToPlayArgs {
            beat,
            turn_based,
            real_time,
            plain,
            ref record,
        } = self.how;
        let values = [
            mode.is_some(),
            seed.is_some(),
            speed.is_some(),
            size.is_some(),
            fruits.is_some(),
            beat.is_some(),
            record.is_some(),
        ];
        let switches = [
            wrap,
            turn_based,
            real_time,
            plain,
            self.daily.is_some(),
            self.resume,
        ];
        values.contains(&true) || switches.contains(&true)
    }
}

impl GameArgs {
    /// The mode and the start that the flags ask for.
    pub fn start(&self) -> anyhow::Result<(Mode, Start)> {
        let mode = self.mode.unwrap_or(Mode::Classic);
        let most = self.size.unwrap_or(mode.size()).area() as i64 / 2;
        let fruits = match self.fruits {
            None => None,
            Some(_) if mode != Mode::Fruit => {
                return Err(wrong_call("--fruits is for Fruit only; add --mode fruit"));
            }
            Some(fruits) if (1..=most).contains(&fruits) => Some(fruits as u16),
            Some(fruits) => {
                return Err(wrong_call(format!(
                    "--fruits {fruits} does not fit this board; use 1 to {most}"
                )));
            }
        };
        Ok((
            mode,
            Start::custom(mode, self.size, fruits)
                .and_then(|start| start.with_wrap(self.wrap))
                .map_err(wrong_call)?,
        ))
    }
}

impl TimeoutArgs {
    /// The bot that `words` run, unless there are none.
    pub fn command(&self, words: &[OsString]) -> Option<BotCommand> {
        (!words.is_empty()).then(|| BotCommand {
            words: words.to_vec(),
            timeout: Some(self.timeout.unwrap_or(USUAL_TIMEOUT)).filter(|time| !time.is_zero()),
        })
    }
}

impl DisplayArgs {
    /// The flags override the settings for this run.
    pub fn apply_to(&self, settings: &mut Settings) {
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.ascii |= self.ascii;
        settings.motion &= !self.no_motion;
    }
}

impl HowToPlayArgs {
    /// The flags override the settings for this run.
    pub fn apply_to(&self, settings: &mut Settings) {
        if self.turn_based || self.real_time {
            settings.turn_based = self.turn_based;
        }
    }
}
