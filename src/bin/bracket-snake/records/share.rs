//! The text that a player can send to a friend.

use bracket_snake::Game;
use bracket_snake::replay::Replay;
use jiff::civil::Date;

use super::category::Category;
use super::expression::Expression;
use super::medal::Medals;
use crate::levels::Par;
use crate::live_game::{GamePlan, Help, Kind, LiveGame, Standing};
use crate::words::counted;

/// A text to send, and what it is about.
#[derive(Debug, Clone)]
pub struct SharedText {
    pub text: String,
    pub subject: Subject,
}

/// It decides which texts are left in the shell on quitting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    DailyAttempt,
    DailyPractice,
    DailyPuzzle,
    OtherGame,
}

/// A game that has ended.
struct Ending<'a> {
    plan: &'a GamePlan,
    standing: &'a Standing,
    game: &'a Game,
    eaten: Expression,
    par: Par,
    streak: u32,
}

/// The text for `game`, if it has ended and has one.
pub fn of_game(game: &LiveGame, streak: u32) -> Option<SharedText> {
    if !game.has_ended() {
        return None;
    }
    let eaten = Expression::new(game.board().timeline.bites().iter().copied());
    let (plan, standing, par) = (game.plan(), game.standing(), game.par());
    Ending {
        plan,
        standing,
        game: game.game(),
        eaten,
        par,
        streak,
    }
    .shared_text()
}

/// The text for a game that is stored, if it has one.
pub fn of_replay(replay: &Replay, streak: u32) -> Option<SharedText> {
    let (plan, standing) = (&GamePlan::of(replay), &Standing::of(replay));
    let (game, eaten) = (&replay.game(), Expression::of(replay));
    Ending {
        plan,
        standing,
        game,
        eaten,
        par: plan.par(),
        streak,
    }
    .shared_text()
}

/// How `score` did against the score to beat.
pub fn verdict(score: u64, beat: u64) -> String {
    match score.cmp(&beat) {
        std::cmp::Ordering::Greater => format!("won by {}", score - beat),
        std::cmp::Ordering::Equal => "a tie".into(),
        std::cmp::Ordering::Less => format!("{} short", beat - score),
    }
}

impl Ending<'_> {
    fn shared_text(&self) -> Option<SharedText> {
        let (text, subject) = match self.plan.kind {
            Kind::Duel(_) => return None,
            Kind::Puzzle(_) => (
                self.puzzle_text(self.plan.kind.day()?),
                Subject::DailyPuzzle,
            ),
            Kind::Daily(_) if self.standing.is_practice() => (self.text(), Subject::DailyPractice),
            Kind::Daily(_) => (self.text(), Subject::DailyAttempt),
            Kind::Open(_) | Kind::Maze(_) => (self.text(), Subject::OtherGame),
        };
        Some(SharedText { text, subject })
    }

    /// The result, all that made it easier, and a command to play the same game.
    fn text(&self) -> String {
        let (plan, score) = (self.plan, self.game.score());
        let name = match plan.kind {
            Kind::Daily(date) => format!("daily {date}"),
            _ => plan.kind.name(),
        };
        let facts = [self.results(), self.conditions()].concat();
        let mut lines = vec![format!("bracket-snake {name}: {}", facts.join(", "))];
        if !self.eaten.best_chain.is_empty() {
            let chain: String = self.eaten.best_foods().map(|food| food.symbol()).collect();
            lines.push(format!("Best chain: {chain}"));
        }
        if let Some(beat) = plan.beat {
            lines.push(format!("Against {beat}: {}", verdict(score, beat)));
        }
        if let Some(command) = plan.command() {
            lines.push(format!("Beat it: {command} --beat {score}"));
        }
        lines.join("\n")
    }

    fn results(&self) -> Vec<String> {
        let game = self.game;
        let mut facts = vec![counted(game.score(), "point")];
        if game.rules().has_stomach() {
            facts.push(counted(game.pairs().into(), "pair"));
        }
        if let Some(medals) = Medals::of(Category::of(self.plan))
            && let Some(medal) = medals.won(medals.measure(game.score(), game.pairs()))
        {
            facts.push(medal.to_string().to_lowercase());
        }
        if let Some(stars @ 1..) = self.standing.stars(game, self.par) {
            facts.push(counted(stars.into(), "star"));
        }
        if self.plan.kind.day().is_some() && self.streak > 0 {
            facts.push(format!("streak {}", self.streak));
        }
        facts
    }

    /// How it was played, wherever that was not the usual way.
    fn conditions(&self) -> Vec<String> {
        let mut facts = Vec::new();
        if self.plan.turn_based {
            facts.push("turn-based".into());
        } else if self.plan.speed != self.plan.usual_speed() {
            facts.push(format!("speed {}", self.plan.speed));
        }
        if self.standing.is_practice() {
            facts.push("Practice".into());
        }
        // A challenge always has a chosen seed, so there that says nothing.
        let is_challenge = self.plan.beat.is_some() && self.plan.kind.day().is_none();
        let unsaid: &[Help] = if is_challenge {
            &[Help::Practice, Help::Seed]
        } else {
            &[Help::Practice]
        };
        facts.extend(
            self.standing
                .in_words("my", unsaid)
                .map(|help| format!("with {help}")),
        );
        facts
    }

    /// The result of a daily puzzle. It gives away no move.
    fn puzzle_text(&self, date: Date) -> String {
        let mut facts = vec![counted(self.game.steps(), "move")];
        facts.extend(self.par.proven().map(|par| format!("par {par}")));
        facts.push(match self.standing.hints() {
            0 => "no hints".into(),
            hints => counted(hints.into(), "hint"),
        });
        facts.extend(
            self.standing
                .in_words("my", &[Help::Hint])
                .map(|help| format!("with {help}")),
        );
        if self.streak > 0 {
            facts.push(format!("streak {}", self.streak));
        }
        let facts = facts.join(", ");
        format!("bracket-snake puzzle {date}: {facts}\nTry it: bracket-snake puzzle daily")
    }
}
