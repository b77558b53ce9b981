//! One game without a screen, and what is reported of it.

use std::time::{Duration, Instant};

use anyhow::Result;
use bracket_snake::bot::Bot;
use bracket_snake::replay::Replay;
use bracket_snake::{End, Rival, Side, letters};
use serde::Serialize;

use crate::commands::referee::Refereed;
use crate::store::{ReplayFolder, file_name_part};

/// All but the seed of each game.
pub struct Trial {
    /// The game before its first move.
    pub unplayed: Replay,
    pub against: Option<Rival>,
    /// Whether the moves are wanted. Those of a million games would fill the memory.
    pub with_moves: bool,
    pub replays: Option<ReplayFolder>,
}

/// One game, as `--json` prints it.
#[derive(Serialize)]
pub struct Played {
    pub seed: u64,
    pub score: u64,
    pub steps: u64,
    pub size: u64,
    pub pairs: u64,
    pub end: &'static str,
    pub moves: String,
    #[serde(flatten)]
    pub round: Option<PlayedRound>,
    #[serde(skip)]
    pub time: Duration,
}

/// What a round of a duel adds to that.
#[derive(Serialize)]
pub struct PlayedRound {
    pub winner: Option<&'static str>,
    pub rival_score: u64,
    pub rival_moves: String,
}

impl Trial {
    /// Has `bot` play the game with this seed. It is `None` if the bot failed, though the replay is
    /// written even then.
    pub fn play(&self, bot: &mut dyn Bot, seed: u64) -> Result<Option<Played>> {
        let (start, began) = (&self.unplayed.start, Instant::now());
        let refereed = match self.against {
            Some(mut rival) => Refereed::duel(start, seed, [bot, &mut rival]),
            None => Refereed::alone(start, seed, bot),
        };
        let time = began.elapsed();
        if let Some(folder) = &self.replays {
            let unplayed = Replay {
                seed,
                ..self.unplayed.clone()
            };
            let name = file_name_part(unplayed.bots[0].as_deref().unwrap_or("autopilot"));
            folder.write(&format!("{name}-seed{seed}"), &refereed.to_replay(unplayed))?;
        }
        if refereed.has_failed() {
            return Ok(None);
        }
        let moves = |side: Side| {
            if self.with_moves {
                letters(&refereed.moves[side.index()])
            } else {
                String::new()
            }
        };
        let game = &refereed.game;
        let winner = game.end().and_then(End::round_winner);
        Ok(Some(Played {
            round: game.rival().map(|rival| PlayedRound {
                winner: winner.map(|side| if side == Side::First { "bot" } else { "rival" }),
                rival_score: rival.score(),
                rival_moves: moves(Side::Second),
            }),
            seed,
            score: game.score(),
            steps: game.steps(),
            size: game.snake().size() as u64,
            pairs: game.pairs().into(),
            end: refereed.end_name(),
            moves: moves(Side::First),
            time,
        }))
    }
}
