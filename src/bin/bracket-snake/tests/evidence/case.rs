//! A game that writes down each input, and the screen that followed it.

use std::ops::Deref;

use bracket_snake::level::built_in;
use bracket_snake::replay::{Aid, Replay, Round};
use bracket_snake::{End, Food, Game, Mode, Start};
use clap::Parser;

use super::page::{Claim, above_the_keys};
use crate::cli::{Cli, Command, GameArgs};
use crate::tests::harness::{Harness, Opening};

/// A game, and each input with the screen that followed it.
pub struct Case {
    pub harness: Harness,
    transcript: String,
}

impl Deref for Case {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.harness.game()
    }
}

impl Case {
    /// The game that `args` open. They name a puzzle or a seed, so it is the same for anyone who
    /// types them.
    pub fn run(args: &str) -> Self {
        let command = format!("bracket-snake {args}");
        let cli = Cli::try_parse_from(command.split_whitespace()).unwrap();
        let seeded = |mode, start, flags: &GameArgs| Replay {
            aid: Some(Aid::Seed),
            ..Replay::new(mode, start, flags.seed.unwrap())
        };
        let harness = match cli.command {
            None => {
                let (mode, start) = cli.play.game.start().unwrap();
                Harness::playing(Replay {
                    turn_based: cli.play.how.turn_based,
                    ..seeded(mode, start, &cli.play.game)
                })
            }
            Some(Command::Duel(duel)) => Harness::playing(Replay {
                round: Some(Round::first(duel.rival)),
                ..seeded(
                    Mode::Duel,
                    Start::duel(Mode::Arcade, duel.game.size).unwrap(),
                    &duel.game,
                )
            }),
            Some(Command::Puzzle {
                level: Some(number),
                ..
            }) => {
                let number: usize = number.to_str().unwrap().parse().unwrap();
                Harness::new(Opening::puzzle(built_in()[number - 1].clone()))
            }
            Some(_) => panic!("{command} opens no game"),
        };
        Self::of(&format!("$ {command} --theme mono"), harness)
    }

    pub fn of(start: &str, harness: Harness) -> Self {
        Self {
            harness,
            transcript: format!("{start}\n"),
        }
    }

    pub fn note(&mut self, input: &str) -> &mut Self {
        let screen = above_the_keys(&self.harness.text());
        self.transcript += &format!("\n> {input}\n{screen}\n");
        self
    }

    pub fn look(&mut self) -> &mut Self {
        self.note("no key yet")
    }

    /// The screen is taken once the snake has glided to its cell.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.harness.keys(keys).wait(150);
        self.note(&keys.replace(' ', "Space"))
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.harness.wait(seconds * 1000);
        self.note(&format!("{seconds} s pass"))
    }

    #[track_caller]
    pub fn shows(&mut self, expected: &str) -> &mut Self {
        self.harness.shows(expected);
        self
    }

    /// Score, step and size, in the game and on the screen.
    #[track_caller]
    pub fn counts(&mut self, score: u64, step: u64, size: usize) -> &mut Self {
        assert_eq!(
            (self.score(), self.steps(), self.snake().size()),
            (score, step, size)
        );
        self.shows(&format!("Score {score} "))
            .shows(&format!("Step  {step} "))
            .shows(&format!("Size  {size} "))
    }

    /// The stomach, from the bottom.
    #[track_caller]
    pub fn holds(&mut self, foods: &str) -> &mut Self {
        assert_eq!(
            self.stomach()
                .slots()
                .into_iter()
                .flatten()
                .map(Food::symbol)
                .collect::<String>(),
            foods
        );
        self.shows(&format!("Stomach {}/5", foods.len()))
    }

    #[track_caller]
    pub fn ends(&mut self, end: End, words: &str) -> &mut Self {
        assert_eq!(self.end(), Some(end));
        self.shows(words)
    }

    pub fn proves(&self, claim: Claim, test: impl Fn()) {
        claim.is_shown_by(test, &self.transcript);
    }
}
