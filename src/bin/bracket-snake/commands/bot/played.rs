//! One game without a screen, and what is reported of it.

use std::time::{Duration, Instant};

use bracket_snake::bot::{self, Bot, Failure};
use bracket_snake::{End, Game, Rival, Side, Start, Verdict, letters};
use serde::Serialize;

/// All but the seed of each game.
#[derive(Clone)]
pub struct Trial {
    pub start: Start,
    pub against: Option<Rival>,
    /// Whether the moves are wanted. Those of a million games would fill the memory.
    pub with_moves: bool,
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
    /// Has `bot` play the game with this seed.
    pub fn play(&self, bot: &mut dyn Bot, seed: u64) -> Result<Played, Failure> {
        let (mut game, began) = (Game::new(&self.start, seed), Instant::now());
        let moves = match self.against {
            Some(mut rival) => bot::duel(&mut game, [bot, &mut rival])?,
            None => [bot::play(&mut game, bot)?, Vec::new()],
        };
        let [moves, rival_moves] = moves.map(|moves| {
            if self.with_moves {
                letters(&moves)
            } else {
                String::new()
            }
        });
        let winner = game.end().and_then(End::round_winner);
        Ok(Played {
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
        })
    }
}
