//! What a maze adds to a game: its goal, its stars, and the way on to the next.

use bracket_snake::End;
use bracket_snake::level::star_scores;
use ratatui::text::{Line, Span};

use super::Play;
use crate::levels::{BuiltIn, Collection};
use crate::ui::{Context, Destination, Outbox, game_view};
use crate::widgets::card::Card;
use crate::widgets::panel::stars;
use crate::words::counted;

impl Play {
    pub(super) fn is_cleared(&self) -> bool {
        self.game.game().end() == Some(End::Cleared)
    }

    /// What Enter leads to from a cleared maze, in the words of both the card and the footer.
    pub(super) fn onward_label(&self) -> &'static str {
        match self.game.kind().built_in() {
            Some(maze) if maze.next().is_some() => "next maze",
            Some(_) if self.game.standing().wins_stars() => "the end",
            _ => "all mazes",
        }
    }

    pub(super) fn go_on(&self, context: &Context, outbox: &mut Outbox) {
        let built_in = self.game.kind().built_in();
        match (built_in, built_in.and_then(BuiltIn::next)) {
            (_, Some(next)) => outbox.play_level(next, context),
            (Some(last), None) if self.game.standing().wins_stars() => {
                outbox.go(Destination::Celebration(last))
            }
            (_, None) => outbox.go(Destination::Levels(Collection::Mazes)),
        }
    }

    /// The goal and the next star. Returns whether there is a goal.
    pub(super) fn add_maze_goal(&self, card: &mut Card, context: &Context) -> bool {
        let (game, theme) = (self.game.game(), &context.theme);
        let Some(goal) = game.rules().goal else {
            return false;
        };
        if !self.is_cleared() {
            let noun = if game.rules().has_stomach() {
                "pair"
            } else {
                "fruit"
            };
            card.say(
                format!(
                    "{} of {}",
                    game.progress(),
                    counted(goal.get().into(), noun)
                ),
                theme.text,
            );
            card.add_progress(game.progress().into(), goal.get().into());
        }
        if let Some(scores) = star_scores(game.rules()) {
            let next = scores
                .into_iter()
                .zip(2..)
                .find(|&(score, _)| game.score() < score);
            let words = match (next, self.game.has_ended()) {
                (Some((score, _)), _) if game_view::is_slim(context) => format!(" at {score}"),
                (Some((score, _)), _) => format!(" at {score} points"),
                (None, true) => return true,
                (None, false) => " if you clear it".into(),
            };
            let wanted = Span::styled(stars(next.map_or(3, |(_, count)| count)), theme.warn);
            card.add_lines([Line::from(vec![wanted, words.into()])]);
        }
        true
    }

    pub(super) fn cleared_card(&self, context: &Context) -> Card {
        let (game, theme) = (self.game.game(), &context.theme);
        let won = if star_scores(game.rules()).is_some() {
            stars(
                self.game
                    .standing()
                    .stars(game, self.game.par())
                    .unwrap_or(0)
                    .into(),
            )
        } else {
            "★".into()
        };
        let is_earned = self.game.standing().wins_stars();
        let title = if is_earned {
            format!("Cleared {won}")
        } else {
            "Cleared".into()
        };
        let mut card = Card::headline(title, theme.accent, theme.gold);
        let built_in = self.game.kind().built_in();
        if !is_earned {
            card.say("Only your own moves win stars.", theme.warn);
        } else if built_in == Some(Collection::Mazes.first()) && !game_view::is_slim(context) {
            card.say("That was the last lesson of Learn.", theme.accent);
        } else if built_in.is_some_and(|maze| maze.next().is_none()) {
            card.say("That was the last maze!", theme.accent);
        }
        card.say(format!("Enter: {}", self.onward_label()), theme.text);
        card
    }
}
