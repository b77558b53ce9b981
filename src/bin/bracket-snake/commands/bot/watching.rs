//! The command that shows one game of `bot --games` on the screen.

use crate::cli::BotArgs;

/// What to type to watch the game with this seed.
pub fn command(args: &BotArgs, seed: u64) -> String {
    let game = &args.game;
    let timeout = args.patience.timeout;
    let flags = [
        ("--mode", game.mode.map(|mode| mode.name().to_owned())),
        (
            "--maze",
            args.maze.as_ref().map(|maze| maze.display().to_string()),
        ),
        ("--rival", args.rival.map(|rival| rival.name().to_owned())),
        ("--size", game.size.map(|size| size.to_string())),
        ("--fruits", game.fruits.map(|count| count.to_string())),
        (
            "--timeout",
            timeout.map(|time| time.as_secs_f64().to_string()),
        ),
        ("--seed", Some(seed.to_string())),
    ];
    let mut words = vec!["bracket-snake".to_owned(), "bot".to_owned()];
    for (flag, value) in flags {
        if let Some(value) = value {
            words.extend([flag.to_owned(), value]);
        }
    }
    if game.wrap {
        words.push("--wrap".to_owned());
    }
    if !args.program.is_empty() {
        words.push("--".to_owned());
        words.extend(args.program.iter().map(|word| word.display().to_string()));
    }
    shell_words::join(words)
}
