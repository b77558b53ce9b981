//! The command that opens a game again, on any later day and with any settings.

use bracket_snake::{Mode, Opponent, Start, Supply};

use super::kind::Kind;
use super::plan::GamePlan;
use crate::levels::Origin;

impl GamePlan {
    /// The command that opens the same game, if there is one. `score` becomes the score to beat,
    /// which also makes the game ignore the other player's settings.
    pub fn command(&self, score: u64) -> Option<String> {
        let arguments = match &self.kind {
            Kind::Open(_) => return self.command_with_its_seed(score),
            Kind::Daily(date) => format!("--daily {date}{}", self.challenge_flags(score)),
            Kind::Maze(Origin::BuiltIn(maze)) => {
                format!(
                    "maze {} --seed {}{}",
                    maze.index + 1,
                    self.seed,
                    self.challenge_flags(score)
                )
            }
            Kind::Puzzle(Origin::BuiltIn(puzzle)) => format!("puzzle {}", puzzle.index + 1),
            Kind::Puzzle(Origin::Generated(puzzle)) => format!("puzzle {}", puzzle.name()),
            Kind::Maze(_) | Kind::Puzzle(_) | Kind::Duel(Opponent::Program) => return None,
            Kind::Duel(opponent) => self.duel_arguments(*opponent)?,
        };
        Some(format!("bracket-snake {arguments}"))
    }

    /// The same for a game that needs no level, named by its mode, its board and its seed.
    pub fn command_with_its_seed(&self, score: u64) -> Option<String> {
        let (mode, size) = (self.kind.mode(), self.start.setup().size);
        let mut flags = format!("--mode {}{}", mode.name(), self.size_flag());
        let mut fruits = None;
        if let Supply::Fruit(count) = self.start.rules().supply
            && Supply::Fruit(count) != mode.rules().supply
        {
            fruits = Some(count);
            flags += &format!(" --fruits {count}");
        }
        let described = Start::custom(mode, Some(size), fruits).ok()?;
        if !Mode::OPEN.contains(&mode) || !self.starts_as(described) {
            return None;
        }
        let (wrap, challenge) = (self.wrap_flag(), self.challenge_flags(score));
        Some(format!(
            "bracket-snake {flags}{wrap} --seed {}{challenge}",
            self.seed
        ))
    }

    /// A duel has no score to beat, so its speed is always given.
    fn duel_arguments(&self, opponent: Opponent) -> Option<String> {
        let has_stomach = self.start.rules().has_stomach();
        let (rules, mode) = if has_stomach {
            (Mode::Arcade, "")
        } else {
            (Mode::Fruit, " --mode fruit")
        };
        if !self.starts_as(Start::duel(rules, Some(self.start.setup().size)).ok()?) {
            return None;
        }
        let board = format!("{mode}{}{}", self.size_flag(), self.wrap_flag());
        Some(format!(
            "duel --rival {}{board} --seed {} --speed {}",
            opponent.name(),
            self.seed,
            self.speed
        ))
    }

    /// Whether flags that give `described` give this start. A hand-made replay may have any other.
    fn starts_as(&self, described: Start) -> bool {
        described.with_wrap(self.start.rules().wrap).as_ref() == Ok(&self.start)
    }

    fn size_flag(&self) -> String {
        let size = self.start.setup().size;
        if size == self.kind.mode().size() {
            String::new()
        } else {
            format!(" --size {size}")
        }
    }

    fn wrap_flag(&self) -> &'static str {
        if self.start.rules().wrap {
            " --wrap"
        } else {
            ""
        }
    }

    fn challenge_flags(&self, score: u64) -> String {
        if self.turn_based {
            format!(" --turn-based --beat {score}")
        } else if self.has_an_unusual_speed() {
            format!(" --speed {} --beat {score}", self.speed)
        } else {
            format!(" --beat {score}")
        }
    }

    /// Whether it is played in real time, and at another speed than its mode or its maze has.
    pub fn has_an_unusual_speed(&self) -> bool {
        let usual = match self.kind.built_in() {
            Some(maze) => maze.level().replay(0).speed,
            None => self.kind.mode().speed(),
        };
        !self.turn_based && self.speed != usual
    }
}
