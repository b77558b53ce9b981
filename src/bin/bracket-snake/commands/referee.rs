//! One game between bots, played without a screen until it ends or a bot fails.

use bracket_snake::bot::{self, Bot, Failure};
use bracket_snake::replay::Replay;
use bracket_snake::{Direction, End, Game, Side, Start, Verdict, View};

use crate::program::interruption::is_interrupted;

/// A game as far as it got.
pub struct Refereed {
    pub game: Game,
    /// Each side's moves.
    pub moves: [Vec<Direction>; 2],
    /// Which sides gave no move when they were asked. After an interruption, none gives one.
    pub failed: [bool; 2],
}

/// A bot whose plans are noted down, so that the game is not lost if it fails.
struct Noted<'a> {
    bot: &'a mut dyn Bot,
    planned: Vec<Direction>,
    has_failed: bool,
}

impl<'a> Noted<'a> {
    fn new(bot: &'a mut dyn Bot) -> Self {
        Self {
            bot,
            planned: Vec::new(),
            has_failed: false,
        }
    }
}

impl Bot for Noted<'_> {
    fn plan(&mut self, view: &View) -> Result<Vec<Direction>, Failure> {
        let plan = if is_interrupted() {
            Err("interrupted".into())
        } else {
            self.bot.plan(view)
        };
        match &plan {
            Ok(moves) => self.planned.extend(moves),
            Err(_) => self.has_failed = true,
        }
        plan
    }
}

impl Refereed {
    /// Has `bot` play a game for one.
    pub fn alone(start: &Start, seed: u64, bot: &mut dyn Bot) -> Self {
        let (mut game, mut bot) = (Game::new(start, seed), Noted::new(bot));
        let moves = bot::play(&mut game, &mut bot).unwrap_or(bot.planned);
        Self {
            game,
            moves: [moves, Vec::new()],
            failed: [bot.has_failed, false],
        }
    }

    /// Has `bots` play a round of a duel.
    pub fn duel(start: &Start, seed: u64, [first, second]: [&mut dyn Bot; 2]) -> Self {
        let mut game = Game::new(start, seed);
        let (mut first, mut second) = (Noted::new(first), Noted::new(second));
        let finished = bot::duel(&mut game, [&mut first, &mut second]);
        if first.has_failed {
            // The moves of a duel are made together, so the second must show that it had one.
            let _ = second.plan(&game.view_of(Side::Second));
        }
        let (failed, made) = ([first.has_failed, second.has_failed], game.steps() as usize);
        let moves = finished.unwrap_or_else(|_| {
            [first, second].map(|bot| bot.planned.into_iter().take(made).collect())
        });
        Self {
            game,
            moves,
            failed,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failed.contains(&true)
    }

    /// How it ended, as `--json` says it.
    pub fn end_name(&self) -> &'static str {
        match self.game.end() {
            Some(End::Wall) => "wall",
            Some(End::Body { .. }) => "body",
            Some(End::FullStomach(_)) => "full stomach",
            Some(End::Stalemate) => "stalemate",
            Some(End::Filled | End::Solved) => "won",
            Some(End::Cleared) => "cleared",
            Some(End::Round(Verdict::Crashed(_))) => "crash",
            Some(End::Round(Verdict::HeadsMet { .. })) => "heads",
            Some(End::Round(Verdict::Outscored(_))) => "goal",
            None if self.has_failed() => "failed",
            None => "stalled",
        }
    }

    /// `unplayed`, which is this game before its first move, with the moves.
    pub fn to_replay(&self, mut unplayed: Replay) -> Replay {
        unplayed.moves.clone_from(&self.moves[0]);
        if let Some(round) = &mut unplayed.round {
            round.moves.clone_from(&self.moves[1]);
        }
        unplayed
    }
}
