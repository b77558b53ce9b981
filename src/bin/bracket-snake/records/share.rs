//! The text that a player can send to a friend: the game's name, the result, all the help that it
//! had, and a command that opens the same game.

use bracket_snake::replay::{Replay, Round};
use bracket_snake::{End, Game, Side};

use super::category::Category;
use super::daily::Days;
use super::expression::Expression;
use super::medal::Medals;
use crate::live_game::timeline::Timeline;
use crate::live_game::{GamePlan, Help, Kind, LiveGame, Standing};
use crate::words::counted;

/// A text to send, and what it is about.
#[derive(Debug, Clone)]
pub struct SharedText {
    pub text: String,
    pub subject: Subject,
}

/// It decides which texts are left in the shell on quitting, without being asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    DailyAttempt,
    DailyPractice,
    DailyPuzzle,
    /// Any other game that has a score to beat.
    Challenge,
    /// Any other puzzle, or a round of a duel.
    Other,
}

/// A game that has ended.
struct Ending<'a> {
    plan: &'a GamePlan,
    standing: &'a Standing,
    game: &'a Game,
    eaten: Expression,
    days: &'a Days,
    command: Option<String>,
}

/// The text for `live`, if it has ended.
pub fn of_game(live: &LiveGame, days: &Days) -> Option<SharedText> {
    if !live.has_ended() {
        return None;
    }
    let ending = Ending::new(live.plan(), live.standing(), &live.board().timeline, days);
    Some(ending.shared_text())
}

/// The text for a stored game. `timeline` stands at the end of `replay`.
pub fn of_stored(replay: &Replay, timeline: &Timeline, days: &Days) -> SharedText {
    let (plan, standing) = (GamePlan::of(replay), Standing::of(replay));
    Ending::new(&plan, &standing, timeline, days).shared_text()
}

/// The text for a daily game in line mode. That mode has no streak. Scripts read what it prints, so
/// its command names the game by its seed.
pub fn for_line_mode(replay: &Replay) -> String {
    let (plan, standing) = (GamePlan::of(replay), Standing::of(replay));
    let (timeline, days) = (Timeline::at_the_end(replay), Days::default());
    let mut ending = Ending::new(&plan, &standing, &timeline, &days);
    ending.command = plan.command_with_its_seed(ending.game.score());
    ending.shared_text().text
}

/// How `score` did against the score to beat.
pub fn verdict(score: u64, beat: u64) -> String {
    match score.cmp(&beat) {
        std::cmp::Ordering::Greater => format!("won by {}", score - beat),
        std::cmp::Ordering::Equal => "a tie".into(),
        std::cmp::Ordering::Less => format!("{} short", beat - score),
    }
}

impl<'a> Ending<'a> {
    fn new(
        plan: &'a GamePlan,
        standing: &'a Standing,
        timeline: &'a Timeline,
        days: &'a Days,
    ) -> Self {
        let game = timeline.game();
        Self {
            plan,
            standing,
            game,
            eaten: Expression::of(timeline),
            days,
            command: plan.command(game.score()),
        }
    }

    fn shared_text(&self) -> SharedText {
        let kind = &self.plan.kind;
        let (name, subject) = match (kind, kind.day()) {
            (Kind::Daily(date), _) if self.standing.is_practice() => {
                (format!("daily {date}"), Subject::DailyPractice)
            }
            (Kind::Daily(date), _) => (format!("daily {date}"), Subject::DailyAttempt),
            (Kind::Puzzle(_), Some(date)) => (format!("puzzle {date}"), Subject::DailyPuzzle),
            (Kind::Puzzle(_), None) => (short_name(kind), Subject::Other),
            (Kind::Duel(opponent), _) => (
                format!("Duel against {opponent}").replace("your", "my"),
                Subject::Other,
            ),
            (Kind::Open(_) | Kind::Maze(_), _) => (short_name(kind), Subject::Challenge),
        };
        let (facts, more_lines) = match kind {
            Kind::Puzzle(_) => (self.puzzle_facts(), self.invitation()),
            Kind::Duel(_) => (self.duel_facts(), self.invitation()),
            _ => (self.score_facts(), self.challenge()),
        };
        let mut lines = vec![format!("bracket-snake {name}: {}", facts.join(", "))];
        lines.extend(more_lines);
        SharedText {
            text: lines.join("\n"),
            subject,
        }
    }

