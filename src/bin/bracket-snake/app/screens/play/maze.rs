//! What a maze adds to a game: its goal, its stars, and the way on to the next.

use bracket_snake::End;
use bracket_snake::level::{maze_stars, star_scores};
use ratatui::text::{Line, Span};

use super::Play;
use crate::app::context::Context;
use crate::app::screens::celebration::Celebration;
use crate::app::screens::levels::Levels;
use crate::app::screens::{game_view, start};
use crate::records::can_win_stars;
use crate::records::progress::{BuiltIn, Collection};
use crate::widgets::card::Card;
use crate::widgets::panel::stars;
use crate::words::counted;

impl Play {
    pub(super) fn is_cleared(&self) -> bool {
        self.board.game().end() == Some(End::Cleared)
    }

    pub(super) fn go_on(&self, context: &mut Context) {
        let built_in = self.category.built_in();
        match (built_in, built_in.and_then(BuiltIn::next)) {
            (_, Some(next)) => start::level(next.level(), context),
            (Some(last), None) if can_win_stars(self.board.replay()) => {
                context.open(Celebration(last))
            }
            (_, None) => Levels::open(Collection::Mazes, None, context),
        }
    }

    /// The goal and the next star. Returns whether there is a goal.
    pub(super) fn add_maze_goal(&self, card: &mut Card, context: &Context) -> bool {
        let (game, theme) = (self.board.game(), &context.theme);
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
            let words = match (next, self.has_ended()) {
                (Some((score, _)), _) if game_view::is_slim(context) => format!(" at {score}"),
                (Some((score, _)), _) => format!(" at {score}: nest deep"),
                (None, true) => return true,
                (None, false) => " if you clear it".into(),
            };
            let wanted = Span::styled(stars(next.map_or(3, |(_, count)| count)), theme.warn);
            card.add_lines([Line::from(vec![wanted, words.into()])]);
        }
        true
    }

    pub(super) fn cleared_card(&self, context: &Context) -> Card {
        let (game, theme) = (self.board.game(), &context.theme);
        let won = if star_scores(game.rules()).is_some() {
            stars(maze_stars(game))
        } else {
            "★".into()
        };
        let is_earned = can_win_stars(self.board.replay());
        let title = if is_earned {
            format!("Cleared {won}")
        } else {
            "Cleared".into()
        };
        let mut card = Card::headline(title, theme.accent, theme.gold);
        let built_in = self.category.built_in();
        let next = match (built_in, built_in.and_then(BuiltIn::next)) {
            (_, Some(next)) => format!("Enter for {}", next.full_name()),
            (Some(_), None) if is_earned => "That was the last maze! Enter: the end".into(),
            (_, None) => "Enter: all mazes".into(),
        };
        if !is_earned {
            card.say("Only your own moves win stars.", theme.warn);
        } else if built_in == Some(Collection::Mazes.first()) && !game_view::is_slim(context) {
            card.say("You know all the rules now.", theme.accent);
        }
        card.say(next, theme.text);
        card
    }
}
