//! From a replay to its text.

use super::check::Check;
use super::name::quoted;
use super::template::{self, fill};
use super::{MAGIC, MAX_BYTES, MAX_MOVES, Replay, ReplayError, VERSION, check_supply};
use crate::game::Game;
use crate::grid::{Direction, Grid, Pos, letters};
use crate::rules::start::Start;
use crate::rules::{Mode, Supply};

const MOVES_PER_LINE: usize = 70;

/// The `key: value` lines so far.
struct Lines(String);

impl Lines {
    /// Adds a line, unless its value is empty.
    fn add(&mut self, key: &str, value: impl ToString) {
        let value = value.to_string();
        if !value.is_empty() {
            self.0.extend([key, ": ", &value, "\n"]);
        }
    }

    fn add_name(&mut self, key: &str, name: &Option<String>) {
        if let Some(name) = name {
            self.add(key, quoted(name));
        }
    }

    fn add_moves(&mut self, key: &str, moves: &[Direction]) {
        for line in moves.chunks(MOVES_PER_LINE) {
            self.add(key, letters(line));
        }
    }

    /// Adds the lines for the rules and the starting position.
    fn add_start(&mut self, start: &Start) {
        let (rules, setup) = (start.rules(), start.setup());
        let supply = match rules.supply {
            Supply::Fixed => fill(template::FIXED, &[]),
            Supply::Fruit(count) => fill(template::FRUIT, &[count.into()]),
            Supply::Schedule(cadences) => {
                let numbers =
                    cadences.map(|cadence| [cadence.first.into(), cadence.every.get().into()]);
                fill(template::SCHEDULE, numbers.as_flattened())
            }
            Supply::Fair(fair) => {
                let [foods, openers, clear, gap] =
                    [fair.foods, fair.openers, fair.clear_ahead, fair.fade_gap].map(u64::from);
                fill(
                    template::FAIR,
                    &[foods, openers, clear, fair.lifetime.into(), gap],
                )
            }
        };
        self.add("supply", supply);
        let scoring = rules.scoring;
        let points = [
            scoring.step,
            scoring.bite,
            scoring.quotes,
            scoring.brackets,
            scoring.chain.into(),
        ];
        self.add("scoring", fill(template::SCORING, &points.map(u64::from)));
        self.add(
            "options",
            fill(
                template::OPTIONS,
                &[rules.stalemate.into(), rules.pace_doubles_at.into()],
            ),
        );

        // These are left out where they change nothing, so that such games keep their fingerprints.
        self.add("wrap", if rules.wrap { "yes" } else { "" });
        self.add(
            "goal",
            rules.goal.map_or(String::new(), |goal| goal.to_string()),
        );
        self.add(
            "food-in-reach",
            if start.board.spots().has_barren_cells() {
                "yes"
            } else {
                ""
            },
        );

        self.add("size", setup.size);
        self.add("snake", path(&setup.snake, start.board.grid()));
        self.add("rival", path(&setup.rival, start.board.grid()));
        self.add(
            "walls",
            spaced(setup.walls.iter().map(|pos| pos.to_string())),
        );
        self.add(
            "gates",
            spaced(
                setup
                    .gates
                    .iter()
                    .map(|(pos, depth)| format!("{pos}={depth}")),
            ),
        );
        self.add(
            "food",
            spaced(setup.foods.iter().map(|(pos, food)| format!("{pos}{food}"))),
        );
        self.add(
            "stomach",
            spaced(setup.stomach.iter().map(|food| food.to_string())),
        );
        if setup.score > 0 || setup.steps > 0 {
            self.add(
                "counts",
                fill(template::COUNTS, &[setup.score, setup.steps]),
            );
        }
    }
}

/// A head and the way to the tail, such as `2,0 aa`. No snake gives no text.
fn path(snake: &[Pos], grid: Grid) -> String {
    let body: Vec<_> = snake
        .windows(2)
        .filter_map(|pair| grid.direction(pair[0], pair[1]))
        .collect();
    snake
        .first()
        .map_or(String::new(), |head| format!("{head} {}", letters(&body)))
}

fn spaced(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(" ")
}

/// The numbers of the `result:` line: score, steps and size.
pub(super) fn result(game: &Game) -> [u64; 3] {
    [game.score(), game.steps(), game.snake().size() as u64]
}

/// A number that stands for these rules and this position, on every platform and in every release.
pub fn fingerprint(start: &Start) -> u64 {
    let mut lines = Lines(String::new());
    lines.add_start(start);
    Check::of_text(&lines.0).0
}

impl Replay {
    /// The text form. It refuses what [`Self::parse`] would refuse.
    pub fn to_text(&self) -> Result<String, ReplayError> {
        Ok(self.to_text_and_game()?.0)
    }

    /// The text form, and the final state, which it plays the moves to find.
    pub fn to_text_and_game(&self) -> Result<(String, Game), ReplayError> {
        if self.moves.len() > MAX_MOVES {
            return Err(ReplayError::TooLong);
        }
        if !Mode::SPEEDS.contains(&self.speed) {
            return Err(ReplayError::BadSpeed(self.speed));
        }
        check_supply(self.start.rules().supply)?;
        self.check_round()?;
        let game = self.checked_game().ok_or(ReplayError::MovesAfterTheEnd)?;
        let mut lines = Lines(self.content(&game));
        lines.add("check", check_value(&lines.0, &game));
        if lines.0.len() > MAX_BYTES {
            return Err(ReplayError::TooLong);
        }
        Ok((lines.0, game))
    }

    /// Every line before the check value, for moves that end in `game`.
    pub(super) fn content(&self, game: &Game) -> String {
        let mut lines = Lines(format!("{MAGIC} {VERSION}\n"));
        lines.add("mode", self.mode.name());
        lines.add_start(&self.start);
        lines.add("seed", self.seed);
        lines.add("speed", self.speed);
        lines.add(
            "pacing",
            if self.turn_based {
                "turn-based"
            } else {
                "real-time"
            },
        );
        lines.add("daily", if self.daily { "yes" } else { "" });
        lines.add("unranked", self.aid.map_or("", |aid| aid.name()));
        lines.add(
            "more-help",
            spaced(self.more_aid.iter().map(|aid| aid.name().to_owned())),
        );
        lines.add_name("bot", &self.bots[0]);
        lines.add_name("rival-bot", &self.bots[1]);
        lines.add(
            "beat",
            self.beat.map_or(String::new(), |score| score.to_string()),
        );
        lines.add(
            "hints",
            if self.hints > 0 {
                self.hints.to_string()
            } else {
                String::new()
            },
        );
        lines.add("late", if self.late { "yes" } else { "" });
        lines.add_name("name", &self.name);
        lines.add_name("generated", &self.generated);
        lines.add("par", self.par.map_or(String::new(), |par| par.to_string()));
        lines.add_moves("moves", &self.moves);
        if let Some(round) = &self.round {
            lines.add("against", round.against.name());
            lines.add("rounds", fill(template::ROUNDS, &round.won.map(u64::from)));
            lines.add_moves("rival-moves", &round.moves);
        }
        lines.add("result", fill(template::RESULT, &result(game)));
        lines.0
    }
}

/// The value of the `check:` line: a hash of the text and of the final state.
pub(super) fn check_value(content: &str, game: &Game) -> String {
    format!("{:016x}", Check::of_text(content).with_state(game))
}