    fn score_facts(&self) -> Vec<String> {
        let (plan, game) = (self.plan, self.game);
        let mut facts = vec![counted(game.score(), "point")];
        if game.rules().has_stomach() {
            facts.push(counted(game.pairs().into(), "pair"));
        }
        if let Some(medals) = Medals::of(Category::of(plan))
            && let Some(medal) = medals.won(medals.measure(game.score(), game.pairs()))
        {
            facts.push(medal.to_string().to_lowercase());
        }
        facts.extend(self.stars());
        facts.extend(self.streak());
        facts.extend(plan.turn_based.then(|| "turn-based".into()));
        facts.extend(
            plan.has_an_unusual_speed()
                .then(|| format!("speed {}", plan.speed)),
        );
        facts.extend(self.standing.is_practice().then(|| "Practice".into()));
        // A challenge always has a chosen seed, so there that says nothing.
        let is_challenge = plan.beat.is_some() && plan.kind.day().is_none();
        facts.extend(self.help_but(if is_challenge {
            &[Help::Practice, Help::Seed]
        } else {
            &[Help::Practice]
        }));
        facts
    }

    /// They give away no move. A daily puzzle counts its hints, so that friends can compare them.
    fn puzzle_facts(&self) -> Vec<String> {
        let mut facts = vec![counted(self.game.steps(), "move")];
        facts.extend(self.plan.par.proven().map(|par| format!("par {par}")));
        if self.plan.kind.day().is_some() {
            facts.push(match self.standing.hints() {
                0 => "no hints".into(),
                hints => counted(hints.into(), "hint"),
            });
            facts.extend(self.help_but(&[Help::Hint]));
            facts.extend(self.streak());
        } else {
            facts.extend(self.stars());
            facts.extend(self.help_but(&[]));
        }
        facts
    }

    fn duel_facts(&self) -> Vec<String> {
        let game = self.game;
        let round = Round {
            won: self.plan.rounds_won,
            ..Round::default()
        };
        let result = match (
            round.match_winner(game),
            game.end().and_then(End::round_winner),
        ) {
            (Some(Side::First), _) => "won the match",
            (Some(Side::Second), _) => "lost the match",
            (None, Some(Side::First)) => "won a round",
            (None, Some(Side::Second)) => "lost a round",
            (None, None) => "drew a round",
        };
        let [own, other] = round.won_after(game);
        let rivals_score = game.rival().map_or(0, |rival| rival.score());
        let mut facts = vec![
            result.into(),
            format!("{own} to {other} in rounds"),
            format!("{} to {rivals_score} in points", game.score()),
        ];
        facts.extend(self.help_but(&[]));
        facts
    }

    /// The lines under a score.
    fn challenge(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.eaten.best_chain.is_empty() {
            let chain: String = self.eaten.best_foods().map(|food| food.symbol()).collect();
            lines.push(format!("Best chain: {chain}"));
        }
        if let Some(beat) = self.plan.beat {
            lines.push(format!(
                "Against {beat}: {}",
                verdict(self.game.score(), beat)
            ));
        }
        lines.extend(
            self.command
                .iter()
                .map(|command| format!("Beat it: {command}")),
        );
        lines
    }

    /// The line under a result that has no score to beat.
    fn invitation(&self) -> Vec<String> {
        self.command
            .iter()
            .map(|command| format!("Try it: {command}"))
            .collect()
    }

    fn stars(&self) -> Option<String> {
        let stars = self
            .standing
            .stars(self.game, self.plan.par)
            .filter(|&stars| stars > 0)?;
        Some(counted(stars.into(), "star"))
    }

    /// The streak as it stood on the game's own day, or that the game was too late for it.
    fn streak(&self) -> Option<String> {
        let streak = self.days.streak(self.plan.kind.day()?);
        if self.standing.is_late() {
            Some("played late".into())
        } else {
            (streak > 0).then(|| format!("streak {streak}"))
        }
    }

    fn help_but(&self, unsaid: &[Help]) -> Option<String> {
        self.standing
            .in_words("my", unsaid)
            .map(|help| format!("with {help}"))
    }
}

/// A built-in level's number says all that a friend needs.
fn short_name(kind: &Kind) -> String {
    if kind.built_in().is_some() {
        kind.name()
    } else {
        kind.full_name()
    }
}
